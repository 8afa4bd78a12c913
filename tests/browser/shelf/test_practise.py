"""One learner and a deck, with no room."""

from playwright.async_api import expect

VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [{ lang: "es-MX", name: "A" }, { lang: "en-US", name: "B" }];
    speechSynthesis.speak = ({ text, rate }) => text && spoken.push([text, rate]);
"""


async def asked(tab):
    return await tab.page.locator(".practise-prompt h2").inner_text()


async def tap(tab, card):
    """A tap in a question's first moment would not count."""
    await tab.page.clock.run_for(300)
    await card.click()
    await expect(tab.page.locator(".practise-verdict")).not_to_be_empty()


async def find(tab):
    name = await asked(tab)
    await tap(tab, tab.button(name))
    await expect(tab.page.locator(".practise-verdict.right")).to_be_visible()
    await tab.page.clock.run_for(1000)
    await expect(tab.page.locator(".practise-verdict.right")).to_have_count(0)
    return name


async def test_a_newcomer_practises_offline_and_a_missed_card_comes_back(cluster, tabs):
    tab = await tabs.blank(script=VOICE)
    await tab.page.clock.install()
    await tab.page.goto(cluster.gateways[0].url)
    await tab.page.locator("[data-deck=tradicional]").click()
    await tab.press("Practise")
    missed = await asked(tab)
    await tab.press("Slowly")
    assert await tab.page.evaluate("spoken") == [[missed, 1], [missed, 0.6]]
    await expect(tab.page.locator(".practise-choices .card-name")).to_have_count(0)

    await tap(tab, tab.page.locator(f'.practise-choices button:not([aria-label="{missed}"])').first)
    await expect(tab.page.locator(".practise-choices .right")).to_have_accessible_name(missed)
    await tab.axe()
    order = [await find(tab), await find(tab)]

    await tab.press("Options")
    await tab.sees("Ready to use offline")
    await tab.axe()
    await tab.press("Close")
    await tab.page.context.set_offline(True)
    await tab.page.reload()
    await tab.sees("1 of 11")
    order += [await find(tab) for _ in range(10)]
    assert (order[0], order[4], len(set(order))) == (missed, missed, 11)
    await tab.sees("10 of 11 at the first try")
    await expect(tab.page.locator(".practise-missed .card-name")).to_have_text([missed])
    await expect(tab.page.locator(".practise-missed img")).not_to_have_js_property("naturalWidth", 0)
    await expect(tab.trouble).to_have_count(0)
    await tab.axe()
    await tab.press("Practise these")
    assert await find(tab) == missed
    await tab.sees("43 cards still to come")


async def test_a_link_names_the_cards_which_are_asked_by_ear_by_clue_or_in_another_language(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], "/#practise=tradicional&cards=1", script=VOICE)
    assert await asked(tab) == "El Gallo"

    async def choose(way, language="es"):
        await tab.press("Options")
        await tab.page.get_by_label(way).check()
        await tab.page.get_by_label("Names in").select_option(language)
        await tab.press("Close")

    await choose("Solve a clue")
    assert "comb" in await asked(tab)
    await choose("Only listen", "en")
    await expect(tab.page.locator(".practise-prompt h2")).to_have_count(0)
    [heard, _] = await tab.page.evaluate("spoken.at(-1)")
    await tab.press("Show the word")
    assert "Rooster" in heard == await asked(tab)
