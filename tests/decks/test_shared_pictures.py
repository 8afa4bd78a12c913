"""The set of pictures that decks share."""

import csv
import io
import json
import zipfile
from xml.etree import ElementTree

import aiohttp

from iconix.decks.model.shared_pictures import path_of
from iconix.decks.picture_set import catalogue
from iconix.decks.reading.folder import read_deck
from iconix.decks.reading.sheet import contact_sheet
from tests.decks.folders import problems, table
from tests.decks.studio.client import Client

ANIMALS = ["dog", "cat", "cow", "pig", "fox", "owl", "ant", "bat"]
ROWS = [[f"noto:{name}", name] for name in ANIMALS] + [["flag:mx", "Mexico"]]


def folder(path, rows):
    (path / "cards.csv").write_text(table(rows, ["file", "name"]), "utf-8")
    return path


def test_every_picture_is_an_svg_and_is_named_in_english():
    assert catalogue.namings("en").keys() == catalogue.ids()
    for picture_id in catalogue.ids():
        assert ElementTree.fromstring(catalogue.picture(path_of(picture_id)).data).get("viewBox")


def test_a_folder_names_shared_pictures_stores_none_and_credits_their_makers(tmp_path):
    edition, _ = read_deck(folder(tmp_path, ROWS))
    assert edition.manifest.cards[0].picture == "/decks/pictures/noto-dog.svg"
    assert edition.manifest.artists == ["Google Noto Emoji", "flag-icons"]
    assert edition.pictures == {}
    assert contact_sheet(edition).count("data:image/svg+xml") == 9


def test_a_shared_picture_must_exist_and_be_on_one_card(tmp_path):
    unknown, twice = problems(folder(tmp_path, [*ROWS, ["noto:beer-mug", "Beer"], ["noto:dog", "Puppy"]]))
    assert "row 11" in unknown and "not one of the shared pictures" in unknown
    assert "row 12" in twice and "its own picture" in twice


async def test_a_studio_deck_of_shared_pictures_is_free_playable_and_survives_export(cluster, party):
    cards = [{"name": name, "picture": path_of(file)} for file, name in ROWS]
    async with aiohttp.ClientSession() as http:
        visitor = Client(http, cluster.gateways[0].url)
        owner, path, deck = await visitor.make({"cards": cards})
        assert deck["bytes"] == 0
        served = await visitor.ask("GET", cards[0]["picture"])
        assert served.body.startswith(b"<svg") and "immutable" in served.headers["Cache-Control"]
        host = await party.connect(cluster.gateways[1], auth={"version": 2})
        await host.ok("createGame", deck=deck["id"])

        exported = (await owner.ask("GET", f"{path}.zip")).body
        listed = zipfile.ZipFile(io.BytesIO(exported)).read("cards.csv").decode("utf-8-sig")
        assert next(csv.DictReader(io.StringIO(listed)))["file"] == "noto:dog"
        copy = await visitor.ok("POST", "/decks", exported, {"Content-Type": "application/zip"})
        assert [card["picture"] for card in copy["content"]["cards"]] == [card["picture"] for card in cards]

        # The last release would take these for lost pictures: it must leave the deck alone.
        record = cluster.redis.client.hget(f"iconix:{{studio}}:1:deck:{deck['id']}", "record")
        assert json.loads(record)["format"] == 2
        cards[0]["picture"] = "/decks/pictures/noto-nothing.svg"
        await visitor.refused(422, "invalid", "POST", "/decks", {"cards": cards})
