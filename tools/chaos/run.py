"""One chaos run. Gateways, callers and Redis each have a lane of faults, and the lanes overlap."""

import asyncio
import contextlib
import dataclasses
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, cast, get_args

from iconix import serving
from iconix.settings import Settings, variable
from iconix_cli.bots.crowd import Crowd, Plan, eventually
from iconix_cli.bots.tally import Tally
from iconix_cli.bots.target import parse_target
from tests.support.cluster import Cluster
from tests.support.process import ICONIX
from tools import last_release
from tools.chaos.balancer import balancer
from tools.chaos.checker import Verdict, check
from tools.chaos.faults import FAULTS, Action, Fault, Lane, forget_writes
from tools.chaos.history import History, Violation
from tools.chaos.rooms import pick_calls, sleeping_at_times, vary
from tools.chaos.schedule import strikes
from tools.chaos.witness import Witness
from tools.clients.polling import PollingConnection

_DURABLE = ("--appendfsync", "always", "--auto-aof-rewrite-percentage", "0")
_RECOVERY_SECONDS = 60
_FORGOTTEN_SECONDS = 4


@dataclass(frozen=True, kw_only=True)
class Options:
    seed: int
    seconds: float = 120
    rooms: int = 30
    players: int = 10
    pace: float = 1
    faults: Sequence[Fault] = FAULTS
    plant: bool = False
    gateways: int = 3
    # Of a Redis Cluster, each with a replica. 0 is one plain Redis.
    primaries: int = 0
    # The share of each room's bots that use long-polling.
    polling: float = 0
    # Whether every other process starts as the last release.
    mix_releases: bool = False


@dataclass
class Outcome:
    faults: list[str] = field(default_factory=list)
    verdict: Verdict = field(default_factory=Verdict)
    tally: Tally = field(default_factory=Tally)
    histories: list[History] = field(default_factory=list)
    logs: dict[str, str] = field(default_factory=dict)


async def _to_its_end(action: Action, cluster: Cluster, processes: list[Any], seconds: float) -> None:
    """Even after Ctrl-C: a fault left running would start its victim again once the cluster had closed."""
    fault = asyncio.ensure_future(asyncio.to_thread(action, cluster, processes, seconds))
    try:
        await asyncio.shield(fault)
    finally:
        await asyncio.wait([fault])


class Run:
    def __init__(self, options: Options, say: Callable[[str], None] = print) -> None:
        self._options = options
        self._say = say
        self._outcome = Outcome()
        self._violations: list[Violation] = []
        self._began = 0.0

    async def play(self) -> Outcome:
        options, outcome = self._options, self._outcome
        plan = Plan(
            rooms=options.rooms,
            players=options.players,
            pattern=("row", "column", "diagonal", "square"),
            seed=options.seed,
            rest=1,
        )
        with self._cluster() as cluster, balancer([gateway.port for gateway in cluster.gateways]) as url:
            async with Crowd([parse_target(url)], plan, Witness) as crowd:
                for room in crowd.rooms:
                    for bot in room.bots[: round(options.polling * options.players)]:
                        bot.connection_kind = PollingConnection
                saved = vary(crowd.rooms, newest=not options.mix_releases)
                await crowd.seat(_RECOVERY_SECONDS)
                crowd.start()
                picked = [room for room in crowd.rooms if "callOrder" in room.settings]
                async with serving.background(*map(pick_calls, picked)):
                    async with sleeping_at_times(saved, options.pace, _RECOVERY_SECONDS):
                        await self.disturb(cluster, crowd)
                    if options.plant:
                        self._say("planted: Redis forgets writes that it confirmed")
                        await _to_its_end(forget_writes, cluster, [], _FORGOTTEN_SECONDS)
                    await self.expect_calls(crowd)
                await self._come_to_rest(crowd)
                outcome.tally = crowd.tally
                outcome.histories = [
                    History(room.code or "", f"bot {index + 1}", list(cast(Witness, bot).entries))
                    for room in crowd.rooms
                    for index, bot in enumerate(room.bots)
                ]
            self._inspect(cluster)
        outcome.verdict = check(outcome.histories)
        outcome.verdict.violations += self._violations
        return outcome

    @contextlib.contextmanager
    def _cluster(self) -> Iterator[Cluster]:
        # Every setting is named, though blank: the last release must not take a new one for a misspelling.
        env: dict[str, object] = {variable(setting.name): "" for setting in dataclasses.fields(Settings)}
        del env["REDIS_URL"]
        env |= {"ICONIX_TRUSTED_PROXIES": "127.0.0.1", "ICONIX_DRAIN_SECONDS": 3 / self._options.pace}
        with Cluster(
            gateways=0,
            callers=0,
            env=env,
            redis_options=_DURABLE,
            primaries=self._options.primaries,
            replicas=1,
        ) as cluster:
            for add, count in ((cluster.add_gateway, self._options.gateways), (cluster.add_caller, 2)):
                for index in range(count):
                    add(program=last_release.command() if self.starts_on_last_release(index) else ICONIX)
            yield cluster

    def starts_on_last_release(self, index: int) -> bool:
        return self._options.mix_releases and index % 2 == 1

    async def disturb(self, cluster: Cluster, crowd: Crowd) -> None:
        self._began = time.monotonic()
        async with asyncio.TaskGroup() as lanes:
            for lane in get_args(Lane):
                lanes.create_task(self._strike(cluster, lane))

    async def _strike(self, cluster: Cluster, lane: Lane) -> None:
        options = self._options
        end = self._began + options.seconds
        processes = cluster.redis_nodes if lane == "redis" else getattr(cluster, lane)
        for rest, fault, victim, seconds in strikes(options.seed, lane, options.faults, options.pace):
            if time.monotonic() + rest >= end:
                break
            await asyncio.sleep(rest)
            if not all(process.running for process in processes):
                return
            first = victim % len(processes)
            self._outcome.faults.append(fault.name)
            self._say(
                f"{time.monotonic() - self._began:6.1f} s  {fault.name} (#{first + 1}, {seconds:.1f} s)"
            )
            try:
                await _to_its_end(fault.action, cluster, processes[first:] + processes[:first], seconds)
            except Exception as error:
                self._violations.append(Violation("services_live", "", f"{fault.name}: {error}"))
                return
        await asyncio.sleep(end - time.monotonic())

    async def _come_to_rest(self, crowd: Crowd) -> None:
        """Stops every room, and has every bot fetch what Redis holds."""
        bots = [bot for room in crowd.rooms for bot in room.present]
        crowd.stop_dealing()
        crowd.change_habits(dataclasses.replace(crowd.plan.habits, marks=False, claims=False))
        hosts = [room.host for room in crowd.rooms if room.host and not room.host.gone]
        pausing = asyncio.gather(*(host.insist("pauseGame", {}) for host in hosts))
        await self.expect("every host to be answered", pausing.done)
        pausing.cancel()
        await self.expect("every mark to be confirmed", lambda: not any(bot.board.pending for bot in bots))
        await self.expect("every claim to be answered", lambda: not any(bot.open_claims for bot in bots))
        # First as the bots stand, since the snapshots that come next would hide one that was left behind.
        await self.expect(
            "each room's bots to agree",
            lambda: all(
                len({(bot.board.round, bot.board.calls, bot.board.live) for bot in room.present}) <= 1
                for room in crowd.rooms
            ),
        )
        snapshots = {bot: bot.snapshots for bot in bots}
        for bot in bots:
            bot.drop()
        await self.expect(
            "every bot to return", lambda: all(b.gone or b.snapshots > snapshots[b] for b in bots)
        )
        if missing := len(crowd.bots) - crowd.tally.seated:
            self._violations.append(Violation("play_goes_on", "", f"{missing} bots were never seated"))

    async def expect_calls(self, crowd: Crowd) -> None:
        heard = {room: room.call_times.latest for room in crowd.rooms}
        await self.expect(
            "every room to call again", lambda: all(r.call_times.latest > heard[r] for r in heard)
        )

    async def expect(self, what: str, condition: Callable[[], bool]) -> None:
        if not await eventually(condition, _RECOVERY_SECONDS):
            self._violations.append(Violation("play_goes_on", "", f"waited {_RECOVERY_SECONDS} s for {what}"))

    def _inspect(self, cluster: Cluster) -> None:
        for service in cluster.services:
            self._outcome.logs[service.name] = service.output
            if not service.running:
                self._violations.append(Violation("services_live", "", f"{service.name} exited by itself"))
            for line in service.logged(level="error")[:3]:
                self._violations.append(Violation("services_live", "", f"{service.name} logged {line}"))
        if keys := [key for node in cluster.redis_nodes for key in node.immortal_room_keys()]:
            self._violations.append(Violation("keys_expire", "", f"no expiry on {keys}"))
