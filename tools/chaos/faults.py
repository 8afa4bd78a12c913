"""What can be done to the services and to one Redis. A fault blocks until its victim is back."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from tests.support.cluster import Cluster
from tests.support.process import ICONIX

Lane = Literal["gateways", "callers", "redis"]
# Called with the cluster, its lane's processes (the victim first) and the seconds that it is to last.
Action = Callable[[Cluster, list[Any], float], None]

_EXIT_SECONDS = 30


@dataclass(frozen=True)
class Fault:
    name: str
    lane: Lane
    action: Action
    longest: float = 0


def _start(process: Any) -> None:
    process.start()
    if hasattr(process, "status"):
        # Not /readyz, since another lane may have taken Redis away.
        process.wait_until("it was alive", lambda: process.status("/healthz") == 200)


def _kill(_: Cluster, processes: list[Any], seconds: float) -> None:
    processes[0].kill()
    time.sleep(seconds)
    _start(processes[0])


def _kill_all(_: Cluster, processes: list[Any], seconds: float) -> None:
    for process in processes:
        process.kill()
    time.sleep(seconds)
    for process in processes:
        _start(process)


def _freeze(_: Cluster, processes: list[Any], seconds: float) -> None:
    processes[0].freeze()
    time.sleep(seconds)
    processes[0].thaw()


def _roll(_: Cluster, processes: list[Any], seconds: float) -> None:
    for process in processes:
        process.term()
        if (code := process.wait(_EXIT_SECONDS)) != 0:
            raise RuntimeError(f"{process.name} exited with {code} after SIGTERM")
        time.sleep(seconds)
        _start(process)


def runs_last_release(process: Any) -> bool:
    return bool(process.argv[0] != ICONIX)


def upgrade(cluster: Cluster, processes: list[Any], seconds: float) -> None:
    """Replaces one process with this tree's."""
    victim = processes[0]
    victim.argv[0] = ICONIX
    _roll(cluster, [victim], seconds)


def fill(_: Cluster, nodes: list[Any], seconds: float) -> None:
    nodes[0].client.config_set("maxmemory", 1)
    time.sleep(seconds)
    nodes[0].client.config_set("maxmemory", 0)


def cut_pubsub(_: Cluster, nodes: list[Any], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for node in nodes:
            node.client.client_kill_filter(_type="pubsub")
        time.sleep(0.3)


def forget_writes(cluster: Cluster, _: list[Any], seconds: float) -> None:
    """Breaks Redis's side of the bargain: it dies, and its last `seconds` never reached the disk."""
    redis = cluster.redis
    sizes = {log: log.stat().st_size for log in redis.folder.rglob("*.incr.aof")}
    time.sleep(seconds)
    redis.kill()
    for log, size in sizes.items():
        with log.open("r+b") as file:
            file.truncate(size)
    redis.start()


# A gateway's faults can outlast its lease, so that its seats are swept.
FAULTS = (
    Fault("kill a gateway", "gateways", _kill, 12),
    Fault("freeze a gateway", "gateways", _freeze, 14),
    Fault("roll the gateways", "gateways", _roll),
    Fault("kill every gateway", "gateways", _kill_all, 4),
    Fault("kill a caller", "callers", _kill, 8),
    Fault("freeze a caller", "callers", _freeze, 8),
    Fault("roll the callers", "callers", _roll),
    Fault("kill every caller", "callers", _kill_all, 4),
    Fault("kill Redis", "redis", _kill, 10),
    Fault("restart Redis", "redis", _roll, 4),
    Fault("freeze Redis", "redis", _freeze, 10),
    Fault("fill Redis", "redis", fill, 10),
    Fault("cut pub/sub", "redis", cut_pubsub, 4),
)
UPGRADES = (Fault("upgrade a gateway", "gateways", upgrade), Fault("upgrade a caller", "callers", upgrade))
