"""Sending each request to the primary that holds its key, and following it when a cluster moves the key."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from time import monotonic
from typing import Any

from redis.exceptions import AskError, ClusterDownError, MovedError

from iconix.errors import Unavailable
from iconix.serving import cancel_until_done
from iconix.store import keys, scripts
from iconix.store.redis import servers
from iconix.store.redis.connection import (
    ASKING,
    RETRY_SECONDS,
    Connection,
    Done,
    Request,
    deliver,
    ignore,
    promise,
)
from iconix.store.redis.outages import OutageLog
from iconix.store.redis.raw_connection import Word
from iconix.store.redis.servers import Node
from iconix.store.redis.slots import SlotMap, announced, slot
from iconix.store.redis.subscriber import Subscriber

log = logging.getLogger(__name__)

_TRY_AGAIN_SECONDS = 0.025
# Moves and outages are noticed as they are met. This finds a primary that has only been taken away.
_REFRESH_SECONDS = 60


class Primary:
    """One server, as one process uses it. Its `node` is None where Redis is no cluster."""

    def __init__(self, url: str, node: Node | None, probe_key: Callable[[], str | None]) -> None:
        self.node = node
        self.connection = Connection(url, node, probe_key)
        self.subscriber = Subscriber(url, node, self.connection)
        self.tasks: list[asyncio.Task[None]] = []


class Router:
    """`on_change` follows each outage, return and move. `on_subscribed` follows each gap in pub/sub."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.clustered = False
        # One for each partition.
        self.tags = [""]
        self.publishing = "PUBLISH"
        self.primaries: dict[Node | None, Primary] = {}
        self.on_change: Callable[[], None] = ignore
        self.on_subscribed: Callable[[], None] = ignore
        self._map = SlotMap(url)
        self._map_in_doubt = asyncio.Event()
        self._group = asyncio.TaskGroup()

    def holder(self, key: str) -> Primary | None:
        return self.primaries.get(self._map.owners.get(slot(key)) if self.clustered else None)

    def send(self, verb: str, key: str, *args: Word, done: Done = ignore) -> None:
        """`done` is always called later, never from within `send`."""
        self._route(Request(key, (verb, key, *args), done, False, monotonic()))

    def send_all(self, commands: Iterable[Sequence[str | int]]) -> None:
        """Each is a verb, a key and arguments. Nobody hears how they fare."""
        for verb, key, *args in commands:
            self.send(str(verb), str(key), *args)

    def run(self, script: scripts.Script, key_list: Sequence[str], *args: Word, done: Done = ignore) -> None:
        """Run a script on keys of one slot. `done` gets its reply without the time that starts it."""
        command = ("EVALSHA", script.sha, len(key_list), *key_list, *args)
        self._route(Request(key_list[0], command, done, True, monotonic()))

    def publish(self, channel: str, message: bytes, done: Done = ignore) -> None:
        self.send(self.publishing, channel, message, done=done)

    async def ask(self, verb: str, key: str, *args: Word) -> Any:
        future, done = promise()
        self.send(verb, key, *args, done=done)
        return await future

    async def evaluate(self, script: scripts.Script, key_list: Sequence[str], *args: Word) -> Any:
        future, done = promise()
        self.run(script, key_list, *args, done=done)
        return await future

    def _route(self, request: Request) -> None:
        if primary := self.holder(request.key):
            primary.connection.send(request)
        else:
            asyncio.get_running_loop().call_soon(request.done, Unavailable())

    def _redirect(self, connection: Connection, request: Request, error: Exception) -> None:
        late = monotonic() - request.asked_at > servers.DEADLINE
        if late or not self.clustered:
            log.debug("redirection_given_up", extra={"cause": type(error).__name__})
            deliver(request.done, Unavailable())
            if isinstance(error, ClusterDownError) or not self.clustered:
                connection.fail(error)
        elif isinstance(error, MovedError):
            self._note_move(connection, error)
            self._route(request)
        elif isinstance(error, AskError):
            target = self._primary(_target(connection, error)).connection
            target.send(ASKING)
            target.send(request)
        else:
            # Its keys are split between two primaries for a moment, or a replica is about to be promoted.
            asyncio.get_running_loop().call_later(_TRY_AGAIN_SECONDS, self._route, request)

    def _note_move(self, asked: Connection, error: MovedError) -> None:
        if self._map.owners.get(error.slot_id) != (owner := _target(asked, error)):
            self._map.owners[error.slot_id] = owner
            self._primary(owner)
            self._map_in_doubt.set()
            self.on_change()

    def _primary(self, node: Node | None) -> Primary:
        if node not in self.primaries:
            primary = self.primaries[node] = Primary(self.url, node, partial(self._probe_key, node))
            primary.connection.on_change = self._note_change
            primary.connection.on_redirection = self._redirect
            primary.subscriber.on_connected = lambda: self.on_subscribed()
            primary.subscriber.on_moved = partial(self._note_move, primary.connection)
            parts = primary.connection, primary.subscriber
            primary.tasks = [self._group.create_task(part.maintain()) for part in parts]
        return self.primaries[node]

    def _probe_key(self, node: Node | None) -> str | None:
        if node is None:
            return self.tags[0] + keys.PROBE
        held = (tag for tag in keys.CLUSTER_TAGS if self._map.owners.get(slot(tag)) == node)
        return next((tag + keys.PROBE for tag in held), None)

    def _note_change(self) -> None:
        if self._silent():
            self._map_in_doubt.set()
        self.on_change()

    def _silent(self) -> list[Node | None]:
        connections = {node: primary.connection for node, primary in self.primaries.items()}
        return [node for node, each in connections.items() if not (each.up or each.starting)]

    async def maintain(self) -> None:
        """Keep a connection to each primary for good. After a failover, the map names the replica."""
        async with self._group:
            try:
                await self._keep_map_fresh()
                await asyncio.Event().wait()
            finally:
                await cancel_until_done(task for each in self.primaries.values() for task in each.tasks)

    async def _keep_map_fresh(self) -> None:
        """One Redis has no map, and it then returns."""
        outages = OutageLog(self.url)
        while True:
            self._map_in_doubt.clear()
            try:
                await self._map.refresh(self._silent())
            except servers.FAILURES as error:
                outages.failed(error)
                self._map_in_doubt.set()
            else:
                self._follow_map()
                if not self.clustered:
                    return
            await asyncio.sleep(RETRY_SECONDS)
            if not self._silent() and all(map(self.holder, keys.CLUSTER_TAGS)):
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._map_in_doubt.wait(), _REFRESH_SECONDS)

    def _follow_map(self) -> None:
        nodes: set[Node | None] = {*self._map.owners.values()} if self._map.clustered else {None}
        if self._map.clustered and not self.clustered:
            self.clustered, self.publishing = True, "SPUBLISH"
            log.info("redis_cluster", extra={"primaries": len(nodes)})
        self.tags = list(dict.fromkeys(map(self._map.tag, keys.CLUSTER_TAGS)))
        for node in nodes:
            self._primary(node)
        for node in self.primaries.keys() - nodes:
            if not self.primaries[node].connection.busy:
                for task in self.primaries.pop(node).tasks:
                    task.cancel()
        self.on_change()


def _target(asked: Connection, redirection: AskError) -> Node:
    assert asked.node, "Only a cluster redirects."
    return announced(redirection.host, redirection.port, asked.node)
