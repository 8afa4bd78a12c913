"""A list opens as a table, and goes into a deck as the table shows it."""

import pytest
from playwright.async_api import expect

from tests.browser.studio import maker
from tests.browser.studio.maker import cards, field
from tests.decks.folders import SAMPLES

OPPOSITES = "front, back\nup, down\nwet, dry\nold, new"


def column(tab, role):
    return tab.page.locator(f".list-table tbody tr:not(.heading, .off) .list-{role}")


async def test_a_reading_is_changed_by_taps_and_a_second_list_merges_with_undo(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], "/#studio")
    await field(tab, "Paste your words").fill(OPPOSITES)
    await tab.sees("Is “front, back” a heading?")
    await tab.axe()
    await tab.press("A card")
    await expect(column(tab, "name")).to_have_text(["front", "up", "wet", "old"])
    await tab.press("Swap names and clues")
    await expect(column(tab, "name")).to_have_text(["back", "down", "dry", "new"])
    await field(tab, "Row 3 is a card").uncheck()
    await tab.press("Make my deck")
    await expect(cards(tab)).to_have_text(["back", "down", "new"])

    await maker.add_words(tab, "down\tnot up\nnew\told\nNew\tYork")
    await tab.sees("Added: 1. Changed: 1. Already here: 1.")
    await tab.sees("down: up → not up")
    await expect(cards(tab)).to_have_text(["back", "down", "new", "New"])
    await tab.axe()
    await tab.press("Undo this")
    await expect(cards(tab)).to_have_text(["back", "down", "new"])

    await maker.choose(tab, SAMPLES / "words.ods")
    await expect(column(tab, "name")).to_have_text(["el árbol", "12", "007", "0.5"])
    await tab.axe()
    await tab.page.get_by_label("Sheet").select_option("Week 2")
    await expect(column(tab, "name")).to_have_text(["猫", "犬"])
    await field(tab, "Column 2").select_option("name:en")
    await expect(column(tab, "clue")).to_have_count(0)
    await tab.press("Add them")
    await maker.choose(tab, maker.file("Back.HEIC", (SAMPLES / "on-its-side.heic").read_bytes()))
    await expect(tab.button("Edit back").locator("img[src$='.webp']")).to_be_visible()
    await maker.saved(tab)
    stored = (await maker.stored(tab, await maker.link(tab, "Secret edit link")))["cards"]
    assert [(card["name"], card["clue"], card["names"]) for card in stored] == [
        ("back", "front", {}),
        ("down", "up", {}),
        ("new", "old", {}),
        ("猫", "", {"en": "cat"}),
        ("犬", "", {"en": "dog"}),
    ]


@pytest.mark.long
async def test_a_list_too_long_for_a_deck_is_split_or_chosen_from(cluster, tabs):
    words = [f"word {n}" for n in range(230)]
    tab = await tabs.open(cluster.gateways[0], "/#studio")
    await field(tab, "Paste your words").fill("\n".join(words))
    await tab.press("Make my deck")
    await expect(tab.page.locator(".list-too-many")).to_be_focused()
    await tab.press("Make 2 decks")
    await expect(cards(tab)).to_have_text(words[:115])
    await tab.sees("This is the first of 2 decks.")

    await maker.add_words(tab, "\n".join(words))
    await tab.sees("30 of these will not fit")
    await tab.press("The first 85")
    await tab.press("Add them")
    await expect(cards(tab)).to_have_text(words[:200])
    await tab.page.goto(f"{cluster.gateways[0].url}/#mine")
    await tab.sees("word 115, word 116")
