"""A list's words get their pictures by themselves."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.studio import maker
from tests.browser.studio.maker import field, photo

NOUNS = [
    *["el perro", "el gato", "la vaca", "los caballos", "las manzanas", "el plátano", "la leche", "el pan"],
    *["la casa", "la mesa", "la silla", "el libro", "el lapiz", "el sol", "la luna", "las estrellas"],
    *["el árbol", "la flor", "el coche", "el tren", "el avión", "los zapatos", "la mano", "El Pez"],
]
COUNT_TAPS = """addEventListener("pointerdown", () => window.taps = (window.taps ?? 0) + 1, true)"""


def pictures(tab):
    return tab.page.locator("[data-card] img")


async def test_24_spanish_nouns_are_a_picture_deck_in_play_within_six_taps(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], script=COUNT_TAPS, has_touch=True)
    await tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await tab.page.evaluate("text => navigator.clipboard.writeText(text)", "\n".join(NOUNS))
    # However quick the taps and slow the answer, the game has the pictures.
    played = asyncio.Event()

    async def after_play(route):
        await played.wait()
        await route.continue_()

    await tab.page.route("**/decks/suggestions", after_play)

    await tab.button("Make a deck").tap()
    await field(tab, "Paste your words").tap()
    await tab.page.keyboard.press("ControlOrMeta+V")
    await tab.button("Make my deck").tap()
    await tab.button("Play").tap()
    played.set()
    await expect(pictures(tab)).to_have_count(24)
    deck = tab.page.url.partition("#studio=")[2]
    await tab.button("Create Game").tap()
    await tab.button("Start Game").tap()

    await expect(tab.cells.locator("img[data-picture*='/decks/pictures/']")).to_have_count(16)
    await tab.page.wait_for_function(
        "() => [...document.querySelectorAll('.card img')].every(i => i.naturalWidth)"
    )
    assert await tab.page.evaluate("taps") <= 6
    edition = await (await tab.page.request.get(f"{cluster.gateways[0].url}/decks/{deck}/deck.json")).json()
    assert edition["language"] == "es" and len({card["picture"] for card in edition["cards"]}) == 24


async def test_a_picture_is_changed_searched_for_and_removed_with_the_rest(cluster, tabs):
    tab = await maker.make_deck(tabs, cluster.gateways[0], [*NOUNS[:8], "sin embargo"])
    await tab.sees("8 ready-made pictures.")
    await tab.press("Edit las manzanas")
    await expect(tab.button("red apple")).to_have_attribute("aria-pressed", "true")
    await tab.press("green apple")
    await expect(tab.page.locator(".deck-preview img[src$='noto-green-apple.svg']")).to_be_visible()
    await field(tab, "Ready-made pictures").fill("perros")
    await expect(tab.button("poodle")).to_be_visible()
    await expect(tab.button("dog")).to_have_count(0)
    await tab.axe()
    await tab.press("Done")

    await maker.choose(tab, photo("el gato.jpg"))
    await tab.sees("7 ready-made pictures.")
    await tab.press("Remove them")
    await expect(pictures(tab)).to_have_count(1)
    await expect(maker.cards(tab)).to_have_count(9)

    await tab.page.route("**/decks/suggestions", lambda route: route.abort(), times=1)
    await tab.press("Find pictures")
    await tab.sees("The pictures could not be fetched.")
    await tab.press("Find pictures")
    await expect(pictures(tab)).to_have_count(8)


@pytest.mark.long
async def test_a_cards_clues_are_added_retyped_and_removed(cluster, tabs):
    tab = await maker.make_deck(tabs, cluster.gateways[0], [str(number) for number in range(12, 30, 2)])
    edit_link = await maker.link(tab, "Secret edit link")
    await tab.press("Edit 12")
    await field(tab, "Clue").fill("3 × 4")
    for clue in ("2 × 6", "24 ÷ 2"):
        await tab.press("Another clue")
        await expect(maker.top(tab).locator("textarea").last).to_be_focused()
        await tab.page.keyboard.insert_text(clue)
    # The server drops an empty clue, and the field stays.
    await field(tab, "Clue").fill("")
    await maker.saved(tab)
    await expect(field(tab, "Clue 2")).to_have_value("2 × 6")
    await field(tab, "Clue").fill("4 × 3")
    await tab.axe()
    await tab.press("Remove clue 2")
    await tab.press("Done")
    await maker.saved(tab)
    card = (await maker.stored(tab, edit_link))["cards"][0]
    assert (card["clue"], card["moreClues"]) == ("4 × 3", [{"clue": "24 ÷ 2", "clues": {}}])
