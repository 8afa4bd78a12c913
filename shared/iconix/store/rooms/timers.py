"""Taking a partition's timers when they are due, and hearing of new ones."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from iconix.errors import Unavailable
from iconix.game.state.room import Room
from iconix.game.timers import AWAY, CALL, CALL_RECORDS, TIMED
from iconix.store import keys, scripts
from iconix.store.redis.primaries import Partition, Primaries
from iconix.store.rooms import codec
from iconix.store.rooms.effects import RENEW_TIMER

log = logging.getLogger(__name__)

# Callers look only on ticks of Redis's clock, so that many timers share a round trip. The rules put each
# call on one.
TICK_MS = 100
# How long a timer is one caller's alone, and so the most that a caller's death delays it.
HELD_MS = 400
_AT_ONCE = 250
_KINDS = f" {' '.join((*TIMED, RENEW_TIMER, AWAY.rstrip(':')))} "


class Due(NamedTuple):
    """For a call, `room` has the records that it needs. For any other timer it has none."""

    timer: str
    at: int
    room: Room


class Taken(NamedTuple):
    due: list[Due]
    next_due: int | None


def take(primaries: Primaries, partition: Partition, done: Callable[[Taken | Unavailable], None]) -> None:
    """Those due by the next tick. Taking them ahead lets a tick's commits and its look share a round trip."""

    def read(reply: Any) -> None:
        if isinstance(reply, Unavailable):
            done(reply)
            return
        next_due, found = reply
        due, calls = [], []
        for name, at in found:
            code, _, timer = name.decode().partition(" ")
            if timer == CALL:
                calls.append((code, at))
            else:
                due.append(Due(timer, at, Room(code)))
        awaited = len(calls)

        def add_call(code: str, at: int, records: Any) -> None:
            nonlocal awaited
            awaited -= 1
            try:
                if isinstance(records, Unavailable):
                    raise records
                due.append(Due(CALL, at, codec.part(code, CALL_RECORDS, records)))
            except Unavailable:
                # Redis has gone, or it is a later release's room. Either way the timer comes due again.
                log.debug("room_unreadable")
            if not awaited:
                done(Taken(due, next_due or None))

        # The script cannot read these itself, since it would have to name the rooms before it had found them.
        for code, at in calls:
            room = partition.tag + keys.room(code)
            primaries.redis.send("HMGET", room, *CALL_RECORDS, done=partial(add_call, code, at))
        if not calls:
            done(Taken(due, next_due or None))

    arguments = _AT_ONCE, HELD_MS, _KINDS, TICK_MS
    primaries.redis.run(scripts.DUE, [partition.tag + keys.TIMERS], *arguments, done=read)


def listen(primaries: Primaries, partition: Partition, hear: Callable[[int], None]) -> None:
    """`hear` gets the due time of each timer that callers could not have foreseen."""
    primaries.channels.subscribe(partition.tag + keys.TIMERS, lambda message: hear(int(message)))


def put_off(primaries: Primaries, code: str, names: Sequence[str], wait_ms: int) -> None:
    """Of timers just taken. No rule is asked: firing a timer early or late is harmless."""
    partition = primaries.of(code)
    due = str(partition.clock.now() + wait_ms)
    words = [word for name in names for word in (due, f"{code} {name}")]
    primaries.redis.send("ZADD", partition.tag + keys.TIMERS, "XX", *words)


async def drop_if_orphaned(primaries: Primaries, code: str, names: Sequence[str]) -> None:
    """Of timers that this release does not know, and so did not remove with their room."""
    tag = primaries.of(code).tag
    if not await primaries.redis.ask("EXISTS", tag + keys.room(code)):
        primaries.redis.send("ZREM", tag + keys.TIMERS, *(f"{code} {name}" for name in names))
