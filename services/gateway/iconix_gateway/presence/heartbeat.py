"""Renewing this gateway's leases, and trading the menu's list while at it."""

import asyncio
import logging
from time import monotonic

from iconix.errors import Unavailable
from iconix.store.rooms.commits import Rooms
from iconix.store.rooms.leases import Leases, MenuShare
from iconix_gateway.admission.queue import AdmissionQueue
from iconix_gateway.peers.menu import Menu
from iconix_gateway.presence.recovery import Recovery

log = logging.getLogger(__name__)

_EVERY_SECONDS = 0.5
# With nothing to tell or show. A gateway that is silent for three seconds drops out of the menu's count.
_QUIET_SECONDS = 1.4


class Heartbeat:
    """Of the gateways that are beating, one `leads`, and reports the figures that all could."""

    def __init__(
        self,
        rooms: Rooms,
        leases: Leases,
        menu: Menu,
        queue: AdmissionQueue,
        recovery: Recovery,
    ) -> None:
        self.leads = False
        self._rooms = rooms
        self._leases = leases
        self._menu = menu
        self._queue = queue
        self._recovery = recovery

    async def run(self) -> None:
        primaries, quiet_until = self._rooms.primaries, 0.0
        while True:
            # Anyone who is absent may be among those turned away, so their grace period starts afresh.
            excuse_ms = self._rooms.limits.grace_ms if self._queue.keeps_people_out else 0
            share = self._menu.share(primaries.process_id)
            if primaries.home.up and (share.at_menu or excuse_ms or monotonic() >= quiet_until):
                quiet_until = 0 if share.at_menu else monotonic() + _QUIET_SECONDS
                await self._renew(share, excuse_ms)
            await asyncio.sleep(_EVERY_SECONDS)

    async def _renew(self, share: MenuShare, excuse_ms: int) -> None:
        try:
            lapsed, merged = await self._leases.renew(share, self._rooms.idle_ms, excuse_ms)
        except Unavailable:
            log.debug("heartbeat_missed")
            return
        # One that is down gets a new lease when it returns.
        if lapsed := [partition for partition in lapsed if partition.up]:
            log.warning("lease_lapsed", extra={"lease": lapsed[0].lease})
            self._recovery.recover(lapsed)
        else:
            self.leads = merged.gateway == share.gateway
            self._menu.show(merged)
