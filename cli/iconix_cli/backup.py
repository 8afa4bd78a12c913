"""`iconix backup` and `iconix restore`: a server's saved games and decks, to a file and back."""

import asyncio
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from pathlib import Path

from iconix.errors import StartupError
from iconix.settings import Settings
from iconix.store import backup
from iconix.store.backup.places import Role
from iconix_cli.remote import Remote, server_flag

_NOUNS: dict[Role, str] = {"game": "saved game", "deck": "studio deck", "edition": "deck edition"}
# In UTC, so that the names sort by age.
_DATED, _ANY_DATED = "iconix-%Y%m%d-%H%M%S.backup", f"iconix-{'[0-9]' * 8}-{'[0-9]' * 6}.backup"


def _listed(counts: Counter[Role]) -> str:
    return ", ".join(f"{counts[role]:,} {noun}{'s' * (counts[role] != 1)}" for role, noun in _NOUNS.items())


def _how_many(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and 0 < len(text.lstrip("0")) < 6):
        raise ArgumentTypeError(f"must be a number from 1 to 99999, not {text!r}")
    return int(text)


class Backup:
    @staticmethod
    def configure(parser: ArgumentParser) -> None:
        parser.epilog = "Games may go on meanwhile. Rooms that are not saved are left out."
        parser.add_argument("file", type=Path, metavar="FILE", help="replaced only once the backup is whole")
        parser.add_argument(
            "--keep",
            type=_how_many,
            metavar="N",
            help="FILE is a folder: add a dated backup to it, and delete all but the newest N",
        )
        server_flag(parser)

    @staticmethod
    def run(args: Namespace) -> int:
        file = args.file / time.strftime(_DATED, time.gmtime()) if args.keep else args.file
        try:
            counts, lost = (
                Remote(args.server).backup(file)
                if args.server
                else asyncio.run(backup.save(Settings.from_env(), file))
            )
            earlier = sorted(set(args.file.glob(_ANY_DATED)) - {file}) if args.keep else []
            if earlier and not any(counts[role] for role in _NOUNS):
                # A Redis that has lost its data must not push out the backups that would bring it back.
                file.unlink()
                print(f"The server has no saved game or deck, so {earlier[-1]} is still the newest backup.")
                return 0
            for old in [] if lost else earlier[: max(0, len(earlier) + 1 - (args.keep or 0))]:
                old.unlink()
        except OSError as error:
            raise StartupError(f"Cannot write {file}: {error.strerror}.") from None
        print(f"Wrote {file}: {_listed(counts)}. It holds players' names, so keep it private.")
        if lost:
            raise StartupError(f"The backup lacks {lost:,} pictures that are not in ICONIX_PICTURE_STORE.")
        return 0


class Restore:
    @staticmethod
    def configure(parser: ArgumentParser) -> None:
        parser.epilog = "What Redis has already is left as it is, so running this again does no harm."
        parser.add_argument(
            "file", type=Path, metavar="FILE", help="as `iconix backup` wrote it; of a folder, its newest"
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="only say what it would add, and if that fits"
        )
        server_flag(parser)

    @staticmethod
    def run(args: Namespace) -> int:
        file = args.file
        if file.is_dir():
            if not (file := max(args.file.glob(_ANY_DATED), default=None)):
                raise StartupError(
                    f"{args.file} has no backup that `iconix backup --keep` wrote: name a file."
                )
            print(f"The newest backup is {file}.")
        try:
            restored = (
                Remote(args.server).restore(file, dry_run=args.dry_run)
                if args.server
                else asyncio.run(backup.restore(Settings.from_env(), file, dry_run=args.dry_run))
            )
        except OSError as error:
            raise StartupError(f"Cannot read {file}: {error.strerror}.") from None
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
