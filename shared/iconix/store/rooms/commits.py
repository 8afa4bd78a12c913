"""Loading rooms and committing drafts. The commits of one turn of the event loop share a round trip."""

import asyncio
import os
import random
from binascii import b2a_base64
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec import Raw, Struct

from iconix import metrics
from iconix.errors import Unavailable
from iconix.game.state.draft import Draft, Limits
from iconix.game.state.marks import MARKS
from iconix.game.state.room import Room
from iconix.settings import Settings
from iconix.store import keys, scripts
from iconix.store.redis.connection import promise
from iconix.store.redis.primaries import Partition, Primaries
from iconix.store.redis.subscriber import Receiver
from iconix.store.rooms import codec, effects, formats, leases
from iconix.store.rooms.codec import Sending, Update
from iconix.store.rooms.timers import TICK_MS

# A commit that Redis reaches later than this after its decision is void. So a frozen process or a hung
# Redis never acts on an old reading of the clock, nor long after a player was told `unavailable`.
SHELF_LIFE_MS = 1500
# Redis does nothing else during a batch.
_BATCH = 250
_REMOVALS = ("DEL", "SREM", "ZREM")
# Fields and values in one turn of the event loop, so that a crowd's room holds up no other.
_DECODED_AT_ONCE = 600

RANDOM = random.SystemRandom()
_pack = msgspec.msgpack.Encoder().encode


class Committed(Struct, frozen=True, gc=False):
    """`update` is None where nothing was published. `foreign` is as in `Update`."""

    revision: str
    update: Update | None
    foreign: dict[str, bytes]


class Stale(Struct, frozen=True, gc=False):
    """Nothing was written. `found` has what Redis holds for the guarded fields that differ."""

    position: str
    found: dict[str, bytes | None]


Outcome = Committed | Stale | Unavailable


class _Queued(Struct, frozen=True):
    """`commit` is for `commit.lua`, and has the `commands`. `hints`, for other slots, follow it."""

    key: str
    commit: list[Any]
    commands: Sequence[effects.Command]
    hints: Sequence[effects.Command]
    draft: Draft
    revision: str
    sendings: Sequence[Sending]
    foreign: dict[str, bytes]
    done: Callable[[Outcome], None]


def _revisions() -> Iterator[str]:
    """Many from each call to the system."""
    while True:
        text = b2a_base64(os.urandom(6 * 256), newline=False).decode()
        for start in range(0, len(text), codec.REVISION_LENGTH):
            yield text[start : start + codec.REVISION_LENGTH]


class Rooms:
    def __init__(self, primaries: Primaries, settings: Settings) -> None:
        self.primaries = primaries
        self.partition = primaries.of
        self.idle_ms = int(settings.room_idle_seconds * 1000)
        self.lives = effects.Lives(self.idle_ms, int(settings.saved_idle_days * 86_400_000))
        grace_ms = int(settings.host_grace_seconds * 1000)
        self.limits = Limits(settings.max_players, settings.max_watchers, grace_ms, TICK_MS)
        self._redis = primaries.redis
        self._revisions = _revisions()
        self._queues: dict[Partition, list[_Queued]] = {}

    def key(self, code: str) -> str:
        return self.partition(code).tag + keys.room(code)

    def draft(self, room: Room) -> Draft:
        return Draft(room, self.partition(room.code).clock.now(), self.limits, RANDOM)

    def fetch(self, code: str, done: Callable[[Room | Unavailable], None]) -> None:
        """Read a whole room. One that does not exist comes back empty."""

        def decode(room: Room, start: int, reply: Any) -> None:
            try:
                if isinstance(reply, Unavailable):
                    raise reply
                codec.absorb_all(room, reply[start : start + _DECODED_AT_ONCE])
            except Unavailable as error:
                done(error)
                return
            if start + _DECODED_AT_ONCE < len(reply):
                asyncio.get_running_loop().call_soon(decode, room, start + _DECODED_AT_ONCE, reply)
            else:
                done(room)

        # Commits that were submitted before must be in what is read: their replies may come before `done`.
        self._flush()
        self._redis.send("HGETALL", self.key(code), done=partial(decode, Room(code), 0))

    async def load(self, code: str) -> Room:
        future, done = promise()
        self.fetch(code, done)
        room: Room = await future
        return room

    async def control_of(self, code: str) -> Room:
        """The room with no other record."""
        return codec.part(code, ["control"], await self._redis.ask("HMGET", self.key(code), "control"))

    async def positions(self, codes: Sequence[str]) -> list[str]:
        """Of rooms in one partition."""
        replies = await self._redis.evaluate(scripts.POSITIONS, [self.key(code) for code in codes])
        return [position.decode() for position in replies]

    def follow(self, code: str, receive: Receiver) -> None:
        """Hear the room's channel: its updates, and its announcements."""
        self.primaries.channels.subscribe(self.key(code), receive)

    async def following(self, code: str) -> None:
        """Wait a moment for Redis to confirm `follow`."""
        await self.primaries.channels.confirmed(self.key(code))

    def after_each_gap(self, call: Callable[[], None]) -> None:
        """`call` whenever the channels flow again after messages may have been missed."""
        self.primaries.channels.on_gap = call

    def unfollow(self, code: str) -> None:
        self.primaries.channels.unsubscribe(self.key(code))

    def vacate(self, code: str) -> None:
        """This gateway holds no seat in the room any more."""
        leases.vacate(self.primaries, self.partition(code).lease, code)

    def announce(self, code: str, name: str, payload: bytes) -> None:
        """Publish an event that changes nothing. It has no position, so nobody notices if it is lost."""
        self._redis.publish(self.key(code), codec.announcement(name, payload))

    def submit(
        self,
        draft: Draft,
        done: Callable[[Outcome], None],
        *,
        also: Sequence[effects.Command] = (),
        pinned: bool = False,
        next_look: int | None = None,
    ) -> None:
        """Commit `draft` and the commands `also`. With `pinned`, the room must not have moved at all.

        `next_look` is a time by which every caller will look at the timers again.
        A draft that changes nothing is committed too: that proves that its replies were true.
        """
        room, partition = draft.room, self.partition(draft.code)
        tag, revision = partition.tag, next(self._revisions)
        if draft.writes.get("control"):
            formats.stamp(draft)
        encoded: dict[str, bytes | None] = {}
        sets: list[str] = []
        published = bool(draft.notes)
        for field, record in draft.writes.items():
            encoded[field] = data = None if record is None else codec.encode(room, field, record)
            if data and not draft.ended:
                sets += field, revision + data.decode()
            published = published or not field.startswith(MARKS)

        rest: list[Any] = []
        sendings: Sequence[Sending] = ()
        commands: Sequence[effects.Command] = ()
        hints: Sequence[effects.Command] = ()
        if published or also or draft.fired or len(sets) < 2 * len(encoded):
            commands = [*effects.of(draft, tag, self.lives, published=published, next_look=next_look), *also]
            if tag:
                hints = [command for command in commands if not str(command[1]).startswith(tag)]
                commands = [command for command in commands if str(command[1]).startswith(tag)]
            rest = [commands]
        if published:
            sendings = [codec.sending(note) for note in draft.notes]
            writes = {field: data and Raw(data) for field, data in encoded.items()}
            rest += revision, codec.to_json((writes, sendings)).decode()

        guards = [codec.POSITION, *draft.reads], [room.revisions.get(field, "") for field in draft.reads]
        deadline, position = draft.now + SHELF_LIFE_MS, room.position if pinned else ""
        key = tag + keys.room(draft.code)
        commit = [key, deadline, position, *guards, sets, *rest]
        kept = {field: data for field in room.foreign if (data := encoded.get(field))}

        if not self._queues:
            asyncio.get_running_loop().call_soon(self._flush)
        queued = _Queued(key, commit, commands, hints, draft, revision, sendings, kept, done)
        self._queues.setdefault(partition, []).append(queued)

    async def commit(self, draft: Draft, *, also: Sequence[effects.Command] = ()) -> Committed | Stale:
        future, done = promise()
        self.submit(draft, done, also=also)
        outcome: Committed | Stale = await future
        return outcome

    def _flush(self) -> None:
        queues, self._queues = self._queues, {}
        for partition, queue in queues.items():
            for batch in _batches(queue, may_move=bool(partition.tag)):
                touched = {queued.key for queued in batch}
                touched.update(str(command[1]) for queued in batch for command in queued.commands)
                arguments = self._redis.publishing, _pack([queued.commit for queued in batch])
                self._redis.run(scripts.COMMIT, [*touched], *arguments, done=partial(self._settle, batch))

    def _settle(self, batch: list[_Queued], replies: Any) -> None:
        for index, queued in enumerate(batch):
            try:
                outcome = replies if isinstance(replies, Unavailable) else _outcome(queued, replies[index])
                if queued.hints and isinstance(outcome, Committed):
                    self._redis.send_all(queued.hints)
                queued.done(outcome)
            except Exception as error:
                # One room's fault must not leave the rest of the batch unanswered.
                asyncio.get_running_loop().call_exception_handler({"message": "commit", "exception": error})


def _batches(queue: list[_Queued], *, may_move: bool) -> Iterator[list[_Queued]]:
    """In a slot that is being moved, a script stops at a key that is gone. So a removal ends its batch."""
    start = 0
    for end, queued in enumerate(queue, 1):
        commands = queued.commands if may_move else ()
        if end in (start + _BATCH, len(queue)) or any(each[0] in _REMOVALS for each in commands):
            yield queue[start:end]
            start = end


def _outcome(queued: _Queued, reply: Any) -> Outcome:
    if reply == 1:
        return Committed(queued.revision, None, queued.foreign)
    if reply[0] == 1:
        before, position = reply[1].decode(), reply[2].decode()
        update = Update(before, position, queued.draft.writes, list(queued.sendings), queued.foreign)
        return Committed(queued.revision, update, queued.foreign)
    metrics.COMMIT_RETRIES.inc()
    return Stale(reply[1].decode(), {reply[n].decode(): reply[n + 1] for n in range(2, len(reply), 2)})
