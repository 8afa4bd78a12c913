"""Tokens, and what Redis knows of their holders.

A token is 128 random bits and a checksum, and a player's id is a hash of it. So no token is stored, and a
player stays the same person, seats and bans included, through anything that Redis forgets.
"""

import re
import secrets
from collections.abc import Iterable
from hashlib import blake2b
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

    async def hello(self, player: str) -> Known:
        """Make a new connection the player's newest. The gateway of the one before is told."""
        stamp, name, room, former_gateway = await self._redis.evaluate(
            scripts.HELLO, [keys.identity(player)], self._channel, self._life
        )
        if former_gateway:
            self._redis.publish(former_gateway.decode(), f"taken {player} {stamp}".encode())
        return Known(stamp, name and name.decode(), room and room.decode())

    def introduce(self, player: str) -> int:
        """`hello` for a token made this moment, of which there is nothing to learn but its stamp."""
        key = keys.identity(player)
        holder = self._redis.holder(key)
        stamp = (holder.connection if holder else self._primaries.home).clock.now()
        self._redis.send("HSET", key, "stamp", stamp, "gateway", self._channel)
        self._redis.send("PEXPIRE", key, self._life)
        return stamp

    def goodbye(self, player: str, stamp: int) -> None:
        self._redis.run(scripts.GOODBYE, [keys.identity(player)], stamp, _NAME_KEPT_MS)

    def noting(self, player: str, **facts: str | None) -> list[effects.Command]:
        """The commands that store a player's `name` or `room`, to commit with the change that sets them."""
        key = keys.identity(player)
        words = [word for field, value in facts.items() if value for word in (field, value)]
        return [["HSET", key, *words], ["PEXPIRE", key, self._life]]

    def remind(self, seated: Iterable[tuple[str, str]], returned: Iterable[Partition]) -> None:
        """Store players' rooms again on a cluster's primaries that are back, and may have missed them."""
        holders = {self._redis.holder(partition.tag) for partition in returned if partition.tag}
        for player, room in seated if holders else ():
            if self._redis.holder(keys.identity(player)) in holders:
                self._redis.send_all(self.noting(player, room=room))

    async def rename(self, player: str, name: str) -> None:
        store, _ = self.noting(player, name=name)
        self._redis.send_all([store])
        await self._redis.ask("PEXPIRE", keys.identity(player), self._life)
