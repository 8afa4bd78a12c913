"""Reaching one server with the login and TLS of `REDIS_URL`."""

import asyncio
import contextlib
import ssl
from collections.abc import AsyncIterator, Mapping
from typing import Any

from redis.asyncio import Connection, ConnectionPool, SSLConnection, UnixDomainSocketConnection
from redis.asyncio.cluster import ClusterParser
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError

from iconix.redis_url import parse_redis_url

# With the wait for a batch, this keeps `unavailable` within 3 seconds.
DEADLINE = 2.0
_SENTINEL_DEADLINE = 0.5

FAILURES = (RedisError, OSError, TimeoutError)

# A cluster's node, by host and port.
Node = tuple[str, int]


class Unsuitable(RedisError):
    """Redis answers, but cannot run the game as it is set up. The text says why, and holds no secret."""


_send = AbstractConnection.send_packed_command


async def _send_or_report_loss(connection: AbstractConnection, *args: Any, **options: Any) -> None:
    """uvloop raises `RuntimeError` for a write to a socket that was reset, and redis-py passes it on."""
    try:
        await _send(connection, *args, **options)
    except RuntimeError as error:
        raise RedisConnectionError("Redis closed the connection.") from error


# On the base class, since redis-py chooses the class of some connections itself, such as a Sentinel's.
AbstractConnection.send_packed_command = _send_or_report_loss  # type: ignore[method-assign, assignment]


class SecureConnection(SSLConnection):
    """To a node that is announced by address, a certificate for the URL's own name will do as well."""

    def __init__(self, *, url_host: str, **options: Any) -> None:
        super().__init__(**options)
        self._url_host = self._expected = url_host

    async def _connect(self) -> None:
        self._expected = self._url_host if _is_address(self.host) else self.host
        try:
            await super()._connect()  # type: ignore[no-untyped-call]
        except ssl.SSLCertVerificationError:
            if self._expected == self.host:
                raise
            self._expected = self.host
            await super()._connect()  # type: ignore[no-untyped-call]

    def _connection_arguments(self) -> Mapping[str, Any]:
        return {**super()._connection_arguments(), "server_hostname": self._expected}


def _is_address(host: str) -> bool:
    return ":" in host or host.replace(".", "").isdecimal()


def pool(
    url: str,
    node: Node | None = None,
    *,
    read_timeout: float | None = DEADLINE,
    connect_timeout: float = DEADLINE,
) -> ConnectionPool:
    """Connections to the server that the URL names, or to another `node` of its cluster."""
    address = parse_redis_url(url)
    options: dict[str, Any] = {
        "db": address.db,
        "socket_timeout": read_timeout,
        "socket_connect_timeout": connect_timeout,
        "parser_class": ClusterParser,
        **address.login,
    }
    if address.path and not node:
        return ConnectionPool(connection_class=UnixDomainSocketConnection, path=address.path, **options)
    if address.service:
        tls = {"ssl": True, **address.tls} if address.tls else {}
        asking = {"socket_timeout": _SENTINEL_DEADLINE, **address.sentinel_login, **tls}
        sentinels = Sentinel(address.hosts, sentinel_kwargs=asking)  # type: ignore[no-untyped-call]
        return SentinelConnectionPool(address.service, sentinels, **options, **tls)  # type: ignore[no-untyped-call]
    host, port = node or address.hosts[0]
    if address.tls:
        options |= {"url_host": address.hosts[0][0], **address.tls}
    return ConnectionPool(SecureConnection if address.tls else Connection, host=host, port=port, **options)


async def close(connections: ConnectionPool) -> None:
    await connections.disconnect()
    if isinstance(connections, SentinelConnectionPool):
        for sentinel in connections.sentinel_manager.sentinels:
            await sentinel.aclose()


@contextlib.asynccontextmanager
async def visiting(url: str, node: Node | None = None, deadline: float = DEADLINE) -> AsyncIterator[Any]:
    """One of redis-py's connections, for a few questions."""
    connections = pool(url, node, read_timeout=deadline, connect_timeout=deadline)
    try:
        async with asyncio.timeout(2 * DEADLINE):
            yield await connections.get_connection()
    finally:
        await close(connections)


async def ask(connection: Any, *command: object) -> Any:
    await connection.send_command(*command)
    return await connection.read_response()
