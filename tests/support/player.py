"""A player on python-socketio's own client, who remembers every event."""

import asyncio
import contextlib
import time
from dataclasses import dataclass
from typing import Any

import aiohttp
import socketio

from tests.support.waiting import PATIENCE


@dataclass
class Heard:
    event: str
    data: Any
    at: float
    taken: bool = False


class Player:
    """`card`, `called` and `round` follow the events. `state` is the last `roomState`, as it came."""

    def __init__(self):
        self.log = []
        self.welcome = self.state = self.card = None
        self.called, self.round = [], 0
        self.closed = False
        self._news = asyncio.Event()
        self._http = aiohttp.ClientSession()
        self.socket = socketio.AsyncClient(reconnection=False, handle_sigint=False, http_session=self._http)
        self.socket.on("*", self._record)
        self.socket.on("disconnect", self._closed)
        # The library says nothing of an end that comes before its `connect` has returned.
        self._library_ends = self.socket.eio.handlers["disconnect"]
        self.socket.eio.on("disconnect", self._transport_ended)

    async def connect(self, gateway, *, token=None, auth=None, transport="websocket", headers=None):
        """`gateway` is a URL, or anything that has a `url`."""
        if auth is None:
            auth = {"token": token} if token else {}
        await self.socket.connect(
            getattr(gateway, "url", gateway),
            auth=auth,
            transports=[transport],
            headers=headers or {},
            wait_timeout=PATIENCE,
        )
        self.welcome = await self.next("welcome")
        return self

    @property
    def id(self):
        return self.welcome["playerId"]

    @property
    def token(self):
        return self.welcome["token"]

    def seen(self, event):
        """The payloads of every such event so far."""
        return [heard.data for heard in self.log if heard.event == event]

    async def next(self, event, /, where=None, *, timeout=PATIENCE, **fields):
        """The oldest such event that has `fields`, satisfies `where`, and no earlier `next` returned."""

        def find():
            fresh = (heard for heard in self.log if heard.event == event and not heard.taken)
            return next((h for h in fresh if _has(h.data, fields) and (not where or where(h.data))), None)

        heard = await self._wait(f"{event} {fields or ''}", find, timeout)
        heard.taken = True
        return heard.data

    async def has_heard(self, calls):
        await self._wait(f"call {calls}", lambda: self.closed or len(self.called) >= calls)

    def skip(self):
        """Make `next` ignore all that has come so far."""
        for heard in self.log:
            heard.taken = True

    async def send(self, event, payload=None, /, **fields):
        """With no acknowledgement."""
        await self.socket.emit(event, fields or payload)

    async def ask(self, event, payload=None, /, **fields):
        """The acknowledgement, whatever it says. With no payload and no fields, the object is left out."""
        return await self.socket.call(event, fields or payload, timeout=PATIENCE)

    async def ok(self, event, payload=None, /, **fields):
        reply = await self.ask(event, payload, **fields)
        assert reply["ok"] is True, f"{event} {fields or payload}: {reply}"
        return reply

    async def refused(self, code, event, payload=None, /, **fields):
        reply = await self.ask(event, payload, **fields)
        assert (reply["ok"], reply.get("code")) == (False, code), f"{event} {fields or payload}: {reply}"
        assert reply["message"].endswith("."), reply
        return reply

    async def mark(self, cells):
        for row, col in cells:
            await self.ok("markNumber", row=row, col=col, toggle=True)

    async def mark_row(self, row):
        await self.mark((row, col) for col in range(len(self.card)))

    def called_cells(self):
        side = range(len(self.card))
        return {(row, col) for row in side for col in side if self.card[row][col] in self.called}

    def full_row(self):
        """The first row whose icons have all been called, or None."""
        return next((row for row, icons in enumerate(self.card) if set(icons) <= {-1, *self.called}), None)

    async def wait_closed(self):
        await self._wait("end of the connection", lambda: self.closed)

    async def close(self):
        """Drop the connection, as a closed tab does: no goodbye, and the seat stays."""
        engine = self.socket.eio
        if engine.ws:
            # Its own `close` would wait for the answer of a gateway that may be frozen.
            engine.ws._response.close()
        loops = [task for task in (engine.read_loop_task, engine.write_loop_task) if task]
        # The library's loops can swallow a cancellation.
        while loops := [task for task in loops if task.cancel()]:
            await asyncio.wait(loops, timeout=0.05)
        if engine.state == "connected":
            if engine.transport() == "polling":
                # With no socket to see closing, a gateway would wait for its ping to time out.
                with contextlib.suppress(aiohttp.ClientError, OSError):
                    async with self._http.post(engine.base_url, data="1", timeout=aiohttp.ClientTimeout(2)):
                        pass
            engine.state = "disconnected"
        await self._http.close()
        self.closed = True

    async def _wait(self, what, check, timeout=PATIENCE):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while not (value := check()):
                    self._news.clear()
                    await self._news.wait()
                return value
        last = "\n".join(f"  {heard.event} {heard.data}"[:400] for heard in self.log[-12:])
        raise AssertionError(f"No {what} in {timeout} s. The last events:\n{last}")

    async def _transport_ended(self, reason):
        await self._library_ends(reason)
        self._closed()

    def _closed(self, *_):
        self.closed = True
        self._news.set()

    def _record(self, event, data=None):
        self.log.append(Heard(event, data, time.monotonic()))
        match event:
            case "roomState":
                self.state, self.card = data, data["card"]
                self.called, self.round = list(data["calledIcons"]), data["round"]
            case "init":
                self.card = data["card"]
            case "gameStarted":
                self.called, self.round = [], data["round"]
            case "newIcon":
                self.called.append(data["icon"])
        self._news.set()


def _has(data, fields):
    return all(name in data and data[name] == value for name, value in fields.items())
