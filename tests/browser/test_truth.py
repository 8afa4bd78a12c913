"""A player's screens say what is so, and the way out asks before it costs anything."""

import io
import re

from PIL import Image
from playwright.async_api import expect

from tests.browser.tab import DESKTOP


async def test_a_host_who_exits_from_the_result_is_asked_and_may_hand_the_room_over(cluster, tabs, party):
    host = await tabs.open(cluster.gateways[0])
    guest = await party.connect(cluster.gateways[1])
    await guest.ok("joinGame", lobbyCode=await host.create(), name="Luis")
    await host.page.get_by_label("Call speed").select_option("By hand")
    await host.press("Start anyway")
    await host.mark_row()
    await host.call_by_hand((await host.card())[:4])
    await host.page.locator(".bingo").click()
    await host.on("result")

    await host.press("Exit to Menu")
    await host.sees("its scores are lost")
    await host.axe()
    await host.press("Cancel")
    await host.press("Exit to Menu")
    await expect(host.page.get_by_label("New host")).to_contain_text("Luis")
    await host.press("Hand over and leave")
    await host.on("menu")
    await guest.next("roomState", isHost=True)
    await guest.ok("restartGame")


async def test_a_latecomer_is_told_to_catch_up_and_asked_for_a_name(cluster, tabs, party):
    room = await party.playing(cluster, 1, hideCode=True)
    await room.call_until(lambda: len(room.host.called) == 6)
    tab = await tabs.invited(cluster.gateways[0], room)
    await tab.sees("You missed 6 cards")
    await tab.press("Catch up")
    await tab.axe()
    assert await tab.icons("dialog .call-list") == room.host.called
    await tab.page.get_by_role("dialog").get_by_label("Your name").fill("Eva")
    await tab.press("Save name")
    await tab.press("Close")
    await expect(tab.button("Catch up")).to_have_count(0)
    await tab.press("Room: 2")
    await expect(tab.players).to_have_text(["P0", "Eva"])
    await tab.text("Invite your friends").click()
    await expect(tab.button("Copy link")).to_be_visible()

    await room.cover_row(room.host)
    await room.host.ok("callBingo")
    later = await tabs.invited(cluster.gateways[1], room)
    await expect(later.page.get_by_label("Your name")).to_be_visible()


async def test_a_guest_is_told_of_a_new_speed_wrong_beans_and_an_absent_host(cluster, tabs, party):
    room = await party.lobby(cluster, 1, callSpeed=0)
    tab = await tabs.invited(cluster.gateways[0], room)
    await room.host.ok("startGame", force=True)

    # Two beans make no pattern, so the server does not speak of them.
    for cell in (0, 5):
        await tab.cells.nth(cell).click()
    await tab.press("¡Bingo!")
    await expect(tab.page.locator(".badge.wrong")).to_have_count(2)
    await tab.cells.first.click()
    await expect(tab.page.locator(".badge.wrong")).to_have_count(1)

    await room.host.ok("configureRoom", callSpeed=30_000)
    await tab.sees("New speed: Every 30 seconds")
    await expect(tab.page.get_by_role("log")).to_contain_text("New speed")

    await room.host.close()
    await tab.sees("and then the game ends")
    banner = await tab.page.locator(".banner").bounding_box()
    countdown = await tab.page.get_by_role("timer").bounding_box()
    assert banner["y"] >= countdown["y"] + countdown["height"]


async def test_the_qr_code_is_dark_on_light_whatever_the_browser_forces(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], viewport=DESKTOP)
    await tab.create()
    await expect(tab.page.locator(".qr path")).to_be_visible()

    async def shades():
        """Of the clear margin, and of the darkest point of the corner's square."""
        code = Image.open(io.BytesIO(await tab.page.locator(".qr").screenshot())).convert("L")
        return code.getpixel((code.width // 2, 6)), code.crop((10, 10, 40, 40)).getextrema()[0]

    await tab.page.emulate_media(color_scheme="dark")
    devtools = await tab.page.context.new_cdp_session(tab.page)
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert await shades() == (255, 0)
    await tab.page.emulate_media(forced_colors="active")
    assert await shades() == (255, 0)


# Whatever has words that its box cuts off, or lies past the side of the window.
CUT_OFF = """parts => parts.filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    return part.scrollWidth > part.clientWidth + 1 || left < 0 || right > innerWidth || right - left < 12;
}).map((part) => part.className + ": " + part.textContent)"""


async def test_nothing_is_cut_off_on_a_phone_at_200_percent(cluster, tabs, party):
    room = await party.lobby(cluster, 1, callSpeed=0, pattern=["row", "column", "x"])
    await room.host.ok("setName", name="María de los Ángeles")
    tab = await tabs.invited(cluster.gateways[0], room, viewport={"width": 180, "height": 320})

    async def fits(parts):
        found = tab.page.locator(f"html, .header > button, main .button:visible, {parts}")
        assert await found.evaluate_all(CUT_OFF) == []

    await fits(".player-name")
    await room.host.ok("startGame", force=True)
    await room.host.next("gameStarted")
    await room.call_until(lambda: room.host.called[-1:] in ([1], [27], [50]))
    await tab.sees(re.compile("Little Devil|Watermelon|Palm Tree"))
    await fits(".call-name, .call-count, .recent, .goals, .board .card-name")
    await tab.press("Called cards")
    await fits("dialog, dialog .card-name")
    await tab.press("Close")
    await room.cover_row(room.host)
    await room.host.ok("callBingo")
    await tab.on("result")
    await fits(".announcement")


async def test_a_claim_that_comes_just_too_late_is_no_error(cluster, tabs, party, lay_wire):
    room = await party.playing(cluster, 1)
    wire = await lay_wire(cluster.gateways)
    tab = await tabs.invited(wire, room)
    await room.cover_row(room.host)
    await tab.call_row(room)
    await tab.mark_row()
    wire.hold()
    await tab.press("¡Bingo!")
    await room.host.ok("callBingo")
    await tab.on("result")
    wire.mend()
    await tab.sees("So close! Someone shouted just before you.")
    await expect(tab.error).to_have_count(0)


async def test_whoever_waits_for_a_saved_games_host_sees_no_countdown(cluster, tabs, party):
    room = await party.lobby(cluster, 1)
    await room.host.ok("saveRoom")
    tab = await tabs.invited(cluster.gateways[0], room)
    await room.host.close()
    await expect(tab.page.locator(".banner")).to_have_text("You are in. The game starts when the host comes.")
