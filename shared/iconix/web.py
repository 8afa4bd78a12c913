"""The HTTP side that both services share: probes, metrics and a uvicorn server."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any

import uvicorn
from fastapi import APIRouter, FastAPI, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from iconix.serving import BACKLOG

_UNCACHED = {"Cache-Control": "no-store"}
# Longer than the idle timeouts of common balancers, so that they never reuse a socket that is closing.
KEEP_ALIVE_SECONDS = 75


def application(*routers: APIRouter) -> FastAPI:
    app = FastAPI(openapi_url=None)
    for router in routers:
        app.include_router(router)
    return app


def probes(hindrance: Callable[[], str | None]) -> APIRouter:
    """`hindrance` says what keeps the service from doing its job, if anything."""
    router = APIRouter()

    @router.api_route("/healthz", methods=["GET", "HEAD"])
    async def healthz() -> Response:
        return PlainTextResponse("ok\n", headers=_UNCACHED)

    @router.api_route("/readyz", methods=["GET", "HEAD"])
    async def readyz() -> Response:
        why = hindrance()
        return PlainTextResponse(f"{why or 'ready'}\n", 503 if why else 200, headers=_UNCACHED)

    return router


def metrics() -> APIRouter:
    router = APIRouter()

    @router.get("/metrics")
    async def scrape() -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST, headers=_UNCACHED)

    return router


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stopping = asyncio.Event()

    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second to see whether to stop. A tick renews the Date header."""
        while not self.stopping.is_set():
            await self.on_tick(0)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await self.stopping.wait()

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to `serving.run`: a gateway must move its clients off before uvicorn stops."""
        yield


def served(app: Any, sock: socket.socket | None) -> contextlib.AbstractAsyncContextManager[object]:
    """Serve an ASGI app on a listening socket, if there is one, for as long as the block runs."""
    return contextlib.nullcontext() if sock is None else running(app, [sock])


@contextlib.asynccontextmanager
async def running(app: Any, sockets: list[socket.socket], **options: Any) -> AsyncIterator[uvicorn.Server]:
    options.setdefault("ws", "none")
    config = uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2,
        **options,
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve(sockets))
    try:
        yield server
    finally:
        server.stopping.set()
        await task
