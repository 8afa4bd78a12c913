"""Remixing and downloading other people's decks."""

import io
import zipfile

import pytest
from msgspec.structs import replace

from iconix.decks.model import licences
from iconix.decks.reading import shipped
from iconix.decks.reading.folder import read_deck
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from tests.decks.folders import write_deck
from tests.decks.studio.client import WORDS, content, png, zipped


@pytest.mark.parametrize(
    ("licence", "changes", "copies"),
    [
        ("CC BY-NC-SA 4.0", True, True),
        ("Creative Commons Attribution 4.0 International", True, True),
        ("https://creativecommons.org/publicdomain/zero/1.0/", True, True),
        ("CC BY-ND 4.0", False, True),
        ("CC BY 4.0, but not card 7", False, False),
        ("All rights reserved", False, False),
        ("Only for playing this deck", False, False),
        ("Non-commercial", False, False),
        ("2026", False, False),
        ("", False, False),
    ],
)
def test_only_a_licence_that_is_plainly_open_counts(licence, changes, copies):
    deck = replace(shipped.edition("clocks").manifest, licence=licence)
    assert (licences.allows_changes(deck), licences.allows_copies(deck)) == (changes, copies)


async def test_a_remix_has_its_own_pictures_with_their_credit_and_licence(visitor):
    table = "\n".join(["file,name,artist", "a.png,Sun,Ana", *(f",{word}," for word in WORDS), "bean.png,,Bo"])
    files = {"cards.csv": table, "a.png": png(1), "bean.png": png(2), "deck.toml": 'licence = "CC BY-SA 4.0"'}
    owner, path, _ = await visitor.make(zipped(files))
    made = await visitor.ask("POST", f"{path}/remixes")
    await owner.ok("DELETE", path)

    copy = await visitor.holding(made.json()["editKey"]).ok("GET", f"/decks/{made.json()['id']}")
    sun, bean = copy["content"]["cards"][0], copy["content"]["bean"]
    assert made.status == 201
    assert (copy["content"]["licence"], sun["artist"], bean["artist"]) == ("CC BY-SA 4.0", "Ana", "Bo")
    assert copy["id"] in sun["picture"] and (await visitor.ask("GET", sun["picture"])).status == 200
    await visitor.refused(404, "not_found", "POST", f"{path}/remixes")


async def test_a_remix_is_in_the_words_that_its_maker_saw(visitor):
    made = (await visitor.ok("POST", "/decks/animals/remixes?language=es"))["content"]
    dog = made["cards"][0]
    assert (made["title"], made["titles"], made["language"]) == ("Animales", {}, "es")
    assert (dog["name"], dog["clue"][:5], dog["names"]["en"]) == ("perro", "Ladra", "dog")
    assert "es" not in dog["names"] | dog["clues"]


async def test_a_remix_that_is_not_allowed_says_why(visitor):
    _, closed, _ = await visitor.make(content(licence="CC BY-ND 4.0"))
    _, words, _ = await visitor.make()
    assert (
        "CC BY-ND 4.0" in (await visitor.refused(403, "licence", "POST", f"{closed}/remixes"))["problems"][0]
    )
    await visitor.refused(403, "numbers", "POST", "/decks/90-ball/remixes")
    uses = [await visitor.ok("GET", f"{path}/uses.json") for path in (closed, words, "/decks/75-ball")]
    assert [(each["remix"], each["download"]) for each in uses] == [
        ("licence", False),
        ("yes", False),
        ("numbers", True),
    ]


async def test_a_remix_is_a_new_deck_for_the_passphrase_the_rate_and_the_budget(configured):
    async with configured(studio_passphrase="sesame", decks_per_address=2, deck_storage_mb=0.1) as visitor:
        said = {"headers": {"X-Passphrase": "sesame"}}
        await visitor.refused(401, "passphrase", "POST", "/decks/sight-words/remixes")
        await visitor.refused(413, "storage_full", "POST", "/decks/tradicional/remixes", **said)
        await visitor.ok("POST", "/decks/sight-words/remixes", **said)
        await visitor.refused(429, "address_limit", "POST", "/decks/sight-words/remixes", **said)


@pytest.mark.parametrize("deck_id", ["flags", "fractions", "times-tables"])
async def test_a_shelf_deck_downloads_as_a_folder_of_the_same_cards(visitor, tmp_path, deck_id):
    with zipfile.ZipFile(io.BytesIO((await visitor.ask("GET", f"/decks/{deck_id}.zip")).body)) as archive:
        archive.extractall(tmp_path)
    assert read_deck(tmp_path, built_in=True)[0].manifest.cards == shipped.edition(deck_id).manifest.cards
    assert (tmp_path / "LICENSE.txt").exists() == (deck_id == "flags")


async def test_no_other_deck_downloads_without_its_key(configured, redis, tmp_path):
    (write_deck(tmp_path / "club") / "deck.toml").write_text('licence = "All rights reserved"')
    await DeckStorage(redis, PictureStore(redis, None)).add(read_deck(tmp_path / "club")[0])
    async with configured() as visitor:
        _, path, deck = await visitor.make(content(licence="CC0 1.0"))
        await visitor.refused(403, "licence", "GET", "/decks/club.zip")
        await visitor.refused(401, "wrong_key", "GET", f"{path}.zip")
        await visitor.refused(404, "not_found", "GET", f"/decks/{deck['version']}.zip")
