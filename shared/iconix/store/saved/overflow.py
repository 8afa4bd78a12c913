"""A saved game that has outgrown the budget while it was awake, and would now keep that for months."""

import asyncio

from iconix.errors import Unavailable
from iconix.game.decide import decide
from iconix.game.hosting.reports import collect
from iconix.game.state.actions import NOBODY, EndSession
from iconix.game.state.room import Room
from iconix.store.rooms.commits import Committed, Rooms
from iconix.store.saved import reports, saved_budget, upkeep


async def shed(rooms: Rooms, room: Room) -> bool:
    """End such a game's session as it falls asleep. Its far smaller report stays, if there is space."""
    if not (room.exists and room.control.asleep) or saved_budget.size(room) <= saved_budget.LEAST_BYTES:
        return False
    taken = await upkeep.bytes_taken(rooms, room)
    if (
        await saved_budget.note(rooms.primaries, room.code, taken, rooms.lives.saved_ms, regardless=False)
    ).fits:
        return False
    also = None
    if room.control.round:
        now = rooms.partition(room.code).clock.now()
        packed = await asyncio.to_thread(lambda: reports.pack(collect(room, now)))
        also = await reports.keeping(rooms, room.code, packed)
    draft = rooms.draft(room)
    decide(draft, NOBODY, EndSession())
    if not isinstance(await rooms.commit(draft, also=also or ()), Committed):
        # Its timer comes due again.
        raise Unavailable
    return True
