"""What the Redis user must be allowed, and a sentence for whatever it is not."""

from typing import Any

from redis.exceptions import NoPermissionError, ResponseError

from iconix.store import keys, scripts
from iconix.store.redis import servers
from iconix.store.redis.servers import Unsuitable

# Without one of these no game can be played.
_FOR_ROOMS = (
    "del eval evalsha exists get hdel hget hgetall hmget hset incrby pexpire ping pttl sadd scard "
    "script|load set smembers srem time zadd zmscore zrange zrangebyscore zrem zscore"
)
_FOR_ONE_REDIS = "publish subscribe unsubscribe"
_FOR_A_CLUSTER = "asking cluster|slots spublish ssubscribe sunsubscribe"
# arq, the decks and saved games.
_FOR_THE_REST = (
    "blpop exec expire hexists hincrby hkeys hlen hstrlen hvals incr llen lpop lpos lrem memory|usage multi "
    "persist pexpireat psetex rename rpush select ttl unlink unwatch watch zcard zincrby zremrangebyscore"
)


def least(*, clustered: bool) -> str:
    """The rules for `ACL SETUSER` under which everything works. The memory's metrics need `+info` too."""
    commands = f"{_FOR_ROOMS} {_FOR_A_CLUSTER if clustered else _FOR_ONE_REDIS} {_FOR_THE_REST}"
    return f"{_patterns(clustered)} +{' +'.join(sorted(commands.split()))}"


def _patterns(clustered: bool) -> str:
    return "~*iconix:* ~*arq:* &*iconix:*" if clustered else "~iconix:* ~arq:* &iconix:*"


async def require(connection: Any, *, clustered: bool) -> None:
    """Raise `Unsuitable` unless one of redis-py's connections may do all that rooms need."""
    name = keys.CLUSTER_TAGS[0] * clustered + keys.PROBE
    key_rule, _, channel_rule = _patterns(clustered).split()
    commands = f"{_FOR_ROOMS} {_FOR_A_CLUSTER if clustered else _FOR_ONE_REDIS}"
    try:
        _, denied = await servers.ask(connection, "EVAL", scripts.RIGHTS.source, 0, name, commands)
        # Redis 6 cannot be asked what is allowed, so there the channels at least are tried.
        if not denied and not clustered:
            await servers.ask(connection, "PUBLISH", name, "")
    except ResponseError as error:
        if "channel" in str(error):
            raise _lacking([channel_rule]) from None
        if isinstance(error, NoPermissionError) or "can't run" in str(error):
            raise _lacking(["+eval", "+time", "+publish"]) from None
        if "unknown command" in str(error):
            raise Unsuitable("runs no Lua scripts, which the game needs: enable EVAL.") from None
        raise
    if denied is None and clustered:
        raise Unsuitable("is a cluster with no sharded pub/sub: it needs Redis 7 or later, or Valkey.")
    if lacking := [command.decode() for command in denied or ()]:
        # A missing pattern denies every command that takes a key, or a channel.
        if {"get", "hset", "zadd"} <= set(lacking):
            raise _lacking([key_rule, "the commands listed in docs/settings.md"])
        on_channels = [command for command in lacking if command.endswith(("publish", "subscribe"))]
        raise _lacking([channel_rule] * bool(on_channels) + [f"+{command}" for command in lacking])


def _lacking(rules: list[str]) -> Unsuitable:
    return Unsuitable(f"denies the user in REDIS_URL what the game needs: allow it {' '.join(rules)}.")
