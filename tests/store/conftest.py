import asyncio

import pytest

from iconix import serving
from iconix.settings import Settings
from iconix.store.redis.primaries import Primaries
from tests.store.driver import Driver
from tests.support.waiting import until


@pytest.fixture
async def primaries(redis_server):
    primaries = Primaries(redis_server.url)
    task = serving.spawn(primaries.maintain())
    await until("Redis", lambda: primaries.ready)
    yield primaries
    while task.cancel():
        await asyncio.wait([task], timeout=0.2)


@pytest.fixture
def driver(primaries):
    return Driver(primaries, Settings())
