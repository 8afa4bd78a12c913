"""Network addresses as an operator sees them: by tag, with the number of connections from each."""

import time
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from iconix.decks.studio.keys import address_tag
from iconix.store import keys
from iconix.store.redis.primaries import Primaries

CENSUS_SECONDS = 5
# From each gateway. An address outside these has too few connections to warn of.
_BUSIEST = 500
_FRESH_MS = 3 * CENSUS_SECONDS * 1000


class _Share(msgspec.Struct):
    at: int
    connections: int
    busiest: dict[str, int]


class Census(NamedTuple):
    gateways: int
    connections: int
    by_address: Counter[str]


def now() -> int:
    return round(time.time() * 1000)


def note_player(primaries: Primaries, player: str, address: str, life_ms: int) -> None:
    primaries.redis.send("HSET", keys.identity(player), "address", address_tag(address))
    primaries.redis.send("PEXPIRE", keys.identity(player), life_ms)


async def of_player(primaries: Primaries, player: str) -> str:
    found: bytes | None = await primaries.redis.ask("HGET", keys.identity(player), "address")
    return (found or b"").decode()


async def share(primaries: Primaries, connected: Iterable[str]) -> None:
    """Gives the census this gateway's part: the address of each of its connections."""
    counts = Counter(connected)
    busiest = {address_tag(address): count for address, count in counts.most_common(_BUSIEST)}
    own = msgspec.json.encode(_Share(now(), counts.total(), busiest))
    primaries.redis.send("HSET", keys.CENSUS, f"{now() // _FRESH_MS} {primaries.process_id}", own)
    primaries.redis.send("PEXPIRE", keys.CENSUS, _FRESH_MS)
    fields = await primaries.redis.ask("HKEYS", keys.CENSUS)
    if old := [field for field in fields if int(field.split()[0]) < now() // _FRESH_MS - 1]:
        await primaries.redis.ask("HDEL", keys.CENSUS, *old)


async def census(primaries: Primaries) -> Census:
    stored = await primaries.redis.ask("HGETALL", keys.CENSUS)
    # A field is a period and a gateway, so that old shares can be dropped unread. The later period counts.
    latest = {field.split()[1]: text for field, text in sorted(zip(stored[::2], stored[1::2], strict=True))}
    shares = [msgspec.json.decode(text, type=_Share) for text in latest.values()]
    fresh = [each for each in shares if each.at > now() - _FRESH_MS]
    by_address = sum((Counter(each.busiest) for each in fresh), Counter[str]())
    return Census(len(fresh), sum(each.connections for each in fresh), by_address)
