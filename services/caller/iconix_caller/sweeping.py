"""Marking as away everyone whose gateway's lease has run out."""

import asyncio
import logging
from collections import defaultdict

from iconix.errors import Unavailable
from iconix.game.state.actions import Sweep
from iconix.serving import spawn
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms import absences, leases
from iconix_caller import metrics
from iconix_caller.firing import Firing

log = logging.getLogger(__name__)

# Under the three seconds of silence that count as an outage.
_EVERY_SECONDS = 2


class Sweeping:
    def __init__(self, primaries: Primaries, firing: Firing) -> None:
        self._primaries = primaries
        self._firing = firing
        self._under_way: set[str] = set()

    async def run(self) -> None:
        while True:
            together = defaultdict(list)
            try:
                for lease in (await absences.review(self._primaries)).lapsed:
                    together[leases.taken_with(lease)].append(lease)
            except Unavailable:
                log.debug("leases_not_reviewed")
            for name in together.keys() - self._under_way:
                self._under_way.add(name)
                spawn(self._sweep(name, together[name]))
            await asyncio.sleep(_EVERY_SECONDS)

    async def _sweep(self, name: str, lapsed: list[str]) -> None:
        try:
            counts = await asyncio.gather(*map(self._sweep_rooms, lapsed))
            swept = {lease: count for lease, count in zip(lapsed, counts, strict=True) if count is not None}
            if swept and await leases.retire(self._primaries, list(swept)):
                metrics.SWEPT.inc()
                log.info("gateway_swept", extra={"lease": name, "rooms": sum(swept.values())})
        except Unavailable:
            log.debug("sweep_unfinished", extra={"lease": name})
        finally:
            self._under_way.remove(name)

    async def _sweep_rooms(self, lease: str) -> int | None:
        """How many there were, or None if some are left for the next time."""
        try:
            codes = await leases.rooms_of(self._primaries, lease)
        except Unavailable:
            log.debug("sweep_unfinished", extra={"lease": lease})
            return None
        swept = [await self._sweep_room(lease, code) for code in codes]
        return len(codes) if all(swept) else None

    async def _sweep_room(self, lease: str, code: str) -> bool:
        try:
            swept = await self._firing.apply(code, [Sweep(lease)]) is not None
        except Unavailable:
            log.debug("sweep_unfinished", extra={"lease": lease})
            return False
        if swept:
            leases.vacate(self._primaries, lease, code)
        return swept
