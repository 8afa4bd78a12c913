"""Which keys a backup holds, where each belongs, and redis-py's client for one Redis or a cluster."""

import contextlib
import re
from collections.abc import AsyncIterator
from typing import Any, Literal, NamedTuple

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.exceptions import RedisClusterException, RedisError

from iconix.errors import PicturesUnavailable, StartupError, Unavailable
from iconix.redis_url import parse_redis_url
from iconix.settings import Settings
from iconix.store import keys
from iconix.store.decks import pictures as picture_store
from iconix.store.decks.pictures import Kind, PictureStore
from iconix.store.redis import connect, servers
from iconix.store.redis.slots import SlotMap, announced

# An index lists many decks, so restoring adds to it. Any other key is restored whole, or left as it is.
Role = Literal["game", "reports", "logo", "edition", "deck", "index"]
_ROLES: dict[Role, re.Pattern[str]] = {
    "game": re.compile(r"iconix:\{(\w+)\}:room"),
    "reports": re.compile(r"iconix:\{(\w+)\}:reports"),
    "logo": re.compile(keys.logos(r"\w+")),
    "edition": re.compile(r"iconix:decks:1:edition:\w+"),
    "deck": re.compile(r"iconix:\{studio\}:1:deck:[\w-]+"),
    "index": re.compile(
        r"iconix:decks:1:(catalogue|catalogue:2|holds)|iconix:\{studio\}:1:(costs|due)|iconix:erasures"
    ),
}
# The roles whose hashes have pictures. The key's last word is their owner.
PICTURE_KINDS: dict[Role, Kind] = {"deck": "studio", "edition": "added", "logo": "logos"}
# A deck may be on its way over a home connection.
_TIMEOUT = 60


def role(key: str) -> Role | None:
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(key)), None)


def code_in(key: str) -> str:
    return key[key.index("{") + 1 : key.index("}")]


class Database(NamedTuple):
    """redis-py's client, what kind of Redis it speaks to, and where that one's pictures are."""

    redis: Any
    slot_map: SlotMap
    # The decks' own client, which places keys by itself.
    decks: Redis
    pictures: PictureStore

    def placed(self, key: str) -> str:
        """The key as this Redis has it."""
        if role(key) == "logo":
            return key
        tag = keys.DECKS_TAG
        if role(key) in ("game", "reports"):
            tag = keys.CLUSTER_TAGS[keys.partition_number(code_in(key), len(keys.CLUSTER_TAGS))]
        return self.slot_map.tag(tag) + key

    async def names(self) -> set[str]:
        """Of all the keys that have a role, as on one Redis."""
        found = {keys.untagged(key.decode()) async for key in self.redis.scan_iter("*iconix:*", count=1000)}
        return set(filter(role, found))


def _cluster_client(url: str) -> Any:
    where = parse_redis_url(url)
    [entrance] = where.hosts
    options: dict[str, Any] = {**where.login, **({"ssl": True, **where.tls} if where.tls else {})}
    redis = RedisCluster(
        *entrance,
        socket_timeout=_TIMEOUT,
        address_remap=lambda node: announced(node[0], node[1], entrance),
        **options,
    )
    if where.tls:
        # It takes no connection class as an argument.
        (options := redis.get_connection_kwargs()).update(
            connection_class=servers.SecureConnection, url_host=entrance[0]
        )
        first = ClusterNode(*entrance, **options)
        redis.nodes_manager.startup_nodes = {first.name: first}
    return redis


@contextlib.asynccontextmanager
async def opened(settings: Settings) -> AsyncIterator[Database]:
    """Any failure of Redis or of the picture store becomes a `StartupError`."""
    where = parse_redis_url(url := settings.redis_url)
    if not await connect.check(url):
        raise StartupError(f"Redis at {where} does not answer: start it, or correct REDIS_URL.")
    try:
        await (slot_map := SlotMap(url)).refresh()
        redis = (
            _cluster_client(url)
            if slot_map.clustered
            else Redis.from_pool(servers.pool(url, read_timeout=_TIMEOUT))
        )
        async with redis, Redis.from_pool(connect.pool(url, read_timeout=_TIMEOUT)) as decks:
            pictures = await picture_store.for_a_command(decks, settings)
            try:
                yield Database(redis, slot_map, decks, pictures)
            except PicturesUnavailable as error:
                raise picture_store.failure(error) from None
            except Unavailable as error:
                raise (error.__cause__ if isinstance(error.__cause__, RedisError) else RedisError()) from None
    except (RedisError, RedisClusterException) as error:
        cause = "is full" if "maxmemory" in str(error) else f"failed ({type(error).__name__})"
        sentence = f"Redis at {where} {cause}. Nothing is lost: put that right, and run this again."
        raise StartupError(connect.explain(url, error) or sentence) from None
