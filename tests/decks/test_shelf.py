"""The decks that come with the game."""

import gzip
import math
import re
import subprocess
import sys

import pytest

from iconix.decks.model import licences
from iconix.decks.model.text import folded
from iconix.decks.reading import shipped
from iconix.decks.reading.folder import read_deck
from iconix.store.decks.administration import Administration
from iconix.store.decks.library import DeckLibrary
from iconix.store.decks.pictures import PictureStore
from tests.decks.folders import write_deck
from tests.decks.test_routes import read
from tools.shelf import arithmetic, clocks, fractions, listing

LATER = [deck_id for deck_id in shipped.summaries() if deck_id not in shipped.RESERVED_IDS]


def cards(deck_id):
    return shipped.edition(deck_id).manifest.cards


def test_the_listing_and_the_generated_decks_are_fresh():
    advice = "run python -m tools.shelf"
    for deck in [*arithmetic.decks(), *clocks.decks(), *fractions.decks()]:
        written = {file.name: file.read_text("utf-8") for file in (shipped.FOLDER / deck.id).iterdir()}
        assert written == deck.texts(), advice
    assert shipped.LISTING.read_bytes() == listing.listed(), advice


def test_every_deck_fills_a_board_has_four_titles_and_may_be_remixed():
    assert len(LATER) >= 30
    for deck_id in shipped.summaries():
        deck = shipped.edition(deck_id).manifest
        assert len(deck.cards) >= 24 and deck.topics and licences.allows_changes(deck), deck_id
        assert {"en", "es", "fr", "pt"} <= deck.titles.keys(), deck_id
    for code in ("en", "es", "fr", "pt"):
        assert len({deck.titles[code] for deck in shipped.summaries().values()}) == len(shipped.summaries())


@pytest.mark.parametrize("deck_id", LATER)
def test_no_call_fits_two_cards_in_any_language(deck_id):
    calls = []
    for card in cards(deck_id):
        assert not card.picture or len(card.names) >= 8, card.name
        clues = [
            (f"clue:{code}", text)
            for each in (card, *card.more_clues)
            for code, text in [("", each.clue), *each.clues.items()]
        ]
        calls += [
            (kind, folded(text)) for kind, text in [("", card.name), *card.names.items(), *clues] if text
        ]
    assert {call for call in calls if calls.count(call) > 1} == set()


@pytest.mark.parametrize("deck_id", ["adding", "taking-away", "tables-2-5-10", "times-tables"])
def test_each_sum_comes_to_its_card(deck_id):
    for card in cards(deck_id):
        for each in (card, *card.more_clues):
            numbers = [*map(int, re.findall(r"-?\d+", each.clue.replace("− ", "-")))]
            assert (math.prod if "×" in each.clue else sum)(numbers) == int(card.name)


def test_a_gateway_reads_no_deck_to_start_or_to_list_the_shelf():
    code = (
        "import iconix_gateway.service; from iconix.decks.reading import shipped;"
        "iconix_gateway.service.DeckLibrary(None, None); shipped.with_added([]);"
        "print(shipped.edition.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "0\n"


async def test_the_index_is_small_and_its_covers_can_be_had(site):
    _, body = await site.get("/decks/index.json", Accept_Encoding="gzip")
    assert len(body) < 11_000 < len(gzip.decompress(body))
    decks = {deck["id"]: deck for deck in (await read(site, "/decks/index.json"))["decks"]}
    assert [card["name"] for card in decks["animals"]["cover"]] == ["lion", "elephant", "frog"]
    for card in decks["clocks"]["cover"] + decks["animals"]["cover"]:
        assert (await site.get(card["picture"]))[0].status == 200


async def test_an_operators_deck_keeps_an_id_that_the_game_has_since_used(site, redis, tmp_path):
    pictures = PictureStore(redis, None)
    library, decks = DeckLibrary(redis, pictures), Administration(redis, pictures)
    ours = (await library.resolve("animals")).version
    await library.add_folder(write_deck(tmp_path / "animals"))
    await decks.added.add(read_deck(tmp_path / "animals", deck_id="animals-2")[0])

    listed = [deck for deck in (await read(site, "/decks/index.json"))["decks"] if deck["id"] == "animals"]
    assert [deck["version"] for deck in listed] == [(await library.resolve("animals")).version] != [ours]
    for name, title in [("animals", "Art Club"), ("animals-2", "Art Club"), (ours, "Animals")]:
        assert (await read(site, f"/decks/{name}/deck.json"))["title"] == title
    await decks.remove("animals", purge=True)
    assert (await library.resolve("animals")).version == ours
