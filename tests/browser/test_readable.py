"""News of a win covers nobody, and a page keeps to its language."""

from playwright.async_api import expect

from tests.browser.tab import DESKTOP

CUT_OFF = (
    "parts => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"
)


async def test_rivals_stay_readable_while_places_are_won(cluster, tabs, party):
    gateway = cluster.gateways[0]
    room = await party.playing(cluster, 7, deck="tradicional", callSpeed=0, places=3, tieWindowMs=0)
    await room.call_until(lambda: all(guest.full_row() is not None for guest in room.guests[:2]), hold=True)
    phone = await tabs.invited(gateway, room)
    banner, rivals = [await phone.page.locator(part).bounding_box() for part in (".arrival", ".rivals")]
    assert banner["y"] + banner["height"] <= rivals["y"]
    await expect(phone.page.locator(".rivals li")).to_have_text(["P0needs 4", "P1needs 4", "+5"])

    screen = await tabs.open(gateway, f"/#watch={room.code}", viewport=DESKTOP, locale="es-MX")
    await expect(screen.page.locator(".credit")).to_contain_text("Iconix Bingo (hechos por un modelo)")
    overlay = await tabs.open(gateway, f"/#watch={room.code}&overlay")
    await expect(overlay.page.locator(".rivals")).to_be_visible()
    for guest in room.guests[:2]:
        await guest.mark_row(guest.full_row())
        await guest.ok("callBingo")
        await room.host.next("placeWon")
    await expect(overlay.page.locator(".banner.won")).to_contain_text("2nd place")
    assert await overlay.page.locator(".places").is_hidden()
    await expect(screen.page.locator(".places li")).to_have_count(2)
    assert await screen.page.locator(".rivals :is(li, bdi)").evaluate_all(CUT_OFF) == []
    assert (await screen.page.locator(".rivals li").first.bounding_box())["width"] > 120


async def test_made_up_names_are_whole_on_a_phone_and_on_the_big_screen(cluster, tabs, party):
    room = await party.lobby(cluster, 3, deck="tradicional", callSpeed=0)
    names = ["Pantera Elegante", "Mariposa Audaz", "Bot Castor"]
    for player, name in zip(room.players, names, strict=True):
        await player.ok("setName", name=name)
    phone = await tabs.invited(cluster.gateways[0], room)
    screen = await tabs.open(cluster.gateways[0], f"/#watch={room.code}", viewport=DESKTOP)
    await room.host.ok("startGame", force=True)
    for tab in phone, screen:
        await expect(tab.page.locator(".rivals bdi")).to_contain_text(names)
        await tab.page.evaluate("document.fonts.ready")
        assert await tab.page.locator(".rivals :is(li, bdi)").evaluate_all(CUT_OFF) == []
