"""The host's screens tell the truth, and one slip does nothing that cannot be undone."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    CLIPBOARD,
    call_a_row_of_each,
    call_every_card,
    check,
    choose,
    choose_deck,
    code_of,
    copied,
    everything_shown,
    fits,
    full_row,
    hosting,
    print_boards,
    seat,
    set_up,
    watching,
)


async def tie(room, *players):
    """The players share the next place."""
    await asyncio.gather(*(player.ok("callBingo") for player in players))
    await room.host.next("bingoClaimed")


@pytest.mark.long
async def test_joint_leaders_are_counted_and_the_scoreboard_agrees_with_the_podium(cluster, tabs, party):
    room = await party.lobby(cluster, 13, callSpeed=0, hostPlays=False, tieWindowMs=2000, places=3)
    third = await tabs.invited(cluster.gateways[0], room)
    wall = await watching(tabs, cluster.gateways[1], room.code)
    await room.host.ok("startGame", force=True)
    for player in room.players:
        await player.next("gameStarted")
    *leaders, second = room.guests
    await room.cover_row(*room.guests)
    await third.call_row(room)
    await third.mark_row()

    await tie(room, *leaders)
    await room.host.next("placeWon")
    await room.host.ok("configureRoom", tieWindowMs=0)
    await second.ok("callBingo")
    await third.press("¡Bingo!")

    await expect(wall.page.locator(".podium .step-1")).to_contain_text("and 8 more")
    await expect(wall.page.locator(".scoreboard .rank")).to_have_text(["1"] * 5)
    await expect(wall.page.locator(".scoreboard")).to_contain_text("and 8 more")
    await wall.sees("13 winners")
    assert await fits(wall)
    own = third.page.locator(".scoreboard li", has_text="(you)")
    await expect(own.locator(".rank, .points")).to_have_text(["3", "1 pt"])
    await expect(third.page.locator(".scoreboard")).to_contain_text("and 2 more")


@pytest.mark.long
async def test_a_removed_winner_leaves_the_wall_and_undo_gives_back_their_seat_and_points(
    cluster, tabs, party
):
    first, second = cluster.gateways
    host = await hosting(tabs, first, "Classroom")
    code = await code_of(host)
    await set_up(host, {"Names": "typed", "Places": "1", "Prizes": False})
    pupil = await tabs.open(second)
    await pupil.join(code, "Fartface")
    await host.press("Start anyway")
    card = await pupil.card()
    await pupil.mark_row(full_row(card, await call_a_row_of_each(host, [card])))
    overlay = await watching(tabs, second, code, "&overlay")
    await pupil.press("¡Bingo!")
    await expect(host.page.locator(".podium")).to_contain_text("Fartface")
    await host.press("Lock")

    await host.press("Players")
    await host.press("Remove Fartface")
    await pupil.sees("The host removed you from the room.")
    for screen, winners in ((host, ".podium"), (overlay, ".announcement")):
        await expect(screen.page.locator(winners)).not_to_contain_text("Fartface")
        await expect(screen.page.get_by_text("Fartface")).to_have_count(0)
    assert "Fartface" not in await everything_shown(host) + await everything_shown(overlay)
    await host.page.keyboard.press("Escape")
    await host.press("Next round")
    await host.on("big-round")

    await host.press("Players")
    await host.page.get_by_role("radio", name="Removed").check()
    await host.page.get_by_role("button", name="Let back in").click()
    await host.sees("Nobody found.")
    await host.page.keyboard.press("Escape")
    await pupil.on("round")
    await host.sees("1 player")
    [back] = (await (await watcher(party, first, code, host)).ok("listScores"))["scores"]
    assert (back["name"], back["points"]) == ("Fartface", 1)


async def watcher(party, gateway, code, host):
    await host.press("Unlock")
    await expect(host.button("Lock")).to_be_visible()
    player = await party.connect(gateway)
    await player.ok("watchGame", lobbyCode=code)
    return player


async def test_screens_outlast_a_handover_in_a_locked_room_and_count_alike(cluster, tabs, party):
    room = await party.playing(cluster, 3, hostPlays=False)
    key = f"&key={room.host.state['screenKey']}"
    wall = await watching(tabs, cluster.gateways[0], room.code, key)
    overlay = await watching(tabs, cluster.gateways[1], room.code, f"{key}&overlay")
    await room.host.ok("configureRoom", locked=True)

    await room.host.ok("transferHost", playerId=room.guests[0].id)

    await room.host.next("roomState", lambda state: state["card"] is not None)
    for screen in (wall, overlay):
        await screen.page.reload()
        await screen.sees("The room is locked")
        await screen.sees("3 players")


async def test_a_key_struck_twice_calls_one_card_and_a_hidden_link_can_be_copied_mid_round(
    cluster, tabs, party
):
    host = await hosting(tabs, cluster.gateways[0], "Classroom", permissions=CLIPBOARD)
    code = await code_of(host)
    pupil = await seat(party, cluster.gateways[1], code)
    await host.press("Hide code")
    await host.press("Start anyway")

    await host.on("big-round")
    await host.page.clock.install()
    await host.page.reload()
    box = await host.button("Next card").bounding_box()
    presses = [
        lambda: host.page.mouse.click(box["x"] + 20, box["y"] + 20),
        lambda: host.page.keyboard.press("n"),
    ]
    for calls, press in enumerate(presses, 1):
        # The second press comes after the first has been answered, as it does on a quick line.
        async with host.stopped_clock():
            await press()
            await pupil.has_heard(calls)
            await host.page.clock.run_for(200)
            await host.has_calls(calls)
            await press()

    # One socket's commands keep their order, so a stray call would come before this.
    await host.press("Lock")
    await pupil.next("roomConfigured", lambda event: event["settings"]["locked"])
    assert len(pupil.called) == 2
    await host.press("Set up")
    assert (await copied(host, "Copy link")).endswith(f"#code={code}")
    assert code not in await everything_shown(host)


@pytest.mark.long
async def test_a_printed_board_is_of_one_deck_and_can_be_checked_in_a_tie_and_after_the_last_call(
    cluster, tabs, party
):
    host = await hosting(tabs, cluster.gateways[0], "Classroom")
    pupil = await seat(party, cluster.gateways[1], await code_of(host))
    [old] = await print_boards(host)
    await host.press("Set up")
    await choose_deck(host, "abstract")
    await choose(host, {"A call shows first": "card", "Prizes": True, "Tie window": "3000"})
    await host.press("Close")
    [new] = await print_boards(host)
    await host.press("Start anyway")

    await host.press("Check a board")
    await check(host, old)
    await expect(host.error).to_contain_text("No printed board")
    await host.press("Close")

    await call_a_row_of_each(host, [[icon for row in pupil.card for icon in row]])
    await pupil.has_heard(len(await host.icons(".call-board")))
    await set_up(host, {"Call speed": "30000"})
    await pupil.mark_row(pupil.full_row())
    await pupil.ok("callBingo")
    await host.press("Check a board")
    await pupil.next("placeWon")
    await pupil.next("gamePaused")
    await host.press("Close")
    await pupil.next("gameResumed")

    await set_up(host, {"Call speed": "0", "Prizes": False})
    await call_every_card(host)
    await pupil.has_heard(54)
    assert pupil.seen("newIcon")[-1]["nextCallInMs"] is None
    await host.press("Check a board")
    await check(host, new)
    await host.press("Award the win")
    await host.press("End round")
    await host.page.locator("dialog").get_by_role("button", name="End round").click()
    await expect(host.page.locator(".podium .step-2")).to_contain_text(f"Paper board {new}")


async def test_trying_another_audience_shows_no_hidden_code_or_name(cluster, tabs, party):
    host = await hosting(tabs, cluster.gateways[0], "Stream", permissions=CLIPBOARD)
    code = (await copied(host, "Copy link")).rpartition("=")[2]
    await seat(party, cluster.gateways[1], code, "Zenobia")
    await host.sees("1 player")
    await host.press("Set up")
    classroom = host.page.get_by_role("radio", name="Classroom")
    await classroom.click()
    await host.sees("each call is a question")
    assert code not in await everything_shown(host)
    await choose_deck(host, "animals")
    await expect(host.page.get_by_label("A call shows first")).to_have_value("picture")

    await host.page.get_by_role("radio", name="Friends").click()
    await expect(host.players).to_have_count(2)
    shown = await everything_shown(host)
    assert code not in shown
    assert "Zenobia" not in shown
