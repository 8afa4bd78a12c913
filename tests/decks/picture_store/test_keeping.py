"""Redis and the picture store stay in step, whatever fails between them."""

import asyncio
import os

import pytest

from iconix.decks.reading.folder import read_deck
from iconix.decks.studio import editing
from iconix.decks.studio.refusals import Refused
from iconix.errors import PicturesUnavailable, StartupError, Unavailable
from iconix.settings import Settings
from iconix.store.decks import picture_sweep
from iconix.store.decks.picture_sweep import PictureSweep
from iconix.store.decks.pictures import WRITING, PictureStore
from iconix.store.decks.storage import DeckStorage
from iconix.store.decks.studio import DECK, Allowance, StudioStore
from tests.decks.picture_store.place import PLENTY, bodies, make_deck, photos
from tests.support.waiting import until


def opened(redis, place):
    pictures = PictureStore(redis, place.url)
    return StudioStore(redis, pictures), PictureSweep(pictures, pictures.ask.one)


async def test_redis_holds_under_50_kb_of_a_deck_of_54_photos(redis, redis_server, place):
    decks, _ = opened(redis, place)
    deck = await make_deck(decks, pictures := photos(54, 60_000))
    assert await bodies(opened(redis, place)[0], deck) == [each.body for each in pictures]
    held = sum(redis_server.client.memory_usage(key, samples=0) for key in redis_server.keys())  # noqa: SIM118
    print(held, "bytes of Redis")
    assert held < 50_000
    assert held <= (await decks.usage())[1] < 100_000
    assert await decks.usage_outside() == 54 * 60_004


async def test_a_file_goes_once_its_deck_expires_or_is_taken_down_and_no_room_has_it(
    redis, redis_server, place, monkeypatch
):
    monkeypatch.setattr(picture_sweep, "_SETTLING_SECONDS", 0)
    decks, sweep = opened(redis, place)
    played, expiring = await make_deck(decks, photos(9)), await make_deck(decks, photos(2), idle_ms=1)
    await decks.change(
        played.id, lambda c: editing.hold(c, played.edition.version, played.content.pictures, 10**6)
    )
    await decks.change(played.id, editing.delete)
    await until("it expired", lambda: not redis_server.client.exists(DECK + expiring.id))
    await decks.clear_lapsed()
    await sweep.changed()
    assert len(place.pictures()) == 9
    assert all(await bodies(decks, played))

    await decks.change(played.id, lambda change: editing.delete(change, from_rooms_too=True))
    assert await bodies(decks, played) == [None] * 9
    await sweep.changed()
    assert (place.pictures(), await decks.usage_outside()) == ([], 0)


async def test_an_added_decks_files_go_when_it_is_replaced(redis, redis_server, place, folder):
    (decks, sweep), edition = opened(redis, place), read_deck(folder)[0]
    added = DeckStorage(redis, decks.pictures)
    assert [await added.add(edition) for _ in range(2)] == ["added", "unchanged"]
    await sweep.everything()
    assert len(place.pictures()) == len(edition.pictures)
    assert [await added.picture(name) for name in edition.pictures] == [
        p.body for p in edition.pictures.values()
    ]


async def test_a_sweep_spares_what_is_being_written_until_its_writer_is_taken_for_dead(
    redis, redis_server, place, monkeypatch
):
    decks, sweep = opened(redis, place)
    commit, written, go_on = decks._run, asyncio.Semaphore(0), asyncio.Event()

    async def held_up(*arguments):
        written.release()
        await go_on.wait()
        return await commit(*arguments)

    monkeypatch.setattr(decks, "_run", held_up)
    dying = asyncio.create_task(make_deck(decks, photos(2)))
    await written.acquire()
    [dead] = redis_server.client.zrange(WRITING, 0, -1)
    slow = asyncio.create_task(make_deck(decks, photos(3)))
    await written.acquire()
    dying.cancel()
    await sweep.everything()
    assert len(place.pictures()) == 5

    redis_server.client.zadd(WRITING, {dead: 1})
    await sweep.everything()
    go_on.set()
    assert all(await bodies(decks, await slow))
    await sweep.everything()
    assert len(place.pictures()) == 3


async def test_what_passes_the_stores_budget_is_refused_and_leaves_no_file(redis, place):
    decks, sweep = opened(redis, place)
    with pytest.raises(Refused, match="full"):
        await make_deck(decks, photos(3), allowance=Allowance("home", 10**9, 3000))
    await sweep.everything()
    assert (place.pictures(), await decks.usage()) == ([], (0, 0))


async def test_another_servers_files_are_spared_until_it_has_been_silent_for_a_month(
    redis, redis_server, disk
):
    decks, sweep = opened(redis, disk)
    folder = decks.pictures.bucket.folder
    await make_deck(decks, photos(2))
    await sweep.everything()
    [lost] = folder.iterdir()
    redis_server.client.flushall()
    for path in (folder / "holiday.webp", lost / "notes.txt", lost / "half-written.webp#1"):
        path.write_text("Mine")
    await make_deck(decks, photos(1))

    for path in [*lost.rglob("*.*"), folder / "holiday.webp"]:
        os.utime(path, (0, 0))
    await sweep.everything()
    assert (len(disk.pictures()), list(lost.glob("*#1"))) == (5, [])
    os.utime(lost / "alive", (0, 0))
    await sweep.everything()
    assert (len(disk.pictures()), [path.name for path in lost.iterdir()]) == (3, ["notes.txt"])


async def test_a_failing_store_changes_no_deck_and_is_named_without_its_paths(redis, s3, monkeypatch, caplog):
    deck = await make_deck(opened(redis, s3)[0], photos(1))
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "mistyped")
    decks, _ = opened(redis, s3)
    with pytest.raises(PicturesUnavailable, match=r"^SignatureDoesNotMatch$"):
        await decks.change(deck.id, lambda change: editing.add_pictures(change, photos(1)), PLENTY)
    assert await decks.read(deck.id) == deck
    assert [line.cause for line in caplog.records] == ["SignatureDoesNotMatch"]
    # A process that was not given the setting must not serve a pointer for a picture.
    with pytest.raises(Unavailable):
        await bodies(StudioStore(redis, PictureStore(redis, None)), deck)


async def test_a_bucket_that_is_not_there_is_a_failure(redis, s3):
    with pytest.raises(PicturesUnavailable, match="NoSuchBucket"):
        await make_deck(StudioStore(redis, PictureStore(redis, "s3://mistyped")), photos(1))


@pytest.mark.parametrize("text", ["/var/pictures", "file://pictures", "s3://", "s3://key:secret@bucket"])
def test_a_wrong_setting_is_named_without_its_text(text):
    with pytest.raises(StartupError, match=r"^ICONIX_PICTURE_STORE must be s3://BUCKET/PREFIX") as caught:
        Settings.from_env({"ICONIX_PICTURE_STORE": text})
    assert "secret" not in str(caught.value)
