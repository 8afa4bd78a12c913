"""What this machine's kernel takes for a crowd: a loop that only writes a call to each socket."""

import asyncio
import contextlib
import socket
import time

from iconix import serving
from iconix_cli.bots.tally import Timings
from tools.bench.loads.crowds import Figures, percentile
from tools.bench.second_process import second_process
from tools.bench.system import as_the_bots, as_the_system

_CALL = bytes(80)


class Readers:
    async def connect(self, port: int, count: int) -> None:
        loop = asyncio.get_running_loop()
        self._open = [await loop.create_connection(asyncio.Protocol, "127.0.0.1", port) for _ in range(count)]


async def bare_writes(players: int, watchers: int, seconds: float) -> Figures:
    """As in a room, the players' sockets come first."""
    loop, late = asyncio.get_running_loop(), Timings()
    with contextlib.ExitStack() as stack:
        listening = stack.enter_context(serving.listen("127.0.0.1", 0))
        listening.setblocking(False)
        with as_the_bots():
            call = stack.enter_context(second_process(Readers))
        stack.enter_context(as_the_system())

        async def accept() -> list[socket.socket]:
            return [stack.enter_context((await loop.sock_accept(listening))[0]) for _ in range(count)]

        count = players + watchers
        sockets, _ = await asyncio.gather(accept(), call(Readers.connect, listening.getsockname()[1], count))
        for _ in range(round(seconds)):
            await asyncio.sleep(1)
            began = time.monotonic()
            written = [each.send(_CALL) and time.monotonic() for each in sockets]
            for at in written[players:]:
                late.add(at - began)
    return {"watchers_late_p99_ms": percentile(late)}
