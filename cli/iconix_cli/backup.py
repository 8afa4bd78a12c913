"""`iconix backup` and `iconix restore`: the saved games and decks of REDIS_URL, to a file and back."""

import asyncio
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from iconix.errors import StartupError
from iconix.settings import Settings
from iconix.store import backup
from iconix.store.backup.places import Role

_NOUNS: dict[Role, str] = {"game": "saved game", "deck": "studio deck", "edition": "deck edition"}


def _listed(counts: Counter[Role]) -> str:
    return ", ".join(f"{counts[role]:,} {noun}{'s' * (counts[role] != 1)}" for role, noun in _NOUNS.items())


class Backup:
    @staticmethod
    def configure(parser: ArgumentParser) -> None:
        parser.epilog = "Games may go on meanwhile. Rooms that are not saved are left out."
        parser.add_argument("file", type=Path, metavar="FILE", help="replaced only once the backup is whole")

    @staticmethod
    def run(args: Namespace) -> int:
        try:
            counts, lost = asyncio.run(backup.save(Settings.from_env(), args.file))
        except OSError as error:
            raise StartupError(f"Cannot write {args.file}: {error.strerror}.") from None
        print(f"Wrote {args.file}: {_listed(counts)}. It holds players' names, so keep it private.")
        if lost:
            raise StartupError(f"The backup lacks {lost:,} pictures that are not in ICONIX_PICTURE_STORE.")
        return 0


class Restore:
    @staticmethod
    def configure(parser: ArgumentParser) -> None:
        parser.epilog = "What Redis has already is left as it is, so running this again does no harm."
        parser.add_argument("file", type=Path, metavar="FILE", help="as `iconix backup` wrote it")
        parser.add_argument(
            "--dry-run", action="store_true", help="only say what it would add, and if that fits"
        )

    @staticmethod
    def run(args: Namespace) -> int:
        try:
            restored = asyncio.run(backup.restore(Settings.from_env(), args.file, dry_run=args.dry_run))
        except OSError as error:
            raise StartupError(f"Cannot read {args.file}: {error.strerror}.") from None
        print(f"{'Would restore' if args.dry_run else 'Restored'}: {_listed(restored.added)}.")
        if args.dry_run:
            fits = "which fits" if restored.known_to_fit else "which will not tell this user its size"
            print(f"That takes {restored.memory / 1e6:.1f} MB of Redis, {fits}. Nothing was changed.")
        if restored.present:
            print(f"There already, and left as they are: {_listed(restored.present)}.")
        if restored.expired:
            print(f"Expired since the backup: {_listed(restored.expired)}.")
        if restored.erased:
            things = (f"{count:,} {thing}{'s' * (count > 1)}" for thing, count in restored.erased.items())
            print(f"Erased since the backup, and not brought back: {', '.join(things)}.")
        return 0
