"""Whether there is space for another saved game or logo, on the server and for the address that asks."""

import asyncio
import logging

from prometheus_client import Counter, Gauge

from iconix.decks.studio.keys import address_tag
from iconix.errors import Unavailable
from iconix.protocol.refusals import Refusal
from iconix.settings import Settings
from iconix.store.redis.memory import Memory
from iconix.store.rooms import allowances
from iconix.store.rooms.commits import Rooms
from iconix.store.saved import saved_budget

log = logging.getLogger(__name__)

_GAMES = Gauge("iconix_saved_games", "Saved games on the whole server.")
_STORED = Gauge("iconix_saved_storage_bytes", "What saved games take of Redis, with their reports and logos.")
_BUDGET = Gauge("iconix_saved_storage_budget_bytes", "What saved games may take of Redis.")
_REFUSALS = Counter("iconix_saved_refusals", "Saves and logos refused, by the limit met.", ["limit"])
_FULL, _ADDRESS = _REFUSALS.labels("budget"), _REFUSALS.labels("address")

_SHARE_OF_REDIS = 0.2
_WITH_NO_LIMIT = 50_000_000
# A fifth of Render's free Key Value, the smallest Redis of any deployment that comes with the game.
_WITH_UNKNOWN_LIMIT = 5_000_000
# Past this, whatever has filled Redis, the rest is for games in play.
_NEARLY_FULL = 0.8
_DAY_MS = 86_400_000
_MEASURE_SECONDS = 30


class SavedLimits:
    def __init__(self, settings: Settings, rooms: Rooms, memory: Memory) -> None:
        self._settings = settings
        self.rooms = rooms
        self._primaries = rooms.primaries
        self._memory = memory

    @property
    def budget(self) -> int:
        if self._settings.saved_storage_mb is not None:
            return round(self._settings.saved_storage_mb * 1e6)
        if self._memory.fullest is None:
            return _WITH_UNKNOWN_LIMIT
        each = round(self._memory.fullest.allowed * _SHARE_OF_REDIS) or _WITH_NO_LIMIT
        return each * len(self._primaries.redis.primaries)

    async def admit(self, code: str, address: str, size: int) -> None:
        """Reserve `size` more bytes for a game, or refuse."""
        if not await self._spend(address, self._settings.saved_games_per_address, 1):
            _ADDRESS.inc()
            raise Refusal("too_many_saved")
        if self._show(usage := await self._reserve(code, address, size)):
            return
        await self.refund(address)
        if usage.over_share:
            _ADDRESS.inc()
            raise Refusal("too_many_saved")
        _FULL.inc()
        log.warning("saved_storage_full", extra={"advice": "Raise ICONIX_SAVED_STORAGE_MB."})
        raise Refusal("storage_full")

    async def _reserve(self, code: str, address: str, size: int) -> saved_budget.Usage:
        used, allowed = self._memory.fullest or (0, 0)
        budget = 0 if allowed and used > allowed * _NEARLY_FULL else self.budget
        # Those who know the passphrase are often one school, at one address.
        holder = "" if self._settings.staff_passphrase else address_tag(address)
        life = self.rooms.lives.saved_ms
        return await saved_budget.reserve(self._primaries, code, size, life, budget, holder)

    async def refund(self, address: str) -> None:
        await self._spend(address, 0, -1)

    async def _spend(self, address: str, limit: int, cost: int) -> bool:
        return await allowances.spend(self._primaries, "saves", address, limit, cost, _DAY_MS)

    async def watch(self) -> None:
        _BUDGET.set_function(lambda: self.budget)
        while True:
            try:
                self._show(await saved_budget.usage(self._primaries, self.budget))
            except Unavailable:
                log.debug("saved_storage_not_measured")
                await asyncio.sleep(1)
            else:
                await asyncio.sleep(_MEASURE_SECONDS)

    def _show(self, usage: saved_budget.Usage) -> bool:
        _STORED.set(usage.size)
        _GAMES.set(usage.games)
        return usage.fits
