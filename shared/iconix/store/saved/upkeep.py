"""Keeping alive what a room depends on, and clearing up after one that is gone.

A room's renew timer fires twice in its idle life, and at once when a saved game changes or falls asleep. A
sleeping game then has no timer at all.
"""

from iconix.game.queries import history
from iconix.game.state.draft import Draft
from iconix.game.state.room import Room
from iconix.game.timers import TIMED
from iconix.store import keys
from iconix.store.decks.pictures import LONGEST_POINTER, size_of
from iconix.store.rooms import effects
from iconix.store.rooms.commits import Committed, Rooms
from iconix.store.saved import reports, saved_budget


def life_of_dependents(rooms: Rooms, room: Room) -> int:
    """For how long from now whatever the room needs must last, even if this is its last upkeep."""
    return effects.outliving(rooms.idle_ms) + (rooms.lives.saved_ms if room.control.saved else 0)


def soon(rooms: Rooms, code: str) -> list[effects.Command]:
    """The commands that make the room's upkeep due now."""
    return _next_at(rooms, code, rooms.partition(code).clock.now())


def _next_at(rooms: Rooms, code: str, at: int | None) -> list[effects.Command]:
    tag = rooms.partition(code).tag
    return effects.timer_changes(code, tag, {effects.RENEW_TIMER: at}, rooms.lives, foreseen=False)


async def editions_in_use(rooms: Rooms, room: Room) -> set[str]:
    abouts = await reports.listed(rooms, room.code) if room.control.saved else []
    return {deck.version for deck in history.decks_in_use(room)}.union(*(about.editions for about in abouts))


async def renew(rooms: Rooms, room: Room) -> bool:
    """Fire a whole room's renew timer. This is no activity: it leaves the room's own expiry as it is."""
    if not room.exists:
        await saved_budget.note(rooms.primaries, room.code, 0, 0)
        draft = rooms.draft(room)
        draft.fired.update(TIMED)
        # The code may have been given to a new room since.
        draft.reads.add("control")
        cleared = effects.expired(room.code, rooms.partition(room.code).tag)
        return await _commit(rooms, draft, cleared + _next_at(rooms, room.code, None))

    expires_in = max(0, await rooms.primaries.redis.ask("PTTL", rooms.key(room.code)))
    life = effects.outliving(rooms.idle_ms)
    also: list[effects.Command] = [["PEXPIRE", keys.identity(seat.id), life] for seat in room.seats()]
    if room.control.saved:
        also += await _keep_saved(rooms, room, expires_in + (0 if room.control.asleep else rooms.idle_ms))
    draft = rooms.draft(room)
    wait = min(rooms.idle_ms // 2, expires_in + 100)
    also += _next_at(rooms, room.code, None if draft.control.asleep else draft.now + wait)
    return await _commit(rooms, draft, also)


async def bytes_taken(rooms: Rooms, room: Room) -> int:
    """By a saved game, with its reports and logos."""
    redis, logos = rooms.primaries.redis, keys.logos(keys.logo_shelf(room.control.key))
    taken = saved_budget.size(room) + sum(about.size for about in await reports.listed(rooms, room.code))
    for name in await redis.ask("HKEYS", logos):
        # One in the picture store counts the same: this budget is what bounds logos there too.
        size = await redis.ask("HSTRLEN", logos, name)
        taken += size if size > LONGEST_POINTER else size_of(await redis.ask("HGET", logos, name) or b"")
    return taken


async def _keep_saved(rooms: Rooms, room: Room, life: int) -> list[effects.Command]:
    redis = rooms.primaries.redis
    logos = keys.logos(keys.logo_shelf(room.control.key))
    # What an awake game holds cannot be refused. It is counted if it fits, and judged when it sleeps.
    taken = await bytes_taken(rooms, room)
    if not (
        await saved_budget.note(rooms.primaries, room.code, taken, life, regardless=room.control.asleep)
    ).fits:
        await saved_budget.reserve(rooms.primaries, room.code, 0, life)
    # Not left to follow the commit: a sleeping game would have no second chance.
    await redis.ask("PEXPIRE", logos, life)
    return [["PEXPIRE", reports.key(rooms, room.code), life]]


async def _commit(rooms: Rooms, draft: Draft, also: list[effects.Command]) -> bool:
    return isinstance(await rooms.commit(draft, also=also), Committed)
