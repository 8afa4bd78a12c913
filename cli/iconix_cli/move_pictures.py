"""`iconix move-pictures`: from Redis to ICONIX_PICTURE_STORE."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace

from iconix.settings import Settings
from iconix.store import backup


def configure(parser: ArgumentParser) -> None:
    parser.epilog = (
        "First start every gateway and caller with that setting. Games may go on meanwhile, and it is safe "
        "to stop this or to run it again."
    )


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"{done:,} of {total:,} decks and logos", end="\n" if done == total else "\r", file=sys.stderr)


def run(args: Namespace) -> int:
    sizes = asyncio.run(backup.move(Settings.from_env(), _show_progress))
    print(f"Moved {len(sizes):,} picture{'s' * (len(sizes) != 1)} out of Redis: {sum(sizes) / 1e6:.1f} MB.")
    return 0
