"""The game in a browser tab, used as a player would use it."""

import asyncio
import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from playwright.async_api import expect

from tests.support.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 740, "height": 360}
DESKTOP = {"width": 1366, "height": 768}

NO_STORAGE = """
    for (const area of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, area, { get() { throw new DOMException("Denied", "SecurityError") } });
    }
"""

_AXE = Path(__file__).parents[2] / "services/gateway/web/node_modules/axe-core/axe.min.js"
_AXE_RUN = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    const describe = (id, node) => `${id}: ${node.html} ${node.failureSummary}`;
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => describe(id, node)));
}"""

CALL_BY_HAND = """async (icons) => {
    const wanted = new Set(icons);
    const last = () => document.querySelector(".last-call [data-icon]")?.dataset.icon;
    const buttons = document.getElementsByTagName("button");
    const next = () => [...buttons].find((each) => each.textContent === "Next card");
    while (wanted.size > 0 && next()) {
        const before = last();
        next().click();
        while (next() && last() === before) await new Promise((resolve) => setTimeout(resolve, 2));
        wanted.delete(Number(last()));
    }
}"""


@cache
def _axe_source():
    assert _AXE.exists(), "axe-core is missing: run `npm ci` in services/gateway/web."
    return _AXE.read_text(encoding="utf-8")


@dataclass
class SocketFilter:
    """`drops` picks the messages from the server that the page never gets. `opened` counts its sockets."""

    drops: Callable[[str], bool] = lambda _: False
    opened: int = 0


class Tab:
    """`view` is the page, or the frame that the game is in. Buttons are found by their English names."""

    def __init__(self, page, view=None):
        self.page, self.view = page, view or page

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    def text(self, text):
        """Where the words are on show, and not only in the log for screen readers."""
        return self.view.locator("main, dialog, .toast").get_by_text(text).locator("visible=true").first

    @property
    def error(self):
        return self.view.locator(".toast.error")

    @property
    def trouble(self):
        return self.view.locator(".toast.trouble")

    @property
    def cells(self):
        return self.view.get_by_role("grid").get_by_role("button")

    @property
    def marked(self):
        return self.view.get_by_role("grid").get_by_role("button", pressed=True)

    @property
    def players(self):
        return self.view.locator(".players bdi")

    async def press(self, name):
        await self.button(name).click()

    async def sees(self, text):
        await expect(self.text(text)).to_be_visible()

    async def on(self, screen):
        """Waits for `menu`, `lobby`, `round`, `result` or `doorway`."""
        await expect(self.view.locator(f".screen.{screen}")).to_be_visible()

    async def create(self, name="Ana"):
        """Creates a room from the menu, and returns its code."""
        await self.view.get_by_label("Your name").fill(name)
        await self.press("Create Game")
        return await self.view.locator(".code").inner_text()

    async def join(self, code, name="Luis"):
        await self.view.get_by_label("Your name").fill(name)
        await self.view.get_by_label("Room code").fill(code)
        await self.press("Join Game")
        await expect(self.view.locator(".screen.menu")).to_have_count(0)

    async def card(self):
        """The 16 icons, row by row."""
        await expect(self.cells).to_have_count(16)
        return await self.icons("[role=grid]")

    async def icons(self, within):
        cards = self.view.locator(f"{within} [data-icon]")
        return await cards.evaluate_all("cards => cards.map(card => Number(card.dataset.icon))")

    async def has_calls(self, count):
        await expect(self.view.locator(".call-count")).to_have_text(re.compile(rf"^{count} \w+ 54$"))

    async def call_row(self, room, row=0):
        """Has a `Room` of the party call by hand until this tab's row is all called."""
        icons = set((await self.card())[4 * row : 4 * row + 4])
        await room.call_until(lambda: icons <= set(room.host.called), hold=True)
        await self.has_calls(len(room.host.called))

    async def call_by_hand(self, icons=range(54)):
        """Presses "Next card" until all of `icons` have come, or the round is over."""
        await expect(self.button("Next card")).to_be_visible()
        await asyncio.wait_for(self.view.evaluate(CALL_BY_HAND, list(icons)), 2 * PATIENCE)

    async def mark_row(self, row=0):
        for col in range(4):
            await self.cells.nth(4 * row + col).click()

    async def filter_sockets(self):
        """Puts a `SocketFilter` on the WebSockets of the pages that are loaded from now on."""
        line = SocketFilter()

        def relay(page_end):
            line.opened += 1
            page_end.connect_to_server().on_message(
                lambda message: line.drops(message) or page_end.send(message)
            )

        await self.page.route_web_socket("**/socket.io/**", relay)
        return line

    @contextlib.asynccontextmanager
    async def stopped_clock(self):
        """No time passes for the page meanwhile, and a second before and after. It needs `clock.install`."""
        await self.page.clock.pause_at(await self.page.evaluate("Date.now() / 1000 + 1"))
        yield
        await self.page.clock.run_for(1000)
        await self.page.clock.resume()

    async def read_in(self, language):
        await self.page.locator(".language select").select_option(language, force=True)
        await expect(self.page.locator("html")).to_have_attribute("lang", language)

    async def axe(self):
        """Fails on any violation of WCAG 2.2 AA, or of axe-core's best practices."""
        if not await self.view.evaluate("'axe' in window"):
            await self.view.evaluate(_axe_source())
        violations = await self.view.evaluate(_AXE_RUN)
        assert not violations, "\n".join(violations)


class Tabs:
    """The tabs of one test. `faults` collects uncaught errors and breaches of the content security policy."""

    def __init__(self, browser):
        self.browser = browser
        self.faults, self._contexts = [], []

    async def blank(self, *, beside=None, script=None, **options):
        """A tab in a browser of its own, or in that of the tab `beside`. `script` runs before each page."""
        if beside:
            context = beside.page.context
        else:
            # Without animations a click need not wait for its target to settle.
            defaults = {"viewport": PHONE, "locale": "en-US", "reduced_motion": "reduce"}
            context = await self.browser.new_context(**defaults | options)
            context.set_default_timeout(PATIENCE * 1000)
            self._contexts.append(context)
        page = await context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._read_console)
        if script:
            await page.add_init_script(script)
        return Tab(page)

    async def open(self, server, fragment="", **options):
        """`server` is a URL, or anything that has a `url`."""
        tab = await self.blank(**options)
        await tab.page.goto(getattr(server, "url", server) + fragment)
        return tab

    async def invited(self, server, room, **options):
        """A tab that has followed the invite to a `Room` of the party, and is in."""
        tab = await self.open(server, f"/#code={room.code}", **options)
        await expect(tab.page.locator(".screen:is(.lobby, .round, .result)")).to_be_visible()
        return tab

    async def close(self):
        for context in self._contexts:
            await context.close()

    def _read_console(self, message):
        if re.search("Content.Security.Policy|Trusted", message.text):
            self.faults.append(message.text)
