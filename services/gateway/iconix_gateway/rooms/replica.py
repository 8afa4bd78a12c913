"""A gateway's copy of one room, kept current by the room's channel.

Updates are applied only in an unbroken chain of positions. Where the chain breaks, or Redis shows a position
that the channel does not bring, the room is read again. Nothing rests on the copy being current: every
decision made from it is guarded.
"""

import asyncio
from collections.abc import Callable

from iconix.errors import Unavailable
from iconix.game.state.draft import Draft
from iconix.game.state.marks import MARKS
from iconix.game.state.room import Room
from iconix.store.rooms import codec
from iconix.store.rooms.codec import Update, number
from iconix.store.rooms.commits import Committed, Outcome, Rooms, Stale
from iconix_gateway import metrics

# How long the channel may take to bring what Redis is known to have.
_CHANNEL_SECONDS = 0.5


class Replica:
    def __init__(
        self, code: str, rooms: Rooms, on_update: Callable[[Update], None], on_reload: Callable[[], None]
    ) -> None:
        self.room = Room(code)
        self.current = False
        self._on_update = on_update
        self._on_reload = on_reload
        self._rooms = rooms
        self._loading = False
        self._early: list[Update] = []
        self._waiters: list[asyncio.Future[None]] = []

    def hear(self, message: bytes) -> None:
        """A message from the room's channel."""
        # Our own commits come back here too, and by then are usually applied.
        if self._loading or number(codec.position_in(message)) > number(self.room.position):
            try:
                self._follow(codec.update(message))
            except Unavailable:
                self.reload("gap")

    def _follow(self, update: Update) -> None:
        if self._loading:
            self._early.append(update)
        elif self.current and update.before == self.room.position:
            codec.apply(self.room, update)
            self._on_update(update)
            self._wake()
        elif self.current and number(update.position) > number(self.room.position):
            self.reload("gap")

    def learn(self, draft: Draft, outcome: Outcome) -> None:
        """Take in what our own commit showed. Marks are known in no other way."""
        if isinstance(outcome, Stale):
            for field, stored in outcome.found.items():
                if field.startswith(MARKS):
                    codec.absorb(self.room, field, stored)
        elif isinstance(outcome, Committed):
            if outcome.update is None:
                for field, record in draft.writes.items():
                    self.room.set(field, record, outcome.revision)
                self.room.foreign |= outcome.foreign
            elif outcome.update.before == self.room.position:
                self._follow(outcome.update)

    def reload(self, cause: str | None) -> None:
        if not self._loading:
            self.current, self._loading = False, True
            if cause:
                metrics.RESYNCS.labels(cause).inc()
            self._rooms.fetch(self.room.code, self._loaded)

    def _loaded(self, room: Room | Unavailable) -> None:
        early, self._early, self._loading = self._early, [], False
        self._wake()
        if isinstance(room, Room):
            self.room, self.current = room, True
            self._on_reload()
            for update in early:
                # A room that is gone has no position, and nothing that follows from one.
                if room.exists or not update.before:
                    self._follow(update)

    async def ready(self) -> None:
        if not self.current:
            self.reload(None)
            while self._loading:
                await self._change(None)
            if not self.current:
                raise Unavailable

    async def reach(self, position: str, known: str) -> None:
        """Catch up with `position`, which Redis showed when asked after this copy was at `known`."""
        if position == known:
            return
        # Redis is not ahead if it went back in time, or if the room has just ended.
        ahead = number(position) > number(known)

        def reached() -> bool:
            ours = self.room.position
            ended = not position and not self.room.exists
            return ended or ours == position or (ahead and number(ours) > number(position))

        loop = asyncio.get_running_loop()
        deadline = loop.time() + _CHANNEL_SECONDS
        while self.current and not reached() and loop.time() < deadline:
            await self._change(deadline - loop.time())
        if not reached():
            self.reload("position")
        await self.ready()

    async def _change(self, timeout: float | None) -> None:
        self._waiters.append(asyncio.get_running_loop().create_future())
        await asyncio.wait(self._waiters[-1:], timeout=timeout)

    def _wake(self) -> None:
        while self._waiters:
            self._waiters.pop().set_result(None)
