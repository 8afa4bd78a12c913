"""The Socket.IO server, and this gateway's connections. Namespaces are the library's; Engine.IO is ours."""

import contextlib
import json
import logging
import secrets
from collections.abc import Callable, Coroutine
from types import SimpleNamespace
from typing import Any

import engineio
import socketio

from iconix.settings import Settings
from iconix.store.rooms.codec import to_json
from iconix_gateway import metrics
from iconix_gateway.admission.capacity import Capacity
from iconix_gateway.http.client_info import Client
from iconix_gateway.transport import packets
from iconix_gateway.transport.client_connection import (
    PING_INTERVAL,
    PING_TIMEOUT,
    ClientConnection,
    Receiver,
)
from iconix_gateway.transport.manager import RoomManager

log = logging.getLogger(__name__)

# Makes the peer of a connection that has sent its `auth`.
Greeter = Callable[[ClientConnection, object], Receiver]


def _at_once(work: Coroutine[Any, Any, Any]) -> None:
    """Run one of the library's coroutines without a task. None of them waits, since sending does not."""
    with contextlib.suppress(StopIteration):
        work.send(None)
        raise RuntimeError("a Socket.IO handler tried to wait")


class _Engine(engineio.AsyncServer):  # type: ignore[misc]
    """The library's own connections take a task for each message, and queue without bound."""

    async def send(self, sid: str, data: str) -> None:
        self.sockets[sid].post(packets.frame(packets.MESSAGE + data.encode()))


class _Packet(socketio.packet.Packet):  # type: ignore[misc]
    """The library's own makes a new encoder or decoder for each."""

    json = SimpleNamespace(loads=json.loads, dumps=lambda data, **_: to_json(data).decode())


class Server(socketio.AsyncServer):  # type: ignore[misc]
    def __init__(
        self, settings: Settings, gateway_id: str, manager: RoomManager, capacity: Capacity, greet: Greeter
    ) -> None:
        super().__init__(
            client_manager=manager,
            async_mode="asgi",
            always_connect=True,
            serializer=_Packet,
            logger=logging.getLogger("socketio"),
            engineio_logger=logging.getLogger("engineio"),
        )
        self.connections: dict[str, ClientConnection] = self.eio.sockets
        self._settings = settings
        self._gateway_id = gateway_id
        self._capacity = capacity
        self._greet = greet
        self.on("connect", self._on_connect)
        self.on("disconnect", self._on_disconnect)
        for transport in ("websocket", "polling"):
            metrics.CONNECTIONS.labels(transport).set_function(lambda t=transport: self._count(t))  # type: ignore[misc]

    def _engineio_server_class(self) -> type:
        return _Engine

    def _count(self, transport: str) -> int:
        return sum(each.transport == transport and not each.closing for each in self.connections.values())

    def open(self, client: Client) -> ClientConnection:
        """Its id starts with this gateway's, so that any other can pass a poll on."""
        connection = ClientConnection(self, f"{self._gateway_id}.{secrets.token_urlsafe(15)}", client)
        self.connections[connection.sid] = self.environ[connection.sid] = connection
        self._capacity.connections.add(client.address, 1)
        return connection

    def terms(self, connection: ClientConnection, *, may_upgrade: bool) -> packets.Frame:
        """The first packet of a connection."""
        terms = {
            "sid": connection.sid,
            "upgrades": ["websocket"] if may_upgrade else [],
            "pingInterval": PING_INTERVAL * 1000,
            "pingTimeout": PING_TIMEOUT * 1000,
            "maxPayload": self._settings.max_message_bytes,
        }
        return packets.frame(packets.OPEN + to_json(terms))

    def on_namespace_packet(self, connection: ClientConnection, packet: bytes) -> None:
        try:
            _at_once(self._handle_eio_message(connection.sid, packet.decode()))
        except (ValueError, RecursionError):
            log.debug("unreadable_packet")
            connection.end()

    def on_end(self, connection: ClientConnection) -> None:
        _at_once(self._handle_eio_disconnect(connection.sid, self.reason.TRANSPORT_CLOSE))
        receiver, connection.receiver = connection.receiver, None
        if receiver is not None:
            receiver.close()

    def forget(self, connection: ClientConnection) -> None:
        if self.connections.pop(connection.sid, None):
            self._capacity.connections.add(connection.client.address, -1)

    def _on_connect(self, _sid: str, connection: ClientConnection, auth: object) -> None:
        if connection.receiver is None and not connection.closing:
            connection.adopt(self._greet(connection, auth))

    def _on_disconnect(self, sid: str, _reason: str) -> None:
        if connection := self.connections.get(self.manager.eio_sid_from_sid(sid, "/")):
            connection.end()
