"""Keeping this gateway to the operators' orders, and telling the console who is connected."""

import asyncio
import logging
from collections.abc import Callable, Coroutine

from iconix.decks.studio.keys import address_tag
from iconix.errors import Unavailable
from iconix.protocol.events import Notice
from iconix.serving import spawn
from iconix.store.console import addresses, orders
from iconix.store.console.orders import Orders
from iconix.store.redis.connection import RETRY_SECONDS
from iconix.store.redis.primaries import Primaries
from iconix_gateway.peers.peer import framed
from iconix_gateway.peers.standing import UNWELCOMED
from iconix_gateway.presence.connected import Connected
from iconix_gateway.transport.fan_out import FanOut

log = logging.getLogger(__name__)


class Obeying:
    def __init__(
        self,
        primaries: Primaries,
        connected: Connected,
        fan_out: FanOut,
        drop_caches: Callable[[], Coroutine[None, None, None]],
    ) -> None:
        self.orders = Orders()
        self._primaries = primaries
        self._connected = connected
        self._fan_out = fan_out
        self._drop_caches = drop_caches

    def blocks(self, address: str) -> bool:
        blocks = self.orders.blocks
        return bool(blocks) and blocks.get(address_tag(address), 0) > addresses.now()

    async def run(self) -> None:
        orders.follow(self._primaries, self._obey)
        while True:
            before = self.orders
            try:
                stored = await orders.read(self._primaries)
            except Unavailable:
                log.debug("orders_not_read")
                await asyncio.sleep(RETRY_SECONDS)
                continue
            # Orders that were published meanwhile may be newer.
            if self.orders is before:
                self._obey(stored)
            await asyncio.sleep(orders.READ_SECONDS)

    async def count_connections(self) -> None:
        while True:
            try:
                await addresses.share(self._primaries, (peer.client.address for peer in self._connected))
            except Unavailable:
                log.debug("census_not_shared")
                await asyncio.sleep(RETRY_SECONDS)
            else:
                await asyncio.sleep(addresses.CENSUS_SECONDS)

    def _obey(self, new: Orders) -> None:
        old, self.orders = self.orders, new
        if new.takedown != old.takedown:
            spawn(self._drop_caches())
        if new.notice != old.notice:
            welcomed = [peer.connection for peer in self._connected if peer.standing not in UNWELCOMED]
            self._fan_out.send("", welcomed, framed(Notice(text=new.notice)))
