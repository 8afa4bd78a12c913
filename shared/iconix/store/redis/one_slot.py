"""A plain redis-py client for arq and the decks, which know nothing of clusters.

On a cluster its connections go to the primary that holds one slot, and put that slot's hash tag before each
key. So transactions, scripts and INFO work as on one Redis. A key is any `str` argument that starts with one
of the project's prefixes, which takes in arq's fixed names.
"""

from typing import Any

from redis.asyncio import Connection, ConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff
from redis.exceptions import ConnectionError as RedisConnectionError

from iconix.store.redis import servers
from iconix.store.redis.servers import SecureConnection
from iconix.store.redis.slots import REDIRECTIONS, SlotMap, slot

_PREFIXES = ("iconix:", "arq:")
_RETRY_SECONDS = 0.1


class _Moving(RedisConnectionError):
    """The slot is elsewhere, or on its way. Nothing was done, so redis-py connects anew and tries again."""


class _Connection(Connection):
    def __init__(self, *, slot_map: SlotMap, tag: str, **options: Any) -> None:
        retry = Retry(ConstantBackoff(_RETRY_SECONDS), int(servers.DEADLINE / _RETRY_SECONDS), (_Moving,))
        super().__init__(retry=retry, retry_on_error=[_Moving], **options)
        self._slot_map = slot_map
        self._tag = tag

    async def connect(self) -> None:
        if not self.is_connected:
            await self._slot_map.refresh(silent=[(self.host, self.port)])
            self.host, self.port = self._slot_map.owners.get(slot(self._tag), (self.host, self.port))
        await super().connect()  # type: ignore[no-untyped-call]

    def pack_command(self, *args: Any) -> list[bytes]:
        if tag := self._slot_map.tag(self._tag):
            args = tuple(
                tag + arg if isinstance(arg, str) and arg.startswith(_PREFIXES) else arg for arg in args
            )
        return super().pack_command(*args)

    async def read_response(self, *args: Any, **options: Any) -> Any:
        try:
            return await super().read_response(*args, **options)
        except REDIRECTIONS as error:
            raise _Moving from error


class _SecureConnection(_Connection, SecureConnection):
    pass


_KINDS: dict[type, type[Connection]] = {Connection: _Connection, SecureConnection: _SecureConnection}


def pool(url: str, tag: str, read_timeout: float | None) -> ConnectionPool:
    plain = servers.pool(url, read_timeout=read_timeout)
    # Neither a Unix socket nor Sentinel leads to a cluster.
    if kind := _KINDS.get(plain.connection_class):
        return ConnectionPool(kind, slot_map=SlotMap(url), tag=tag, **plain.connection_kwargs)
    return plain
