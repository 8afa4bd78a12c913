"""Browsers, and proxies, as people have them."""

import re

import pytest
from playwright.async_api import expect

# As Chrome and Edge do it: each text node gives way to two <font> elements, as soon as it appears.
TRANSLATE = """() => {
    const translate = () => {
        const texts = [];
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!text.data.trim() || text.parentElement.closest("font, option, [translate=no]")) continue;
            const [outer, inner] = [0, 1].map(() => document.createElement("font"));
            inner.textContent = `«${text.data}»`;
            outer.append(inner);
            text.replaceWith(outer);
        }
    };
    translate();
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(translate).observe(document.body, changes);
}"""


async def test_a_translated_page_goes_on_showing_the_calls(cluster, tabs, party):
    room = await party.playing(cluster, 1)
    tab = await tabs.invited(cluster.gateways[0], room)
    await tab.has_calls(0)
    await tab.page.evaluate(TRANSLATE)
    words = tab.page.locator(".caller")
    await expect(words).to_contain_text("«Get ready!»")
    for count in (1, 2):
        await room.call()
        await expect(tab.page.locator(".call-count")).to_have_text(f"«{count} of 54»")
    name = await tab.page.locator(".last-call .card-name").last.text_content()
    await expect(tab.page.locator(".call-name")).to_have_text(name)
    await expect(words).not_to_contain_text("Get ready!")


@pytest.mark.parametrize("lack", ["a feature", "the syntax", "the script"])
async def test_a_browser_that_cannot_start_the_game_says_why(cluster, chromium, lack):
    async with await chromium.new_context() as context:
        page = await context.new_page()
        if lack == "a feature":
            await page.add_init_script("delete Object.hasOwn")
        elif lack == "the syntax":
            await page.route(
                "**/assets/*.js", lambda route: route.fulfill(content_type="text/javascript", body="?.")
            )
        else:
            await page.route("**/assets/*.js", lambda route: route.abort())
        await page.goto(cluster.gateways[0].url)
        words = "did not load" if lack == "the script" else "too old"
        await expect(page.get_by_text(words)).to_be_visible()


async def test_the_default_name_is_in_the_readers_language(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], locale="es-MX")
    await expect(tab.page.get_by_label("Tu nombre")).to_have_attribute("placeholder", re.compile("^Jugador_"))
    await expect(tab.page.locator(".people")).to_contain_text("Jugador_")
    await expect(tab.page.locator(".people")).not_to_contain_text("Player_")


@pytest.mark.parametrize("websockets", ["pass", "refuse"])
async def test_the_game_works_under_a_sub_path(cluster, tabs, lay_wire, websockets):
    wire = await lay_wire(cluster.gateways, websockets=websockets, path="/games/bingo")
    tab = await tabs.open(wire, "/games/bingo/")
    await tab.create()
    await tab.press("Start Game")
    await tab.card()
    await tab.page.locator(".board img[src]").first.evaluate("picture => picture.decode()")
    assert wire.strays == []


async def test_a_page_from_before_a_deploy_reloads_itself_into_the_room(cluster, tabs):
    tab = await tabs.blank()
    await tab.page.route("**/assets/RoomScreens.*", lambda route: route.fulfill(status=404), times=1)
    await tab.page.goto(cluster.gateways[0].url)
    await tab.create("Ana")
    await expect(tab.players).to_have_text(["Ana"])
