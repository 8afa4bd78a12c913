"""What the same games cost Redis as primaries are added, and what public tables cost the caller."""

import asyncio
import time
from typing import Any

from iconix.store import keys
from iconix_cli.bots.crowd import Crowd, Plan
from tools.bench.loads.crowds import (
    WARM_UP_SECONDS,
    Figures,
    crowd_of,
    experience,
    freeze_heap,
    playing,
    start_timing,
)
from tools.bench.system import running, usage


async def _cores_used(processes: list[Any], seconds: float) -> list[float]:
    before, began = [usage(each).cpu_seconds for each in processes], time.monotonic()
    await asyncio.sleep(seconds)
    took = time.monotonic() - began
    return [(usage(each).cpu_seconds - cpu) / took for each, cpu in zip(processes, before, strict=True)]


async def on_a_cluster(primaries: int, rooms: int, seconds: float) -> Figures:
    """Rooms of 2, which load Redis the most for what the rest of one machine can bear, at a call a second.

    The processes run on any core, and the primaries have no replicas.
    """
    with running("iconix", primaries=primaries, pinned=False) as system:
        async with playing(crowd_of(system.targets, 2 * rooms, 2)) as crowd:
            used = await _cores_used(system.cluster.redis_nodes, seconds)
            return {"busiest_cpu": max(used), "total_cpu": sum(used)} | await experience(crowd)


async def public_tables(tables: int, seconds: float) -> Figures:
    """One person at each, which takes the most bots. The people mark and claim, so rounds end and follow."""
    with running("iconix") as system:
        redis, caller = system.cluster.redis, system.cluster.callers[0]
        async with Crowd(system.targets, Plan(rooms=tables, players=1)) as crowd:
            for bot in crowd.bots:
                bot.connect()
                await bot.online.wait()
                # With no table listed, quickPlay opens one.
                redis.client.delete(keys.TABLES)
                reply = await bot.insist("quickPlay", {})
                bot.seated, bot.code = reply["ok"], reply.get("lobbyCode")
                crowd.tally.seated += bot.seated
            freeze_heap()
            await asyncio.sleep(2 * WARM_UP_SECONDS)
            start_timing(crowd)
            calls = crowd.tally.calls
            caller_cpu, redis_cpu = await _cores_used([caller, redis], seconds)
            return {
                "tables_shared": tables - len({bot.code for bot in crowd.bots}),
                "calls_a_second": (crowd.tally.calls - calls) / seconds,
                "caller_cpu": caller_cpu,
                "redis_cpu": redis_cpu,
            } | await experience(crowd)
