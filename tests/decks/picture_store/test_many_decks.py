"""`make many-decks`: 10,000 decks on a real S3 server. PHOTOS_A_DECK is the number in each."""

import asyncio
import os
import random
from time import monotonic

import pytest

from iconix.decks.studio import editing
from iconix.store.decks.picture_sweep import PictureSweep
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.studio import StudioStore
from tests.decks.picture_store.place import bodies, make_deck, photos

DECKS, REMOVED = 10_000, 500
PHOTOS = int(os.environ.get("PHOTOS_A_DECK", 0))


@pytest.mark.skipif(not PHOTOS, reason="It takes many minutes: `make many-decks` runs it.")
async def test_ten_thousand_decks_are_kept_read_and_swept(redis, redis_server, s3):
    pictures = PictureStore(redis, s3.url, seconds=60)
    decks, made, started = StudioStore(redis, pictures), [], monotonic()
    empty = redis_server.client.info("memory")["used_memory"]
    for _ in range(DECKS // 4):
        made += await asyncio.gather(*(make_deck(decks, photos(PHOTOS), idle_ms=10**9) for _ in range(4)))
    each = (redis_server.client.info("memory")["used_memory"] - empty) / DECKS
    print(
        f"{DECKS} decks of {PHOTOS} photos in {monotonic() - started:.0f} s; {each:.0f} bytes of Redis each"
    )
    assert each < 50_000

    random.Random(1).shuffle(made)
    for deck in made[:REMOVED]:
        await decks.change(deck.id, editing.delete)
    started = monotonic()
    await PictureSweep(pictures, pictures.ask.one).everything()
    print(f"Swept in {monotonic() - started:.0f} s")
    kept = made[REMOVED:]
    assert sorted(path.split("/")[2] for path in s3.pictures()) == sorted([deck.id for deck in kept] * PHOTOS)
    assert await decks.usage_outside() == len(kept) * PHOTOS * 1004
    for deck in kept[:200]:
        assert all(await bodies(decks, deck))
