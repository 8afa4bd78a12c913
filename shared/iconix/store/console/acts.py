"""The log of what operators have done. It never holds a player's name."""

import logging

import msgspec
from redis.asyncio import Redis

from iconix.errors import Unavailable
from iconix.store.console.addresses import now
from iconix.store.console.models import Act
from iconix.store.decks.asking import Asker

log = logging.getLogger(__name__)

KEPT = 1000
_KEY = "iconix:console:acts"
_LIFE_MS = 365 * 86_400_000


class Acts:
    def __init__(self, redis: Redis) -> None:
        self._ask = Asker(redis)

    async def note(self, act: str, subject: str, by: str) -> None:
        """The act is done by now, so a Redis that is too full for this must not make it look undone."""
        log.info("operator_acted", extra={"act": act})
        done = Act(at=now(), act=act, subject=subject, by=by)
        try:
            *_, oldest = await self._ask.together(
                ("ZADD", _KEY, done.at, msgspec.json.encode(done)),
                ("PEXPIRE", _KEY, _LIFE_MS),
                ("ZRANGE", _KEY, 0, -KEPT - 1),
            )
            if oldest:
                await self._ask.one("ZREM", _KEY, *oldest)
        except Unavailable:
            log.warning("act_not_logged", extra={"act": act})

    async def listed(self) -> list[Act]:
        """Newest first."""
        stored = await self._ask.one("ZRANGE", _KEY, 0, -1)
        return [msgspec.json.decode(each, type=Act) for each in reversed(stored)]
