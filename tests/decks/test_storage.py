import asyncio

import pytest

from iconix.decks.model import limits
from iconix.decks.model.edition import Edition, Picture
from iconix.decks.reading.folder import read_deck
from iconix.errors import StartupError, Unavailable
from iconix.store.decks import storage
from iconix.store.decks.library import DeckLibrary
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from tests.decks.folders import write_deck
from tests.support.waiting import until


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Two editions of the deck `club`, with no picture in common."""
    return [read_deck(write_deck(tmp_path_factory.mktemp("d") / "club", shade=n))[0] for n in (0, 1)]


async def whole(redis, edition):
    """Whether a gateway with nothing in its memory can serve all of it."""
    library = DeckLibrary(redis, PictureStore(redis, None))
    pictures = {name: await library.picture(name) for name in edition.pictures}
    return bool(await library.manifest(edition.manifest.version)) and pictures == edition.pictures


def seconds_left(redis_server, edition):
    return redis_server.client.ttl(storage.EDITION + edition.manifest.version)


def contents(redis_server):
    return {key: redis_server.client.dump(key) for key in redis_server.keys()}  # noqa: SIM118


async def test_an_added_deck_is_on_offer_at_once_and_for_good(redis, redis_server, editions):
    library, decks = (
        DeckLibrary(redis, PictureStore(redis, None)),
        DeckStorage(redis, PictureStore(redis, None)),
    )
    assert await library.resolve("club") is None
    for edition, outcome in [(0, "added"), (0, "unchanged"), (1, "replaced"), (0, "replaced")]:
        assert await decks.add(editions[edition]) == outcome
        assert (await library.resolve("club")).version == editions[edition].manifest.version
    await library.keep(editions[0].manifest.version, 5)
    assert seconds_left(redis_server, editions[0]) == -1
    assert await whole(redis, editions[0])


@pytest.mark.parametrize("how", ["replaced", "removed"])
async def test_a_withdrawn_edition_lives_as_long_as_its_longest_hold(redis, redis_server, editions, how):
    old, library, decks = (
        editions[0],
        DeckLibrary(redis, PictureStore(redis, None)),
        DeckStorage(redis, PictureStore(redis, None)),
    )
    await decks.add(old)
    await library.keep(old.manifest.version, 50_000)
    await library.keep(old.manifest.version, 10)
    await (decks.add(editions[1]) if how == "replaced" else decks.remove("club"))
    assert await whole(redis, old)
    assert 49_000 < seconds_left(redis_server, old) < 50_010
    await library.keep(old.manifest.version, 90_000)
    await library.keep(old.manifest.version, 10)
    assert 89_000 < seconds_left(redis_server, old) < 90_010


async def test_an_edition_that_no_room_holds_expires_and_leaves_nothing(redis, redis_server, editions):
    decks = DeckStorage(redis, PictureStore(redis, None), grace_seconds=0.05)
    await decks.add(editions[0])
    assert [await decks.remove("club"), await decks.remove("club")] == [True, False]
    await until("it expired", lambda: seconds_left(redis_server, editions[0]) == -2)
    await decks.keep(editions[0].manifest.version, 99)
    await decks.add(editions[1])
    assert redis_server.client.zrange(storage.HOLDS, 0, -1) == [editions[1].manifest.version.encode()]
    assert len(redis_server.keys()) == 3


async def test_of_two_adds_at_once_one_is_on_offer_and_the_other_expires(redis, redis_server, editions):
    outcomes = await asyncio.gather(
        *(DeckStorage(redis, PictureStore(redis, None)).add(edition) for edition in editions)
    )
    winner, loser = editions[outcomes.index("replaced")], editions[outcomes.index("added")]
    assert (
        await DeckLibrary(redis, PictureStore(redis, None)).resolve("club")
    ).version == winner.manifest.version
    assert seconds_left(redis_server, winner) == -1 < seconds_left(redis_server, loser)


async def test_an_add_that_fills_redis_changes_nothing(redis, redis_server, editions):
    await DeckStorage(redis, PictureStore(redis, None)).add(editions[0])
    before = contents(redis_server)
    redis_server.client.config_set("maxmemory", redis_server.client.info()["used_memory"] + 1_000_000)
    heavy = Edition.of(editions[1].manifest, [Picture.of(bytes([n]) * 100_000, "webp") for n in range(54)])
    with pytest.raises(StartupError, match="no memory"):
        await DeckStorage(redis, PictureStore(redis, None)).add(heavy)
    assert contents(redis_server) == before
    assert await DeckStorage(redis, PictureStore(redis, None)).remove("club")


async def test_past_the_limit_a_deck_can_be_replaced_but_not_added(redis, editions, folder, monkeypatch):
    monkeypatch.setattr(limits, "DECKS", 1)
    decks = DeckStorage(redis, PictureStore(redis, None))
    await decks.add(editions[0])
    with pytest.raises(StartupError, match="limit"):
        await decks.add(read_deck(folder, deck_id="other")[0])
    assert await decks.add(editions[1]) == "replaced"


async def test_a_deck_of_another_size_is_kept_from_the_release_that_deals_54(redis, redis_server, folder):
    decks = DeckStorage(redis, PictureStore(redis, None))
    await decks.add(read_deck(folder)[0])
    (folder / "cards.csv").write_text("\n".join("ABCDEFGHI"))
    assert await decks.add(read_deck(folder)[0]) == "replaced"
    assert [deck.size for deck in await decks.summaries()] == [9]
    assert not redis_server.client.exists(storage.CATALOGUE)
    assert (await decks.remove("club"), await decks.summaries()) == (True, [])


async def test_a_decks_dir_is_one_deck_or_a_folder_of_them(redis, tmp_path):
    library = DeckLibrary(redis, PictureStore(redis, None))
    await library.add_folder(write_deck(tmp_path / "one"))
    for name in ("two", "three", ".git"):
        write_deck(tmp_path / "many" / name)
    (tmp_path / "many/logo.png").touch()
    await library.add_folder(tmp_path / "many")
    assert [deck.id for deck in (await library.shelf())[0] if not deck.built_in] == ["one", "three", "two"]


async def test_one_bad_deck_in_a_decks_dir_adds_none(redis, redis_server, folder, tmp_path):
    (write_deck(tmp_path / "gappy") / "card-4.svg").unlink()
    write_deck(tmp_path / "Lotería")
    with pytest.raises(StartupError, match=r"gappy.*row 5.*missing.*\"loteria\", as a built-in deck has"):
        await DeckLibrary(redis, PictureStore(redis, None)).add_folder(tmp_path)
    assert redis_server.keys() == []


async def test_a_decks_dir_comes_back_after_an_outage_but_not_after_a_removal(redis, redis_server, folder):
    library = DeckLibrary(redis, PictureStore(redis, None))
    redis_server.kill()
    with pytest.raises(Unavailable):
        await library.add_folder(folder)
    redis_server.start()
    assert await library.resolve("club")
    redis_server.client.flushall()
    assert await library.resolve("club")
    await DeckStorage(redis, PictureStore(redis, None)).remove("club")
    assert await library.resolve("club") is None


async def test_an_edition_offered_just_after_the_editions_were_listed_is_still_withdrawn(
    redis, redis_server, editions, monkeypatch
):
    decks = DeckStorage(redis, PictureStore(redis, None))
    listed = decks._versions

    async def overtaken():
        versions = await listed()
        if not versions:
            await DeckStorage(redis, PictureStore(redis, None)).add(editions[0])
        return versions

    monkeypatch.setattr(decks, "_versions", overtaken)
    assert await decks.add(editions[1]) == "replaced"
    assert 0 < seconds_left(redis_server, editions[0]) <= storage.GRACE_SECONDS
