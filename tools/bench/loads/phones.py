"""What one browser waits for: a slow phone's first screens, and a PDF of photos."""

import asyncio
import time
from typing import Any

from playwright.async_api import async_playwright

from iconix_cli.bots.crowd import Crowd, Plan
from tests.support import browser
from tests.support.visit import PHONE, upload_photos
from tools.bench.loads.crowds import PATIENCE, Figures
from tools.bench.system import running

# Lighthouse's "slow 4G", in bytes a second and milliseconds.
_SLOW_4G = {"offline": False, "downloadThroughput": 200_000, "uploadThroughput": 93_750, "latency": 150}
_SLOWER_BY = 4
_LARGEST_PAINT = """() => new Promise((resolve) => {
    new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime))
        .observe({ type: "largest-contentful-paint", buffered: true });
})"""
_NOTE_THE_LOBBY = """new MutationObserver(() => {
    if (document.querySelector(".screen.lobby")) window.lobbyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""


async def _slow_phone(chromium: Any) -> Any:
    page = await chromium.new_page(**PHONE)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Network.enable")
    await devtools.send("Network.emulateNetworkConditions", _SLOW_4G)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER_BY})
    return page


async def first_screens() -> Figures:
    """Each with an empty cache."""
    with running("iconix", pinned=False) as system:
        url = system.cluster.gateways[0].url
        async with Crowd(system.targets, Plan(players=1)) as host, async_playwright() as playwright:
            await host.seat(PATIENCE)
            chromium = await browser.launch(playwright)
            guest = await _slow_phone(chromium)
            await guest.add_init_script(_NOTE_THE_LOBBY)
            await guest.goto(f"{url}/#code={host.rooms[0].code}")
            await guest.locator(".screen.lobby").wait_for()
            lobby = await guest.evaluate("window.lobbyAt")
            await guest.close()

            newcomer = await _slow_phone(chromium)
            await newcomer.goto(url, wait_until="networkidle")
            await newcomer.locator(".cover img").first.wait_for()
            paint = await newcomer.evaluate(_LARGEST_PAINT)
            await chromium.close()
    return {"lobby_s": lobby / 1000, "largest_paint_s": paint / 1000}


async def printing() -> Figures:
    with running("iconix", pinned=False) as system:
        url = system.cluster.gateways[0].url
        deck = await asyncio.to_thread(upload_photos, url)
        async with async_playwright() as playwright:
            chromium = await browser.launch(playwright)
            page = await chromium.new_page(locale="en-US")
            await page.goto(f"{url}/#print={deck['id']}")
            await (button := page.get_by_role("button", name="Download PDF")).wait_for()
            began = time.monotonic()
            async with page.expect_download(timeout=1000 * PATIENCE) as download:
                await button.click()
            size = (await (await download.value).path()).stat().st_size
            figures = {"pdf_s": time.monotonic() - began, "pdf_mb": size / 1e6}
            await chromium.close()
    return figures
