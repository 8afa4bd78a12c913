"""The arq worker that starts the shifts, kept alive through Redis outages."""

import asyncio
import json
import logging
import random
import secrets
from datetime import UTC
from typing import Any

from arq import ArqRedis, Worker, cron

from iconix.serving import spawn, until_one_ends
from iconix.store.redis import connect
from iconix.store.redis.connection import RETRY_SECONDS
from iconix.store.redis.primaries import Partition, Primaries
from iconix_caller.jobs import SHIFT_SECONDS, Jobs

log = logging.getLogger(__name__)

# A killed worker's jobs and queue are of no use to another, so they expire.
_LEFTOVERS_MS = 60_000
# A shift lasts until the next one starts, so it does not matter how late that is.
_POLL_SECONDS = 5


class _Worker(Worker):
    async def main(self) -> None:
        """arq's own begins with INFO, which careful access lists deny, and starts the first job late."""
        await self.heart_beat()
        while True:
            await self._poll_iteration()
            await self.pool.pexpire(self.queue_name, _LEFTOVERS_MS)
            await asyncio.sleep(_POLL_SECONDS)

    async def finish_job(self, *args: Any, **options: Any) -> None:
        """arq shields a job's last write, so that in an outage it would fail with nobody to hear it."""
        try:
            await super().finish_job(*args, **options)
        except connect.FAILURES as error:
            log.debug("job_not_cleared", extra={"cause": type(error).__name__})


def _dumps(job: dict[str, Any]) -> bytes:
    return json.dumps(job, default=str).encode()


def _worker(url: str, partition: Partition, jobs: Jobs) -> Worker:
    # A queue for each worker: with a shared one, another worker could take all of this one's shifts.
    queue = f"iconix:caller:{secrets.token_hex(4)}"
    pool = connect.pool(url, tag=partition.tag)
    shift: Any = jobs.shift
    return _Worker(
        cron_jobs=[
            cron(
                shift,
                name="shift",
                second={0, 30},
                run_at_startup=True,
                unique=False,
                keep_result=0,
                max_tries=1,
            )
        ],
        redis_pool=ArqRedis(pool, _dumps, json.loads, queue, expires_extra_ms=_LEFTOVERS_MS),
        queue_name=queue,
        job_serializer=_dumps,
        job_deserializer=json.loads,
        keep_result=0,
        retry_jobs=False,
        job_timeout=SHIFT_SECONDS + 60,
        poll_delay=_POLL_SECONDS,
        health_check_interval=60,
        handle_signals=False,
        timezone=UTC,
    )


async def work(primaries: Primaries, jobs: Jobs) -> None:
    """arq's worker ends with the first Redis error, so a new one follows, in a partition that is up.

    The old one's shift goes on until the new one's relieves it.
    """
    url, explained = primaries.redis.url, None
    retiring: set[asyncio.Task[None]] = set()
    try:
        while True:
            if up := [partition for partition in primaries.partitions if partition.up]:
                partition = random.choice(up)
                worker = _worker(url, partition, jobs)
                try:
                    await until_one_ends(worker.main(), _while_up(partition))
                except connect.FAILURES as error:
                    advice = connect.explain(url, error)
                    if advice and advice != explained:
                        log.warning("redis_refuses", extra={"cause": type(error).__name__, "advice": advice})
                    explained = advice
                    log.debug("worker_stopped", extra={"cause": type(error).__name__})
                finally:
                    retiring = {task for task in retiring if not task.done()} | {spawn(_retire(worker))}
            await asyncio.sleep(RETRY_SECONDS if up else RETRY_SECONDS / 5)
    finally:
        # The jobs end by themselves: arq reports a cancelled one as an error.
        while retiring:
            jobs.end_shift()
            _, retiring = await asyncio.wait(retiring, timeout=0.05)


async def _retire(worker: Worker) -> None:
    for outcome in await asyncio.gather(*worker.tasks.values(), return_exceptions=True):
        if isinstance(outcome, Exception):
            log.debug("job_failed", extra={"cause": type(outcome).__name__})
    await connect.close(worker.pool.connection_pool)


async def _while_up(partition: Partition) -> None:
    while partition.up:
        await asyncio.sleep(1)
