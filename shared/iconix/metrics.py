"""The metrics that both services report."""

import asyncio
from importlib.metadata import version

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.25, 0.5, 1, 1.5, 2.5, 5, 10)

BUILD = Gauge("iconix_build_info", "Always 1; the labels say what is running.", ["version", "service"])
REDIS_UP = Gauge("iconix_redis_up", "1 while Redis takes this process's writes.")
REDIS_ERRORS = Counter("iconix_redis_errors", "Connections to Redis that were lost or could not be made.")
COMMIT_RETRIES = Counter("iconix_commit_retries", "Commits that met a changed room and were decided again.")
LOOP_LAG = Histogram(
    "iconix_event_loop_lag_seconds", "How late the event loop runs a timer.", buckets=SECONDS
)
PICTURE_STORE_FAILURES = Counter(
    "iconix_picture_store_failures", "Requests that the picture store failed.", ["action"]
)
for _action in ("get", "put", "list", "delete"):
    PICTURE_STORE_FAILURES.labels(_action)

_LAG_SAMPLE = 0.25


async def observe_process(service: str) -> None:
    BUILD.labels(version("iconix-bingo"), service).set(1)
    loop = asyncio.get_running_loop()
    while True:
        expected = loop.time() + _LAG_SAMPLE
        await asyncio.sleep(_LAG_SAMPLE)
        LOOP_LAG.observe(max(0.0, loop.time() - expected))
