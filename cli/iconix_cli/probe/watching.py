"""Probing again and again, for Prometheus."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, make_asgi_app

from iconix import serving, web
from iconix_cli.probe.fetching import Failure
from iconix_cli.probe.visit import Step, Visit

log = logging.getLogger(__name__)

# Apart from the services' metrics, whose zeros here would look like an outage.
_REGISTRY = CollectorRegistry()
_RUNS = Counter(
    "iconix_probe_runs", "Runs, by `ok` or the step that failed.", ["outcome"], registry=_REGISTRY
)
_SUCCESS = Gauge("iconix_probe_success", "1 if the last run played a round.", registry=_REGISTRY)
_DURATION = Gauge("iconix_probe_duration_seconds", "How long the last run took.", registry=_REGISTRY)


async def watch(
    new_visit: Callable[[], Visit], every: float, sock: socket.socket, stop: serving.Stop
) -> None:
    # `rate()` misses the first increment of a series that did not exist before it.
    for outcome in ("ok", *get_args(Step)):
        _RUNS.labels(outcome)
    async with web.served(make_asgi_app(_REGISTRY), sock), serving.background(_repeat(new_visit, every)):
        log.info("probe_started", extra={"port": sock.getsockname()[1]})
        await stop.wait()


async def _repeat(new_visit: Callable[[], Visit], every: float) -> None:
    while True:
        visit, started, outcome = new_visit(), time.monotonic(), "ok"
        try:
            await visit.make()
        except Failure as failure:
            outcome = visit.step
            log.warning("probe_failed", extra={"step": visit.step, "cause": str(failure)})
        _RUNS.labels(outcome).inc()
        _SUCCESS.set(outcome == "ok")
        _DURATION.set(took := time.monotonic() - started)
        await asyncio.sleep(every - took)
