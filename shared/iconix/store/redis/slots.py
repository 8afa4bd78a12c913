"""What kind of Redis `REDIS_URL` names, and if it is a cluster, which primary holds each slot."""

import logging
from collections.abc import Container
from typing import Any

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import (
    AskError,
    ClusterCrossSlotError,
    ClusterDownError,
    NoPermissionError,
    ResponseError,
    TryAgainError,
)

from iconix.redis_url import parse_redis_url
from iconix.store import keys
from iconix.store.redis import servers
from iconix.store.redis.servers import Node, Unsuitable

log = logging.getLogger(__name__)

# The command was not carried out, and may be sent again. `MovedError` is a kind of `AskError`.
REDIRECTIONS = (AskError, TryAgainError, ClusterDownError)

_NODE_DEADLINE = 0.5


def slot(key: str) -> int:
    return key_slot(key.encode())


def announced(host: str | None, port: int, asked: Node) -> Node:
    """A node that the one `asked` has named. With no host, as behind a balancer, it means its own."""
    return host if host and host != "?" else asked[0], port


class SlotMap:
    """`clustered` is None until Redis has first answered.

    A `proxied` Redis is a cluster behind one address. It is spoken to as one Redis, but its keys need tags.
    """

    def __init__(self, url: str) -> None:
        self.clustered: bool | None = None
        self.proxied = False
        self.owners: dict[int, Node] = {}
        self._url = url
        self._nodes: list[Node] = []

    def tag(self, tag: str) -> str:
        """What to put before keys that must share a slot, on this Redis."""
        return keys.SoleTag(tag) if self.proxied else tag if self.clustered else ""

    async def refresh(self, silent: Container[Node | None] = ()) -> None:
        """Raises one of `servers.FAILURES`. Nodes known to be `silent` are asked last."""
        if self.clustered is None:
            async with servers.visiting(self._url) as connection:
                clustered = await self._is_cluster(connection)
                self.proxied = not clustered and await _has_slots(connection)
                self.clustered = clustered
        if self.clustered:
            # The URL's own name stays in the list, since every address behind it may change.
            nodes = dict.fromkeys([*self._nodes, *parse_redis_url(self._url).hosts])
            await self._read(sorted(nodes, key=lambda node: node in silent))

    async def _is_cluster(self, connection: Any) -> bool:
        try:
            ranges = await servers.ask(connection, "CLUSTER", "SLOTS")
        except NoPermissionError:
            # Anyone may say HELLO, but not every service that speaks the cluster protocol owns up there.
            if b"cluster" in await servers.ask(connection, "HELLO", 2):
                raise Unsuitable("is a cluster, so the user in REDIS_URL needs +cluster|slots.") from None
            return False
        except ResponseError as error:
            _raise_if_busy(error)
            return False
        if not parse_redis_url(self._url).hosts:
            raise Unsuitable("is a cluster, so REDIS_URL must name a host and not a Unix socket.")
        if not ranges:
            raise ClusterDownError("No slot has a primary.")  # type: ignore[no-untyped-call]
        return True

    async def _read(self, nodes: list[Node]) -> None:
        """Asks one node after another until every slot has a primary. The first to name one is believed."""
        owners: dict[int, Node] = {}
        found: list[Node] = []
        for asked in nodes:
            try:
                async with servers.visiting(self._url, asked, _NODE_DEADLINE) as connection:
                    ranges = await servers.ask(connection, "CLUSTER", "SLOTS")
            except servers.FAILURES as error:
                log.debug("slots_unread", extra={"cause": type(error).__name__})
                continue
            for first, last, *members in ranges:
                holders = [announced((host or b"").decode(), port, asked) for host, port, *_ in members]
                found += holders
                for number in range(first, last + 1):
                    owners.setdefault(number, holders[0])
            if len(owners) == REDIS_CLUSTER_HASH_SLOTS:
                break
        if not owners:
            raise ConnectionError("No node of the cluster names a primary.")
        self.owners, self._nodes = owners, list(dict.fromkeys(found))


async def _has_slots(connection: Any) -> bool:
    """Such a proxy lets some commands span slots, but never a script."""
    try:
        await servers.ask(connection, "EVAL", "return 1", 2, keys.PROBE, f"{keys.PROBE}:2")
    except ResponseError as error:
        _raise_if_busy(error)
        return isinstance(error, ClusterCrossSlotError) or "CROSSSLOT" in str(error)
    return False


def _raise_if_busy(error: ResponseError) -> None:
    """A server that is running another's long script has not said what kind it is."""
    if str(error).startswith("BUSY"):
        raise error
