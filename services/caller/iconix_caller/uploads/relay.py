"""One upload, passed from Redis to the decoder and its messages passed back. Nothing here opens the file."""

import asyncio
import logging
import signal
from asyncio.subprocess import Process
from time import monotonic

from iconix.decks.model.remarks import Say
from iconix.decks.uploads import messages
from iconix.decks.uploads.messages import File, Progress, Result, Ticket
from iconix.store.decks.asking import Asker
from iconix.store.decks.handover import LIFE_SECONDS, POLL_SECONDS, WINDOW, key
from iconix_caller.uploads import child
from iconix_caller.uploads.memory import LIBRARY_BYTES

log = logging.getLogger(__name__)

CPU_SECONDS = {"picture": 20, "list": 20, "deck": 180, "cards": 180}
# On a busy machine, a process of low priority waits far longer than it works.
WALL_SECONDS = {"picture": 120, "list": 120, "deck": 600, "cards": 600}
_WATCH_SECONDS = 0.5


class _Stopped(Exception):
    """Its arguments are the outcome, and what to tell the uploader if anyone is still listening."""


class Relay:
    def __init__(self, ask: Asker, ticket: Ticket, memory: int) -> None:
        self._ask = ask
        self._ticket = ticket
        self._memory = memory
        self._progress = Progress()

    async def run(self) -> str:
        """Gives the outcome. Raises `Unavailable` if Redis fails."""
        if not await self._wanted():
            return "abandoned"
        try:
            async with child.decoder(self._ticket, self._memory, CPU_SECONDS[self._ticket.kind]) as process:
                return await self._attend(process)
        except _Stopped as stop:
            outcome, *problems = stop.args
        except OSError as error:
            advice = "The caller needs a temporary folder that it can write to, and to start a process."
            log.error("decoder_not_started", extra={"cause": error.strerror, "advice": advice})
            outcome, problems = "failed", [Say.server_fault()]
        if problems:
            await self._push(messages.encode(Result(problems=[problems[0].at(self._ticket.name)])))
        return str(outcome)

    async def _attend(self, process: Process) -> str:
        tasks = [asyncio.create_task(job(process)) for job in (self._converse, self._watch)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            return done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _converse(self, process: Process) -> str:
        try:
            await self._feed(process)
            return await self._forward(process)
        except (ConnectionError, asyncio.IncompleteReadError):
            raise await self._why_it_died(process) from None

    async def _feed(self, process: Process) -> None:
        assert process.stdin
        left = self._ticket.size
        while left > 0:
            if piece := await self._ask.one("LPOP", key(self._ticket, "in")):
                if process.stdin.is_closing():
                    raise BrokenPipeError
                process.stdin.write(piece)
                await process.stdin.drain()
                left -= len(piece)
            else:
                await asyncio.sleep(POLL_SECONDS)
        process.stdin.close()

    async def _forward(self, process: Process) -> str:
        assert process.stdout
        while (size := int.from_bytes(await process.stdout.readexactly(4))) <= messages.LARGEST:
            data = await process.stdout.readexactly(size)
            match message := messages.decode(data):
                case Progress():
                    self._progress = message
                case File():
                    await self._push(data)
                case Result():
                    await self._push(data)
                    return "refused" if message.problems else "read"
        raise _Stopped("refused", Say.far_too_much())

    async def _watch(self, process: Process) -> str:
        """Also shows the gateway that this caller is alive."""
        deadline = monotonic() + WALL_SECONDS[self._ticket.kind]
        while await self._wanted():
            if monotonic() > deadline:
                raise self._too_slow(WALL_SECONDS)
            if child.memory_used(process) > self._memory + LIBRARY_BYTES:
                raise _Stopped("over_memory", Say.needs_memory())
            if not await self._ask.one("LLEN", key(self._ticket, "out")):
                await self._push(messages.encode(self._progress))
            await asyncio.sleep(_WATCH_SECONDS)
        return "abandoned"

    async def _why_it_died(self, process: Process) -> _Stopped:
        assert process.stderr
        last_words = (await process.stderr.read()).decode(errors="replace").strip().rpartition("\n")[2]
        status = await process.wait()
        if -status == getattr(signal, "SIGXCPU", None):
            return self._too_slow(CPU_SECONDS)
        # Only the exception's name: its text may quote the upload.
        log.warning("decoder_died", extra={"status": status, "error": last_words.partition(":")[0][:80]})
        return _Stopped("failed", Say.decoder_died())

    def _too_slow(self, limits: dict[str, int]) -> _Stopped:
        seconds = limits[self._ticket.kind]
        return _Stopped("over_time", Say.slow_to_read(seconds=seconds))

    async def _push(self, data: bytes) -> None:
        outward = key(self._ticket, "out")
        while await self._ask.one("LLEN", outward) >= WINDOW and await self._wanted():
            await asyncio.sleep(POLL_SECONDS)
        await self._ask.together(("RPUSH", outward, data), ("EXPIRE", outward, LIFE_SECONDS))

    async def _wanted(self) -> bool:
        return bool(await self._ask.one("EXISTS", key(self._ticket, "wanted")))
