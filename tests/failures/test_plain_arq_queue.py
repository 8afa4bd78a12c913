"""Why uploads do not wait in a queue of arq's. tests/decks/studio kills a caller under our own hand-over."""

import sys

from arq import ArqRedis

from iconix_caller.uploads.relay import WALL_SECONDS
from tests.support.process import Process
from tests.support.waiting import until

WORKER = """
import asyncio, sys
from arq import ArqRedis, Worker

async def decode(context, name):
    await context["redis"].rpush("begun", name)
    await asyncio.sleep(60)

redis = ArqRedis.from_url(sys.argv[1])
Worker([decode], redis_pool=redis, job_timeout=int(sys.argv[2]), poll_delay=0.05, retry_jobs=True).run()
"""


async def test_arq_alone_strands_the_upload_of_a_killed_caller_for_minutes(redis_server):
    argv = [sys.executable, "-c", WORKER, redis_server.url, str(round(max(WALL_SECONDS.values())))]
    client, redis = redis_server.client, ArqRedis.from_url(redis_server.url)
    with Process(argv) as first:
        first.start()
        job = await redis.enqueue_job("decode", "stranded")
        await until("the first job", lambda: client.llen("begun"))
        first.kill()

    with Process(argv) as second:
        second.start()
        await redis.enqueue_job("decode", "later")
        await until("a job that was queued after it", lambda: client.llen("begun") == 2)

    await redis.aclose()
    assert client.lrange("begun", 0, -1) == [b"stranded", b"later"]
    assert client.ttl(f"arq:in-progress:{job.job_id}") > 120
