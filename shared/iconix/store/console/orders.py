"""What operators have told every gateway: the notice, the blocked addresses, and to drop cached pictures.

A change is published, so that it arrives in order with the rooms' events. Gateways also read the hash every
`READ_SECONDS`, in case they missed that.
"""

import secrets
from collections.abc import Callable

import msgspec

from iconix.decks.studio.refusals import Refused
from iconix.store import keys
from iconix.store.console.addresses import now
from iconix.store.redis.connection import promise
from iconix.store.redis.primaries import Primaries

READ_SECONDS = 2
MOST_BLOCKS = 200
LONGEST_BLOCK_DAYS = 90
_BLOCK = "block:"


class Orders(msgspec.Struct, frozen=True):
    """`takedown` is new whenever something that gateways may have cached is gone. `blocks` has their ends."""

    notice: str = ""
    takedown: str = ""
    blocks: dict[str, int] = {}


async def read(primaries: Primaries) -> Orders:
    words = [word.decode() for word in await primaries.redis.ask("HGETALL", keys.ORDERS)]
    fields = dict(zip(words[::2], words[1::2], strict=True))
    blocks = {name.removeprefix(_BLOCK): int(end) for name, end in fields.items() if name.startswith(_BLOCK)}
    return Orders(fields.get("notice", ""), fields.get("takedown", ""), blocks)


def follow(primaries: Primaries, obey: Callable[[Orders], None]) -> None:
    primaries.channels.subscribe(keys.ORDERS, lambda text: obey(msgspec.json.decode(text, type=Orders)))


async def set_notice(primaries: Primaries, text: str) -> None:
    await _change(primaries, "notice", text)


async def drop_caches(primaries: Primaries) -> None:
    await _change(primaries, "takedown", secrets.token_hex(8))


async def block(primaries: Primaries, address: str, until: int) -> None:
    blocks = (await read(primaries)).blocks
    if over := [_BLOCK + each for each, end in blocks.items() if end <= now()]:
        await primaries.redis.ask("HDEL", keys.ORDERS, *over)
    if address not in blocks and len(blocks) - len(over) >= MOST_BLOCKS:
        text = f"{MOST_BLOCKS} addresses are blocked, which is the limit. Lift a block first."
        raise Refused("invalid", text, limit=MOST_BLOCKS)
    await _change(primaries, _BLOCK + address, str(until))


async def unblock(primaries: Primaries, address: str) -> None:
    await _change(primaries, _BLOCK + address, "")


async def _change(primaries: Primaries, field: str, value: str) -> None:
    redis = primaries.redis
    await (redis.ask("HSET", keys.ORDERS, field, value) if value else redis.ask("HDEL", keys.ORDERS, field))
    await redis.ask("PEXPIRE", keys.ORDERS, LONGEST_BLOCK_DAYS * 86_400_000)
    published, done = promise()
    redis.publish(keys.ORDERS, msgspec.json.encode(await read(primaries)), done)
    await published
