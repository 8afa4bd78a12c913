"""Each upload is an arq job on a queue of this caller's own, started the moment that its ticket is taken.

A shared arq queue would strand uploads: a killed worker's job stays locked for minutes, as
tests/failures/test_plain_arq_queue.py shows. Here the gateway notices the silence and queues a new ticket.
"""

import asyncio
import json
import logging
import secrets
from functools import partial
from time import monotonic
from typing import Any

import msgspec
from arq import ArqRedis, Worker, func
from redis.asyncio import ConnectionPool

from iconix.decks.uploads.messages import Ticket
from iconix.errors import Unavailable
from iconix.serving import background
from iconix.settings import Settings
from iconix.store.decks.asking import Asker
from iconix.store.decks.handover import CALLERS, LIFE_SECONDS, QUICK, SLOW
from iconix.store.redis import connect
from iconix_caller.repeating import repeat
from iconix_caller.uploads import memory, metrics
from iconix_caller.uploads.relay import WALL_SECONDS, Relay

log = logging.getLogger(__name__)

_WAIT_SECONDS = 5
_JOB_SECONDS = max(WALL_SECONDS.values()) + 60


async def work(settings: Settings) -> None:
    pool = connect.pool(settings.redis_url, read_timeout=_WAIT_SECONDS + connect.DEADLINE)
    try:
        redis = ArqRedis(pool)
        async with background(
            repeat(partial(Asker(redis).one, "SET", CALLERS, 1, "EX", LIFE_SECONDS), _WAIT_SECONDS),
            *(_Decoding(pool, settings).take_tickets() for _ in range(settings.decode_workers)),
        ):
            await asyncio.Event().wait()
    finally:
        await connect.close(pool)


def _dumps(job: dict[str, Any]) -> bytes:
    return json.dumps(job, default=str).encode()


class _Decoding:
    """One upload at a time."""

    def __init__(self, pool: ConnectionPool, settings: Settings) -> None:
        self._queue = f"iconix:caller:uploads-{secrets.token_hex(4)}"
        self._redis = ArqRedis(pool, _dumps, json.loads, self._queue, expires_extra_ms=60_000)
        self._ask = Asker(self._redis)
        self._settings = settings
        self._relaying: asyncio.Task[str] | None = None
        self._worker = Worker(
            [func(self._decode, name="decode", timeout=_JOB_SECONDS, max_tries=1)],  # type: ignore[arg-type]
            redis_pool=self._redis,
            queue_name=self._queue,
            job_serializer=_dumps,
            job_deserializer=json.loads,
            keep_result=0,
            retry_jobs=False,
            handle_signals=False,
        )

    async def take_tickets(self) -> None:
        queues = [QUICK, SLOW]
        while True:
            try:
                if taken := await self._redis.blpop(queues, _WAIT_SECONDS):  # type: ignore[misc]
                    # The two take turns, so that neither kind can keep the other waiting.
                    queues = [SLOW, QUICK] if taken[0].endswith(QUICK.encode()) else [QUICK, SLOW]
                    await self._run_job(taken[1].decode())
            except connect.FAILURES as error:
                log.debug("uploads_interrupted", extra={"cause": type(error).__name__})
                await asyncio.sleep(1)

    async def _run_job(self, ticket: str) -> None:
        job = await self._redis.enqueue_job("decode", ticket)
        assert job
        await self._redis.expire(self._queue, _JOB_SECONDS)
        # Not the worker's own loop, which would poll Redis all day to find what is known here.
        await self._worker.start_jobs([job.job_id.encode()])
        if running := self._worker.tasks.pop(job.job_id, None):
            try:
                await asyncio.shield(running)
            except asyncio.CancelledError:
                # The job is left to end by itself: arq reports a cancelled one as an error.
                while not running.done():
                    if self._relaying:
                        self._relaying.cancel()
                        self._relaying = None
                    await asyncio.wait([running], timeout=0.05)
                running.exception()
                raise

    async def _decode(self, _: dict[Any, Any], sent: str) -> None:
        ticket, start = msgspec.json.decode(sent, type=Ticket), monotonic()
        relay = Relay(self._ask, ticket, memory.for_a_decoder(self._settings))
        self._relaying = relaying = asyncio.create_task(relay.run())
        await asyncio.wait([relaying])
        interrupted = relaying.cancelled() or isinstance(relaying.exception(), Unavailable)
        metrics.UPLOADS.labels(ticket.kind, "interrupted" if interrupted else relaying.result()).inc()
        metrics.SECONDS.labels(ticket.kind).observe(monotonic() - start)
