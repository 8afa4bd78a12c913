"""Which public tables have a free seat.

The list is only a hint, since the rules decide who sits. Each commit that changes a table's people or deals
it a round writes its entry again, and so does a gateway that finds an entry wrong.
"""

from iconix.game.seating.seats import TABLE_SEATS
from iconix.game.state.room import Records
from iconix.store import keys, scripts
from iconix.store.rooms import effects
from iconix.store.rooms.commits import Rooms


async def reserve(rooms: Rooms, new_code: str) -> str:
    """The code of a table to try, which may not have been opened yet."""
    redis = rooms.primaries.redis
    if rooms.primaries.spared(keys.TABLES):
        return new_code
    life = effects.outliving(rooms.idle_ms)
    (code,) = await redis.evaluate(scripts.TABLE, [keys.TABLES], new_code, TABLE_SEATS, life)
    return str(code.decode())


def correct(rooms: Rooms, room: Records) -> None:
    rooms.primaries.redis.send_all(effects.table_listing(room, effects.outliving(rooms.idle_ms)))
