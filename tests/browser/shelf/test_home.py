"""From the home page, as a newcomer."""

from playwright.async_api import expect


async def test_a_first_call_is_two_taps_away(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    await tab.page.locator("[data-deck=tradicional]").click()
    await tab.on("deck-page")
    await tab.press("Play")
    await expect(tab.page.locator(".last-call [data-icon]")).to_be_visible()


async def test_the_way_back_from_a_deck_leads_to_the_same_search_and_cover(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    search, covers = tab.page.get_by_label("Search the decks"), tab.page.locator("a.cover")
    await search.fill("zzz")
    await tab.sees("No deck is about that yet")
    await search.fill("TRADICIONAL bingo")
    await expect(covers).to_have_count(1)
    await tab.axe()
    await covers.click()
    await tab.on("deck-page")
    await tab.axe()
    await tab.page.go_back()
    await expect(search).to_have_value("TRADICIONAL bingo")
    await expect(covers).to_be_focused()


async def test_play_says_why_it_does_not_use_a_typed_name(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    await tab.page.get_by_label("Your name").fill("Ana")
    await tab.press("Play")
    await tab.sees("Everyone has a made-up name here")
