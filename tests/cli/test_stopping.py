"""Stopping, when a library swallows a cancellation."""

import asyncio
import contextlib
import subprocess
import sys

from iconix import serving

LEFT_BEHIND = """
import asyncio, contextlib
from iconix import serving

async def deaf_once():
    with contextlib.suppress(asyncio.CancelledError):
        await asyncio.Event().wait()
    await asyncio.Event().wait()

async def main(_):
    serving.spawn(deaf_once())
    await asyncio.sleep(0)

serving.run(main)
"""


def test_a_process_ends_though_a_task_left_behind_misses_its_cancellation():
    assert subprocess.run([sys.executable, "-c", LEFT_BEHIND], timeout=30).returncode == 0


async def test_a_task_is_stopped_though_whatever_stops_it_is_cancelled_too():
    missed = asyncio.Event()

    async def deaf_once():
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        missed.set()
        await asyncio.Event().wait()

    job = asyncio.create_task(deaf_once())
    stopping = asyncio.create_task(serving.cancel_until_done([job]))
    await missed.wait()
    stopping.cancel()
    await asyncio.wait([stopping])

    assert (job.cancelled(), stopping.cancelled()) == (True, True)
