"""A process's subscriptions, each kept on the primary that holds its channel."""

from collections.abc import Callable

from iconix.serving import spawn
from iconix.store.redis.connection import ignore
from iconix.store.redis.router import Primary, Router
from iconix.store.redis.subscriber import Receiver


class Channels:
    """`on_gap` is called once messages flow again after some may have been missed."""

    def __init__(self, router: Router) -> None:
        self.on_gap: Callable[[], None] = ignore
        self._router = router
        self._receivers: dict[str, Receiver] = {}
        self._holders: dict[str, Primary] = {}
        router.on_subscribed = lambda: self.on_gap()

    def subscribe(self, channel: str, receive: Receiver) -> None:
        self._receivers[channel] = receive
        self._place(channel, self._router.holder(channel))

    def unsubscribe(self, channel: str) -> None:
        del self._receivers[channel]
        self._place(channel, None)

    async def confirmed(self, channel: str) -> None:
        if holder := self._holders.get(channel):
            await holder.subscriber.confirmed()

    def follow_moves(self) -> None:
        joined = set()
        for channel in self._receivers:
            holder = self._router.holder(channel)
            if holder is not self._holders.get(channel):
                self._place(channel, holder)
                joined.add(holder)
        for holder in joined:
            # One that is still connecting reports the gap itself.
            if holder and holder.subscriber.connected:
                spawn(self._report_gap(holder))

    def _place(self, channel: str, holder: Primary | None) -> None:
        if former := self._holders.pop(channel, None):
            former.subscriber.unsubscribe(channel)
        if holder:
            self._holders[channel] = holder
            holder.subscriber.subscribe(channel, self._receivers[channel])

    async def _report_gap(self, holder: Primary) -> None:
        await holder.subscriber.confirmed()
        self.on_gap()
