"""`python -m tools.bench`. It exits with 1 on a missed target; scaled down, only losses count."""

import argparse
import gc
import os
import platform
import sys
from pathlib import Path

import msgspec

from iconix import serving
from iconix.errors import StartupError
from iconix_cli.bots.command import bounded, unless_stopped
from tools import bench
from tools.bench import report, system
from tools.bench.rows import ROWS, Size


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=bench.__doc__)
    add = parser.add_argument
    add("--row", action="append", choices=ROWS, help="may be repeated (default: all)")
    add("--runs", type=bounded(int, 1, 99), default=3, help="of each row (default: 3)")
    add(
        "--scale", type=bounded(float, 0.001, 1), default=1, help="0.1 is a tenth of the players (default: 1)"
    )
    add("--seconds", type=bounded(float, 1, 40), default=20, help="of each measured window (default: 20)")
    add("--no-baseline", action="store_true", help="leave out Node, and the targets that compare with it")
    add("--json", type=Path, metavar="FILE", help="also write every figure here, after each row")
    return parser.parse_args()


async def _measure(args: argparse.Namespace, results: dict[str, list[report.Line]]) -> None:
    size = Size(args.scale, args.seconds, not args.no_baseline)
    for name in args.row:
        row, runs = ROWS[name], []
        count = 1 if row.once else args.runs
        for run in range(count):
            print(f"{name}: run {run + 1} of {count}", file=sys.stderr, flush=True)
            runs.append(await row.measure(size))
            gc.unfreeze()
        limits = {
            figure: limit
            for figure, limit in row.limits.items()
            if (size.scale == 1 or limit == 0) and (size.baseline or not figure.endswith("_node"))
        }
        results[name] = report.reduce(runs, limits)
        scaled = "" if size.scale == 1 else f" (scaled by {size.scale:g})"
        print(report.table(row.title + scaled, results[name]), flush=True)
        if args.json:
            rows = {name: [line._asdict() for line in lines] for name, lines in results.items()}
            args.json.write_bytes(msgspec.json.encode({"scale": size.scale, "rows": rows}))


def main() -> int:
    args = _arguments()
    args.row = list(dict.fromkeys(args.row or ROWS))
    results: dict[str, list[report.Line]] = {}
    try:
        if args.json and not args.json.parent.is_dir():
            raise StartupError(f"The folder of {args.json} does not exist.")
        if not args.no_baseline and any(
            "node" in figure or figure == "files_over_socket"
            for name in args.row
            for figure in ROWS[name].limits
        ):
            system.install_baseline()
        cores = "servers on one, bots on another" if system.PINNED else "not pinned"
        print(f"{platform.machine()}, {os.cpu_count()} cores ({cores}), Python {platform.python_version()}")
        print(report.LEGEND, flush=True)
        serving.run(lambda stop: unless_stopped(stop, _measure(args, results)))
    except StartupError as error:
        sys.exit(str(error))
    if len(results) < len(args.row):
        return 130
    return int(any(line.missed for lines in results.values() for line in lines))


if __name__ == "__main__":
    sys.exit(main())
