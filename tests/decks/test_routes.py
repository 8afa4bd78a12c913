import asyncio
import gzip
import io
import json
import struct
import subprocess
import sys

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from iconix.decks.model.edition import Manifest, Picture
from iconix.decks.reading import shipped
from iconix.decks.reading.folder import read_deck
from iconix.store.decks.cache import Cache
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from iconix_gateway.http.phone_copies import PhoneCopies
from tests.decks.folders import ARTISTS, encoded, write_deck
from tests.support import visit


async def read(site, path):
    response, body = await site.get(path)
    assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (200, "*")
    return json.loads(body)


@pytest.mark.parametrize("deck_id", ["loteria", "classic"])
def test_a_built_in_deck_is_an_ordinary_folder_with_two_languages_and_its_licence(deck_id):
    edition, notes = read_deck(shipped.FOLDER / deck_id)
    assert notes == []
    for language in ("en", "es"):
        assert len({card.names[language] for card in edition.manifest.cards}) == 54
    assert len((shipped.FOLDER / deck_id / "LICENSE.txt").read_text("utf-8")) > 10_000


async def test_loteria_travels_in_170_kb_without_redis(site, redis_server):
    redis_server.kill()
    index = await read(site, "/decks/index.json")
    assert ([deck["id"] for deck in index["decks"]], index["complete"]) == ([*shipped.summaries()], False)
    assert (await read(site, "/decks/animals/deck.json"))["title"] == "Animals"
    _, body = await site.get(
        f"/decks/{shipped.summaries()['loteria'].version}/deck.json", Accept_Encoding="gzip, br"
    )
    cards = json.loads(gzip.decompress(body))["cards"]
    assert (cards[0]["names"], cards[53]["name"]) == ({"en": "Rooster", "es": "El Gallo"}, "La Rana")
    pictures = [(await site.get(card["picture"], Accept_Encoding="gzip"))[1] for card in cards]
    assert all(gzip.decompress(picture).startswith(b"<svg") for picture in pictures)
    assert len(body) + sum(map(len, pictures)) < 170_000
    assert (await site.get(f"/decks/{'0' * 20}/deck.json"))[0].status == 503


async def test_an_added_deck_is_served_under_hashes_and_cached_for_five_minutes(site, redis, tmp_path):
    await DeckStorage(redis, PictureStore(redis, None)).add(
        read_deck(write_deck(tmp_path / "club", bean=True))[0]
    )
    listed = (await read(site, "/decks/index.json"))["decks"][-1]
    assert (listed["title"], listed["builtIn"], listed["artists"]) == ("Art Club", False, ARTISTS)
    deck = await read(site, f"/decks/{listed['version']}/deck.json")
    for path, kind, start in [
        (deck["bean"], "image/webp", b"RIFF"),
        (listed["previews"][0], "image/svg+xml", b"<svg"),
    ]:
        response, body = await site.get(path, Accept_Encoding="gzip;q=0, br")
        assert (response.content_type, body[:4]) == (kind, start)
        assert response.headers["Cache-Control"] == "public, max-age=300"


def unbundled(body):
    parts = {}
    while body:
        place, length = struct.unpack_from(">HI", body)
        parts[place], body = body[6 : 6 + length], body[6 + length :]
    return parts


async def test_a_bundle_holds_each_picture_as_its_own_address_gives_it(site, redis, tmp_path):
    await DeckStorage(redis, PictureStore(redis, None)).add(
        read_deck(write_deck(tmp_path / "club", bean=True))[0]
    )
    built_in, *_, added = (await read(site, "/decks/index.json"))["decks"]
    deck = await read(site, f"/decks/{added['version']}/deck.json")
    paths = [*(card["picture"] for card in deck["cards"]), deck["bean"]]
    alone = [(await site.get(path, Accept_Encoding="gzip"))[1] for path in paths]

    response, body = await site.get(f"/decks/{added['version']}/pictures-large.bin")
    assert unbundled(body) == dict(enumerate(alone))
    assert response.headers["Cache-Control"] == "public, max-age=300"
    _, body = await site.get(f"/decks/{added['version']}/pictures-small-{1 << 54 | 4:x}.bin")
    assert unbundled(body) == {2: alone[2], 54: alone[54]}
    response, _ = await site.get(f"/decks/{built_in['version']}/pictures-small.bin")
    assert "immutable" in response.headers["Cache-Control"]
    for path in (f"{added['version']}/pictures-huge.bin", f"classic-{'0' * 20}/pictures-small.bin"):
        assert (await site.get(f"/decks/{path}"))[0].status == 404


async def test_a_phones_copy_keeps_more_of_a_magnified_photo_and_a_damaged_one_is_sent_as_it_is(caplog):
    photo, copies = Picture.of(encoded(visit.photo(1), "WEBP", quality=80), "webp"), PhoneCopies()
    made = await copies.of([(photo, 100), (photo, 200)])
    assert [Image.open(io.BytesIO(each)).size for each in made] == [(320, 240), (640, 480)]

    damaged = Picture.of(bytes(20_000), "webp")
    assert await copies.of([(damaged, 100)]) == await copies.of([(damaged, 100)]) == [damaged.body]
    assert caplog.messages.count("phone_copies_not_made") == 1


async def test_what_is_not_there_is_not_cached(site):
    for path in (f"{'0' * 20}/deck.json", "x/deck.json", f"pictures/{'0' * 20}.svg", "pictures/deck.json"):
        response, _ = await site.get(f"/decks/{path}")
        assert (response.status, response.headers["Cache-Control"]) == (404, "no-store")


@pytest.mark.parametrize(
    ("version", "title"),
    [("loteria-a1e973b462ecad6dc6cd", "Lotería"), ("classic-410b078c713053fc5046", "Classic")],
)
async def test_a_room_from_the_first_release_still_gets_the_same_cards(site, version, title):
    response, body = await site.get(f"/decks/{version}/deck.json")
    assert response.headers["Cache-Control"] == "no-store"
    titles = {"en": title, "es": title.replace("Classic", "Clásica")}
    now = msgspec.json.decode(body, type=Manifest)
    assert (
        replace(now, version="", title=title, titles=titles, topics=msgspec.UNSET).versioned().version
        == version
    )


async def test_a_crowd_makes_one_fetch_and_the_least_used_body_makes_room():
    cache, fetched = Cache(most_bytes=2), []

    async def fetch(name):
        fetched.append(name)
        await asyncio.sleep(0)
        return name.encode()

    assert await asyncio.gather(*(cache.get("a", fetch) for _ in range(50))) == [b"a"] * 50
    for name in "bacab":
        await cache.get(name, fetch)
    assert fetched == list("abcb")


def test_serving_decks_does_not_load_pillow():
    code = (
        "import sys, iconix_gateway.http.deck_routes as routes;"
        "routes.router(routes.DeckLibrary(None, None));"
        "print({'PIL', 'tinycss2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
