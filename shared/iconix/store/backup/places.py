"""Which keys a backup holds, where each belongs, and redis-py's client for one Redis or a cluster."""

import contextlib
import re
from collections.abc import AsyncIterator
from typing import Any, Literal

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import OutOfMemoryError, RedisClusterException, RedisError

from iconix.errors import StartupError
from iconix.redis_url import parse_redis_url
from iconix.store import keys
from iconix.store.redis import connect, servers
from iconix.store.redis.slots import SlotMap

# An index lists many decks, so restoring adds to it. Any other key is restored whole, or left as it is.
Role = Literal["game", "reports", "logo", "edition", "deck", "index"]
_ROLES: dict[Role, re.Pattern[str]] = {
    "game": re.compile(r"iconix:\{(\w+)\}:room"),
    "reports": re.compile(r"iconix:\{(\w+)\}:reports"),
    "logo": re.compile(keys.logos(r"\w+")),
    "edition": re.compile(r"iconix:decks:1:edition:\w+"),
    "deck": re.compile(r"iconix:\{studio\}:1:deck:[\w-]+"),
    "index": re.compile(r"iconix:decks:1:(catalogue|catalogue:2|holds)|iconix:\{studio\}:1:(costs|due)"),
}
# A deck may be on its way over a home connection.
_TIMEOUT = 60


def role(key: str) -> Role | None:
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(key)), None)


def code_in(key: str) -> str:
    return key[key.index("{") + 1 : key.index("}")]


def untagged(key: str) -> str:
    return re.sub(r"^\{\w+\}", "", key)


def placed(key: str, redis: object) -> str:
    """The key as this Redis has it."""
    if not isinstance(redis, RedisCluster) or role(key) == "logo":
        return key
    if role(key) in ("game", "reports"):
        return keys.CLUSTER_TAGS[keys.partition_number(code_in(key), len(keys.CLUSTER_TAGS))] + key
    return keys.DECKS_TAG + key


@contextlib.asynccontextmanager
async def client(url: str) -> AsyncIterator[Any]:
    """Any failure of Redis becomes a `StartupError`."""
    where = parse_redis_url(url)
    if not await connect.check(url):
        raise StartupError(f"Redis at {where} does not answer: start it, or correct REDIS_URL.")
    try:
        await (slot_map := SlotMap(url)).refresh()
        redis: Any = Redis.from_pool(servers.pool(url, read_timeout=_TIMEOUT))
        if slot_map.clustered:
            options: dict[str, Any] = {**where.login, **({"ssl": True, **where.tls} if where.tls else {})}
            redis = RedisCluster(*where.hosts[0], socket_timeout=_TIMEOUT, **options)
        async with redis:
            yield redis
    except (RedisError, RedisClusterException) as error:
        cause = "is full" if isinstance(error, OutOfMemoryError) else f"failed ({type(error).__name__})"
        sentence = f"Redis at {where} {cause}. Nothing is lost: put that right, and run this again."
        raise StartupError(connect.explain(url, error) or sentence) from None
