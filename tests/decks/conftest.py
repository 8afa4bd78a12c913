import asyncio
import socket

import aiohttp
import pytest
import uvicorn
from fastapi import FastAPI

from iconix.store.decks.library import DeckLibrary
from iconix.store.decks.pictures import PictureStore
from iconix.store.redis import connect
from iconix_gateway.http.deck_routes import router
from tests.decks.folders import write_deck
from tests.support.waiting import until


@pytest.fixture
def folder(tmp_path):
    return write_deck(tmp_path / "club")


@pytest.fixture
async def redis(redis_server):
    async with connect.client(redis_server.url) as client:
        yield client


class Site:
    """The deck routes alone, on loopback."""

    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"

    async def get(self, path, **headers):
        """The response, and its body as it travelled."""
        headers = {"Accept-Encoding": "identity"} | {k.replace("_", "-"): v for k, v in headers.items()}
        async with (
            aiohttp.ClientSession(auto_decompress=False) as http,
            http.get(self.url + path, headers=headers) as response,
        ):
            return response, await response.read()


@pytest.fixture
async def site(redis):
    app = FastAPI()
    app.include_router(router(DeckLibrary(redis, PictureStore(redis, None))))

    with socket.create_server(("127.0.0.1", 0)) as sock:
        site = Site(sock.getsockname()[1])
        config = uvicorn.Config(app, log_config=None, lifespan="off", ws="none")
        server = uvicorn.Server(config)
        serving = asyncio.create_task(server.serve([sock]))
        await until("the site", lambda: server.started)
        yield site
        server.should_exit = True
        await serving
