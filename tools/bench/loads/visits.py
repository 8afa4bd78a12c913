"""A streamer posts the link: a visit is recorded from Chromium, and a crowd replays it."""

import asyncio
import contextlib
import random
import shutil
import sys
import time
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any

from playwright.async_api import async_playwright

from iconix_cli.bots.call_times import CallTimes
from iconix_cli.bots.crowd import Crowd, Plan
from iconix_cli.bots.tally import Tally, Timings
from iconix_cli.bots.target import Target, parse_target
from tests.support import browser
from tests.support.visit import PHONE, Visit, record, upload_photos
from tools.bench.loads.crowds import (
    LISTENING,
    MARKING_AS_A_PAGE,
    PATIENCE,
    Figures,
    crowd_of,
    experience,
    percentile,
    playing,
)
from tools.bench.second_process import second_process
from tools.bench.system import running, serving_files, usage
from tools.clients.http import HttpConnection, Response
from tools.clients.page import Page

_CONNECTIONS = 6
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome Mobile",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "en-US,en;q=0.9",
}
# From one address, the bots' process would spend seconds in the kernel's search for free ports.
_SOURCES = [f"127.0.1.{number}" for number in range(1, 21)] if sys.platform == "linux" else [None]


class Visitors:
    """Each fetches the page, then what it asks for before its socket, joins, and fetches the rest.

    With no `code` there is no socket, and with an empty `visit` no files. They stay until the process ends.
    """

    def __init__(self, target: Target, visit: Visit, code: str | None) -> None:
        self._target, self._visit, self._code = target, visit, code
        self._seated, self._drawn = Timings(), Timings()
        self._tally, self._dice = Tally(), random.Random(0)
        self._staying: list[object] = []

    async def ready(self) -> None:
        """Returns once the process has started."""

    async def arrive(self, count: int, seconds: float) -> Figures:
        began = time.monotonic()
        visits = [asyncio.create_task(self._one(n, began + seconds * n / count)) for n in range(count)]
        done, _ = await asyncio.wait(visits, timeout=PATIENCE)
        return {
            "seated_p99_s": percentile(self._seated) / 1000,
            "pictures_p99_s": percentile(self._drawn) / 1000,
            "visits_failed": count - sum(each.exception() is None for each in done),
        }

    async def _one(self, number: int, due: float) -> None:
        await asyncio.sleep(due - time.monotonic())
        target = replace(self._target, source=_SOURCES[number % len(_SOURCES)])
        connections = [HttpConnection(target) for _ in range(_CONNECTIONS)]
        page = Page(target, self._tally, self._dice, CallTimes(outages=False), LISTENING)
        self._staying += [connections, page]
        paths, early = self._visit.paths, self._visit.early
        await _fetch(connections, paths[:1])
        await _fetch(connections, paths[1:early])
        if self._code:
            page.connect()
            if not (await page.insist("joinGame", {"lobbyCode": self._code}))["ok"]:
                raise ConnectionRefusedError
        # The scripts, and the deck's names, are part of being seated.
        await _fetch(connections, [path for path in paths[early:] if "/pictures" not in path])
        self._seated.add(time.monotonic() - due)
        await _fetch(connections, [path for path in paths[early:] if "/pictures" in path])
        self._drawn.add(time.monotonic() - due)


async def _fetch(connections: list[HttpConnection], paths: list[str]) -> dict[str, Response]:
    waiting, responses = iter(paths), {}

    async def work(connection: HttpConnection) -> None:
        for path in waiting:
            responses[path] = await connection.request("GET", path, headers=_HEADERS)
            if responses[path].status != 200:
                raise ConnectionRefusedError

    await asyncio.gather(*map(work, connections[: len(paths)]))
    return responses


@contextlib.asynccontextmanager
async def _lobby(target: Target, deck: str) -> AsyncIterator[Crowd]:
    async with Crowd([target], Plan(players=1, speed=0, settings={"deck": deck, "hostPlays": False})) as host:
        await host.seat(PATIENCE)
        yield host


async def _recorded(url: str, deck: str) -> Visit:
    async with _lobby(parse_target(url), deck) as host, async_playwright() as playwright:

        async def start() -> None:
            host.start()

        chromium = await browser.launch(playwright)
        visit: Visit = await record(await chromium.new_page(**PHONE), url, host.rooms[0].code, start)
        await chromium.close()
    # A phone's browser asks for these too. A headless one does not.
    visit.paths += [path for path in ("/favicon.svg", "/app.webmanifest") if path not in visit.paths]
    return visit


async def _replay(server: Any, visit: Visit, code: str | None, count: int, seconds: float) -> Figures:
    with second_process(Visitors, parse_target(server.url), visit, code) as call:
        await call(Visitors.ready)
        before = usage(server).cpu_seconds
        figures: Figures = await call(Visitors.arrive, count, seconds)
        return figures | {"cpu_ms": 1000 * (usage(server).cpu_seconds - before) / count}


async def visit(count: int, seconds: float, *, photos: bool, baseline: bool) -> Figures:
    """`cpu_ms` is the server's own for each visitor: for its files alone, its socket alone, and the whole."""
    with running("iconix", gateway_alone=True, env={"ICONIX_MAX_PLAYERS": count + 1}) as system:
        (gateway,), (target,) = system.cluster.gateways, system.targets
        deck = (await asyncio.to_thread(upload_photos, gateway.url))["id"] if photos else "loteria"
        seen = await _recorded(gateway.url, deck)
        with contextlib.closing(HttpConnection(target)) as connection:
            files = await _fetch([connection], seen.paths)

        parts = {"files": await _replay(gateway, seen, None, count, seconds)}
        beside = crowd_of([target], 20, 20, habits=MARKING_AS_A_PAGE)
        async with _lobby(target, deck) as host, playing(beside):
            figures = await _replay(gateway, seen, host.rooms[0].code, count, seconds)
            figures |= await experience(beside)
    # New processes, which have no crowd of departed players to see off.
    with running("iconix", gateway_alone=True, env={"ICONIX_MAX_PLAYERS": count + 1}) as system:
        async with _lobby(system.targets[0], "loteria") as host:
            parts["socket"] = await _replay(
                system.cluster.gateways[0], Visit(), host.rooms[0].code, count, seconds
            )
        for other in ("express", "nginx"):
            if baseline and (other == "express" or shutil.which("nginx")):
                with serving_files(other, files) as server:
                    parts[other] = await _replay(server, seen, None, count, seconds)
    costs = {f"{name}_cpu_ms": part["cpu_ms"] for name, part in parts.items()}
    ratios = {
        f"files_over_{name}": parts["files"]["cpu_ms"] / part["cpu_ms"]
        for name, part in parts.items()
        if name != "files" and part["cpu_ms"]
    }
    figures["visits_failed"] += sum(part["visits_failed"] for part in parts.values())
    return {"requests": seen.requests, "kb": seen.bytes / 1000} | figures | costs | ratios
