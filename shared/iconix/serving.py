"""What both services need to run as a process: a port, an event loop and a way to stop."""

import asyncio
import contextlib
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from typing import Any

from iconix.errors import StartupError

log = logging.getLogger(__name__)

# A gateway's whole crowd may return at once. The kernel caps this at its own limit.
BACKLOG = 8192


class Stop:
    """A request to stop: gently (`drain`), as in a deploy, or at once."""

    def __init__(self) -> None:
        self.drain = True
        self._event = asyncio.Event()

    def request(self, *, drain: bool) -> None:
        self.drain = self.drain and drain
        self._event.set()

    async def wait(self) -> None:
        await self._event.wait()


def listen(host: str | None, port: int) -> socket.socket:
    """A listening socket. No `host` means every interface, IPv6 too where the machine has it."""
    try:
        if not host and socket.has_dualstack_ipv6():
            return socket.create_server(
                ("::", port), family=socket.AF_INET6, dualstack_ipv6=True, backlog=BACKLOG
            )
        family = socket.AF_INET6 if host and ":" in host else socket.AF_INET
        return socket.create_server((host or "", port), family=family, backlog=BACKLOG)
    except (OSError, OverflowError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            sentence = f"Port {port} is taken: stop what is using it, or choose another with --port."
        elif code == errno.EACCES:
            sentence = f"This user may not open port {port}: choose one above 1023 with --port."
        elif isinstance(error, OverflowError):
            sentence = f"{port} is not a port: choose one from 1 to 65535 with --port."
        else:
            sentence = f"Cannot listen on {host!r}: give --host one of this machine's addresses."
        raise StartupError(sentence) from None


def run(main: Callable[[Stop], Awaitable[None]]) -> None:
    """Run `main` to its end. SIGTERM asks it to drain, and SIGINT to stop at once."""

    async def with_signals() -> None:
        stop = Stop()
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(_log_loop_error)
        with contextlib.suppress(NotImplementedError):
            loop.add_signal_handler(signal.SIGTERM, lambda: stop.request(drain=True))
            loop.add_signal_handler(signal.SIGINT, lambda: stop.request(drain=False))
        try:
            await main(stop)
        finally:
            # The runner would cancel them only once, and then wait for ever.
            await cancel_until_done(asyncio.all_tasks() - {asyncio.current_task()})

    _allow_many_files()
    # Sockets are many long-lived objects and few cycles. So that no collection stalls the beat, new objects
    # are looked through in small lots, and all of them only rarely.
    gc.freeze()
    gc.set_threshold(5000, 0, 4000)
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(with_signals())


@contextlib.asynccontextmanager
async def background(*jobs: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run `jobs` for as long as the block does. One that fails takes the service down with it."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        try:
            yield
        finally:
            await cancel_until_done(tasks)


async def cancel_until_done(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """A library's timeout can swallow a cancellation as it expires, and a task group tries once.

    If this is cancelled in its turn, it still sees the tasks to their end.
    """
    interruption = None
    while tasks := [task for task in tasks if task.cancel()]:
        try:
            await asyncio.wait(tasks, timeout=1)
        except asyncio.CancelledError as error:
            interruption = error
    if interruption:
        raise interruption


async def until_one_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    """Run the jobs until one returns or raises, and then stop the others."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await cancel_until_done(tasks)
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()


_running: set[asyncio.Task[None]] = set()


def spawn(job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Start a task that nobody awaits. The loop alone would not keep it alive."""
    task = asyncio.get_running_loop().create_task(job)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _log_loop_error(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    # The default handler prints the task's arguments, which may hold a token or a name.
    log.error("unhandled_error", exc_info=context.get("exception"))


def _allow_many_files() -> None:
    """The usual soft limit of 1,024 open files would cap a gateway at about 1,000 players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 1 << 20, 10240):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, soft), hard))
                return
