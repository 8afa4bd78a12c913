"""One address that takes more than its share, of a room's seats or of a gateway's open files."""

import asyncio
import contextlib
import dataclasses
import itertools
import random
import time
from collections.abc import Awaitable, Callable

import psutil

from iconix.serving import background, spawn
from iconix_cli.bots.bot import Bot
from iconix_cli.bots.call_times import CallTimes
from iconix_cli.bots.connection import Connection
from iconix_cli.bots.crowd import Crowd, Plan, eventually
from iconix_cli.bots.tally import Tally
from iconix_cli.bots.target import Target
from iconix_cli.bots.websocket import WebSocket
from tools.bench.loads.crowds import LISTENING, Figures, crowd_of, experience, playing
from tools.bench.second_process import second_process
from tools.bench.system import running
from tools.clients.polling import Polling

# Linux answers on all of 127.0.0.0/8, so each of these is a loopback address of its own.
_FLOODER, _SCHOOL = "127.0.0.2", "127.0.0.3"
_JOINS_AT_ONCE = 10
_LET_IN_SECONDS = 30


async def seats(room_size: int, seconds: float) -> Figures:
    """It joins a running room, looks at its board and drops, again and again. Then a latecomer comes."""
    with running("iconix", env={"ICONIX_MAX_PLAYERS": room_size}) as system:
        async with playing(crowd_of(system.targets, 10, 10)) as crowd:
            code, flooder = crowd.rooms[0].code, dataclasses.replace(system.targets[0], source=_FLOODER)
            tally, dice = Tally(), random.Random()

            async def join_and_drop() -> None:
                while True:
                    bot = Bot(flooder, tally, dice, CallTimes(), LISTENING)
                    bot.connect()
                    try:
                        if (await bot.insist("joinGame", {"lobbyCode": code}))["ok"]:
                            tally.seated += 1
                    finally:
                        bot.retire("dropped")

            async with background(*(join_and_drop() for _ in range(_JOINS_AT_ONCE))):
                await asyncio.sleep(seconds)
                latecomer = Bot(system.targets[0], Tally(), dice, CallTimes(), LISTENING)
                latecomer.connect()
                joining = asyncio.create_task(latecomer.insist("joinGame", {"lobbyCode": code}))
                seated = await eventually(joining.done, _LET_IN_SECONDS) and joining.result()["ok"]
                joining.cancel()
                latecomer.retire("finished")
            figures = {
                "joins": tally.seated,
                "latecomer_refused": not seated,
            }
            return figures | await experience(crowd)


async def _say_nothing(target: Target) -> None:
    address = (target.socket.host, target.socket.port)
    reader, writer = await asyncio.open_connection(*address, local_addr=(_FLOODER, 0))
    with contextlib.closing(writer):
        await reader.read()


async def _open_a_websocket(target: Target) -> None:
    ended = asyncio.Event()
    websocket = WebSocket(target, lambda _: None, lambda _: ended.set())
    await websocket.dial()
    await ended.wait()
    websocket.abort()


async def _start_polling(target: Target) -> None:
    polling = Polling(target, lambda _: None, lambda _: None, upgrade=False)
    await polling.dial()
    polling.abort()


async def _stay_at_the_menu(target: Target) -> None:
    await Connection(target, {"menu": False}, lambda *_: None).run()


# Each holds one socket for as long as the gateway lets it.
IDLERS: dict[str, Callable[[Target], Awaitable[None]]] = {
    "silent": _say_nothing,
    "websocket": _open_a_websocket,
    "polling": _start_polling,
    "menu": _stay_at_the_menu,
}


class Flood:
    def __init__(self, target: Target, idler: str) -> None:
        self._target = dataclasses.replace(target, source=_FLOODER)
        self._idler = IDLERS[idler]
        self._held = 0

    async def begin(self, most: int, seconds: float) -> None:
        """Opens `most` over `seconds`, and goes on at that pace to replace those that are closed."""
        spawn(self._open_steadily(most, seconds / most))
        await asyncio.sleep(seconds)

    async def _open_steadily(self, most: int, interval: float) -> None:
        began = time.monotonic()
        for count in itertools.count():
            await asyncio.sleep(began + count * interval - time.monotonic())
            if self._held < most:
                spawn(self._hold())

    async def _hold(self) -> None:
        self._held += 1
        with contextlib.suppress(OSError):
            await self._idler(self._target)
        self._held -= 1


async def files(idler: str, limit: int, school: int, seconds: float) -> Figures:
    """It tries for more sockets than the gateway's `limit` of files. Then a school comes."""
    with running("iconix", files=limit) as system, second_process(Flood, system.targets[0], idler) as call:
        async with playing(crowd_of(system.targets, 200, 10)) as crowd:
            await call(Flood.begin, limit * 6 // 5, seconds)
            used = psutil.Process(system.cluster.gateways[0].pid).num_fds()
            figures = {"files_used_percent": 100 * used / limit} | await experience(crowd)
            plan = Plan(rooms=school // 20, players=20, habits=LISTENING)
            async with Crowd([dataclasses.replace(system.targets[0], source=_SCHOOL)], plan) as pupils:
                await pupils.seat(_LET_IN_SECONDS)
                return figures | {"school_left_out": len(pupils.bots) - pupils.tally.seated}
