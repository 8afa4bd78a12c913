"""From an invite to a round: how many requests and bytes, and which pictures come first."""

import asyncio
from urllib.request import Request

from tests.browser.tab import DESKTOP
from tests.support import visit, web
from tests.support.waiting import until

WIDTHS = "pictures => [...new Set(pictures.map(picture => picture.naturalWidth))]"
# Chromium's headless shell does not ask for the icon and the web manifest, which a phone's browser does.
UNSEEN = 2


async def test_an_invite_becomes_a_round_in_15_requests(cluster, tabs, party):
    room, tab = await party.lobby(cluster, 1, callSpeed=0), await tabs.blank(**visit.PHONE)

    seen = await visit.record(
        tab.page, cluster.gateways[0].url, room.code, lambda: room.host.ok("startGame", force=True)
    )

    assert seen.requests + UNSEEN <= 15
    assert 150_000 < seen.bytes < 350_000


async def test_a_phone_gets_54_photos_in_600_kb_its_board_first_and_a_wide_screen_gets_sharp_ones(
    cluster, tabs, party
):
    url = cluster.gateways[0].url
    deck = await asyncio.to_thread(visit.upload_photos, url)
    room, tab = await party.playing(cluster, 1, deck=deck["id"]), await tabs.blank(**visit.PHONE)

    seen = await visit.record(tab.page, url, room.code)

    assert seen.requests + UNSEEN <= 15
    assert 400_000 < seen.bytes < 600_000
    first, rest = (
        int(path.rpartition("-")[2].removesuffix(".bin"), 16) for path in seen.paths if ".bin" in path
    )
    assert (first, first + rest) == (sum(1 << icon for icon in await tab.card()), 2**54 - 1)
    pictures = tab.page.locator(".board .card img")
    assert await pictures.evaluate_all(WIDTHS) == [320]

    async def sharp():
        return await pictures.evaluate_all(WIDTHS) == [768]

    await tab.page.set_viewport_size(DESKTOP)
    await until("sharp pictures", sharp)


async def test_a_deleted_decks_pictures_leave_the_gateways_memory(cluster):
    gateway = cluster.gateways[0]
    deck = await asyncio.to_thread(visit.upload_photos, gateway.url, 9)
    edition = gateway.get(f"/decks/{deck['id']}/deck.json").json()
    folder = f"/decks/{edition['version']}"
    paths = [f"{folder}/deck.json", f"{folder}/pictures-small.bin", edition["cards"][0]["picture"]]
    assert {gateway.get(path).headers["Cache-Control"] for path in paths * 2} == {"public, max-age=300"}

    key = {"Authorization": f"Bearer {deck['editKey']}"}
    assert web.get(Request(f"{gateway.url}/decks/{deck['id']}", headers=key, method="DELETE"))[0] == 204

    await until("them to go", lambda: {gateway.status(path) for path in paths} == {404})
