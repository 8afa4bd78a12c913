"""Input batching by itself, on pairs of sockets, with windows that close when the test says."""

import asyncio
import contextlib
import socket
import sys
from unittest.mock import Mock

import pytest

from iconix_gateway.transport import input_batching
from iconix_gateway.transport.input_batching import InputBatching
from tests.support.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the event loop reads each socket.")


async def test_busy_input_waits_for_a_window_that_closes_ahead_of_the_tick_and_quiet_input_does_not(
    monkeypatch,
):
    loop, timers, heard = asyncio.get_running_loop(), [], []
    batching, call_later = InputBatching(now_ms=lambda: 1_000_085), loop.call_later

    def hold_windows(delay, callback, *args, **options):
        if getattr(callback, "__self__", None) is batching:
            return timers.append((delay, callback))
        return call_later(delay, callback, *args, **options)

    monkeypatch.setattr(loop, "call_later", hold_windows)
    with contextlib.ExitStack() as stack:
        pairs = [
            [stack.enter_context(end) for end in socket.socketpair()] for _ in range(input_batching._BUSY)
        ]
        for ours, _ in pairs:
            batching.watch(
                Mock(fd=ours.fileno(), transport=Mock(is_closing=bool), data_received=heard.append)
            )
        stack.callback(batching._poller.close)
        stack.callback(loop.remove_reader, batching._poller.fileno())

        for _, theirs in pairs:
            theirs.send(b"rush")
        await until("the rush", lambda: len(heard) == len(pairs))
        timers.pop()[1]()
        pairs[0][1].send(b"gathered")
        await asyncio.sleep(0.01)
        [(delay, close_window)] = timers
        assert (heard[-1], delay) == (b"rush", 0.009)

        close_window()
        assert heard[-1] == b"gathered"
        pairs[0][1].send(b"at once")
        await until("the quiet input", lambda: heard[-1] == b"at once")
