"""The system under test: real processes on one core, whose CPU and memory all count, Redis's too."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Template
from typing import Any, Literal, NamedTuple

import psutil

from iconix.errors import StartupError
from iconix_cli.bots.target import Target, parse_target
from tests.support.cluster import Cluster
from tests.support.process import Process
from tests.support.service import Service
from tools.clients.http import Response

Kind = Literal["iconix", "node"]

_BASELINE = Path(__file__).with_name("baseline")
_REDIS_OPTIONS = ("--appendfsync", "everysec")
_OWN_HEADERS = ("content-length", "date", "connection")
_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
PINNED = len(_CORES) > 1


class Usage(NamedTuple):
    cpu_seconds: float
    kib: float


def usage(*processes: Any) -> Usage:
    each = [psutil.Process(process.pid) for process in processes]
    return Usage(
        sum(sum(one.cpu_times()[:2]) for one in each), sum(one.memory_info().rss for one in each) / 1024
    )


class System:
    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self.targets: list[Target] = [parse_target(gateway.url) for gateway in cluster.gateways]

    def usage(self) -> Usage:
        return usage(*self.cluster.redis_nodes, *self.cluster.services)

    @contextlib.contextmanager
    def gateway_gets(self, share: float) -> Iterator[None]:
        """Busy loops take the rest of the gateway's core."""
        with contextlib.ExitStack() as loops:
            for _ in range(round(1 / share) - 1):
                loop = loops.enter_context(Process(["sh", "-c", "while :; do :; done"])).start()
                _pin(_CORES[:1], loop.pid)
            yield


@contextlib.contextmanager
def serving_files(kind: Literal["express", "nginx"], files: Mapping[str, Response]) -> Iterator[Service]:
    """Another server on the system's core, which answers each path with the same bytes."""
    with tempfile.TemporaryDirectory(prefix="iconix-bench-") as name:
        folder, server = Path(name), Service(_BASELINE / "files.mjs", "--folder", name, program="node")
        listed, places = [], []
        for number, (path, response) in enumerate(files.items()):
            (folder / str(number)).write_bytes(response.body)
            headers = {key: value for key, value in response.headers.items() if key not in _OWN_HEADERS}
            listed.append({"path": path, "headers": headers})
            added = "".join(f"add_header {key} {json.dumps(value)};" for key, value in headers.items())
            places.append(f"location = {path} {{ try_files /{number} =404; {added} }}")
        (folder / "files.json").write_text(json.dumps(listed))
        if kind == "nginx":
            settings = (_BASELINE / "nginx.conf").read_text()
            settings = Template(settings).substitute(folder=name, port=server.port, places="\n".join(places))
            (folder / "nginx.conf").write_text(settings)
            server.argv = ["nginx", "-p", name, "-c", "nginx.conf", "-e", "stderr"]
        with server:
            _pin(_CORES[:1], server.start().wait_ready().pid)
            yield server


def install_baseline() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise StartupError(
            "The baseline needs Node 20 or later, with npm: install it, or pass --no-baseline."
        )
    installed = _BASELINE / "node_modules/.package-lock.json"
    if installed.exists() and installed.stat().st_mtime > (_BASELINE / "package.json").stat().st_mtime:
        return
    command = ["npm", "install", "--silent", "--no-package-lock", "--no-audit", "--no-fund"]
    if subprocess.run(command, cwd=_BASELINE, stdout=sys.stderr).returncode:
        raise StartupError(f"`npm install` failed in {_BASELINE}: put that right, or pass --no-baseline.")


@contextlib.contextmanager
def running(
    kind: Kind,
    *,
    gateways: int = 1,
    primaries: int = 0,
    pinned: bool = True,
    gateway_alone: bool = False,
    files: int | None = None,
    env: Mapping[str, object] | None = None,
) -> Iterator[System]:
    """With `pinned`, the system has the first core and the bots have the second.

    With `gateway_alone`, Redis and the caller are on the bots' core. `files` limits a gateway's open files.
    With `primaries`, Redis is a cluster.
    """
    system_cores, bots_cores = (_CORES[:1], _CORES[1:2]) if pinned else (_CORES, _CORES)
    settings = {"ICONIX_ROOMS_PER_ADDRESS": 1_000_000, **(env or {})}
    with contextlib.ExitStack() as stack:
        # A child inherits the cores of whoever starts it.
        stack.callback(_pin, _CORES)
        _pin(bots_cores if gateway_alone else system_cores)
        cluster = Cluster(
            gateways=0,
            callers=int(kind == "iconix"),
            env=settings,
            redis_options=_REDIS_OPTIONS,
            primaries=primaries,
        )
        stack.enter_context(cluster)
        _pin(system_cores)
        for _ in range(gateways):
            if kind == "iconix":
                gateway = Service("gateway", env=cluster.env)
            else:
                gateway = Service(_BASELINE / "server.mjs", env=cluster.env, program="node")
            if files:
                gateway.argv[:0] = ["prlimit", f"--nofile={files}"]
            cluster.gateways.append(gateway)
            gateway.start().wait_ready()
        _pin(bots_cores)
        yield System(cluster)


def as_the_system() -> contextlib.AbstractContextManager[None]:
    return _pinned(_CORES[:1])


def as_the_bots() -> contextlib.AbstractContextManager[None]:
    return _pinned(_CORES[1:2])


@contextlib.contextmanager
def _pinned(cores: list[int]) -> Iterator[None]:
    _pin(cores)
    try:
        yield
    finally:
        _pin(_CORES)


def _pin(cores: list[int], pid: int = 0) -> None:
    if sys.platform == "linux" and PINNED:
        os.sched_setaffinity(pid, cores)
