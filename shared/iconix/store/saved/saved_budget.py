"""What saved games take of Redis together.

A gateway reserves before a game is saved or given a logo. Each game's upkeep then notes what it really takes,
so an entry that was lost or is wrong is put right at the game's next use.
"""

from typing import NamedTuple

from iconix.game.state.room import Room
from iconix.store import keys, scripts
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms import codec

# Redis's own bytes for a field of a hash, and for a game's keys and entries.
_FIELD_BYTES = 100
_GAME_BYTES = 1000
# Every game counts for at least this, so that a class can always play in it and keep a report.
LEAST_BYTES = 16_000


class Usage(NamedTuple):
    fits: bool
    over_share: bool
    size: int
    games: int


def size(room: Room) -> int:
    """About what a room takes, without its reports and logo."""
    records = sum(_FIELD_BYTES + len(codec.to_json(room.get(field))) for field in room.revisions)
    return max(LEAST_BYTES, _GAME_BYTES + records)


async def reserve(
    primaries: Primaries, code: str, more: int, life_ms: int, budget: int | None = None, holder: str = ""
) -> Usage:
    """With no `budget`, the one that a gateway last gave holds. A game keeps its first `holder`."""
    return await _run(primaries, code, f"+{more}", life_ms, budget, holder=holder)


async def note(
    primaries: Primaries, code: str, taken: int, life_ms: int, *, regardless: bool = True
) -> Usage:
    return await _run(primaries, code, str(taken), life_ms, None, regardless)


async def usage(primaries: Primaries, budget: int) -> Usage:
    return await _run(primaries, "", "0", 0, budget)


async def _run(
    primaries: Primaries,
    code: str,
    amount: str,
    life_ms: int,
    budget: int | None,
    regardless: bool = False,
    holder: str = "",
) -> Usage:
    arguments = code, amount, life_ms, "" if budget is None else budget, int(regardless), holder
    names = [keys.SAVED_COSTS, keys.SAVED_ENDS]
    fits, over, total, games = await primaries.redis.evaluate(scripts.SAVED_BUDGET, names, *arguments)
    return Usage(bool(fits), bool(over), total, games)
