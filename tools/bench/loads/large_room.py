"""A stream's room, in a second process, beside small rooms that must not notice it."""

import asyncio
import itertools
import math
import time
from typing import cast

from iconix.serving import spawn
from iconix_cli.bots.crowd import Crowd, Plan, eventually
from iconix_cli.bots.tally import Timings
from iconix_cli.bots.target import Target
from tools.bench.loads.crowds import (
    LISTENING,
    MARKING,
    PATIENCE,
    Figures,
    crowd_of,
    freeze_heap,
    losses,
    missing,
    percentile,
    playing,
    start_timing,
    warm_up,
)
from tools.bench.second_process import Call, second_process
from tools.bench.system import running
from tools.clients.crowded import CountingConnection, CrowdedBot, Watcher

_WATCHERS_AT_ONCE = 100
_RECONNECTS_A_SECOND = 2
_BYSTANDERS = 200
_ROUNDS = 50
_TIE = {"tieWindowMs": 10_000}


class LargeRoom:
    def __init__(self, target: Target, plan: Plan, watchers: int) -> None:
        self._crowd = Crowd([target], plan, CrowdedBot)
        self._room = self._crowd.rooms[0]
        self._players = cast(list[CrowdedBot], self._crowd.bots)
        self._watchers_late = Timings()
        self._watchers = [
            Watcher(target, self._crowd.tally, self._room.call_times, self._watchers_late)
            for _ in range(watchers)
        ]

    async def _let_watchers_in(self) -> None:
        at_once = asyncio.Semaphore(_WATCHERS_AT_ONCE)

        async def watch(watcher: Watcher) -> None:
            async with at_once:
                spawn(watcher.stay_connected())
                reply = await watcher.insist("watchGame", {"lobbyCode": self._room.code})
                assert reply["ok"], reply
                watcher.seated = True

        await asyncio.gather(*map(watch, self._watchers))

    async def _all_reach(self, round_: int, calls: int) -> None:
        wanted = True, round_, calls
        await eventually(
            lambda: all(
                (bot.board.live, bot.board.round, bot.board.calls) == wanted for bot in self._players
            ),
            PATIENCE,
        )

    async def prepare_tie(self) -> None:
        """Every card is called, and everyone has marked the top row."""
        players, host = self._players, self._players[0]
        await self._crowd.seat(PATIENCE)
        self._crowd.start()
        await eventually(lambda: all(bot.board.live for bot in players), PATIENCE)
        self._crowd.stop_dealing()
        # Or the round would end 5 seconds after the last call.
        await host.insist("pauseGame", {})
        for number in itertools.count(1):
            if not (await host.insist("callNext", {"number": number}))["ok"]:
                break
        for cell in range(host.board.side):
            for bot in players:
                bot.mark(cell)
            await eventually(lambda: not any(bot.board.pending for bot in players), PATIENCE)
        await self._let_watchers_in()
        freeze_heap()

    async def tie(self, _: float) -> Figures:
        everyone: list[CrowdedBot | Watcher] = [*self._players, *self._watchers]
        claims = await asyncio.gather(*(bot.insist("callBingo", {"round": 1}) for bot in self._players))
        before = CountingConnection.other_bytes
        await eventually(lambda: all(each.result_at for each in everyone), PATIENCE / 3)
        closed = min(bot.tie_closes_at or math.inf for bot in self._players)
        return {
            "result_s": max(each.result_at or math.inf for each in everyone) - closed,
            "kib_each": (CountingConnection.other_bytes - before) / len(everyone) / 1024,
            "claims_refused": sum(not claim["ok"] for claim in claims),
            "missing": await missing(self._crowd),
        }

    async def prepare_reconnects(self) -> None:
        await self._crowd.seat(PATIENCE)
        await self._let_watchers_in()
        await warm_up(self._crowd)
        self._watchers_late.clear()

    async def reconnects(self, seconds: float) -> Figures:
        tally, drops = self._crowd.tally, round(seconds * _RECONNECTS_A_SECOND)
        before, began, own = CountingConnection.other_bytes, time.monotonic(), time.process_time()
        for bot in itertools.islice(itertools.cycle(self._players[1:]), drops):
            bot.drop()
            await asyncio.sleep(1 / _RECONNECTS_A_SECOND)
        took = time.monotonic() - began
        figures = {
            "roster_mb_a_second": (CountingConnection.other_bytes - before) / took / 1e6,
            "late_p99_ms": percentile(tally.lateness),
            "watchers_late_p99_ms": percentile(self._watchers_late),
            "bots_cpu": (time.process_time() - own) / took,
        }
        await self._crowd.settle()
        return figures | {"missing": losses(self._crowd) + max(0, tally.reconnects - drops)}

    async def prepare_report(self) -> None:
        """In each round, ten cards are called and everyone marks one cell."""
        players, host = self._players, self._players[0]
        await self._crowd.seat(PATIENCE)
        await host.insist("startGame", {"force": True})
        for number in range(1, _ROUNDS + 1):
            if number > 1:
                await host.insist("restartGame", {"round": number - 1})
            await self._all_reach(number, 0)
            for call in range(1, 11):
                await host.insist("callNext", {"number": call})
            for bot in players:
                bot.mark(number % 16)
            await eventually(lambda: not any(bot.board.pending for bot in players), PATIENCE)

    async def report(self, _seconds: float) -> Figures:
        """The slowest of ten, which together span some of the other rooms' calls."""
        longest = 0.0
        for _ in range(10):
            began = time.monotonic()
            page = await self._players[0].insist("getReport", {"part": "cards"})
            longest = max(longest, time.monotonic() - began)
            await asyncio.sleep(0.1)
        dealt = sum(card["dealt"] for card in page["cards"])
        return {
            "report_s": longest,
            "boards_left_out": len(self._players) * _ROUNDS - dealt / 16,
        }

    async def prepare_picks(self) -> None:
        await self._crowd.seat(PATIENCE)
        await self._let_watchers_in()
        await self._players[0].insist("startGame", {"force": True})
        await self._all_reach(1, 0)
        freeze_heap()

    async def picks(self, seconds: float) -> Figures:
        """A pick every second, of which each fifth is taken back."""
        host, began, longest, made = self._players[0], time.monotonic(), 0.0, 0
        for icon in itertools.takewhile(lambda _: time.monotonic() < began + seconds, range(54)):
            for command in ("callNext", "takeBackCall")[: 1 + (icon % 5 == 4)]:
                sent, made = time.monotonic(), made + (1 if command == "callNext" else -1)
                await host.insist(command, {"icon": icon})
                await self._all_reach(1, made)
                longest = max(longest, time.monotonic() - sent)
                await asyncio.sleep(1)
        behind = sum(each.board.calls != made for each in self._players) + sum(
            each.calls != made for each in self._watchers
        )
        return {"players_have_it_s": longest, "missing": behind}


async def report(players: int) -> Figures:
    plan = Plan(players=players, speed=0, habits=LISTENING)
    return await _beside_small_rooms(plan, 0, LargeRoom.prepare_report, LargeRoom.report, 0)


async def picks(players: int, watchers: int, seconds: float) -> Figures:
    plan = Plan(players=players, speed=0, habits=MARKING, pattern=["full"], settings={"callOrder": "picked"})
    return await _beside_small_rooms(plan, watchers, LargeRoom.prepare_picks, LargeRoom.picks, seconds)


async def tie(players: int, watchers: int) -> Figures:
    plan = Plan(players=players, speed=0, habits=LISTENING, settings=_TIE)
    return await _beside_small_rooms(plan, watchers, LargeRoom.prepare_tie, LargeRoom.tie, 0)


async def reconnects(players: int, watchers: int, seconds: float) -> Figures:
    plan = Plan(players=players, pattern=["full"], habits=MARKING, outages=False)
    return await _beside_small_rooms(
        plan, watchers, LargeRoom.prepare_reconnects, LargeRoom.reconnects, seconds
    )


async def _beside_small_rooms(
    plan: Plan, watchers: int, prepare: Call, measure: Call, seconds: float
) -> Figures:
    with running("iconix") as system, second_process(LargeRoom, system.targets[0], plan, watchers) as call:
        async with playing(crowd_of(system.targets, _BYSTANDERS, 10)) as others:
            await call(prepare)
            start_timing(others)
            figures: Figures = await call(measure, seconds)
            return figures | {
                "others_late_p99_ms": percentile(others.tally.lateness),
                "others_late_most_ms": percentile(others.tally.lateness, 100),
                "others_missing": await missing(others),
            }
