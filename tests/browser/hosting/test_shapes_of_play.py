"""Other decks and boards, several prizes and other ways to call, on the host's screens and paper."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    NEW_PAGE,
    call_every_card,
    check,
    choose,
    code_of,
    everything_shown,
    fits,
    hosting,
    print_boards,
    watching,
)


async def newcomer(party, gateway, code, name):
    player = await party.connect(gateway, auth=NEW_PAGE)
    await player.ok("joinGame", lobbyCode=code, name=name)
    return player


async def word_deck(tab, gateway, size):
    content = {"title": "Spelling", "cards": [{"id": "", "name": f"word {number}"} for number in range(size)]}
    return (await (await tab.page.request.post(f"{gateway.url}/decks", data=content)).json())["id"]


@pytest.mark.parametrize(("size", "side"), [(9, 3), pytest.param(200, 5, marks=pytest.mark.long)])
async def test_a_deck_of_words_is_printed_called_checked_and_vouched_for(cluster, tabs, party, size, side):
    first, second = cluster.gateways
    host = await tabs.blank(viewport={"width": 1366, "height": 768})
    maker = await party.connect(first, auth=NEW_PAGE)
    settings = {
        "boardSize": side,
        "hostPlays": False,
        "callSpeed": 0,
        "pattern": ["full"],
        "tieWindowMs": 1000,
    }
    code = (await maker.ok("createGame", deck=await word_deck(host, first, size), **settings))["lobbyCode"]
    await host.page.goto(f"{second.url}/#code={code}")
    await host.on("lobby")
    [heir] = [each for each in (await maker.ok("listPlayers"))["players"] if not each["isHost"]]
    await maker.ok("transferHost", playerId=heir["id"])
    overlay = await watching(tabs, first, code, "&overlay", viewport={"width": 400, "height": 900})

    await host.sees(f"About {9 if size == 9 else 195} calls a round")
    [card_id] = await print_boards(host)

    await host.press("Start anyway")
    await call_every_card(host)
    await maker.has_heard(size)
    await overlay.sees(f"{size} of {size}")
    await expect(overlay.page.locator(".call-name")).to_have_text(f"word {maker.called[-1]}")
    assert sorted(await host.icons(".call-board")) == list(range(size))
    assert await fits(host)
    await host.press("Check a board")
    await check(host, card_id)
    await host.sees("Full Board")
    card = await host.icons("dialog")
    assert (len(set(card)), card[len(card) // 2] == -1) == (side * side, side == 5)
    await host.press("Award the win")
    await host.press("Done")
    await host.sees("Checked: the calls followed the order sealed at the start")
    assert await fits(host)


@pytest.mark.long
async def test_three_prizes_in_one_draw_and_then_back_to_the_lobby(cluster, tabs, party):
    first, second = cluster.gateways
    host = await hosting(tabs, first, "Classroom")
    await host.press("Set up")
    await choose(host, {"Places": "1", "Prizes": False, "Names": "typed"})
    await host.text("Several prizes").click()
    await choose(host, {"Play for several prizes": True})
    await host.press("Add a prize")
    await expect(host.page.get_by_role("combobox", name="Prize 3")).to_have_value("x")
    await host.press("Remove prize 3")
    await host.text("At the table").click()
    await choose(host, {"The winner shouts": "loteria"})
    await host.axe()
    await host.press("Close")
    await expect(host.page.locator(".big-patterns li")).to_have_text(
        ["1. Any line", "2. Corners", "3. Full board"]
    )
    code = await code_of(host)
    ana, luis = [await newcomer(party, second, code, name) for name in ("Ana", "Luis")]
    overlay = await watching(tabs, second, code, "&overlay", viewport={"width": 400, "height": 900})
    await host.press("Start anyway")
    await call_every_card(host)
    await ana.mark_row(0)
    await ana.ok("callBingo")

    for screen in (host, overlay):
        await expect(screen.page.locator(".big-patterns")).to_have_text(
            re.compile("Prize 2 of 3.*four corners")
        )
        await expect(screen.page.locator(".places")).to_contain_text("Ana")
    await expect(overlay.page.locator(".credit")).to_be_in_viewport(ratio=1)
    assert await fits(host)
    await host.axe()
    await luis.mark([(0, 0), (0, 3), (3, 0), (3, 3)])
    await luis.ok("callBingo")
    await host.sees("Prize 3 of 3")
    for row in range(1, 4):
        await ana.mark_row(row)
    await ana.ok("callBingo")
    await expect(host.page.locator(".big-prizes .podium-names b")).to_have_text(["Ana", "Luis", "Ana"])
    await expect(host.page.locator(".points")).to_have_text(["2 pts", "1 pt"])
    await expect(host.page.locator("h1")).to_have_text("¡Lotería!")
    assert await fits(host)

    await host.press("Back to lobby")
    await host.on("big-lobby")
    await expect(host.page.locator(".big-names bdi")).to_have_text(["Ana", "Luis"])


@pytest.mark.long
async def test_a_call_by_picture_or_translation_keeps_its_name_back_and_paper_follows(cluster, tabs, party):
    host = await hosting(tabs, cluster.gateways[0], "Classroom")
    await host.press("Set up")
    await host.text("Clues and languages").click()
    await choose(host, {"A call shows first": "picture"})
    await expect(host.page.get_by_label("Boards show")).to_have_value("names")
    await host.axe()
    await host.press("Close")
    await host.press("Print boards")
    await expect(host.page.get_by_label("Cards show")).to_have_value("names")
    await host.press("The game")
    pupil = await newcomer(party, cluster.gateways[1], await code_of(host), "Ana")
    deck = await (
        await host.page.request.get(f"{cluster.gateways[0].url}/decks/tradicional/deck.json")
    ).json()
    await host.press("Start anyway")

    await host.page.keyboard.press("PageDown")
    card = deck["cards"][(await pupil.next("clueCalled"))["icon"]]
    await expect(host.page.locator(".big-card img")).to_have_attribute(
        "data-picture", re.compile(card["picture"])
    )
    assert card["name"] not in await everything_shown(host)
    await host.press("Show answer")
    await expect(host.page.locator(".call-name")).to_have_text(card["name"])

    await host.press("Set up")
    await host.text("Clues and languages").click()
    await choose(host, {"A call shows first": "translation"})
    await expect(host.page.get_by_label("Call in")).to_have_value("en")
    await host.press("Close")
    await host.press("Next card")
    card = deck["cards"][(await pupil.next("clueCalled"))["icon"]]
    await expect(host.page.locator(".big-call")).to_contain_text(card["names"]["en"])
    assert card["name"] not in await everything_shown(host)
    await expect(host.page.locator(".big-card img")).to_have_count(0)

    await host.press("Show answer")
    await host.press("Set up")
    await host.text("Clues and languages").click()
    await choose(host, {"Show the answer": "3000"})
    await host.press("Close")
    await host.press("Next card")
    called = await pupil.next("clueCalled", lambda clue: 0 < (clue["answerInMs"] or 0) <= 3000)
    await expect(host.page.locator(".call-name")).to_have_text(deck["cards"][called["icon"]]["name"])
