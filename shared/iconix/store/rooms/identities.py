"""Tokens, and what Redis knows of their holders.

A token is 128 random bits and a checksum, and a player's id is a hash of it. So no token is stored, and a
player stays the same person, seats and bans included, through anything that Redis forgets.

The only name here is the one chosen outside any room, `menu_name`. A name given to a room is in that room
alone. Release 88b4819 kept both kinds in the field `name`, which is therefore never read.
"""

import re
import secrets
from collections.abc import Iterable
from hashlib import blake2b
from time import monotonic
from typing import NamedTuple

from iconix.store import keys, scripts
from iconix.store.redis.primaries import Partition, Primaries
from iconix.store.rooms import effects

_TOKEN = re.compile(r"[0-9a-f]{40}")
_CHECKED = 32
# How long the name of someone without a seat outlives their connection.
_NAME_KEPT_MS = 3_600_000


def _checksum(secret: str) -> str:
    return blake2b(secret.encode(), person=b"iconix token", digest_size=4).hexdigest()


def new_token() -> str:
    secret = secrets.token_hex(_CHECKED // 2)
    return secret + _checksum(secret)


def is_token(text: object) -> bool:
    return (
        isinstance(text, str)
        and bool(_TOKEN.fullmatch(text))
        and text[_CHECKED:] == _checksum(text[:_CHECKED])
    )


def player_id(token: str) -> str:
    return blake2b(token.encode(), person=b"iconix player", digest_size=10).hexdigest()


class Known(NamedTuple):
    """`room` is only a hint of where to look for a seat."""

    stamp: int
    name: str | None
    room: str | None


class Identities:
    def __init__(self, primaries: Primaries, idle_ms: int) -> None:
        self._primaries = primaries
        self._redis = primaries.redis
        self._channel = keys.gateway(primaries.process_id)
        self._life = effects.outliving(idle_ms)

    async def hello(self, player: str, opened_at: float) -> Known | None:
        """Make a connection the player's newest, and tell the gateway of the one before.

        None if the newest was opened after this one, whose time is on the monotonic clock.
        """
        key = keys.identity(player)
        stamp, name, room, former_gateway = await self._redis.evaluate(
            scripts.HELLO, [key], self._channel, self._life, self._stamp(key, opened_at)
        )
        if former_gateway:
            self._redis.publish(former_gateway.decode(), f"taken {player} {stamp}".encode())
        return Known(stamp, name and name.decode(), room and room.decode()) if stamp else None

    def introduce(self, player: str, opened_at: float) -> int:
        """`hello` for a token made this moment, of which there is nothing to learn but its stamp."""
        key = keys.identity(player)
        stamp = self._stamp(key, opened_at)
        self._redis.send("HSET", key, "stamp", stamp, "gateway", self._channel)
        self._redis.send("PEXPIRE", key, self._life)
        return stamp

    def _stamp(self, key: str, opened_at: float) -> int:
        holder = self._redis.holder(key)
        clock = (holder.connection if holder else self._primaries.home).clock
        return clock.now() - int(1000 * (monotonic() - opened_at))

    def goodbye(self, player: str, stamp: int) -> None:
        self._redis.run(scripts.GOODBYE, [keys.identity(player)], stamp, _NAME_KEPT_MS)

    def noting(self, player: str, room: str) -> list[effects.Command]:
        """The commands that store a player's room, to commit with the change that seats them."""
        key = keys.identity(player)
        return [["HSET", key, "room", room], ["PEXPIRE", key, self._life]]

    def remind(self, seated: Iterable[tuple[str, str]], returned: Iterable[Partition]) -> None:
        """Store players' rooms again on a cluster's primaries that are back, and may have missed them."""
        holders = {self._redis.holder(partition.tag) for partition in returned if partition.tag}
        for player, room in seated if holders else ():
            if self._redis.holder(keys.identity(player)) in holders:
                self._redis.send_all(self.noting(player, room))

    async def rename(self, player: str, name: str) -> None:
        self._redis.send("HSET", keys.identity(player), "menu_name", name)
        await self._redis.ask("PEXPIRE", keys.identity(player), self._life)
