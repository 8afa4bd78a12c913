"""The Socket.IO client manager, with a Redis channel for each room in place of one for everything.

The library's `emit` is used as it is, and `_publish`, its hook for a backend, picks the room's channel.
docs/architecture.md says why the listening is the store's.
"""

from typing import Any

from socketio import AsyncRedisManager

from iconix.store.rooms.codec import to_json
from iconix.store.rooms.commits import Rooms
from iconix_gateway.admission.capacity import Capacity
from iconix_gateway.transport.client_connection import ClientConnection
from iconix_gateway.transport.fan_out import FanOut
from iconix_gateway.transport.packets import Frame


class RoomManager(AsyncRedisManager):  # type: ignore[misc]
    def __init__(self, url: str, rooms: Rooms, capacity: Capacity) -> None:
        super().__init__(url, write_only=True)
        self.fan_out = FanOut()
        self._store = rooms
        self._capacity = capacity
        # In the order of arrival, which is also their order in memory: a crowd is written to sooner so.
        self._players: dict[str, dict[ClientConnection, None]] = {}
        self._watchers: dict[str, dict[ClientConnection, None]] = {}

    async def _publish(self, data: dict[str, Any]) -> None:
        """This gateway hears it back like any other, since the library's own rooms are empty."""
        code = data.get("room")
        if data["method"] != "emit" or not isinstance(code, str) or data["callback"] or data["skip_sid"]:
            raise ValueError("An event goes to one whole room, with no callback.")
        (payload,) = data["data"]
        self._store.announce(code, data["event"], to_json(payload))

    def listen(self, code: str, connection: ClientConnection, *, playing: bool) -> None:
        self.stop_listening(code, connection)
        (self._players if playing else self._watchers).setdefault(code, {})[connection] = None
        self._capacity.in_rooms.add(connection.client.address, 1)

    def stop_listening(self, code: str, connection: ClientConnection) -> None:
        for listeners in (self._players, self._watchers):
            if connection in listeners.get(code, ()):
                del listeners[code][connection]
                self._capacity.in_rooms.add(connection.client.address, -1)
                if not listeners[code]:
                    del listeners[code]

    def send_to_room(self, code: str, frame: Frame) -> None:
        """Send to the room's sockets on this gateway. In a crowd, those who play hear first."""
        self.fan_out.send(code, self._players.get(code, ()), frame)
        if code in self._watchers:
            self.fan_out.send(code, self._watchers[code], frame, last=True)

    def basic_enter_room(
        self, sid: str, namespace: str, room: str | None, eio_sid: str | None = None
    ) -> None:
        """No room for each socket: the library looks through all of them at every disconnect."""
        if room != sid:
            super().basic_enter_room(sid, namespace, room, eio_sid=eio_sid)
