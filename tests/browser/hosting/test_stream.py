"""A streamer's screens, and a room of 2,000."""

import asyncio
import io
import json

import aiohttp
import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    CLIPBOARD,
    choose,
    code_of,
    copied,
    downloaded,
    everything_shown,
    fits,
    hosting,
    seat,
    watching,
)
from tests.browser.tab import Tab


async def test_the_code_is_on_no_screen_until_it_is_revealed(cluster, tabs, party):
    host = await tabs.blank(viewport={"width": 1280, "height": 720}, permissions=CLIPBOARD)
    addresses = []
    host.page.on("framenavigated", lambda frame: addresses.append(frame.url))
    await host.page.goto(f"{cluster.gateways[0].url}/#deck=tradicional")
    await host.press("Host")
    await host.page.get_by_role("radio", name="Stream").check()
    await host.press("Create Game")
    code = (await copied(host, "Copy link")).rpartition("=")[2]
    await seat(party, cluster.gateways[1], code)
    await host.page.keyboard.press("l")
    await host.sees("The room is locked")

    await host.press("Big screen")
    await host.axe()
    assert code not in await everything_shown(host)
    async with host.page.expect_popup() as opened:
        await host.press("Open in a new window")
    wall = Tab(await opened.value)
    await wall.sees("The room is locked")
    addresses.append(await wall.page.evaluate("performance.getEntriesByType('navigation')[0].name"))
    await host.press("Unlock")

    async def hidden():
        for tab in (host, wall):
            await tab.sees("The code is hidden")
            assert code not in await everything_shown(tab)
            await expect(tab.page.locator(".qr")).to_have_count(0)

    await hidden()
    await wall.page.reload()
    await hidden()
    assert not [address for address in addresses if code in address]

    await host.press("Reveal code")
    for tab in (host, wall):
        await expect(tab.page.locator(".code")).to_have_text(code)
        await expect(tab.page.locator(".qr")).to_be_visible()
    await host.press("Start anyway")
    await wall.on("big-round")
    await host.page.keyboard.press("h")
    await hidden()


@pytest.mark.long
async def test_a_host_who_plays_can_hide_the_code_and_lay_a_clear_overlay_on_a_stream(cluster, tabs):
    host = await hosting(tabs, cluster.gateways[0], "Friends", permissions=CLIPBOARD)
    code = await code_of(host)
    await choose(host, {"Hide the code": True})
    await host.sees("The code is hidden")
    await host.press("Big screen")
    link = await copied(host, "Copy overlay link")
    assert code not in await everything_shown(host)
    await host.press("Close")

    overlay = await tabs.open(
        cluster.gateways[1], f"/#{link.partition('#')[2]}", viewport={"width": 400, "height": 900}
    )

    async def corner_and_middle():
        picture = Image.open(io.BytesIO(await overlay.page.screenshot(omit_background=True)))
        return [picture.convert("RGBA").getpixel(point)[3] for point in [(399, 899), (200, 100)]]

    await overlay.sees("The code is hidden")
    await host.page.get_by_label("Call speed").select_option("0")
    await host.press("Start Game")
    await host.press("Next card")
    await overlay.page.reload()
    await overlay.has_calls(1)
    assert await overlay.icons(".big-card") == await host.icons(".last-call")
    assert code not in await everything_shown(overlay)
    await expect(overlay.page.get_by_role("button")).to_have_count(0)
    assert await corner_and_middle() == [0, 255]
    await overlay.axe()

    await host.press("Exit to Menu")
    await expect(overlay.page.locator(".screen.ended")).to_be_attached()
    assert await corner_and_middle() == [0, 0]


@pytest.mark.long
async def test_a_room_of_2000_is_searched_paged_reported_and_told_that_a_line_is_too_quick(
    start_cluster, tabs, party
):
    cluster = start_cluster(callers=0)
    host = await hosting(tabs, cluster.gateways[0], "Friends")
    code = await code_of(host)
    await choose(host, {"Column": True, "Diagonal": True})
    await host.sees("with 1 board in play")
    await expect(host.page.locator(".harder")).to_have_count(0)
    viewers = [f"Viewer {number}" for number in range(1, 1999)]
    await fill(cluster, code, viewers)
    zoe = await seat(party, cluster.gateways[1], code, "Zoë")

    await host.sees("with 2,000 boards in play")
    await host.sees("About 6 calls a round")
    await host.axe()
    await host.press("Play for X")
    await host.sees("About 23 calls a round")
    await expect(host.page.locator(".harder")).to_have_count(0)
    wall = await watching(tabs, cluster.gateways[1], code)
    await wall.sees("and 1950 more")
    assert await fits(wall)

    await host.text("More options").click()
    await host.press("Players")
    listed = host.page.locator("dialog bdi")
    await host.sees("1–25 of 2,000")
    first = await listed.all_inner_texts()
    await host.press("Next page")
    await host.sees("26–50 of 2,000")
    assert len({*first, *await listed.all_inner_texts()}) == 50
    await host.axe()
    await host.page.get_by_role("searchbox").fill("zoe")
    await expect(listed).to_have_text(["Zoë"])
    await host.press("Remove Zoë")
    await zoe.next("kicked")
    await host.sees("Nobody found.")
    await host.page.keyboard.press("Escape")

    await choose(host, {"Names": "madeUp"})
    await host.page.get_by_role("switch", name="I play too").click()
    await host.press("Start Game")
    await host.on("big-round")
    await host.press("Report")
    await host.press("Show the report")
    await host.sees("1–25 of 1,999")
    await host.page.get_by_role("searchbox").fill("viewer 1998")
    await expect(host.page.locator(".report-name b")).to_have_text(["Viewer 1998"])
    assert {row["Typed name"] for row in await downloaded(host)} == {*viewers, "Zoë"}


async def fill(cluster, code, names):
    """Seats players who then drop their connections, which leaves their seats for the grace period."""
    async with aiohttp.ClientSession() as http:

        async def visit(number, name):
            url = f"{cluster.gateways[number % 2].url}/socket.io/?EIO=4&transport=websocket"
            async with http.ws_connect(url) as socket:
                await socket.send_str('40{"menu":false}')
                async for message in socket:
                    if message.data.startswith('42["welcome"'):
                        await socket.send_str(
                            "421" + json.dumps(["joinGame", {"lobbyCode": code, "name": name}])
                        )
                    elif message.data.startswith("431"):
                        assert json.loads(message.data[3:])[0]["ok"], message.data
                        return

        await asyncio.gather(*(visit(number, name) for number, name in enumerate(names)))
