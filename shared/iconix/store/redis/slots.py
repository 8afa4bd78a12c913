"""Whether `REDIS_URL` names a cluster, and if so which primary holds each slot. redis-py reads the map."""

import asyncio
from collections.abc import Container

from redis.asyncio.cluster import ClusterNode, NodesManager
from redis.crc import key_slot
from redis.exceptions import (
    AskError,
    ClusterDownError,
    NoPermissionError,
    RedisClusterException,
    ResponseError,
    TryAgainError,
)

from iconix.redis_url import parse_redis_url
from iconix.store.redis import servers
from iconix.store.redis.servers import Node, Unsuitable

# The command was not carried out, and may be sent again. `MovedError` is a kind of `AskError`.
REDIRECTIONS = (AskError, TryAgainError, ClusterDownError)

_NODE_DEADLINE = 0.5


def slot(key: str) -> int:
    return key_slot(key.encode())


class SlotMap:
    """`clustered` is None until Redis has first answered."""

    def __init__(self, url: str) -> None:
        self.clustered: bool | None = None
        self.owners: dict[int, Node] = {}
        self._url = url
        self._nodes: list[Node] = []

    async def refresh(self, silent: Container[Node | None] = ()) -> None:
        """Raises one of `servers.FAILURES`. Nodes known to be `silent` are asked last."""
        if self.clustered is None:
            self.clustered = await self._is_cluster()
        if self.clustered:
            # The URL's own name stays in the list, since every address behind it may change.
            nodes = dict.fromkeys([*self._nodes, *parse_redis_url(self._url).hosts])
            await self._read(sorted(nodes, key=lambda node: node in silent))

    async def _is_cluster(self) -> bool:
        async with servers.visiting(self._url) as connection:
            try:
                ranges = await servers.ask(connection, "CLUSTER", "SLOTS")
            except NoPermissionError:
                # Anyone may say HELLO, but not every service that speaks the cluster protocol owns up there.
                if b"cluster" in await servers.ask(connection, "HELLO", 2):
                    raise Unsuitable("is a cluster, so the user in REDIS_URL needs +cluster|slots.") from None
                return False
            except ResponseError:
                return False
        if not parse_redis_url(self._url).hosts:
            raise Unsuitable("is a cluster, so REDIS_URL must name a host and not a Unix socket.")
        if not ranges:
            raise ClusterDownError("No slot has a primary.")  # type: ignore[no-untyped-call]
        return True

    async def _read(self, nodes: list[Node]) -> None:
        template = servers.pool(self._url)
        options = {
            name: value for name, value in template.connection_kwargs.items() if name not in ("host", "port")
        }
        options |= {
            "connection_class": template.connection_class,
            "socket_timeout": _NODE_DEADLINE,
            "socket_connect_timeout": _NODE_DEADLINE,
        }
        asked = [ClusterNode(host, port, **options) for host, port in nodes]
        manager = NodesManager(asked, require_full_coverage=False, connection_kwargs=options)
        try:
            await manager.initialize()
        except (RedisClusterException, IndexError) as error:
            # It raises the second if the nodes that answered know of no primary.
            raise ConnectionError from error
        finally:
            await asyncio.gather(*(node.disconnect() for node in asked), return_exceptions=True)
        found = {node.name: (node.host, int(node.port)) for node in manager.nodes_cache.values()}
        self._nodes = list(found.values())
        self.owners = {number: found[holders[0].name] for number, holders in manager.slots_cache.items()}
