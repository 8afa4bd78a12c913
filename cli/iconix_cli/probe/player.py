"""One of the probe's two players. Unlike a bot it tries nothing twice, so that no failure is hidden."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import Any, TypeVar

from iconix.serving import cancel_until_done
from iconix_cli.bots.connection import Connection, Json
from iconix_cli.bots.target import Target
from iconix_cli.probe.fetching import Failure, Fetcher
from iconix_cli.probe.polling import PollingConnection

T = TypeVar("T")

# The page gives a WebSocket this long before it polls.
_HUNG_SECONDS = 6
_LEAVING_SECONDS = 2
_HEARD = ("welcome", "roomState", "init", "newIcon", "gameOver")
_MOST_UNREAD = 200


class Player:
    def __init__(self, target: Target, fetcher: Fetcher | None) -> None:
        """With a `fetcher`, it polls."""
        self.polls = fetcher is not None
        self._events: defaultdict[str, asyncio.Queue[Json]] = defaultdict(lambda: asyncio.Queue(_MOST_UNREAD))
        terms = target, {"menu": False}, self._receive
        self._connection = PollingConnection(fetcher, *terms) if fetcher else Connection(*terms)

    @contextlib.asynccontextmanager
    async def connected(self) -> AsyncIterator["Player"]:
        running = asyncio.create_task(self._connection.run())
        try:
            try:
                await asyncio.wait_for(self.next("welcome"), None if self.polls else _HUNG_SECONDS)
            except TimeoutError:
                raise Failure("A WebSocket got no welcome.") from None
            try:
                yield self
            finally:
                # A room whose host fails to leave ends by itself, after its grace period.
                with contextlib.suppress(Failure, TimeoutError):
                    await asyncio.wait_for(self.ask("leaveGame"), _LEAVING_SECONDS)
        finally:
            await cancel_until_done([running])

    async def next(self, event: str) -> Json:
        return await self._unless_closed(asyncio.ensure_future(self._events[event].get()))

    async def ask(self, command: str, **fields: object) -> Json:
        answer: asyncio.Future[Json] = asyncio.get_running_loop().create_future()
        self._connection.send(
            command, fields, lambda reply: answer.set_result(reply) if reply and not answer.done() else None
        )
        if not (reply := await self._unless_closed(answer))["ok"]:
            advice = " Set ICONIX_STAFF_PASSPHRASE for the probe." * (reply["reason"] == "staff_only")
            raise Failure(f"{command} was refused: {reply['message']}{advice}")
        return reply

    def _receive(self, event: str, data: Json) -> None:
        if event in _HEARD and not self._events[event].full():
            self._events[event].put_nowait(data)

    async def _unless_closed(self, wanted: asyncio.Future[T]) -> T:
        closed = self._connection.closed
        try:
            either: list[asyncio.Future[Any]] = [wanted, closed]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if wanted.done():
                return wanted.result()
        finally:
            wanted.cancel()
        if (why := closed.result().why).endswith("HTTP 403"):
            raise Failure(
                "The gateway answers HTTP 403 to its own page. A proxy may be changing Host: have it keep "
                "that header, or set ICONIX_PUBLIC_URL."
            )
        raise Failure(f"The connection ended: {why}.")
