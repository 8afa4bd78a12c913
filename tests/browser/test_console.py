"""A school's operator, staff and pupils, each in a browser."""

import asyncio

import pytest
from playwright.async_api import expect

from iconix.store import keys
from iconix.store.decks.pictures import is_picture, path_in
from iconix.store.decks.studio import DECK
from tests.browser.hosting.screens import everything_shown
from tests.browser.studio.maker import WORDS, cards, field, photo, top
from tests.browser.tab import DESKTOP
from tests.console.operating import TOKEN, run
from tests.store.test_saved_games import play_a_session, saved_game
from tests.support.party import Room
from tests.support.s3_server import S3Server
from tests.support.visit import upload_photos
from tests.support.waiting import until

_DRAWN = "pictures => pictures.filter((picture) => picture.naturalWidth > 0).length"
_FORGET_PASSPHRASE = "for (const key in sessionStorage) if (/staff/.test(key)) sessionStorage.removeItem(key)"
_OBEYING_SECONDS = 5


async def draws(tab, where, count):
    async def drawn():
        return await tab.page.locator(f"{where} img").evaluate_all(_DRAWN) >= count

    await until(f"{count} pictures in {where}", drawn)


async def confirm(tab, action):
    await tab.press(action)
    await top(tab).get_by_role("button", name=action, exact=True).click()


@pytest.fixture
def s3():
    with S3Server() as server:
        yield server.start()


@pytest.mark.long
async def test_photos_move_to_s3_mid_round_and_reports_lead_to_an_erasure_and_a_takedown(
    start_cluster, tabs, party, s3, tmp_path
):
    cluster = start_cluster(env={"ICONIX_ADMIN_TOKEN": TOKEN})
    first, second = cluster.gateways
    deck = await asyncio.to_thread(upload_photos, first.url, 16)
    host, code, _ = await saved_game(party, cluster, deck=deck["id"])
    pupil = await tabs.open(second, viewport=DESKTOP)
    await pupil.join(code, "Ana")
    await host.ok("startGame", force=True)
    await draws(pupil, "[role=grid]", 16)
    await Room(code, [host]).call()

    cluster.env |= s3.settings | {"ICONIX_PICTURE_STORE": "s3://bingo/pictures"}
    for service in cluster.services:
        service.env |= cluster.env
        await asyncio.to_thread(service.restart)
    host = await party.connect(first, token=host.token)
    await host.next("roomState", phase="playing")
    assert "Moved 16 pictures" in await run("move-pictures", **cluster.env)
    stored = cluster.redis.client.hgetall(DECK + deck["id"])
    assert [bool(path_in(value)) for name, value in stored.items() if is_picture(name.decode())] == [
        True
    ] * 16
    # Neither this browser nor its gateway has had a picture yet.
    late = await tabs.open(first)
    await late.join(code, "Zoe <i>Quiroga</i>")
    await draws(late, "[role=grid]", 16)
    await pupil.page.get_by_role("button", name="Room: 3").click()
    await pupil.press("Report a problem")
    await pupil.page.get_by_label("What is it about?").select_option("name")
    await pupil.page.get_by_label("Which name?").select_option(label="Zoe <i>Quiroga</i>")
    await pupil.page.get_by_label("What is wrong with it?").select_option("personal")
    await pupil.axe()
    await pupil.press("Send report")
    await pupil.sees("Thank you.")
    await pupil.press("Close")
    row, room = set((await late.card())[:4]), Room(code, [host])
    await room.call_until(lambda: row <= set(host.called), hold=True)
    await late.mark_row()
    await late.press("¡Bingo!")
    await pupil.on("result")
    assert "Quiroga" in await everything_shown(pupil)
    through_the_console = {"ICONIX_SERVER": first.url, "ICONIX_ADMIN_TOKEN": TOKEN}
    await run("backup", file := tmp_path / "backup", **through_the_console)

    operator = await tabs.open(first, "/admin")
    await field(operator, "Token").fill(TOKEN)
    await operator.press("Sign in")
    await operator.sees("Zoe <i>Quiroga</i>")
    await operator.axe()
    await confirm(operator, "Erase name")
    await operator.sees("No reports.")
    await expect(pupil.page.locator("body")).not_to_contain_text("Quiroga")

    parent = await tabs.open(second, f"/#deck={deck['id']}")
    await parent.press("Report this deck")
    await parent.page.get_by_role("radio", name="It shows personal information").check()
    await parent.press("Send report")
    await draws(operator, ".evidence", 4)
    paths = [f"/decks/{deck['version']}/{name}" for name in ("deck.json", "pictures-small.bin")]
    paths.append(deck["content"]["cards"][0]["picture"])

    def statuses():
        return {gateway.status(path) for gateway in cluster.gateways for path in paths}

    assert statuses() == {200}
    await confirm(operator, "Take down")
    await until("every gateway to obey", lambda: statuses() == {404}, timeout=_OBEYING_SECONDS)
    for tab in (pupil, late):
        await tab.on("lobby")
    files = s3.client(
        f"s3://bingo/pictures/{cluster.redis.client.get('iconix:pictures:1:server').decode()}/studio"
    )
    await until("the photos to leave S3", lambda: not files.list().collect())

    # As if Redis had lost the game.
    cluster.redis.client.delete(keys.room(code))
    said = await run("restore", file, **through_the_console)
    assert ("Restored: 1 saved game, 0 studio decks" in said, "1 deck, 1 name" in said) == (True, True)
    assert statuses() == {404}
    await operator.page.get_by_role("link", name="Names").click()
    for name, answer in {"ana": "In the room", "quiroga": "That name is nowhere on this server."}.items():
        await field(operator, "Name, or part of one").fill(name)
        await operator.press("Find")
        await operator.sees(answer)


async def test_a_host_erases_one_pupil_from_a_kept_report(cluster, tabs, party):
    host, code, host_key = await saved_game(party, cluster)
    other = await party.connect(cluster.gateways[0])
    await other.ok("joinGame", lobbyCode=code, name="Luis")
    await play_a_session(party, cluster, host, code, "Ximena")
    await host.ok("newSession")

    teacher = await tabs.open(cluster.gateways[1], f"/#saved-games={host_key}", viewport=DESKTOP)
    await teacher.text("More options").click()
    await teacher.press("Report")
    await teacher.page.get_by_label("Group").select_option(index=1)
    await teacher.press("Erase Ximena")
    await teacher.axe()
    await teacher.press("Delete for good")
    await expect(teacher.button("Erase Ximena")).to_have_count(0)
    await teacher.sees("Luis")
    assert "Ximena" not in await everything_shown(teacher)


@pytest.mark.long
async def test_only_staff_host_add_a_logo_or_make_a_deck_and_pupils_just_join(start_cluster, tabs):
    env = {"ICONIX_STAFF_PASSPHRASE": "tiza añil", "ICONIX_SITE_NAME": "Escuela Juárez"}
    [gateway] = start_cluster(
        gateways=1, env=env | {"ICONIX_PRIVACY_URL": "https://school.example/p"}
    ).gateways

    async def give(tab, passphrase):
        await field(tab, "Staff passphrase").fill(passphrase)
        await tab.press("Continue")

    pupil = await tabs.open(gateway)
    await pupil.sees("Escuela Juárez")
    await expect(pupil.page.get_by_role("link", name="Privacy")).to_have_attribute(
        "href", "https://school.example/p"
    )
    await expect(pupil.button("Play")).to_have_count(0)
    await pupil.press("Create Game")
    await give(pupil, "guess")
    await pupil.sees("That is not the passphrase.")
    await pupil.axe()
    await pupil.press("Close")

    teacher = await tabs.open(gateway, viewport=DESKTOP)
    await teacher.press("Create Game")
    await give(teacher, "tiza añil")
    await pupil.join(await teacher.page.locator(".code").inner_text())

    # As in a tab that was opened from the host link.
    await teacher.page.evaluate(_FORGET_PASSPHRASE)
    await teacher.page.reload()
    await teacher.text("More options").click()
    await teacher.press("Save game")
    await teacher.page.locator("dialog [type=file]").set_input_files(photo("crest.jpg"))
    await give(teacher, "tiza añil")
    await expect(teacher.page.locator("dialog .game-logo")).to_be_visible()

    maker = await tabs.open(gateway, "/#studio")
    await field(maker, "Paste your words").fill("\n".join(WORDS[:9]))
    await field(maker, "This server's passphrase").fill("guess")
    await maker.press("Make my deck")
    await maker.sees("That is not the passphrase.")
    await field(maker, "This server's passphrase").fill("tiza añil")
    await maker.press("Make my deck")
    await expect(cards(maker)).to_have_count(9)
