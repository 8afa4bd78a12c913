"""Every screen, for every player: sizes, languages, keyboards, screen readers and colour."""

import io
import itertools

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.async_api import expect

from tests.browser.tab import DESKTOP, LANDSCAPE, PHONE

OVERFLOW = (
    "['Width', 'Height'].map(side => document.documentElement['scroll' + side] - window['inner' + side])"
)


@pytest.mark.parametrize(
    ("viewport", "spanish"),
    [(PHONE, True), pytest.param(DESKTOP, False, marks=pytest.mark.long)],
    ids=["phone-es", "desktop-en"],
)
async def test_axe_finds_no_violation_on_any_screen(cluster, tabs, party, viewport, spanish):
    async def check(tab):
        if spanish:
            await tab.read_in("es")
        await tab.axe()
        assert (await tab.page.evaluate(OVERFLOW))[0] <= 0
        if spanish:
            await tab.read_in("en")

    async def check_dialog(tab, button):
        await tab.press(button)
        await expect(tab.page.get_by_role("dialog")).to_be_visible()
        await check(tab)
        await tab.page.keyboard.press("Escape")

    host = await tabs.open(cluster.gateways[0], viewport=viewport)
    await host.press("Join Game")
    await check(host)
    await check_dialog(host, "How to play")
    await check_dialog(host, "Sound and settings")
    guest = await tabs.open(cluster.gateways[1], f"/#code={await host.create()}", viewport=viewport)
    await guest.on("lobby")
    await check(guest)
    await host.page.get_by_label("Call speed").select_option("By hand")
    await check(host)
    await check_dialog(host, "Exit to Menu")
    await host.press("Start anyway")
    await host.mark_row()
    await host.call_by_hand((await host.card())[:4])
    await check(host)
    await check_dialog(host, "Review Cards")
    await check_dialog(guest, "Room: 2")
    await host.press("¡Bingo!")
    await host.text("Change the next round").click()
    await check(host)


async def test_the_call_the_card_and_the_button_fit_with_no_scrolling(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    await tab.create()
    await tab.page.get_by_label("Call speed").select_option("By hand")
    await tab.press("Start Game")
    await tab.press("Next card")
    await tab.has_calls(1)
    sizes = [
        (360, 640),
        (320, 568),
        (360, 560),
        (412, 915),
        (820, 1180),
        (568, 320),
        (1024, 600),
        (1920, 1080),
    ]
    for switch in ("es", "en"):
        await tab.read_in(switch)
        for viewport in [LANDSCAPE, DESKTOP, *({"width": w, "height": h} for w, h in sizes)]:
            await tab.page.set_viewport_size(viewport)
            assert await tab.page.evaluate(OVERFLOW) == [0, 0], viewport
            parts = tab.page.locator(
                ".last-call, .call-words, .recent, .board, .actions > button, .header > button, .company"
            )
            boxes = await parts.evaluate_all("parts => parts.map(part => part.getBoundingClientRect())")
            for box in boxes:
                assert 0 <= box["left"] < box["right"] <= viewport["width"], viewport
                assert 0 <= box["top"] < box["bottom"] <= viewport["height"], viewport
            for a, b in itertools.combinations(boxes, 2):
                apart = max(
                    a["left"] - b["right"],
                    b["left"] - a["right"],
                    a["top"] - b["bottom"],
                    b["top"] - a["bottom"],
                )
                assert apart >= 0, (viewport, a, b)
            cell = await tab.cells.first.bounding_box()
            assert min(cell["width"], cell["height"]) >= 60, viewport


async def test_the_language_follows_the_browser_and_a_switch_is_remembered(cluster, tabs, party):
    room = await party.playing(cluster, 1)
    tab = await tabs.invited(cluster.gateways[0], room, locale="es-MX")
    await expect(tab.page.locator("html")).to_have_attribute("lang", "es")
    await tab.press("¡Bingo!")
    await expect(tab.error).to_have_text("Aún no es Bingo: primero completa una figura ganadora.")
    await room.call_until(lambda: room.host.called[-1:] == [0], hold=True)
    await expect(tab.page.locator(".call-name")).to_have_text("El Gallo")
    await tab.read_in("en")
    await tab.page.reload()
    await expect(tab.page.locator(".call-name")).to_have_text("Rooster")
    await tab.read_in("es")
    await room.cover_row(room.host)
    await room.host.ok("callBingo")
    await tab.sees(f"P0 ganó con: Fila {room.host.full_row() + 1}")


@pytest.mark.parametrize("locale", ["pt-BR", "fr-CA"])
async def test_a_browser_gets_its_language_and_downloads_no_other(cluster, tabs, locale):
    labels = {"en": "Room code", "es": "Código de sala", "pt": "Código da sala", "fr": "Code de la salle"}
    language, answers = locale[:2], []
    tab = await tabs.blank(locale=locale)
    tab.page.on("response", lambda answer: answers.append(answer))
    await tab.page.goto(cluster.gateways[0].url)
    await expect(tab.page.get_by_label(labels[language])).to_be_visible()
    await expect(tab.page.locator("html")).to_have_attribute("lang", language)
    scripts = "".join([await answer.text() for answer in answers if answer.url.endswith(".js")])
    assert [tag for tag, label in labels.items() if label in scripts] == [language]


async def test_a_game_is_won_with_a_keyboard_and_a_screen_reader(cluster, tabs, party):
    room = await party.lobby(cluster, 1, callSpeed=0, pattern=["column"])
    tab = await tabs.invited(cluster.gateways[0], room)
    keys, log = tab.page.keyboard, tab.page.get_by_role("log")

    async def tab_to(target):
        for _ in range(20):
            await keys.press("Tab")
            if await target.evaluate("target => target === document.activeElement"):
                return
        pytest.fail(f"Tab never reached {target}")

    await tab_to(tab.button("Ready"))
    await keys.press("Enter")
    await room.host.next("playerUpdate", readyCount=1)
    await room.host.ok("startGame")
    await expect(tab.page.get_by_role("heading", name="Round 1")).to_be_focused()
    await expect(log).to_contain_text("Any column")

    deck = cluster.gateways[0].get(f"/decks/{room.host.state['deck']['version']}/deck.json").json()
    names = [card["names"]["en"] for card in deck["cards"]]
    column = (await tab.card())[1::4]
    await room.host.next("gameStarted")
    await room.call_until(lambda: set(column) <= set(room.host.called), hold=True)
    await expect(log.locator("p").last).to_have_text(names[room.host.called[-1]])
    await tab_to(tab.cells.first)
    await keys.press("ArrowRight")
    for row, icon in enumerate(column, 1):
        await expect(tab.button(f"{names[icon]}, row {row}, column 2")).to_be_focused()
        await keys.press("Space")
        await keys.press("ArrowDown")
    await expect(log).to_contain_text("Your pattern is complete")
    await keys.press("Tab")
    await keys.press("Enter")
    await expect(log).to_contain_text("won with: Column 2")


async def test_plain_called_marked_and_winning_cells_differ_in_greyscale(cluster, tabs, party):
    room = await party.playing(cluster, 1, hints=True)
    tab = await tabs.invited(cluster.gateways[0], room)
    looks = {}

    async def look(name):
        cell = tab.page.locator(".cell").first
        await tab.page.mouse.move(0, 0)
        await expect(cell.locator("img:not([src])")).to_have_count(0)
        await cell.locator("img").evaluate_all("images => Promise.all(images.map(image => image.decode()))")
        looks[name] = Image.open(io.BytesIO(await cell.screenshot())).convert("L").resize((60, 70))

    await expect(tab.cells.first.locator("img")).to_be_visible()
    await look("plain")
    await tab.call_row(room)
    assert (await tab.cells.first.get_attribute("aria-label")).endswith(", called")
    await look("called")
    await tab.mark_row()
    await look("bean")
    await tab.press("Sound and settings")
    await tab.page.get_by_label("Red X").check()
    await tab.press("Close")
    await look("cross")
    await tab.press("¡Bingo!")
    await tab.on("result")
    await look("winning")
    for a, b in itertools.combinations(looks, 2):
        changed = ImageChops.difference(looks[a], looks[b]).point(lambda level: level > 64)
        assert ImageStat.Stat(changed).mean[0] > 0.02, (a, b)


async def test_nothing_moves_under_reduced_motion_or_with_animations_off(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], reduced_motion="no-preference")
    star = tab.page.locator(".sky svg").first
    await tab.on("menu")
    await expect(star).to_have_css("animation-name", "twinkle")
    await tab.page.emulate_media(reduced_motion="reduce")
    await expect(star).to_have_css("animation-name", "none")
    await tab.page.emulate_media(reduced_motion="no-preference")
    await tab.press("Sound and settings")
    await tab.page.get_by_label("Animations").uncheck()
    await expect(star).to_have_css("animation-name", "none")
    assert await tab.page.evaluate("document.getAnimations().length") == 0
