"""`iconix play` runs both services in one loop, and must end when either fails."""

import asyncio
import contextlib
from unittest.mock import Mock

import pytest

from iconix import serving
from iconix.errors import StartupError
from iconix.settings import Settings
from iconix_caller import deck_upkeep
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


async def test_the_callers_upkeep_ends_even_if_a_step_misses_its_cancellation(monkeypatch):
    began = asyncio.Event()

    async def miss_it():
        began.set()
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Event().wait()

    monkeypatch.setattr(deck_upkeep, "StudioStore", lambda *_: Mock(clear_lapsed=miss_it))
    upkeep = asyncio.create_task(deck_upkeep.keep_up(Mock(), Mock(bucket=None), Mock()))
    await began.wait()

    upkeep.cancel()
    await asyncio.wait([upkeep], timeout=4)

    assert upkeep.cancelled()
