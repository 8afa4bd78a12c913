"""`iconix play` runs both services in one loop, and must end when either fails."""

import asyncio
import contextlib

import pytest

from iconix import serving
from iconix.errors import StartupError
from iconix.settings import Settings
from iconix_cli.play import game


async def test_a_service_that_misses_its_cancellation_still_stops_when_the_other_fails(monkeypatch):
    stopped = []

    async def fail(*_):
        await asyncio.sleep(0)
        raise StartupError("The deck is bad.")

    async def miss_it(_settings, _sock, stop):
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.wait_for(stop.wait(), 5)
        stopped.append(stop.drain)

    monkeypatch.setattr(game.gateway, "serve", fail)
    monkeypatch.setattr(game.caller, "serve", miss_it)

    with serving.listen("127.0.0.1", 0) as sock, pytest.raises(StartupError, match="deck"):
        await game.play(Settings(), sock, None, serving.Stop(), None, print)

    assert stopped == [False]
