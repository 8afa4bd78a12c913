"""Rows with one answer are one card."""

import json

import aiohttp
import msgspec
import pytest

from iconix.decks.model.content import Content, Draft, merged
from iconix.decks.model.edition import Clue, Edition
from iconix.decks.reading import export
from iconix.decks.reading.folder import read_deck
from iconix.store.decks.library import DeckLibrary
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from iconix.store.redis import connect
from tests.decks.folders import drawing, problems, table
from tests.decks.studio.client import Client

SUMS = [("12", "3 × 4"), *((f"{n}", f"{n} × 1") for n in range(1, 9)), ("12", "2 × 6")]
DRAFTS = [Draft(id=f"c{n}", name=name, clue=clue) for n, (name, clue) in enumerate(SUMS)]


def with_two_twelves(deck_id, **more):
    """An edition as release 88b4819 made it."""
    deck = Content(cards=DRAFTS).manifest(deck_id)
    return msgspec.structs.replace(deck, cards=[draft.card for draft in DRAFTS], **more)


@pytest.mark.parametrize(
    ("cards", "count"),
    [
        ([("A", None), ("a", None)], 2),
        ([("", None), ("", None)], 2),
        ([("bat", "one"), ("bat", "two")], 2),
        ([("bat", "one"), ("bat", "one")], 1),
        ([("bat", None), ("bat", "one")], 1),
    ],
)
def test_only_cards_that_a_player_cannot_tell_apart_are_merged(cards, count):
    left = merged([Draft(name=name, picture=picture) for name, picture in cards])
    assert len(left) == count
    assert {card.picture for card in left} - {None} == {picture for _, picture in cards} - {None}


def test_merging_keeps_each_clue_with_its_translations_and_every_name():
    [card] = merged(
        [
            Draft(name="bank", names={"es": "banco"}, clue="For money", clues={"es": "Para el dinero"}),
            Draft(name="bank"),
            Draft(name="bank", names={"es": "orilla"}, clue="Of a river"),
            Draft(name="bank", clue="Of a river"),
        ]
    )
    assert card.names == {"es": "banco / orilla"}
    assert card.all_clues == [Clue(clue="For money", clues={"es": "Para el dinero"}), Clue(clue="Of a river")]


def test_a_folders_rows_are_one_card_and_are_counted_once(tmp_path):
    (tmp_path / "cards.csv").write_text(table(SUMS, ["name", "clue"]), "utf-8")
    cards = read_deck(tmp_path)[0].manifest.cards
    assert (len(cards), cards[0].clue, cards[0].more_clues) == (9, "3 × 4", [Clue(clue="2 × 6")])
    (tmp_path / "cards.csv").write_text(table(SUMS[:1] + SUMS[2:], ["name", "clue"]), "utf-8")
    assert "has 8 cards" in problems(tmp_path)[0]


def test_a_pictured_card_keeps_its_clues_through_an_export(tmp_path):
    clues = [Clue(clue="Round", clues={"es": "Redondo"}), Clue(clue="=O", clues={"fr": "Rond"})]
    card = Draft(name="Ball", picture="/decks/pictures/ball.svg").with_clues(clues)
    texts, pictures = export.folder(Content(cards=[card, *DRAFTS]))
    for name, data in (texts | dict.fromkeys(pictures, drawing(1))).items():
        (tmp_path / name).write_bytes(data)
    ball, *others = read_deck(tmp_path)[0].manifest.cards
    assert ball.picture and len(others) == 9
    assert [Clue(clue=ball.clue, clues=ball.clues), *ball.more_clues] == clues


async def test_an_added_deck_stored_with_two_twelves_is_dealt_with_one(redis_server):
    stored = Edition.of(with_two_twelves("sums"), [])
    async with connect.client(redis_server.url) as redis:
        await DeckStorage(redis, PictureStore(redis, None)).add(stored)
        library = DeckLibrary(redis, PictureStore(redis, None))
        chosen = await library.resolve("sums")
        (*_, listed), _ = await library.shelf()
        assert (chosen.size, listed.size, listed.version) == (9, 9, chosen.version)
        body, _ = await library.manifest(chosen.version)
        assert json.loads(body)["cards"][0]["moreClues"] == [{"clue": "2 × 6", "clues": {}}]
        assert await library.current_manifest("sums") == body
        # A room that has the stored edition still finds its cards where they were.
        assert len(json.loads((await library.manifest(stored.manifest.version))[0])["cards"]) == 10

        await library.keep(chosen.version, 86400)
        [(held, until)] = await redis.zrange("iconix:decks:1:holds", 0, -1, withscores=True)
        assert held.decode() == stored.manifest.version and until / 1000 > (await redis.time())[0] + 86000


async def test_a_studio_deck_stored_with_two_twelves_opens_whole_and_is_dealt_with_one(cluster, party):
    async with aiohttp.ClientSession() as http:
        visitor = Client(http, cluster.gateways[0].url)
        owner, path, deck = await visitor.make({"cards": msgspec.to_builtins(DRAFTS)})
        assert len((await visitor.ok("GET", f"{path}/deck.json"))["cards"]) == 9

        old = with_two_twelves(deck["id"], unlisted=True).versioned()
        key, part, body = (
            f"iconix:{{studio}}:1:deck:{deck['id']}",
            f"edition:{old.version}",
            msgspec.json.encode(old),
        )
        record = json.loads(cluster.redis.client.hget(key, "record"))
        record |= {"edition": msgspec.to_builtins(old.summary), "parts": {part: [len(body), 0, 0]}}
        cluster.redis.client.hset(key, mapping={"record": json.dumps(record), part: body})

        assert [(c["name"], c["clue"]) for c in (await owner.ok("GET", path))["content"]["cards"]] == SUMS
        host = await party.connect(cluster.gateways[1], auth={"version": 2})
        await host.ok("createGame", deck=deck["id"])
        chosen = (await host.next("roomState"))["deck"]
        cards = (await visitor.ok("GET", f"/decks/{chosen['version']}/deck.json"))["cards"]
        assert chosen["size"] == len({card["name"] for card in cards}) == len(cards) == 9
