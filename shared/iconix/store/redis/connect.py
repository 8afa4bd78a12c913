"""The Redis of `REDIS_URL` for whatever is not a room: a plain client, and the check at the start."""

from redis.asyncio import ConnectionPool, Redis
from redis.exceptions import AuthenticationError, NoPermissionError

from iconix.errors import StartupError
from iconix.redis_url import parse_redis_url
from iconix.store import keys
from iconix.store.redis import one_slot, rights, servers
from iconix.store.redis.servers import DEADLINE, FAILURES, Unsuitable, close
from iconix.store.redis.slots import SlotMap, slot

__all__ = ["DEADLINE", "FAILURES", "check", "client", "close", "explain", "pool"]


def pool(url: str, *, read_timeout: float | None = DEADLINE, tag: str = keys.DECKS_TAG) -> ConnectionPool:
    """On a cluster, all the keys used through it are in the slot of `tag`: see `one_slot.py`."""
    return one_slot.pool(url, tag, read_timeout)


def client(url: str) -> Redis:
    return Redis.from_pool(pool(url))


async def check(url: str) -> bool:
    """Whether Redis answers. Raises `StartupError` where waiting would not help."""
    slot_map = SlotMap(url)
    try:
        await slot_map.refresh()
        probe = slot_map.tag(keys.CLUSTER_TAGS[0]) + keys.PROBE
        async with servers.visiting(url, slot_map.owners.get(slot(probe))) as connection:
            await rights.require(connection, probe, clustered=bool(slot_map.clustered))
            await servers.ask(connection, "PING")
    except FAILURES as error:
        if sentence := explain(url, error):
            raise StartupError(sentence) from None
        return False
    return True


def explain(url: str, error: BaseException) -> str | None:
    """What the operator must put right, if the error is of that kind."""
    where, text = parse_redis_url(url), str(error).lower()
    if isinstance(error, Unsuitable):
        return f"Redis at {where} {error}"
    if isinstance(error, AuthenticationError):
        return f"Redis at {where} refused the login: correct the one in REDIS_URL."
    if isinstance(error, NoPermissionError):
        # Its text may name a key, and so a room's code.
        return f"Redis at {where} denied a command: ACL LOG says which, and docs/settings.md what to allow."
    if "certificate verify failed" in text:
        return (
            f"The certificate of Redis at {where} is not trusted for that name: "
            "correct the host in REDIS_URL, or add ?ssl_ca_certs=FILE."
        )
    if "db index" in text:
        return f"Redis at {where} has no database {where.db}: correct REDIS_URL."
    if "select is not allowed" in text:
        return f"Redis at {where} is a cluster, which has only database 0: correct REDIS_URL."
    return None
