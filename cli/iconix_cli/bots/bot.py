"""An automatic player: it gets ready, marks what is called, claims, and counts whatever goes wrong."""

import asyncio
import random
import time
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from typing import Any

from iconix.protocol.shapes import Pattern
from iconix_cli.bots.board import Board, cells, flat, mask
from iconix_cli.bots.call_times import CallTimes
from iconix_cli.bots.client import Client
from iconix_cli.bots.connection import Json
from iconix_cli.bots.tally import Tally
from iconix_cli.bots.target import Target


@dataclass(frozen=True, kw_only=True)
class Habits:
    reaction: tuple[float, float] = (0.1, 0.9)
    marks: bool = True
    claims: bool = True
    # Without acknowledgements, `cardUpdate` confirms a mark and `gameError` refuses it.
    acknowledged: bool = True


class Bot(Client):
    def __init__(
        self, target: Target, tally: Tally, dice: random.Random, call_times: CallTimes, habits: Habits
    ) -> None:
        super().__init__(target, tally, dice)
        self.habits = habits
        self.board = Board()
        self.code: str | None = None
        # Why the bot is out of the game for good.
        self.gone: str | None = None
        self.snapshots = 0
        self.open_claims = 0
        self._call_times = call_times
        self._loop = asyncio.get_running_loop()
        self._interval = 0.0
        self._resend: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[Any]] = set()

    def connect(self) -> None:
        if not self._tasks:
            self._spawn(self.stay_connected())

    def retire(self, why: str) -> list[asyncio.Task[Any]]:
        """Returns the tasks that are ending."""
        self.gone = self.gone or why
        self._end_round()
        return [task for task in self._tasks if task.cancel()]

    def mark(self, cell: int) -> None:
        self.board.pending.setdefault(cell, time.monotonic())
        row, col = divmod(cell, self.board.side)
        command = {"round": self.board.round, "row": row, "col": col, "toggle": True}
        if self.habits.acknowledged:
            self.send("markNumber", command, lambda reply: self._mark_answered(command, reply))
        else:
            self.send("markNumber", command)

    def receive(self, event: str, data: Json) -> None:
        match event:
            case "newIcon":
                self._hear(data)
            case "callTakenBack":
                self.board.take_back(data["icon"])
            case "cardUpdate":
                self._confirm(data)
            case "gameError":
                self._refused(data)
            case "welcome":
                super().receive(event, data)
                if self.seated and data["lobbyCode"] is None:
                    self._spawn(self._join_again())
            case "roomState":
                self._catch_up(data)
            case "init":
                self._end_round()
                self.board = Board(round=data["round"], cards=flat(data["card"]))
            case "gameStarted":
                if self.board.round != data["round"]:
                    self.board = Board(round=data["round"])
                self.board.live = True
                self._interval = data["callSpeed"] / 1000
                self._aim(data.get("goal"), data["pattern"])
                self._expect_call(data["callSpeed"] or None)
            case "roomConfigured":
                self._interval = data["settings"]["callSpeed"] / 1000
                self._expect_call(data["nextCallInMs"])
            case "placeWon":
                self._expect_call(data["nextCallInMs"])
                self._aim(data.get("goal"), self.board.pattern)
            case "gameResumed":
                self._expect_call(data["nextCallInMs"])
            case "gamePaused" | "bingoClaimed":
                self._expect_call(None)
            case "gameOver" | "allIconsCalled":
                self._end_round()
            case "gameEnded":
                self.retire(data["reason"])
            case "kicked" | "seatTaken":
                self.retire(event)

    def _hear(self, call: Json) -> None:
        board, tally = self.board, self.tally
        if call["round"] != board.round or call["number"] <= board.calls:
            tally.losses.calls_repeated += 1
            return
        tally.calls += 1
        tally.losses.calls_missing += call["number"] - board.calls - 1
        board.calls = call["number"]
        next_in = call["nextCallInMs"] and call["nextCallInMs"] / 1000
        late = self._call_times.hear((board.round, board.calls), self.received_at(), self._interval, next_in)
        if late is not None:
            tally.lateness.add(late)
        if call["icon"] in board.cards:
            board.cover([call["icon"]])
            self._notice()

    def _catch_up(self, state: Json) -> None:
        self.snapshots += 1
        self.code = state["lobbyCode"]
        picked = state["settings"].get("callOrder") == "picked"
        self._interval = 0 if picked else state["settings"]["callSpeed"] / 1000
        cards, stored = flat(state["card"]), mask(state["marks"])
        if self.board.round != state["round"] or state["phase"] == "lobby":
            self.board = Board(round=state["round"])
        board = self.board
        self.tally.losses.marks_lost += (board.confirmed & ~stored).bit_count()
        self.tally.calls_caught_up += max(0, len(state["calledIcons"]) - board.calls)
        board.cards, board.calls, board.called = cards, len(state["calledIcons"]), 0
        board.cover(state["calledIcons"])
        board.noticed &= ~board.confirmed
        board.confirmed = stored
        board.live = state["phase"] in ("playing", "paused")
        if state["phase"] == "lobby" and not state["isHost"] and not state["seat"]["ready"]:
            self._spawn(self.insist("ready", {"ready": True}))
        if not board.live:
            self._end_round()
            return
        if state["phase"] == "paused":
            self._expect_call(None)
        self._send_pending()
        self._notice()
        self._aim(state.get("goal"), state["settings"]["pattern"])

    async def _join_again(self) -> None:
        """A room keeps the name, points and board of a seat that it has freed."""
        if not (await self.insist("joinGame", {"lobbyCode": self.code}))["ok"]:
            self.tally.losses.seats_lost += 1
            self.retire("seat_lost")

    def _aim(self, goal: Json | None, otherwise: Sequence[Pattern]) -> None:
        self.board.aim_at(*((goal["stage"], goal["pattern"]) if goal else (1, otherwise)))
        self.board.drawn = mask(goal.get("drawn") if goal else None)
        self._consider_claim()

    def _expect_call(self, millis: int | None) -> None:
        call = (self.board.round, self.board.calls + 1)
        if call > self._call_times.latest:
            self._call_times.hold(call)
            if millis is not None and self.board.live:
                self._call_times.expect(call, time.monotonic() + millis / 1000)

    def _end_round(self) -> None:
        self.board.live = False
        self.board.pending.clear()
        self._expect_call(None)

    def _notice(self) -> None:
        board = self.board
        for cell in cells(board.called & ~board.noticed & ~board.confirmed):
            board.noticed |= 1 << cell
            self._loop.call_later(self.dice.uniform(*self.habits.reaction), self._react, board, cell)

    def _react(self, board: Board, cell: int) -> None:
        if board is self.board and board.live and self.habits.marks:
            self.mark(cell)

    def _mark_answered(self, command: Json, reply: Json | None) -> None:
        if reply and reply["ok"]:
            self._confirm(command)
        elif reply:
            self._refused(reply)

    def _confirm(self, mark: Json) -> None:
        board, cell = self.board, self.board.side * mark["row"] + mark["col"]
        if mark["round"] == board.round and cell in board.pending:
            self.tally.marks += 1
            self.tally.mark_replies.add(time.monotonic() - board.pending.pop(cell))
            board.confirmed |= 1 << cell
            self._consider_claim()

    def _refused(self, refusal: Json) -> None:
        self.tally.refusals[refusal["code"]] += 1
        if self._resend is None:
            self._resend = self._loop.call_later(self.resend_delay(refusal), self._send_pending)

    def _send_pending(self) -> None:
        if self._resend:
            self._resend.cancel()
            self._resend = None
        for cell in list(self.board.pending):
            self.tally.marks_resent += 1
            self.mark(cell)

    def _consider_claim(self) -> None:
        board = self.board
        if self.habits.claims and not board.claimed and board.wins:
            board.claimed = True
            self._spawn(self._claim(board, board.stage))

    async def _claim(self, board: Board, stage: int) -> None:
        await asyncio.sleep(self.dice.uniform(*self.habits.reaction))
        if board.live and board.stage == stage and self.habits.claims:
            self.open_claims += 1
            reply = await self.insist("callBingo", {"round": board.round, "stage": stage})
            self.open_claims -= 1
            if board.stage == stage:
                board.claimed = reply["ok"]

    def _spawn(self, job: Coroutine[Any, Any, Any]) -> None:
        task = self._loop.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
