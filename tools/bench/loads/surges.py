"""More people than a gateway can take at once: newcomers, or its own players returning."""

import asyncio
import contextlib
import time
from dataclasses import replace

from iconix.serving import background, spawn
from iconix_cli.bots.crowd import eventually
from iconix_cli.bots.room import BotRoom
from iconix_cli.bots.target import Target
from tools.bench.loads.crowds import (
    MARKING_AS_A_PAGE,
    PATIENCE,
    Figures,
    begin_play,
    crowd_of,
    experience,
    losses,
    playing,
    start_timing,
    time_to_return,
)
from tools.bench.second_process import second_process
from tools.bench.system import running, usage
from tools.clients.http import HttpConnection
from tools.clients.page import Page

# As the liveness probe in deploy/kubernetes allows.
_PROBE_SECONDS = 5
# From one address, the bots' process would spend seconds in the kernel's search for free ports.
_SOURCES = [f"127.0.1.{number}" for number in range(1, 21)]


class Newcomers:
    """Pages, in new rooms of 20. All of a room connect at once, and the guests wait for their host."""

    def __init__(self, target: Target, count: int) -> None:
        self._crowd = crowd_of([target], count, 20, habits=MARKING_AS_A_PAGE, kind=Page)

    async def arrive(self, seconds: float) -> None:
        rooms, began = self._crowd.rooms, time.monotonic()
        for index, room in enumerate(rooms):
            await asyncio.sleep(began + seconds * index / len(rooms) - time.monotonic())
            for bot in room.bots:
                bot.connect()
            spawn(room.seat(asyncio.Semaphore(len(room.bots))))
            spawn(self._host(room))

    async def _host(self, room: BotRoom) -> None:
        while room.code is None:
            await asyncio.sleep(1)
        await room.host_rounds(self._crowd.plan.speed, 0, self._crowd.plan.rest)

    async def outcome(self) -> Figures:
        bots = self._crowd.bots
        outside = [bot for bot in bots if not bot.seated]
        told = sum(bot.told_to_wait for bot in outside)
        return {
            "seated": len(bots) - len(outside),
            "told_to_wait": told,
            "left_waiting_percent": 100 * (len(outside) - told) / len(bots),
        }


class _Probes:
    """/healthz on a new connection each second."""

    def __init__(self, target: Target) -> None:
        self.missed = 0
        self._target = target

    async def run(self) -> None:
        while True:
            spawn(self._probe())
            await asyncio.sleep(1)

    async def _probe(self) -> None:
        with contextlib.closing(HttpConnection(self._target)) as connection:
            try:
                response = await asyncio.wait_for(connection.request("GET", "/healthz"), _PROBE_SECONDS)
                self.missed += response.status != 200
            except OSError:
                self.missed += 1


async def surge(players: int, newcomers: int, ramp: float, seconds: float) -> Figures:
    """The gateway has a quarter of a core. Newcomers arrive over `ramp`, and then ten hosts drop once."""
    with running("iconix", gateway_alone=True) as system:
        targets, probes = system.targets, _Probes(system.targets[0])
        async with (
            crowd_of(targets, players, 10, habits=MARKING_AS_A_PAGE, kind=Page) as crowd,
            crowd_of(targets, 10, 2, kind=Page) as dropping,
        ):
            await asyncio.gather(*map(begin_play, (crowd, dropping)))
            with second_process(Newcomers, targets[0], newcomers) as call, system.gateway_gets(1 / 4):
                await call(Newcomers.outcome)
                start_timing(crowd)
                async with background(probes.run()):
                    await call(Newcomers.arrive, ramp)
                    back, _ = await asyncio.gather(
                        time_to_return([room.bots[0] for room in dropping.rooms], seconds - ramp),
                        asyncio.sleep(seconds - ramp),
                    )
                figures: Figures = await call(Newcomers.outcome)
                figures |= {"probes_missed": probes.missed} | await experience(crowd)
                figures["gateway_mib"] = usage(system.cluster.gateways[0]).kib / 1024
            rooms = [*crowd.rooms, *dropping.rooms]
            return figures | {
                "return_s": back,
                "rooms_ended": sum(room.lost for room in rooms),
            }


async def mass_return(players: int, share: float) -> Figures:
    """All drop at once, in rooms of 20 at 5-second calls. The gateway has `share` of a core."""
    with running("iconix", gateway_alone=True) as system:
        homes = [replace(system.targets[0], source=source) for source in _SOURCES]
        crowd = crowd_of(homes, players, 20, speed=5000, habits=MARKING_AS_A_PAGE, kind=Page)
        async with playing(crowd):
            with system.gateway_gets(share):
                before, own = crowd.tally.reconnects, time.process_time()
                took = await time_to_return(crowd.bots)
                own = time.process_time() - own
                # Time for anyone to drop again.
                await asyncio.sleep(min(took, 15))
                offline = sum(not bot.online.is_set() for bot in crowd.bots)
                again = crowd.tally.reconnects - before - len(crowd.bots) + offline
            await eventually(lambda: all(bot.online.is_set() for bot in crowd.bots), PATIENCE)
            await crowd.settle()
            return {
                "return_s": took,
                "dropped_again": again,
                "turned_away": crowd.tally.turned_away,
                "fell_back_to_polling": sum(
                    isinstance(bot, Page) and bot.fell_back_to_polling for bot in crowd.bots
                ),
                "bots_cpu": own / took,
                "missing": losses(crowd),
            }
