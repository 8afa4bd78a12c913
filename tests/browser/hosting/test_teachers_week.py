"""A game prepared on Sunday, and played by two classes on another device after every process restarted."""

import asyncio
import io
import re

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    CLIPBOARD,
    NEW_PAGE,
    call_a_row_of_each,
    cards_of,
    check,
    choose,
    code_of,
    copied,
    downloaded,
    everything_shown,
    fits,
    hosting,
    print_boards,
    watching,
)
from tests.browser.tab import DESKTOP

TYPED = ["Zoë Núñez", "=1+1"]
# Notes what would have been said aloud.
VOICE = """{
    localStorage["iconix.preferences"] = JSON.stringify({ format: 1, voice: true });
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = ["en-US", "es-MX"].map((lang) => ({ lang, name: lang, localService: true }));
    Object.assign(speechSynthesis, { getVoices: () => voices, speak: ({ text }) => spoken.push(text) });
}"""


def logo():
    picture = io.BytesIO()
    Image.new("RGB", (120, 60), "navy").save(picture, "PNG")
    return {"name": "school.png", "mimeType": "image/png", "buffer": picture.getvalue()}


async def prepare(tabs, gateway):
    """Returns the room's code, its host link and its printed cards, with the tab closed."""
    home = await hosting(tabs, gateway, "Classroom", permissions=CLIPBOARD, timezone_id="America/Mexico_City")
    code = await code_of(home)
    await home.press("Set up")
    await choose(home, {"Places": "1", "A call shows first": "clue"})
    await home.press("Close")
    await home.press("Ask for names")

    await home.press("Save game")
    await home.page.get_by_label("Title").fill("Spanish 2")
    await home.page.get_by_label("Start time").fill("2099-03-02T09:30")
    await home.page.locator("dialog [type=file]").set_input_files(logo())
    await expect(home.page.locator("dialog .game-logo")).to_have_js_property("complete", True)
    await home.axe()
    link = await copied(home, "Copy host link")
    assert link.rpartition("=")[2] not in await everything_shown(home)
    await home.press("Close")

    await home.press("Print boards")
    await expect(home.page.get_by_label("Title", exact=True)).to_have_value("Spanish 2")
    await home.press("The game")
    cards = await print_boards(home)
    return home, code, link, cards


def restart_everything(cluster):
    for service in cluster.services:
        service.term()
    for service in cluster.services:
        service.wait()
    cluster.redis.restart()
    for service in cluster.services:
        service.start()
    for service in cluster.services:
        service.wait_ready()


@pytest.mark.long
async def test_a_teachers_week(start_cluster, tabs, party):
    cluster = start_cluster(env={"ICONIX_HOST_GRACE_SECONDS": "2"}, redis_options=["--appendonly", "yes"])
    first, second = cluster.gateways
    home, code, host_link, paper = await prepare(tabs, first)
    await home.page.close()
    await asyncio.to_thread(restart_everything, cluster)

    # Monday. A pupil is there before the teacher, in another time zone.
    zoe = await party.connect(first, auth=NEW_PAGE)
    await zoe.ok("joinGame", lobbyCode=code, name=TYPED[0])
    await zoe.next("roomState", asleep=True)
    early = await tabs.open(second, f"/#code={code}", timezone_id="America/New_York")
    await early.page.get_by_label("Your name").fill(TYPED[1])
    await early.page.keyboard.press("Enter")
    await early.sees("Spanish 2")
    await early.sees(re.compile(r"Monday, March 2.*10:30\sAM EST"))
    await early.axe()
    wall = await watching(tabs, first, code, script=VOICE)
    await wall.text("Spanish 2").click()

    teacher = await tabs.open(
        second, f"/#{host_link.partition('#')[2]}", viewport=DESKTOP, permissions=CLIPBOARD
    )
    await early.on("lobby")
    assert await code_of(teacher) == code
    assert await fits(teacher)
    overlay = await watching(tabs, second, code, "&overlay")
    await teacher.press("Start anyway")
    card = await early.card()
    deck = await (await teacher.page.request.get(f"{first.url}/decks/tradicional/deck.json")).json()
    names = [each["name"] for each in deck["cards"]]

    await teacher.press("Next card")
    icon = (await zoe.next("clueCalled"))["icon"]
    clue = deck["cards"][icon]["clues"]["en"]
    for screen in (teacher, wall, overlay):
        await expect(screen.page.locator(".big-call")).to_contain_text(clue)
        await expect(screen.page.locator("[data-icon]")).to_have_count(0)
        assert names[icon] not in await everything_shown(screen)
    assert await wall.page.locator(".call-board > span:has(img):not([class])").count() == 54
    spoken = " ".join(await wall.page.evaluate("spoken"))
    assert clue.split()[-1] in spoken
    assert names[icon] not in spoken
    assert await fits(teacher)
    await teacher.axe()
    await teacher.press("Show answer")
    await expect(wall.page.locator(".call-name")).to_have_text(names[icon])
    assert await wall.icons(".call-board") == [icon]
    await overlay.page.close()

    # One pupil wins, and the other marks a card too early and misses all the rest.
    called = await call_a_row_of_each(teacher, [card])
    row = next(row for row in range(4) if set(card[4 * row : 4 * row + 4]) <= set(called))
    hers = [icon for line in zoe.card for icon in line]
    uncalled = [icon for icon in hers if icon not in called][:1]
    await zoe.mark(divmod(hers.index(icon), 4) for icon in uncalled)
    await early.mark_row(row)
    await early.press("¡Bingo!")
    await teacher.on("big-result")

    await teacher.press("Report")
    await teacher.sees("Can others see this screen?")
    for screen in (teacher, wall):
        assert not re.search("|".join(map(re.escape, TYPED)), await everything_shown(screen))
    await teacher.press("Show the report")
    missed = {names[icon] for icon in hers if icon in called}
    await teacher.text(TYPED[0]).click()
    assert set((await teacher.page.locator("details[open] dd").first.inner_text()).split(", ")) == missed
    await teacher.axe()
    winner, other = monday = await downloaded(teacher)
    assert (winner["Typed name"], winner["Points"], winner["Wins"]) == ("'=1+1", "1", "Round 1, 1st place")
    assert (other["Typed name"], other["Missed"]) == ("Zoë Núñez", str(len(missed)))
    assert other["Round 1: Marked wrongly"] == "".join(names[icon] for icon in uncalled)
    await teacher.page.get_by_role("radio", name="Cards").check()
    await expect(teacher.page.locator(".report-cards tbody tr").first).to_be_visible()
    await teacher.axe()
    await teacher.page.get_by_role("button", name="Practise the hardest").click()
    assert await teacher.page.locator(".practise-prompt h2").inner_text() in names
    await teacher.press("The game")

    # Tuesday. The same link and Sunday's paper, for another class.
    await teacher.press("New group")
    await teacher.press("Start new group")
    await zoe.next("gameEnded", reason="new_session")
    await wall.sees("Waiting for players")
    luis = await party.connect(second, auth=NEW_PAGE)
    await luis.ok("joinGame", lobbyCode=code, name="Luis")
    await teacher.press("Start anyway")
    card_id = paper[0]
    await call_a_row_of_each(teacher, [await cards_of(teacher, card_id)])
    await teacher.press("Check a board")
    await check(teacher, card_id)
    await teacher.press("Award the win")
    await wall.sees(f"Paper board {card_id}")
    await wall.on("big-result")
    await expect(wall.page.locator(".scoreboard")).to_have_count(0)

    await teacher.press("Report")
    await teacher.press("Show the report")
    await expect(teacher.page.locator(".report-name b")).to_have_text(["Luis"])
    await teacher.page.get_by_label("Group").select_option(index=1)
    await expect(teacher.page.locator(".report-name b")).to_have_text(TYPED[::-1])
    assert await downloaded(teacher) == monday
    await teacher.press("Delete this report")
    await teacher.press("Delete for good")
    await expect(teacher.page.get_by_label("Group")).to_have_count(0)
    await expect(teacher.page.locator(".report-name b")).to_have_text(["Luis"])
    await teacher.press("Close")

    # Friday. The link is replaced, which shuts Sunday's browser out, and then the game is deleted.
    await teacher.press("Saved game")
    await teacher.press("Replace the host link")
    await teacher.press("Replace")
    await teacher.sees("Replaced.")
    assert await copied(teacher, "Copy host link") != host_link
    home = await tabs.open(first, beside=home)
    await home.press("My things")
    await home.axe()
    await home.press("Open: Spanish 2")
    await expect(home.page.locator("main [role=alert]")).to_contain_text("replaced")

    await teacher.press("Delete game")
    await teacher.press("Delete for good")
    await luis.next("gameEnded", reason="deleted")
    await teacher.press("Exit to Menu")
    await teacher.on("menu")
    await expect(teacher.button("My things")).to_have_count(0)
    await luis.refused("not_found", "joinGame", lobbyCode=code, name="Luis")
