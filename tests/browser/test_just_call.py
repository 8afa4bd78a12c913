"""One phone calls for a party, with no room and no connection."""

import re

from playwright.async_api import expect

VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [{ lang: "es-MX", name: "A" }, { lang: "en-US", name: "B" }];
    speechSynthesis.speak = ({ text }) => text && spoken.push(text);
"""


async def test_it_gives_the_verse_turns_the_card_pauses_and_survives_a_reload(cluster, tabs):
    tab = await tabs.blank(script=VOICE)
    await tab.page.clock.install()
    await tab.page.goto(cluster.gateways[0].url)
    await tab.press("Just call")
    await tab.sees("0 of 54")
    await tab.axe()
    verse, name = tab.page.locator(".solo-verse"), tab.page.locator(".solo-name bdi")

    async with tab.stopped_clock():
        await tab.press("Start")
        await tab.page.clock.run_for(2500)
        await expect(verse).to_have_class(re.compile("open"))
        assert await tab.icons(".solo-card") == []
        await tab.press("Turn the card")
        await tab.sees("1 of 54")
        said = ["¡Corre y se va!", await verse.text_content(), await name.text_content()]
        assert await tab.page.evaluate("spoken") == said
        called = await tab.icons(".solo-card")
        await tab.press("Called cards")
        assert await tab.icons("dialog") == called
        await tab.page.clock.run_for(60_000)
        assert await tab.page.evaluate("spoken") == said
    await tab.axe()

    await tab.page.reload()
    await expect(tab.button("Go on")).to_be_visible()
    assert await tab.icons(".solo-card") == called
    await tab.press("Options")
    await tab.axe()
    await tab.page.get_by_label("Deck").select_option("classic")
    await tab.press("Cancel")
    await expect(tab.page.get_by_label("Deck")).to_have_value("tradicional")
    await tab.press("New game")
    await tab.press("Shuffle")
    await tab.sees("0 of 54")
    await tab.press("Exit to Menu")
    await tab.sees("here now")


async def test_it_can_be_installed_opens_offline_and_is_never_stale_online(cluster, tabs, lay_wire):
    wire = await lay_wire(cluster.gateways, path="/bingo")
    tab = await tabs.open(wire, "/bingo/#just-call")
    await tab.press("Options")
    await tab.sees("Ready to use offline")
    devtools = await tab.page.context.new_cdp_session(tab.page)
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{wire.url}/bingo/")

    wire.cut()
    await devtools.send("Network.clearBrowserCache")
    later = await tabs.open(wire, "/bingo/", beside=tab)
    await later.press("Just call")
    await later.press("Next card")
    await later.press("Turn the card")
    await later.page.locator(".solo-card img").evaluate("picture => picture.decode()")
    await expect(later.trouble).to_have_count(0)

    # As after a deploy, the copy that is kept differs from the gateway's page.
    await later.page.evaluate(
        """async () => {
            const name = (await caches.keys()).find((each) => each.startsWith("iconix-page"));
            await (await caches.open(name)).put("./", new Response("The old page"));
        }"""
    )
    wire.mend()
    reply = await later.page.reload()
    assert reply.from_service_worker
    await later.sees("1 of 54")


async def test_a_muted_page_calls_in_silence(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], "/#just-call", script=VOICE)
    await tab.press("Next card")
    await tab.press("Sound and settings")
    for name in ("Music", "Effects"):
        await tab.page.get_by_role("switch", name=name).uncheck()
    await tab.press("Close")
    await tab.press("Turn the card")
    await tab.sees("1 of 54")
    assert len(await tab.page.evaluate("spoken")) == 1
