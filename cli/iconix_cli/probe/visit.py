"""One run of the probe: all that lies between opening the address and winning a round."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from typing import Literal
from urllib.parse import urljoin

from iconix.decks.model.remarks import printable
from iconix.origins import origin_of
from iconix_cli.bots.target import Target, parse_target
from iconix_cli.probe import page
from iconix_cli.probe.fetching import Failure, Fetcher
from iconix_cli.probe.player import Player

Step = Literal["page", "scripts", "connection", "join", "deck", "call", "round"]

_STEP_SECONDS = 20
_CALL_MS = 1000
# A caller's longest ordinary delay is well inside this.
_CALL_SECONDS = 6


class Visit:
    """`tell` hears each step that passes. After a `Failure`, `step` is the one that failed."""

    def __init__(self, url: str, passphrase: str | None, tell: Callable[[Step, str], None]) -> None:
        self.step: Step = "page"
        self._url = url
        self._passphrase = passphrase
        self._tell = tell
        self._fetcher = Fetcher()

    async def make(self) -> None:
        async with self._at("page"):
            document = await self._fetcher.fetch(self._url, "html")
            files = page.files_of(document)
            self._fetcher.origin = origin_of(document.url)
            target = replace(parse_target(urljoin(document.url, ".")), origin=self._fetcher.origin)
            self._passed(document.url)
        async with self._at("scripts"):
            self._passed(f"{await page.load_files(self._fetcher, files)} files")
        async with contextlib.AsyncExitStack() as players:
            async with self._at("connection"):
                host, guest = await self._connect(players, target)
            async with self._at("join"):
                version = await self._join(host, guest, target)
            async with self._at("deck"):
                self._passed(f"{await page.load_deck(self._fetcher, target.address, version)} pictures")
            await self._play(host, guest)

    async def _connect(self, players: contextlib.AsyncExitStack, target: Target) -> tuple[Player, Player]:
        try:
            host, how = await players.enter_async_context(Player(target, None).connected()), "WebSocket"
        except Failure as failure:
            host = await players.enter_async_context(Player(target, self._fetcher).connected())
            how = f"long-polling only, which costs more. {failure}"
        guest = Player(target, self._fetcher if host.polls else None)
        await players.enter_async_context(guest.connected())
        self._passed(how)
        return host, guest

    async def _join(self, host: Player, guest: Player, target: Target) -> str:
        """Gives the version of the room's deck."""
        room = await host.ask("createGame", passphrase=self._passphrase, boardSize=3, callSpeed=_CALL_MS)
        await guest.ask("joinGame", lobbyCode=room["lobbyCode"])
        state, invites = await guest.next("roomState"), origin_of(room["shareUrl"])
        self._passed("a guest is seated" + f", but invites lead to {invites}" * (invites != target.origin))
        return str(state["deck"]["version"])

    async def _play(self, host: Player, guest: Player) -> None:
        async with self._at("round"):
            await host.ask("startGame", force=True)
            board: list[list[int]] = (await guest.next("init"))["card"]
        async with self._at("call", _CALL_SECONDS, "No timed call came: see whether a caller runs."):
            called = {(await guest.next("newIcon"))["icon"]}
            self._passed("a timed call came")
        async with self._at("round"):
            await host.ask("configureRoom", callSpeed=0)
            while not (rows := [row for row, cards in enumerate(board) if called.issuperset(cards)]):
                await host.ask("callNext", number=len(called) + 1, hold=True)
                called.add((await guest.next("newIcon"))["icon"])
            for col in range(len(board)):
                await guest.ask("markNumber", row=rows[0], col=col, toggle=True)
            await guest.ask("callBingo")
            await host.next("gameOver")
            self._passed(f"won after {len(called)} calls")

    @contextlib.asynccontextmanager
    async def _at(self, step: Step, seconds: float = _STEP_SECONDS, late: str = "") -> AsyncIterator[None]:
        self.step = step
        try:
            async with asyncio.timeout(seconds):
                yield
        except TimeoutError:
            raise Failure(late or f"It took over {seconds:g} seconds.") from None
        except (KeyError, TypeError, ValueError) as error:
            raise Failure(f"An answer was not as this release's game gives it ({error!r}).") from None

    def _passed(self, detail: str) -> None:
        self._tell(self.step, printable(detail))
