"""Rounds beyond the plain one, on a player's screens: other boards, clues, stages and crowds."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.hosting.screens import choose, choose_deck
from tests.browser.tab import DESKTOP
from tests.browser.test_device import EAVESDROP

VOICE_ON = """localStorage["iconix.preferences"] = '{"format": 1, "voice": true, "music": false}';"""
CORNERS = [(0, 0), (0, 3), (3, 0), (3, 3)]


def cards_of(cluster, room):
    return cluster.gateways[0].get(f"/decks/{room.host.state['deck']['version']}/deck.json").json()["cards"]


@pytest.mark.long
async def test_boards_of_three_and_five_are_chosen_and_won_and_a_result_keeps_its_deck(cluster, tabs):
    host = await tabs.open(cluster.gateways[0], viewport=DESKTOP)
    await host.create()
    await choose_deck(host, "abstract")
    await choose(host, {"5×5": True})
    await host.page.get_by_label("Call speed").select_option("By hand")
    await host.press("Start Game")
    await expect(host.cells).to_have_count(25)
    icons = await host.icons("[role=grid]")
    await host.cells.nth(10).focus()
    for col in range(5):
        if col == 2:
            await expect(host.button("Free, row 3, column 3")).to_be_focused()
        await host.page.keyboard.press("Space")
        await host.page.keyboard.press("ArrowRight")
    await expect(host.page.locator(".board .bean")).to_have_count(4)
    await host.call_by_hand(icons[10:12] + icons[13:15])
    await expect(host.page.locator(".bingo.lit")).to_be_visible()
    await host.axe()
    await host.page.locator(".bingo").click()
    await host.sees("Ana won with: Row 3")
    won = await host.page.locator(".checked-cards .card-name").all_text_contents()

    await host.text("Change the next round").click()
    await choose_deck(host, "tradicional")
    await choose(host, {"3×3": True})
    await expect(host.page.locator(".pattern-picker .diagram").first.locator("circle")).to_have_count(9)
    await host.page.reload()
    await expect(host.page.locator(".checked-cards .card-name")).to_have_text(won)
    await expect(host.page.locator(".credit")).to_contain_text("Abstract shapes")
    await expect(host.page.locator(".own-board .cell")).to_have_count(25)
    await host.press("See the cards")
    await expect(host.page.get_by_role("heading", name="Abstract shapes")).to_be_visible()
    await host.page.go_back()
    await host.press("Restart Game")
    await expect(host.cells).to_have_count(9)


async def test_nothing_gives_a_clue_away_until_the_card_is_turned(cluster, tabs, party):
    settings = {"deck": "tradicional", "callBy": "clue", "hints": True, "shout": "loteria", "callSpeed": 0}
    room = await party.lobby(cluster, 1, **settings)
    cards = cards_of(cluster, room)
    tab = await tabs.invited(cluster.gateways[0], room, script=EAVESDROP + VOICE_ON)
    other = await tabs.invited(cluster.gateways[1], room, locale="es-MX")
    await tab.press("Tap for sound")
    await room.host.ok("startGame", force=True)
    await tab.sees("¡Corre y se va!")
    await expect(tab.button("¡Lotería!")).to_be_visible()
    assert await tab.page.evaluate("spoken.splice(0)") == [["¡Corre y se va!", "es-MX"]]
    mine, log = await tab.card(), tab.page.get_by_role("log")

    async def next_clue():
        await room.host.ok("callNext")
        return (await room.host.next("clueCalled"))["icon"]

    while (icon := await next_clue()) not in mine:
        pass
    card, cell = cards[icon], tab.cells.nth(mine.index(icon))
    await expect(tab.page.locator(".call-clue")).to_have_text(card["clues"]["en"])
    await expect(other.page.locator(".call-clue")).to_have_text(card["clue"])
    await expect(log.locator("p").last).to_have_text(card["clues"]["en"])
    assert await tab.page.evaluate("spoken.at(-1)") == [card["clues"]["en"], "en-GB"]
    await expect(tab.page.locator(".hinted")).to_have_count(0)
    assert icon not in await tab.icons(".caller")
    await tab.axe()
    await tab.press("Called cards")
    assert icon not in await tab.icons("dialog")
    await tab.press("Close")
    # A failed claim must not single the right bean out from a wrong one.
    wrong = tab.cells.nth((mine.index(icon) + 1) % 16)
    await cell.click()
    await wrong.click()
    await tab.press("¡Lotería!")
    await expect(tab.error).to_be_visible()
    await expect(tab.page.locator(".badge.wrong")).to_have_count(0)

    await room.host.ok("showAnswer")
    for each in (tab, other):
        await expect(each.page.locator(".call-name")).to_have_text(card["name"])
    await expect(tab.page.locator(".call-artist")).to_have_text(card["names"]["en"])
    assert await tab.page.evaluate("spoken.at(-1)") == [card["name"], "es-MX"]
    await expect(tab.page.locator(".badge.wrong")).to_have_count(1)
    await expect(wrong.locator(".badge.wrong")).to_be_visible()

    await room.host.ok("configureRoom", callBy="picture", boardShows="names", cardLanguage="en")
    card = cards[await next_clue()]
    await expect(tab.page.locator(".last-call img")).to_have_attribute(
        "data-picture", re.compile(card["picture"])
    )
    await expect(tab.page.locator(".last-call :is(.card-name, .card-number, [data-icon])")).to_have_count(0)
    await expect(tab.page.locator(".board .card img")).to_have_count(0)
    english = [cards[each]["names"]["en"] for each in await other.card()]
    await expect(other.page.locator(".board .card-name")).to_have_text(english)

    await room.host.ok("configureRoom", callBy="translation", callLanguage="es", boardShows="pictures")
    await expect(tab.page.locator(".call-clue")).to_have_text(card["name"])
    await expect(tab.page.locator(".board .card-name")).to_have_count(0)


@pytest.mark.long
async def test_stages_show_the_goal_and_the_winners_and_a_crowds_list_has_the_readers_win(
    cluster, tabs, party
):
    settings = {"stages": [["corners"], ["full"]], "callSpeed": 0}
    room = await party.lobby(cluster, 56, **settings)
    tab = await tabs.invited(cluster.gateways[0], room)
    await room.host.ok("startGame", force=True)
    await tab.sees("57 playing")
    await room.call_until(lambda: len(room.host.called) == 53)
    await room.host.ok("callNext", hold=True)
    first, *others = room.players

    await asyncio.gather(*(player.mark(CORNERS[:3]) for player in others[:12]))
    await asyncio.gather(*(player.ok("showProgress") for player in others[:12]))
    await tab.page.reload()
    await tab.sees("12 are one away!")

    await first.mark(CORNERS)
    await first.ok("callBingo")
    await tab.sees("Prize 1: P0. Now: All 16 pictures")
    await tab.press("How to win")
    prizes = tab.page.get_by_role("dialog").get_by_role("listitem")
    await expect(prizes).to_have_text([re.compile("Prize 1 *Won by P0"), re.compile("Prize 2 Now")])
    await tab.press("Close")

    everything = [(row, col) for row in range(4) for col in range(4)]
    await asyncio.gather(*(player.mark(everything) for player in others))
    await tab.cells.evaluate_all("cells => cells.forEach((cell) => cell.click())")
    await expect(tab.page.locator(".bingo.lit")).to_be_visible()
    await room.host.ok("configureRoom", tieWindowMs=10_000)
    await asyncio.gather(*(player.ok("callBingo") for player in others))
    await tab.page.locator(".bingo").dispatch_event("click")

    await tab.sees("You won!")
    lines = tab.page.locator(".announcement li")
    await expect(lines.nth(-2)).to_contain_text(re.compile(r"Prize 2 Player_\w+ won with: Full Board"))
    await expect(lines.last).to_contain_text("and 53 more")
    code = await tab.page.locator(".claim-code b").inner_text()
    found = await room.host.ok("getReport", part="winners", query=code)
    assert [winner["name"][:7] for winner in found["winners"]] == ["Player_"]
    await tab.axe()
    await tab.press("See all 57")
    await expect(prizes).to_have_count(50)
    await tab.press("Show more")
    await expect(prizes).to_have_count(57)
