"""The limits on an address, counted in Redis so that they hold across gateways."""

from iconix.game.state.people import MEMBER
from iconix.protocol.refusals import Refusal
from iconix.store import keys, scripts
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms import codec

_MINUTE_MS = 60_000


async def spend(
    primaries: Primaries, kind: str, address: str, limit: int, cost: int = 1, period_ms: int = _MINUTE_MS
) -> bool:
    """Whether the address was still under its limit."""
    key = keys.allowance(kind, address)
    if primaries.spared(key):
        return True
    (allowed,) = await primaries.redis.evaluate(scripts.ALLOWANCE, [key], limit, cost, period_ms)
    return bool(allowed)


async def spend_room(primaries: Primaries, address: str, limit: int, cost: int = 1) -> None:
    if not await spend(primaries, "rooms", address, limit, cost):
        raise Refusal("too_many_rooms")


def count_room(primaries: Primaries, address: str, limit: int) -> None:
    """Spend for a room that is open already, so that nothing can be refused."""
    primaries.redis.run(scripts.ALLOWANCE, [keys.allowance("rooms", address)], limit, 1, _MINUTE_MS)


async def look_up(primaries: Primaries, address: str, limit: int, code: str | None, player: str) -> bool:
    """Whether the room exists. A miss, or something that is no code at all, counts against the address.

    Past the limit even a hit is refused, so that guessing learns nothing. Whoever the room knows is let by.
    """
    position = known = None
    if code:
        key = primaries.of(code).tag + keys.room(code)
        position, known = await primaries.redis.ask("HMGET", key, codec.POSITION, MEMBER + player)
    if not known and not await spend(primaries, "codes", address, limit, cost=int(not position)):
        raise Refusal("too_many_codes")
    return bool(position or known)
