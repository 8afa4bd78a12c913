"""Reaching one server with the login and TLS of `REDIS_URL`."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

from redis.asyncio import Connection, ConnectionPool, SSLConnection, UnixDomainSocketConnection
from redis.asyncio.cluster import ClusterParser
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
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


def pool(url: str, node: Node | None = None, *, read_timeout: float | None = DEADLINE) -> ConnectionPool:
    """Connections to the server that the URL names, or to another `node` of its cluster."""
    address = parse_redis_url(url)
    options: dict[str, Any] = {
        "db": address.db,
        "socket_timeout": read_timeout,
        "socket_connect_timeout": DEADLINE,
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
    kind = SSLConnection if address.tls else Connection
    return ConnectionPool(kind, host=host, port=port, **options, **address.tls or {})


async def close(connections: ConnectionPool) -> None:
    await connections.disconnect()
    if isinstance(connections, SentinelConnectionPool):
        for sentinel in connections.sentinel_manager.sentinels:
            await sentinel.aclose()


@contextlib.asynccontextmanager
async def visiting(url: str, node: Node | None = None) -> AsyncIterator[Any]:
    """One of redis-py's connections, for a few questions."""
    connections = pool(url, node)
    try:
        async with asyncio.timeout(2 * DEADLINE):
            yield await connections.get_connection()
    finally:
        await close(connections)


async def ask(connection: Any, *command: object) -> Any:
    await connection.send_command(*command)
    return await connection.read_response()
