"""A gateway and a caller in one event loop."""

import asyncio
import contextlib
import signal
import socket
import sys
from collections.abc import Awaitable, Callable

from iconix import serving
from iconix.errors import StartupError
from iconix.settings import Settings
from iconix_caller import service as caller
from iconix_cli.play import erasing
from iconix_cli.play.network import own_address
from iconix_cli.play.private_redis import PrivateRedis
from iconix_gateway import service as gateway


async def play(
    settings: Settings,
    sock: socket.socket,
    metrics_sock: socket.socket | None,
    stop: serving.Stop,
    redis: PrivateRedis | None,
    announce: Callable[[], None],
) -> None:
    """Serve until `stop`, and `announce` once a player could join."""
    host, port = sock.getsockname()[:2]
    # Closing the terminal stops the game as Ctrl-C does, unless `nohup` asked otherwise.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, lambda: stop.request(drain=False))

    async def attend() -> None:
        while not await _ready(own_address(host), port):
            await asyncio.sleep(0.05)
        announce()
        while redis:
            redis.revive()
            await asyncio.sleep(0.5)

    async def stop_if_it_fails(service: Awaitable[None]) -> None:
        """The group cancels the other only once, and a timeout in redis-py can swallow that."""
        try:
            await service
        except Exception:
            stop.request(drain=False)
            raise

    chores = [attend(), erasing.follow_deletions(redis.url)] if redis else [attend()]
    try:
        async with serving.background(*chores), asyncio.TaskGroup() as services:
            services.create_task(stop_if_it_fails(gateway.serve(settings, sock, metrics_sock, stop)))
            services.create_task(stop_if_it_fails(caller.serve(settings, None, stop)))
    except* StartupError as group:
        error: BaseException = group
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        raise error from None
    if redis:
        await erasing.finish(settings)


async def _ready(host: str, port: int) -> bool:
    with contextlib.suppress(OSError):
        reader, writer = await asyncio.open_connection(host, port)
        with contextlib.closing(writer):
            writer.write(b"GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            return (await reader.read()).startswith(b"HTTP/1.1 200")
    return False
