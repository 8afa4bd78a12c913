"""A room's actions on this gateway wait their turn, and all that are waiting are committed together.

So however many players join at once, only one writer for each gateway competes for the room. Those who come
and go have a queue of their own, so that a claim never waits behind a crowd of joins.
"""

import asyncio
import logging
from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from iconix.errors import Unavailable
from iconix.game.decide import decide
from iconix.game.state.actions import Action, Actor, Drop, Return
from iconix.game.state.draft import Draft
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Reply
from iconix.serving import spawn
from iconix.store.redis.connection import Done, promise
from iconix.store.rooms.commits import Committed, Outcome, Rooms, Stale
from iconix.store.rooms.effects import Command
from iconix_gateway.rooms.replica import Replica

log = logging.getLogger(__name__)

_BATCH = 50
# A batch that has lost every race for this long is given up.
_CONTENTION_SECONDS = 2
_COMING_AND_GOING = (commands.Join, commands.Watch, commands.QuickPlay, Return, Drop)


class _Entry(NamedTuple):
    actor: Actor
    action: Action
    also: Sequence[Command]
    done: Done


class CommitQueue:
    """A peer has one action here at most, so the gateway's bound on connections is also this one's."""

    def __init__(self, replica: Replica, rooms: Rooms) -> None:
        self._replica = replica
        self._rooms = rooms
        self._playing: list[_Entry] = []
        self._coming_and_going: list[_Entry] = []
        self._running = False

    def submit(self, actor: Actor, action: Action, also: Sequence[Command] = ()) -> asyncio.Future[Reply]:
        """Settles once the change, with `also`, is in Redis and in the replica, or with why it is not."""
        future, done = promise()
        waiting = self._coming_and_going if isinstance(action, _COMING_AND_GOING) else self._playing
        waiting.append(_Entry(actor, action, also, done))
        if not self._running:
            self._running = True
            spawn(self._run())
        return future

    async def _run(self) -> None:
        while self._playing or self._coming_and_going:
            for waiting in (self._playing, self._coming_and_going):
                if batch := waiting[:_BATCH]:
                    del waiting[:_BATCH]
                    await self._settle(batch)
        self._running = False

    async def _settle(self, batch: list[_Entry]) -> None:
        outcomes: Sequence[Reply | Exception]
        try:
            outcomes = await self._commit(batch)
        except Exception as error:
            outcomes = [error] * len(batch)
        for entry, outcome in zip(batch, outcomes, strict=True):
            entry.done(outcome)

    async def _commit(self, batch: list[_Entry]) -> list[Reply | Refusal]:
        replica = self._replica
        deadline = monotonic() + _CONTENTION_SECONDS
        first = True
        while first or monotonic() < deadline:
            await replica.ready()
            draft, known = self._rooms.draft(replica.room), replica.room.position
            outcomes: list[Reply | Refusal] = []
            also: list[Command] = []
            for entry in batch:
                try:
                    outcomes.append(decide(draft, entry.actor, entry.action))
                    also += entry.also
                except Refusal as refusal:
                    outcomes.append(refusal)
            # After one attempt the replica is newer than every command in the batch, which is all that a
            # scan needs. Pinning again could starve a start in a room that people are streaming into.
            result = await self._send(draft, also, pinned=first and draft.scanned)
            if isinstance(result, Committed):
                if result.update:
                    await replica.reach(result.update.position, known)
                return outcomes
            await replica.reach(result.position, known)
            first = False
        log.debug("room_contended", extra={"actions": len(batch)})
        raise Unavailable

    def _send(self, draft: Draft, also: list[Command], *, pinned: bool) -> asyncio.Future[Committed | Stale]:
        future, done = promise()

        def learn(outcome: Outcome) -> None:
            done(outcome)
            self._replica.learn(draft, outcome)

        self._rooms.submit(draft, learn, also=also, pinned=pinned)
        return future
