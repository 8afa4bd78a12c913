"""A caller's sweep of lapsed decks, when some cannot be read."""

import pytest

from iconix.store.decks import studio as store
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.studio import Allowance, StudioStore
from tests.support.waiting import until


@pytest.mark.parametrize("record", ['{"format": 99}', '{"format": 1}', "damaged"])
async def test_the_sweep_goes_past_a_deck_that_it_cannot_read(redis, redis_server, monkeypatch, record):
    monkeypatch.setattr(store, "_LAPSED_AT_ONCE", 1)
    decks, unreadable = StudioStore(redis, PictureStore(redis, None)), "0" * 32
    deck = await decks.create("key", 50, lambda _: None, Allowance("a", 10**9, 10**9))
    redis_server.client.hset(store.DECK + unreadable, "record", record)
    redis_server.client.expire(store.DECK + unreadable, 600)
    redis_server.client.zadd(store.DUE, {unreadable: 1})
    await until("it expired", lambda: not redis_server.client.exists(store.DECK + deck.id))
    await decks.clear_lapsed()
    await decks.clear_lapsed()
    assert await decks.usage() == (0, 0)
    assert redis_server.client.exists(store.DECK + unreadable)
