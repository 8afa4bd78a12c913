"""What the studio's routes work with: its store, its rates, and how much room is left."""

import asyncio
import logging

from redis.asyncio import Redis

from iconix.decks.studio import editing, upkeep
from iconix.decks.studio.state import Change, Deck
from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix.store.decks.capacity import Capacity, Gauge
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.rates import Rates
from iconix.store.decks.studio import Allowance, Rule, StudioStore, storage_full
from iconix_gateway.http.studio import metrics

log = logging.getLogger(__name__)

# Storage is measured this often while the studio is in use, and while it is not.
_BUSY_SECONDS, _IDLE_SECONDS = 2, 30


class Context:
    def __init__(self, settings: Settings, redis: Redis) -> None:
        self.settings = settings
        self.store = StudioStore(redis, PictureStore(redis, settings.picture_store))
        self.rates = Rates(redis)
        self.idle_ms = round(settings.deck_idle_days * 86_400_000)
        self._gauge = Gauge(redis, self.store.pictures, settings)
        self._capacity: Capacity | None = None
        self._asked = False

    async def watch_capacity(self) -> None:
        while True:
            try:
                await self.measure()
            except Unavailable:
                log.debug("deck_storage_not_measured")
            self._asked = False
            for _ in range(_IDLE_SECONDS // _BUSY_SECONDS):
                await asyncio.sleep(_BUSY_SECONDS)
                if self._asked:
                    break

    async def measure(self) -> Capacity:
        self._capacity = capacity = await self._gauge.measure()
        metrics.STORED.set(capacity.used)
        metrics.BUDGET.set(capacity.budget)
        metrics.PICTURES.set(capacity.picture_bytes)
        metrics.PICTURE_BUDGET.set(capacity.picture_budget or 0)
        metrics.DECKS.set(capacity.studio_decks)
        return capacity

    async def capacity(self) -> Capacity:
        """As last measured. The commit holds the budget against the total as it is then."""
        self._asked = True
        return self._capacity or await self.measure()

    async def require_room(self, *picture_sizes: int) -> None:
        """So that a large upload is refused before its work, rather than part of the way through."""
        allowance, outside = await self.allowance(""), bool(self.store.pictures.bucket)
        cost = sum(upkeep.in_memory(0 if outside else size) for size in picture_sizes) or 1
        if (await self.store.usage())[1] + cost > allowance.budget or (
            outside and await self.store.usage_outside() + sum(picture_sizes) > allowance.picture_budget
        ):
            raise storage_full()

    async def allowance(self, address: str) -> Allowance:
        return (await self.capacity()).allowance(address)

    async def change(self, deck_id: str, address: str, rule: Rule) -> Deck:
        """For a rule that checks the asker's key itself. It counts as a use of the deck."""

        def used(change: Change) -> None:
            rule(change)
            editing.use(change, self.idle_ms)

        return await self.store.change(deck_id, used, await self.allowance(address))
