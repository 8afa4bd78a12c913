"""A name goes only where its owner sent it: to the menu, or to one room."""

import pytest

from tests.support.waiting import until


def at_the_menu(rig):
    return [person.name for person in rig.gateway._heartbeat._menu.share("here").listed]


async def give_name(pupil, host, way):
    if way == "joining":
        await pupil.ask("joinGame", lobbyCode=host.code, name="Ana Secreta")
    else:
        await pupil.ask("joinGame", lobbyCode=host.code)
        await pupil.ask("setName", name="Ana Secreta")


@pytest.mark.parametrize("way", ["joining", "renaming"])
@pytest.mark.parametrize("ending", ["leaveGame", "newSession", "kickPlayer"])
async def test_a_name_given_to_a_room_stays_in_it(rig, way, ending):
    host, other, pupil = await rig.host(), await rig.host(), await rig.connect()
    await pupil.ask("setName", name="Gata")
    await give_name(pupil, host, way)
    await host.ask("startGame", force=True)

    assert (await host.ask(ending, playerId=pupil.id))["ok"]

    await until(
        "the menu", lambda: pupil.id in [each.id for each in rig.gateway._heartbeat._menu.share("").listed]
    )
    assert "Gata" in at_the_menu(rig)
    await pupil.ask("joinGame", lobbyCode=other.code)
    assert pupil.seen("roomState")[-1]["seat"]["name"] == "Gata"


async def test_nothing_outside_a_room_keeps_the_names_that_it_was_given(rig, _redis):
    host = await rig.host(name="Maestra Secreta")
    pupils = [await rig.connect() for _ in range(2)]
    for pupil, way in zip(pupils, ("joining", "renaming"), strict=True):
        await give_name(pupil, host, way)
        pupil.end()
    back = await rig.connect(token=pupils[0].token)
    assert back.seen("welcome")[0]["name"] == "Ana Secreta"

    await host.ask("leaveGame")
    await rig.settle()

    assert "Secreta" not in repr([_redis.client.hgetall(key) for key in _redis.keys("iconix:player:*")])
    assert "Secreta" not in repr(at_the_menu(rig))
    assert "Secreta" not in repr((await rig.connect(token=pupils[1].token)).events)


async def test_a_page_that_was_at_the_menu_is_not_listed_again_until_it_asks(rig):
    host, pupil = await rig.host(), await rig.connect(menu=False)
    await pupil.ask("setName", name="Gata")
    await pupil.ask("enterMenu")
    await pupil.ask("joinGame", lobbyCode=host.code)

    await host.ask("leaveGame")

    assert pupil.seen("gameEnded")
    assert "Gata" not in at_the_menu(rig)
    await pupil.ask("enterMenu")
    assert "Gata" in at_the_menu(rig)


async def test_a_name_that_an_earlier_release_kept_is_not_shown(rig, _redis):
    pupil = await rig.connect()
    _redis.client.hset(f"iconix:player:{pupil.id}", "name", "Ana Secreta")

    assert "Secreta" not in repr((await rig.connect(token=pupil.token)).events)
