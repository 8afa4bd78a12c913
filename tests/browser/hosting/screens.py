"""What the hosting tests share."""

import asyncio
import csv
import io
import re

from playwright.async_api import expect

from tests.browser.paper import download_pdf, numbers_in
from tests.browser.tab import DESKTOP
from tests.support.waiting import PATIENCE

NO_SUBTLE = "Object.defineProperty(Crypto.prototype, 'subtle', { value: undefined })"
# What a player with no browser says, to be let into the newer kinds of room.
NEW_PAGE = {"version": 2}
UNFOLD = "part => { while (part = part.parentElement.closest('details')) part.open = true }"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


async def hosting(tabs, server, preset, deck="tradicional", *, asking=False, **options):
    """A tab that has just created a room from a preset. Unless `asking`, a class sees each card at once."""
    tab = await tabs.open(server, f"/#deck={deck}", **{"viewport": DESKTOP} | options)
    await tab.press("Host")
    await tab.page.get_by_role("radio", name=preset).check()
    await tab.press("Create Game")
    await expect(tab.page.locator(".screen:is(.lobby, .big-lobby)")).to_be_visible()
    if preset == "Classroom" and not asking:
        await set_up(tab, {"A call shows first": "card"})
    return tab


async def watching(tabs, server, code, fields="", **options):
    tab = await tabs.open(server, f"/#watch={code}{fields}", **{"viewport": DESKTOP} | options)
    await expect(tab.page.locator(".big, .stream")).to_be_visible()
    return tab


async def code_of(tab):
    return await tab.page.locator(".code").inner_text()


async def seat(party, gateway, code, name=None):
    """A player with no browser."""
    player = await party.connect(gateway)
    await player.ok("joinGame", lobbyCode=code, name=name)
    await player.next("roomState")
    return player


async def everything_shown(tab):
    """All that a shared screen could give away: the markup, the fields' values, the address and the title."""
    return await tab.page.evaluate(
        """() => [
            document.documentElement.outerHTML,
            ...[...document.querySelectorAll("input")].map((field) => field.value),
            location.href,
            document.title,
        ].join("\\n")"""
    )


async def fits(tab):
    """Whether a wide big screen shows everything, with nothing to scroll and nothing under its neighbour."""
    return await tab.page.evaluate(
        """() => {
            const { scrollWidth, scrollHeight } = document.documentElement;
            const parts = [...document.querySelectorAll(".stage > :not(.big-headline), .controls")];
            const spills = (part) => part.scrollHeight > part.clientHeight + 8;
            return scrollWidth <= innerWidth && scrollHeight <= innerHeight && !parts.some(spills);
        }"""
    )


def full_row(card, called):
    """The first row of a card's 16 icons that has all been called, or None."""
    return next((row for row in range(4) if set(card[4 * row : 4 * row + 4]) <= set(called)), None)


# In the page, because forty round trips through Playwright are most of a test's time.
PRESS_ON = """async (cards) => {
    const board = () => [...document.querySelectorAll(".call-board [data-icon]")];
    const called = (icon) => board().some((card) => card.dataset.icon == icon);
    const hasRow = (card) => [0, 4, 8, 12].some((at) => card.slice(at, at + 4).every(called));
    const next = () => document.querySelector(".controls-main .gold");
    const seen = () => board().length + next()?.textContent;
    while (next() && !cards?.every(hasRow)) {
        const before = seen();
        next().click();
        while (seen() === before) await new Promise((resolve) => setTimeout(resolve, 2));
    }
}"""


async def call_a_row_of_each(host, cards):
    """Presses "Next card" on the big screen until every card has a row, and returns the board's icons."""
    await host.on("big-round")
    await asyncio.wait_for(host.page.evaluate(PRESS_ON, cards), 2 * PATIENCE)
    return await host.icons(".call-board")


async def call_every_card(host):
    await call_a_row_of_each(host, None)


async def print_boards(tab, count=1):
    """Prints from a room, comes back to it, and returns the boards' numbers."""
    await tab.press("Print boards")
    await tab.page.get_by_label("How many").fill(str(count))
    await tab.page.get_by_label("Caller's checklist").uncheck()
    numbers = numbers_in(await download_pdf(tab))
    await tab.press("The game")
    return numbers


async def check(tab, number):
    await tab.page.get_by_label("The number in the board's corner").fill(number)
    await tab.page.keyboard.press("Enter")


async def cards_of(tab, number):
    """The cards of a printed board, as a check in a round shows them."""
    await tab.press("Check a board")
    await check(tab, number)
    await expect(tab.page.locator(".checked-board")).to_be_visible()
    cards = await tab.icons(".checked-board")
    await tab.press("Close")
    return cards


async def copied(tab, button):
    await tab.press(button)
    await expect(tab.button("Copied!").first).to_be_visible()
    return await tab.page.evaluate("navigator.clipboard.readText()")


async def choose(tab, settings):
    """Sets controls by their labels, folded or not: a switch by true or false, and a list by its value."""
    for label, value in settings.items():
        control = tab.page.get_by_label(re.compile(f"^{label}")).first
        await control.evaluate(UNFOLD)
        await (control.set_checked(value) if isinstance(value, bool) else control.select_option(value))


async def set_up(host, settings):
    """`choose`, in the big screen's dialog."""
    await host.press("Set up")
    await choose(host, settings)
    await host.press("Close")


async def downloaded(tab):
    """The rows of the report's CSV, by their headings."""
    async with tab.page.expect_download() as download:
        await tab.press("Download CSV")
    data = (await (await download.value).path()).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


async def choose_deck(tab, search):
    await tab.page.locator(".chosen-deck").click()
    await tab.page.get_by_label("Search the decks").fill(search)
    tile = tab.page.locator(".deck-picker button:has(bdi)").first
    title = await tile.locator("bdi").inner_text()
    await tile.click()
    await expect(tab.page.locator(".chosen-deck bdi")).to_have_text(title)
    await expect(tab.page.locator(".deck-picker")).to_have_count(0)
