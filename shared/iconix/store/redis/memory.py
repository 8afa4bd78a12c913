"""How full Redis is, and whether it would throw rooms away."""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from iconix.store.redis import servers
from iconix.store.redis.primaries import Primaries
from iconix.store.redis.servers import Node

log = logging.getLogger(__name__)

_EVERY_SECONDS = 5


class Usage(NamedTuple):
    """In bytes. `allowed` is 0 where there is no limit."""

    used: int
    allowed: int


class Memory:
    """It asks with INFO, which hosted services allow where they forbid CONFIG.

    It does so on connections of its own: on the rooms', a refusal would be an outage.
    """

    def __init__(self, primaries: Primaries) -> None:
        self.fullest: Usage | None = None
        self._router = primaries.redis
        self._clients: dict[Node | None, Redis] = {}
        self._warned = False

    async def watch(self, observe: Callable[[int, int], None] | None = None) -> None:
        """Warn once of a policy that evicts, and give `observe` the usage of the fullest primary."""
        try:
            while True:
                found = await asyncio.gather(*map(self._ask, await self._nodes()))
                if usages := [usage for usage in found if usage]:
                    if observe is None:
                        return
                    self.fullest = max(usages, key=lambda usage: usage.used / (usage.allowed or 1e18))
                    observe(*self.fullest)
                await asyncio.sleep(_EVERY_SECONDS if found else 0.25)
        except ResponseError:
            advice = (
                "Without INFO there are no metrics of Redis's memory, and no check of its eviction policy."
            )
            log.info("redis_forbids_command", extra={"command": "INFO", "advice": advice})
        finally:
            for client in self._clients.values():
                await servers.close(client.connection_pool)

    async def _nodes(self) -> list[Node | None]:
        for node in self._clients.keys() - self._router.primaries.keys():
            await servers.close(self._clients.pop(node).connection_pool)
        for node in self._router.primaries.keys() - self._clients.keys():
            self._clients[node] = Redis(connection_pool=servers.pool(self._router.url, node))
        return list(self._clients)

    async def _ask(self, node: Node | None) -> Usage | None:
        try:
            info = await self._clients[node].info("memory")
        except ResponseError as error:
            if "BUSY" not in str(error):
                raise
            return None
        except servers.FAILURES as error:
            log.debug("memory_unknown", extra={"cause": type(error).__name__})
            return None
        policy = info.get("maxmemory_policy", "noeviction")
        if policy != "noeviction" and not self._warned:
            self._warned = True
            advice = "Redis may evict rooms in play: set maxmemory-policy to noeviction."
            log.warning("redis_may_evict", extra={"policy": policy, "advice": advice})
        return Usage(info.get("used_memory", 0), info.get("maxmemory", 0))
