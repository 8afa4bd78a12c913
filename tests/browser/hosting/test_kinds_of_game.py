"""Picked calls, number bingo, a drawn pattern and a match, from the host's first choice to the result."""

import asyncio
import io

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    CLIPBOARD,
    check,
    choose,
    code_of,
    copied,
    fits,
    hosting,
    print_boards,
    set_up,
    watching,
)


def card(tab, icon):
    return tab.page.locator(f".pick-grid button:has([data-icon='{icon}'])")


async def pick(tab, icons):
    for icon in icons:
        await card(tab, icon).click()
        await expect(card(tab, icon)).to_have_attribute("aria-pressed", "true")


@pytest.mark.long
async def test_a_streams_event_bingo_with_a_moderator_and_a_take_back_outlasts_a_gateway(
    start_cluster, tabs, lay_wire
):
    cluster = await asyncio.to_thread(start_cluster, gateways=2)
    wire = await lay_wire(cluster.gateways)
    host = await hosting(tabs, wire, "Stream", permissions=CLIPBOARD)
    await host.press("Reveal code")
    code = await code_of(host)
    await host.press("Set up")
    await choose(host, {"Call speed": "picked", "Row": True, "X": False, "Places": "1", "Tie window": "3000"})
    await host.press("Moderators")
    await host.press("Make a moderator link")
    moderator = await tabs.open(await copied(host, "Copy moderator link"))
    await host.press("Close")
    viewer, overlay = await tabs.open(wire, f"/#code={code}"), await watching(tabs, wire, code, "&overlay")
    await viewer.on("lobby")
    await host.press("Start anyway")
    board = await viewer.card()
    await viewer.sees("Called as it happens")
    await host.sees("These calls were picked by the host, not shuffled")

    await moderator.page.get_by_label("Find a card").fill("arbol")
    await expect(moderator.page.locator(".pick-grid button")).to_have_count(1)
    await moderator.page.get_by_label("Find a card").fill("")
    await pick(moderator, board[:3])
    await viewer.has_calls(3)
    await moderator.axe()

    cluster.gateways[0].kill()
    await viewer.mark_row()
    await host.press("Call a card")
    await expect(host.trouble).to_have_count(0)
    await pick(host, board[3:4])
    await viewer.press("¡Bingo!")
    await viewer.sees("You won!")

    await card(moderator, board[1]).click()
    await moderator.press("Take it back")
    await expect(moderator.error).to_contain_text("only the host can take it back")
    await card(host, board[1]).click()
    await host.press("Take it back")
    await host.sees("A win rests on that call")
    await host.press("Take back the win too")
    await viewer.on("round")
    await asyncio.gather(*(tab.has_calls(3) for tab in (viewer, host, overlay)))
    await expect(viewer.marked).to_have_count(4)

    await card(moderator, board[0]).click()
    await moderator.press("Take it back")
    await viewer.sees("was taken back.")
    await asyncio.gather(*(tab.has_calls(2) for tab in (viewer, host, overlay)))
    await pick(moderator, board[:2])
    await viewer.press("¡Bingo!")
    await viewer.sees("You won!")
    await viewer.sees("These calls were picked by the host, not shuffled")


async def test_the_overlay_shows_the_streamers_own_board(cluster, tabs, party):
    room = await party.playing(cluster, 1, callOrder="picked", showsHostBoard=True, deck="tradicional")
    overlay = await watching(
        tabs, cluster.gateways[1], room.code, "&overlay", viewport={"width": 400, "height": 900}
    )
    board = [icon for row in room.host.card for icon in row]
    await room.host.ok("callNext", icon=board[5])
    await expect(overlay.page.locator(".board .marked [data-icon]")).to_have_attribute(
        "data-icon", str(board[5])
    )
    assert await overlay.icons(".board") == board
    assert (
        await overlay.page.evaluate("document.querySelector('.stream').getBoundingClientRect().bottom") <= 900
    )


@pytest.mark.long
async def test_a_90_ball_night_with_phones_and_paper(cluster, tabs):
    host = await hosting(tabs, cluster.gateways[0], "Friends", "90-ball")
    await choose(host, {"Call speed": "picked", "Boards each": "2", "Marks made for players": True})
    await host.page.get_by_label("I play too").click()
    numbers = await print_boards(host, 5)
    assert len(numbers) == 6
    phone = await tabs.open(cluster.gateways[1], f"/#code={await code_of(host)}")
    await choose(phone, {"Mark my numbers and cards for me": True})
    await host.press("Start anyway")
    await expect(phone.cells).to_have_count(30)
    tickets = await phone.icons("[role=grid]")
    line = [icon for icon in tickets[:9] if icon >= 0]

    await host.press("Call a card")
    await pick(host, line)
    await host.press("Close")
    await expect(phone.marked).to_have_count(5)
    await expect(host.page.locator(".hall-board .lit")).to_have_count(5)
    assert await fits(host)
    digits = "digits => parseFloat(getComputedStyle(digits).fontSize)"
    assert await phone.page.locator("[role=grid] .ball b").first.evaluate(digits) >= 32
    await phone.axe()
    await phone.press("¡Bingo!")
    await host.sees("Now: Two lines")

    await host.press("Check a board")
    await check(host, numbers[2])
    await host.sees("has no ¡Bingo! yet")
    paper = [icon for icon in await host.icons(".checked-board") if icon >= 0]
    await host.press("Close")
    for prize in paper[:10], paper[10:]:
        await host.press("Call a card")
        await pick(host, [icon for icon in prize if icon not in line])
        await host.press("Close")
        await host.press("Check a board")
        await check(host, numbers[2])
        await host.press("Award the win")
    await phone.on("result")
    await phone.sees(f"Paper board {numbers[2]}")


async def test_75_balls_are_played_for_a_pattern_that_the_host_draws(cluster, tabs):
    host = await hosting(
        tabs, cluster.gateways[0], "Friends", "75-ball", viewport={"width": 360, "height": 640}
    )
    await choose(host, {"Call speed": "picked", "My own": True})
    for row in range(2, 6):
        await host.press(f"My own, row {row}, column 1")
    await host.press("My own, row 1, column 5")
    await choose(host, {"Row": False})
    wall = await watching(tabs, cluster.gateways[1], await code_of(host))
    await host.press("Start Game")
    await expect(host.cells).to_have_count(25)
    board = await host.icons("[role=grid]")
    assert [icon // 15 for icon in board[:5]] == [0, 1, 2, 3, 4]

    await host.press("Call a card")
    await pick(host, board[:4])
    await host.press("Close")
    await expect(wall.page.locator(".call-name")).to_have_text(f"G {board[3] + 1}")
    await host.mark_row()
    await host.press("¡Bingo!")
    await host.sees("won with: The Pattern")


async def win_round(room, tab):
    """Picks the tab's whole board, and marks it until its button lights."""
    for cell, icon in enumerate(await tab.card()):
        await room.host.ok("callNext", icon=icon)
        await tab.cells.nth(cell).click()
        await tab.has_calls(cell + 1)
        if await tab.page.locator(".bingo.lit").count():
            break
    await tab.press("¡Bingo!")
    await tab.on("result")


@pytest.mark.long
async def test_a_match_of_three_ends_on_a_podium_that_can_be_saved(cluster, tabs, party):
    room = await party.lobby(cluster, 1, matchRounds=3, callOrder="picked", deck="tradicional")
    ana, luis = await tabs.invited(cluster.gateways[0], room), await tabs.invited(cluster.gateways[1], room)
    wall = await watching(tabs, cluster.gateways[1], room.code)
    await room.host.ok("startGame", force=True)
    goals = set()
    for played, winner in enumerate([ana, luis, ana], 1):
        await wall.sees(f"Round {played} of 3")
        goals.add(await wall.page.locator(".pattern-list").inner_text())
        await win_round(room, winner)
        await wall.sees(f"Standings after {played} of 3")
        if played < 3:
            await room.host.ok("restartGame")
    assert len(goals) == 3

    for tab in ana, luis, wall:
        await expect(tab.page.locator(".match-podium p")).to_have_text(["1 2 pts", "2 1 pt"])
    await ana.sees("You won!")
    await luis.page.reload()
    await luis.sees("Match over!")
    await luis.axe()
    assert await fits(wall)
    async with luis.page.expect_download() as download:
        await luis.press("Save the picture")
    picture = Image.open(io.BytesIO((await (await download.value).path()).read_bytes()))
    assert picture.getpixel((640, 780))[:3] == (0xFF, 0xC2, 0x33)

    await ana.press("Exit to Menu")
    await ana.on("menu")
    await luis.page.reload()
    await expect(luis.page.locator(".match-podium p")).to_have_text(["1 2 pts", "2 1 pt"])
    await expect(wall.page.locator(".scoreboard .points")).to_have_text(["2 pts", "1 pt"])

    await room.host.ok("restartGame")
    await wall.sees("Round 1 of 3")
    await win_round(room, luis)
    await expect(wall.page.locator(".scoreboard .points")).to_have_text(["1 pt"])


async def test_a_class_is_asked_for_the_name_of_a_picture_and_a_newcomer_has_a_helper_language(cluster, tabs):
    teacher = await hosting(tabs, cluster.gateways[0], "Classroom", asking=True)
    pupil = await tabs.open(cluster.gateways[1], f"/#code={await code_of(teacher)}")
    await pupil.press("Sound and settings")
    await choose(pupil, {"Helper language, under each name": "en"})
    await pupil.press("Close")
    await teacher.press("Start anyway")
    await teacher.press("Next card")
    await expect(teacher.page.locator(".big-card img")).to_be_visible()
    await expect(pupil.page.locator("[role=grid] .card-helper[lang=en]")).to_have_count(16)
    await expect(pupil.page.locator("[role=grid] img")).to_have_count(0)


async def test_a_deck_of_sums_is_called_by_its_sums(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], "/#deck=times-tables")
    await tab.press("Play")
    await expect(tab.page.locator(".call-clue")).to_contain_text("×")


async def test_a_picked_question_does_not_leave_its_answer_on_the_big_screen(cluster, tabs):
    teacher = await hosting(tabs, cluster.gateways[0], "Classroom", "times-tables", asking=True)
    await set_up(teacher, {"Call speed": "picked"})
    await teacher.press("Start Game")
    await teacher.press("Call a card")
    await card(teacher, 5).click()
    await expect(teacher.page.locator(".call-clue")).to_contain_text("×")
    await expect(teacher.page.locator("[data-icon='5']")).to_have_count(0)
