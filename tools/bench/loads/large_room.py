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
