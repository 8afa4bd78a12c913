"""From the home page, as a newcomer."""

import zipfile

import pytest
from playwright.async_api import expect

from tests.browser.paper import download_pdf, numbers_in
from tests.browser.studio import maker
from tests.decks.studio.client import content


@pytest.mark.long
async def test_thirty_animal_boards_are_three_taps_away(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    await tab.page.get_by_role("link", name="Animals").click()
    await tab.press("Print")
    pdf = await download_pdf(tab)
    assert len(set(numbers_in(pdf))) == 30


async def test_a_remix_is_the_visitors_own_and_plays_with_their_change(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], locale="es-MX")
    await tab.page.get_by_role("link", name="Animales").click()
    await tab.press("Adaptar")
    await tab.page.get_by_role("button", name="perro").first.click()
    await tab.page.get_by_role("dialog").get_by_label("Nombre", exact=True).fill("Firulais")
    await tab.page.keyboard.press("Escape")
    await maker.saved(tab)
    await tab.press("Compartir")
    link = await maker.field(tab, "Enlace para jugar").input_value()
    await tab.page.goto(link)
    await tab.on("deck-page")
    await expect(tab.button("Firulais")).to_be_visible()
    await tab.sees("Google Noto Emoji")
    await tab.sees("Apache-2.0")


async def test_a_decks_page_offers_only_the_copies_that_are_allowed(cluster, tabs):
    gateway = cluster.gateways[0]
    tab = await tabs.open(gateway, "/d/75-ball")
    async with tab.page.expect_download() as download:
        await tab.press("Download")
    assert "cards.csv" in zipfile.ZipFile(await (await download.value).path()).namelist()
    await expect(tab.button("Remix")).to_have_count(0)

    made = await tab.page.request.post(f"{gateway.url}/decks", data=content(licence="All rights reserved"))
    await tab.page.goto(f"{gateway.url}/d/{(await made.json())['id']}")
    await tab.sees("Not with this licence")
    await expect(tab.button("Remix")).to_be_disabled()
    await expect(tab.button("Download")).to_have_count(0)


async def test_a_first_call_is_two_taps_away(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    await tab.page.get_by_role("link", name="Animals").click()
    await tab.on("deck-page")
    await tab.press("Play")
    await expect(tab.page.locator(".last-call [data-icon]")).to_be_visible()


async def test_the_way_back_from_a_deck_leads_to_the_same_search_and_cover(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    search, covers = tab.page.get_by_label("Search the decks"), tab.page.locator("a.cover")
    await search.fill("zzz")
    await tab.sees("No deck is about that yet")
    await search.fill("ANIMAL bingo")
    await expect(covers).to_have_count(1)
    await tab.axe()
    await covers.click()
    await tab.on("deck-page")
    await tab.axe()
    await tab.page.go_back()
    await expect(search).to_have_value("ANIMAL bingo")
    await expect(covers).to_be_focused()


async def test_play_says_why_it_does_not_use_a_typed_name(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    await tab.page.get_by_label("Your name").fill("Ana")
    await tab.press("Play")
    await tab.sees("Everyone has a made-up name here")
