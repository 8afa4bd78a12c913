"""What the Redis user must be allowed, and a sentence for whatever it is not."""

import logging
import re
from typing import Any

from redis.exceptions import NoPermissionError, ResponseError

from iconix.store import keys, scripts
from iconix.store.redis import servers
from iconix.store.redis.servers import Unsuitable

log = logging.getLogger(__name__)

# Without one of these no game can be played.
_FOR_ROOMS = (
    "del eval evalsha exists get hdel hget hgetall hmget hset incrby pexpire ping pttl sadd scard "
    "script|load set smembers srem time zadd zmscore zrange zrangebyscore zrem zscore"
)
_FOR_ONE_REDIS = "publish subscribe unsubscribe"
_FOR_A_CLUSTER = "spublish ssubscribe sunsubscribe"
_TO_FOLLOW_SLOTS = "asking cluster|slots"
# arq, the decks and saved games.
_FOR_THE_REST = (
    "blpop exec expire hexists hincrby hkeys hlen hstrlen hvals incr llen lpop lpos lrem memory|usage multi "
    "persist pexpireat psetex rename rpush select ttl unlink unwatch watch zcard zincrby zremrangebyscore"
)


def least(*, clustered: bool) -> str:
    """The rules for `ACL SETUSER` under which everything works. The memory's metrics need `+info` too."""
    own = f"{_FOR_A_CLUSTER} {_TO_FOLLOW_SLOTS}" if clustered else _FOR_ONE_REDIS
    commands = f"{_FOR_ROOMS} {own} {_FOR_THE_REST}"
    return f"{_patterns(tagged=clustered)} +{' +'.join(sorted(commands.split()))}"


def _patterns(*, tagged: bool) -> str:
    return "~*iconix:* ~*arq:* &*iconix:*" if tagged else "~iconix:* ~arq:* &iconix:*"


async def require(connection: Any, probe: str, *, clustered: bool) -> None:
    """Raise `Unsuitable` if Redis says that one of redis-py's connections may not do what rooms need.

    `probe` is a key of that server's. An answer that is neither yes nor no refuses nothing.
    """
    key_rule, _, channel_rule = _patterns(tagged=probe != keys.PROBE).split()
    commands = f"{_FOR_ROOMS} {_FOR_A_CLUSTER if clustered else _FOR_ONE_REDIS}"
    try:
        _, denied = await servers.ask(connection, "EVAL", scripts.RIGHTS.source, 1, probe, commands)
        # Not every server can be asked what is allowed, so the channels at least are tried.
        if not denied:
            await servers.ask(connection, "SPUBLISH" if clustered else "PUBLISH", probe, "")
    except ResponseError as error:
        text = str(error).lower()
        if re.search("no permissions to access .*channel", text):
            raise _lacking([channel_rule]) from None
        if re.search("no permissions to access .*key", text):
            raise _lacking([key_rule, "and the commands listed in docs/settings.md"]) from None
        if isinstance(error, NoPermissionError) or "can't run" in text or "no permissions" in text:
            raise _lacking(["+eval", "+time", "+spublish" if clustered else "+publish"]) from None
        if re.match(r"unknown command .spublish", text):
            raise Unsuitable(
                "is a cluster with no sharded pub/sub: it needs Redis 7 or later, or Valkey."
            ) from None
        if re.match(r"unknown command .eval", text):
            raise Unsuitable("runs no Lua scripts, which the game needs: enable EVAL.") from None
        log.debug("rights_unknown", extra={"cause": type(error).__name__})
        return
    if lacking := [command.decode() for command in denied]:
        on_channels = [command for command in lacking if command.endswith(("publish", "subscribe"))]
        raise _lacking([channel_rule] * bool(on_channels) + [f"+{command}" for command in lacking])


def _lacking(rules: list[str]) -> Unsuitable:
    return Unsuitable(f"denies the user in REDIS_URL what the game needs: allow it {' '.join(rules)}.")
