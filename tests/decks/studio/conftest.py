import contextlib
import socket

import aiohttp
import pytest

from iconix import serving, web
from iconix.settings import Settings
from iconix.store.decks.library import DeckLibrary
from iconix.store.redis import connect
from iconix_caller.uploads import worker
from iconix_gateway.http import deck_routes
from iconix_gateway.http.studio.routes import Studio
from tests.decks.studio.client import Client


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def visitor(http, cluster):
    """Someone with no key, at the shared cluster's first gateway."""
    return Client(http, cluster.gateways[0].url)


@pytest.fixture
def configured(http, redis_server):
    """The deck routes and a caller's decoding with settings of the test's own, without their processes."""

    @contextlib.asynccontextmanager
    async def start(**options):
        settings = Settings(redis_url=redis_server.url, **options)
        sock = socket.create_server(("127.0.0.1", 0))
        async with connect.client(redis_server.url) as redis:
            studio = Studio(settings, redis)
            app = web.application(deck_routes.router(DeckLibrary(redis, studio.pictures)), studio.router)
            async with serving.background(worker.work(settings)), web.served(app, sock):
                yield Client(http, f"http://127.0.0.1:{sock.getsockname()[1]}")

    return start
