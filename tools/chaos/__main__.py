"""`python -m tools.chaos`. It exits with 1 on any violation, and keeps the evidence in a temporary folder."""

import argparse
import secrets
import sys
import tempfile
from collections import Counter
from pathlib import Path

import msgspec

from iconix import serving
from iconix.errors import StartupError
from iconix_cli.bots.command import bounded, unless_stopped
from tools import chaos, last_release
from tools.chaos.balancer import find_haproxy
from tools.chaos.cluster_faults import CLUSTER_FAULTS
from tools.chaos.faults import FAULTS, UPGRADES
from tools.chaos.run import Options, Outcome, Run

_SHOWN = 20


def _options() -> Options:
    parser = argparse.ArgumentParser(prog="python -m tools.chaos", description=chaos.__doc__)
    add, names = parser.add_argument, list(dict.fromkeys(fault.name for fault in (*FAULTS, *CLUSTER_FAULTS)))
    add("--seed", type=int, default=secrets.randbelow(10**6), help="fixes the faults (default: a new one)")
    add("--seconds", type=bounded(float, 1, 3600), default=Options.seconds, help="of faults (default: 120)")
    add("--rooms", type=bounded(int, 1, 100), default=Options.rooms, help="default: 30")
    add("--players", type=bounded(int, 1, 30), default=Options.players, help="in each room (default: 10)")
    add("--pace", type=bounded(float, 0.1, 20), default=1, help="2 halves every fault and rest (default: 1)")
    add("--only", action="append", choices=names, metavar="FAULT", help=f"repeatable: {', '.join(names)}")
    add("--plant", action="store_true", help="end by cutting off Redis's file: the checker must object")
    add("--polling", type=bounded(float, 0, 1), default=0, help="the share of bots on long-polling")
    add("--mix-releases", action="store_true", help="half the processes start as the last release")
    add("--cluster", action="store_true", help="on a Redis Cluster of three primaries with replicas")
    chosen = vars(parser.parse_args())
    only = chosen.pop("only") or names
    faults = list(FAULTS)
    if chosen.pop("cluster"):
        if chosen["plant"] or chosen["mix_releases"]:
            parser.error("--plant and --mix-releases need one plain Redis: leave out --cluster")
        chosen["primaries"] = 3
        faults = [*(fault for fault in FAULTS if fault.lane != "redis"), *CLUSTER_FAULTS]
    faults = [fault for fault in faults if fault.name in only]
    if not faults:
        parser.error("those faults are for the other kind of Redis: add or leave out --cluster")
    return Options(faults=faults + list(UPGRADES) * chosen["mix_releases"], **chosen)


def _report(outcome: Outcome) -> None:
    verdict, tally = outcome.verdict, outcome.tally
    kinds = ", ".join(f"{name} {count}" for name, count in sorted(Counter(outcome.faults).items()))
    print(f"\nFaults       {len(outcome.faults)}: {kinds}")
    print(f"Bots         {len(outcome.histories)}, with {tally.reconnects:,} reconnects")
    print(f"Calls        {verdict.calls:,}: {tally.calls:,} deliveries, {tally.calls_caught_up:,} caught up")
    print(f"Lateness     p99 {tally.lateness.percentile(99)} ms, max {tally.lateness.percentile(100)} ms")
    print(f"Results      {verdict.results:,}, with {verdict.wins:,} wins")
    print(
        f"Rooms        went on to a later stage {verdict.stages:,} times, and slept {verdict.sleeps:,} times"
    )
    print(f"             took back {verdict.take_backs:,} calls, and ended {verdict.matches:,} matches")
    print(
        f"Marks        {verdict.marks_confirmed:,} confirmed, {verdict.marks_checked:,} checks in snapshots"
    )
    print(f"Violations   {len(verdict.violations)}")
    for rule, room, detail in verdict.violations[:_SHOWN]:
        print(f"  {rule} {room} {detail}")


def _keep_evidence(outcome: Outcome) -> None:
    folder = Path(tempfile.mkdtemp(prefix="iconix-chaos-"))
    (folder / "histories.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(outcome.histories))
    for name, text in outcome.logs.items():
        (folder / f"{name.replace(':', '-')}.log").write_text(text)
    print(f"The histories and logs are in {folder}")


def main() -> int:
    options = _options()
    outcomes: list[Outcome] = []

    async def play() -> None:
        outcomes.append(await Run(options, lambda line: print(line, flush=True)).play())

    try:
        find_haproxy()
        if options.mix_releases:
            last_release.folder()
        print(
            f"Seed {options.seed}: {options.rooms * options.players} bots for {options.seconds:g} s",
            flush=True,
        )
        serving.run(lambda stop: unless_stopped(stop, play()))
    except StartupError as error:
        sys.exit(str(error))
    if not outcomes:
        return 130
    _report(outcomes[0])
    if outcomes[0].verdict.violations:
        _keep_evidence(outcomes[0])
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
