"""How much of Redis decks may take, and whether Redis would keep them."""

import logging
from dataclasses import dataclass

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from iconix.decks.studio import upkeep
from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix.store.decks.asking import Asker
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from iconix.store.decks.studio import Allowance, StudioStore

log = logging.getLogger(__name__)

_SHARE_OF_REDIS = 0.4
_WITH_NO_LIMIT = 100_000_000
# Two fifths of Render's free Key Value, the smallest Redis of any deployment that comes with the game.
_WITH_UNKNOWN_LIMIT = 10_000_000
# Past this, whatever has filled Redis, the rest is for games.
NEARLY_FULL = 0.8


@dataclass(frozen=True)
class Capacity:
    """The `picture_` figures are the picture store's, where there is one. All others are Redis's."""

    budget: int
    studio_decks: int
    studio_bytes: int
    added_bytes: int
    redis_nearly_full: bool
    keeps_data: bool
    picture_budget: int | None = None
    picture_bytes: int = 0
    shares: bool = True

    @property
    def used(self) -> int:
        return self.studio_bytes + self.added_bytes

    @property
    def left(self) -> int:
        left = 0 if self.redis_nearly_full else max(0, self.budget - self.used)
        return left if self.picture_budget is None else min(left, self.picture_budget - self.picture_bytes)

    def allowance(self, address: str) -> Allowance:
        room = 0 if self.redis_nearly_full else max(0, self.budget - self.added_bytes)
        return Allowance(address, room, self.picture_budget or 0, self.shares)


class Gauge:
    """Measures the capacity."""

    def __init__(self, redis: Redis, pictures: PictureStore, settings: Settings) -> None:
        self._settings = settings
        self._ask = Asker(redis)
        self._added = DeckStorage(redis, pictures)
        self._store = StudioStore(redis, pictures)
        self._forbidden: set[str] = set()

    async def measure(self) -> Capacity:
        memory = await self._if_allowed("INFO", "memory")
        most, used = int(memory.get("maxmemory", 0)), int(memory.get("used_memory", 0))
        if self._settings.deck_storage_mb is not None:
            budget = round(self._settings.deck_storage_mb * 1e6)
        elif "maxmemory" in memory:
            budget = round(most * _SHARE_OF_REDIS) or _WITH_NO_LIMIT
        else:
            budget = _WITH_UNKNOWN_LIMIT
        decks, cost = await self._store.usage()
        added = await self._added.stored_bytes()
        added = added and upkeep.in_memory(added)
        nearly_full = bool(most) and used > most * NEARLY_FULL
        return Capacity(
            budget,
            decks,
            cost,
            added,
            nearly_full,
            await self._keeps_data(),
            round(self._settings.picture_storage_mb * 1e6) if self._settings.picture_store else None,
            await self._store.usage_outside(),
            # Those who know the passphrase are often one school, at one address.
            shares=not (self._settings.studio_passphrase or self._settings.staff_passphrase),
        )

    async def _keeps_data(self) -> bool:
        if self._settings.keeps_data is not None:
            return self._settings.keeps_data
        if (await self._if_allowed("INFO", "persistence")).get("aof_enabled", True):
            return True
        return bool((await self._if_allowed("CONFIG GET", "save")).get("save", True))

    async def _if_allowed(self, command: str, what: str) -> dict[str, str]:
        """Hosted services and careful access lists forbid these."""
        if command not in self._forbidden:
            try:
                return dict(await self._ask.one(command, what))
            except Unavailable as error:
                if not isinstance(error.__cause__, ResponseError):
                    raise
                self._forbidden.add(command)
                advice = "Set ICONIX_DECK_STORAGE_MB and ICONIX_KEEPS_DATA, which the studio must now guess."
                log.info("redis_forbids_command", extra={"command": command, "advice": advice})
        return {}
