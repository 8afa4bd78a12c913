"""What follows in Redis from a draft besides its records: timers, expiry and indexes.

`tag` is that of the room's partition. No command touches a key that an earlier one may have emptied: while a
cluster moves the slot, that would stop the script halfway.
"""

from typing import NamedTuple, get_args

from iconix.game import timers
from iconix.game.hosting import tables
from iconix.game.queries import beat
from iconix.game.state.control import Control
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.state.room import Records
from iconix.protocol.shapes import Phase
from iconix.store import erasures, keys

# A verb, its one key, and arguments.
Command = list[str | int]

# The store's own timer: see `upkeep.py`.
RENEW_TIMER = "renew"
PHASES: tuple[Phase, ...] = get_args(Phase)

# Lua's `unpack` takes a few thousand values at most.
_CHUNK = 1000


class Lives(NamedTuple):
    """How long a room lasts with nothing happening in it, and a saved game with no host."""

    idle_ms: int
    saved_ms: int


def outliving(idle_ms: int) -> int:
    """The life of what rooms depend on, from its last renewal."""
    return 2 * idle_ms + 10_000


def of(draft: Draft, tag: str, lives: Lives, *, published: bool, next_look: int | None) -> list[Command]:
    """Callers need not be told of a timer that is due after their `next_look`."""
    if draft.ended:
        return _ending(draft, tag, lives)
    key, due = tag + keys.room(draft.code), timers.changes(draft)
    commands = _chunked("HDEL", key, [field for field, record in draft.writes.items() if record is None])
    if published:
        control = draft.control
        before = draft.room.control if draft.room.exists else None
        # Those who wait in a sleeping game do not keep it alive.
        if not (control.asleep and before and before.asleep):
            commands.append(["PEXPIRE", key, lives.saved_ms if control.saved else lives.idle_ms])
        if before is None:
            due[RENEW_TIMER] = draft.now + lives.idle_ms // 2
        elif control.saved and _kept_for(control) != _kept_for(before):
            due[RENEW_TIMER] = draft.now
        commands += _indexes(draft, tag, outliving(lives.idle_ms))
    foreseen = next_look is not None and all(at > next_look for at in due.values() if at)
    return commands + timer_changes(draft.code, tag, due, lives, foreseen=foreseen)


def _kept_for(control: Control) -> object:
    """When this changes in a saved game, so may what must be kept for it, or for how long."""
    return control.saved, control.asleep, control.deck, control.session


def timer_changes(
    code: str, tag: str, due: dict[str, int | None], lives: Lives, *, foreseen: bool
) -> list[Command]:
    key = tag + keys.TIMERS
    commands: list[Command] = [["ZADD", key, at, f"{code} {name}"] for name, at in due.items() if at]
    if commands and not foreseen:
        commands.append(["PEXPIRE", key, outliving(lives.idle_ms)])
        # A cluster behind a proxy has tags, but is listened to as one Redis.
        sharded = tag and not isinstance(tag, keys.SoleTag)
        commands.append(["SPUBLISH" if sharded else "PUBLISH", key, min(filter(None, due.values()))])
    return commands + _chunked("ZREM", key, [f"{code} {name}" for name, at in due.items() if not at])


def _indexes(draft: Draft, tag: str, life: int) -> list[Command]:
    commands: list[Command] = []
    # Reading the phase guards the calls, which a join must not collide with.
    may_differ = "control" in draft.writes or "calls" in draft.writes
    if may_differ and (after := _phase(draft)) != _phase(draft.room):
        commands += _unlisting(draft.code, tag, but=after)
        commands += _listing(tag + keys.phase(after), draft.code, life) if after else []
    members = [record for record in draft.writes.values() if isinstance(record, Member)]
    for lease in {member.lease for member in members} - {""}:
        commands += _listing(tag + keys.leased_rooms(lease), draft.code, life)
    if draft.control.public and (members or "control" in draft.writes or "roster" in draft.writes):
        commands += table_listing(draft, life)
    return commands


def _phase(room: Records) -> str:
    """A sleeping game is in none."""
    return beat.phase(room.control, room.calls) if room.exists and not room.control.asleep else ""


def table_listing(room: Records, life: int) -> list[Command]:
    if free := tables.free_seats(room):
        return [["ZADD", keys.TABLES, free, room.code], ["PEXPIRE", keys.TABLES, life]]
    return [["ZREM", keys.TABLES, room.code]]


def _ending(draft: Draft, tag: str, lives: Lives) -> list[Command]:
    control = draft.room.control if draft.room.exists else None
    due = timers.changes(draft) | {RENEW_TIMER: None}
    commands: list[Command] = [["DEL", tag + keys.room(draft.code)], *_unlisting(draft.code, tag)]
    if control and control.saved:
        # Its upkeep gives its share of the budget back.
        due[RENEW_TIMER] = draft.now
        commands += [
            ["DEL", tag + keys.reports(draft.code)],
            ["DEL", keys.logos(keys.logo_shelf(control.key))],
            *erasures.noting([erasures.game(control.key)], tag),
        ]
    if control and control.public:
        commands.append(["ZREM", keys.TABLES, draft.code])
    return commands + timer_changes(draft.code, tag, due, lives, foreseen=False)


def expired(code: str, tag: str) -> list[Command]:
    """What may be left in the indexes of a room that is gone."""
    return [*_unlisting(code, tag), ["ZREM", keys.TABLES, code]]


def _listing(key: str, code: str, life: int) -> list[Command]:
    return [["SADD", key, code], ["PEXPIRE", key, life]]


def _unlisting(code: str, tag: str, but: str = "") -> list[Command]:
    return [["SREM", tag + keys.phase(phase), code] for phase in PHASES if phase != but]


def _chunked(verb: str, key: str, words: list[str]) -> list[Command]:
    return [[verb, key, *words[start : start + _CHUNK]] for start in range(0, len(words), _CHUNK)]
