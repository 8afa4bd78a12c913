"""`iconix deck`: check a deck's folder, and manage a server's decks, the studio's too."""

import argparse
import io
import sys
from collections.abc import Callable
from pathlib import Path

from iconix.decks.model.details import slug
from iconix.decks.model.edition import Edition
from iconix.decks.model.report import DeckError
from iconix.decks.reading.folder import read_deck
from iconix.decks.reading.sheet import contact_sheet
from iconix.errors import StartupError
from iconix.store.console.operator import Operator
from iconix_cli import deck_text
from iconix_cli.operating import operate
from iconix_cli.remote import Remote, server_flag


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, does: Callable[[argparse.Namespace], None], text: str) -> argparse.ArgumentParser:
        choice = actions.add_parser(name, help=text, description=text)
        choice.set_defaults(action=does)
        return choice

    check = action("check", _check, "Print a deck's cards in order, or else every problem with it.")
    add = action("add", _add, "Offer a deck on every gateway, replacing one with its id.")
    for each in (check, add):
        each.add_argument(
            "folder", type=Path, metavar="DIR", help="a folder of pictures, a cards.csv, or both"
        )
    add.add_argument("--id", type=_id, help="default: from deck.toml, or the folder's name")
    listing = action("list", _list, "List every deck: built in, added, and made in the studio.")
    listing.add_argument("--reported", action="store_true", help="only those that players have reported")
    inspect = action("inspect", _inspect, "Print a deck's details, its cards and players' reports of it.")
    feature = action(
        "feature", _feature, "Offer a copy of a studio deck, as it is now, in everyone's picker."
    )
    feature.add_argument("--as", dest="copy_id", type=_id, metavar="ID", help="default: from its title")
    remove = action("remove", _remove, "Remove an added or a studio deck. Rooms that have it keep it.")
    remove.add_argument("--purge", action="store_true", help="take every edition from those rooms too")
    dismiss = action("dismiss", _dismiss, "Clear the reports of a studio deck.")
    for each in (inspect, feature, remove, dismiss):
        each.add_argument("id", type=_id, metavar="ID", help="as `iconix deck list` shows it")
    for each in (add, listing, inspect, feature, remove, dismiss):
        server_flag(each)
    for each in (check, inspect):
        each.add_argument(
            "--sheet",
            "--contact-sheet",
            type=_page,
            metavar="FILE.html",
            help="also write a page of the cards",
        )


def run(args: argparse.Namespace) -> int:
    # Output piped on Windows has a legacy encoding, which lacks most of the world's letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        args.action(args)
    except DeckError as error:
        _tell([*map(str, error.report.notes)])
        count = len(error.report.problems)
        print(error, f"iconix: {count} problem{'s' * (count > 1)} to put right.", sep="\n", file=sys.stderr)
        return 1
    return 0


def _page(text: str) -> Path:
    if Path(text).suffix.lower() not in (".html", ".htm"):
        raise argparse.ArgumentTypeError("the sheet is a web page, so its name must end in .html")
    return Path(text)


def _id(text: str) -> str:
    if not slug(text):
        raise argparse.ArgumentTypeError("an id needs a letter or a digit")
    return slug(text)


def _tell(notes: list[str]) -> None:
    for note in notes:
        print(f"note: {note}", file=sys.stderr)


def _read(folder: Path, deck_id: str = "") -> Edition:
    edition, notes = read_deck(folder, deck_id=deck_id)
    _tell(notes)
    return edition


def _write_sheet(editions: list[Edition], path: Path | None) -> None:
    if path:
        try:
            path.write_text("".join(map(contact_sheet, editions)), "utf-8")
        except OSError as error:
            raise StartupError(f"Cannot write {path}: {error.strerror}.") from None
        print(f"Wrote {path}: open it in a browser.", file=sys.stderr)


def _check(args: argparse.Namespace) -> None:
    edition = _read(args.folder)
    _write_sheet([edition], args.sheet)
    # One write, so that a reader that stops early, such as `head`, breaks no pipe.
    sys.stdout.write("".join(f"{card.name}\n" for card in edition.manifest.cards))


def _add(args: argparse.Namespace) -> None:
    edition = _read(args.folder, args.id or "")
    print(deck_text.offered(operate(args.server, lambda operator: operator.add_deck(edition))))


def _list(args: argparse.Namespace) -> None:
    decks = operate(args.server, lambda operator: operator.decks())
    sys.stdout.write(deck_text.listing([deck for deck in decks if deck.complaints or not args.reported]))


def _inspect(args: argparse.Namespace) -> None:
    async def inspect(operator: Operator | Remote) -> None:
        found = await operator.deck(args.id)
        if args.sheet:
            _write_sheet([await operator.with_pictures(each) for each in found.editions], args.sheet)
        sys.stdout.write(deck_text.details(found))

    operate(args.server, inspect)


def _feature(args: argparse.Namespace) -> None:
    print(
        deck_text.offered(operate(args.server, lambda operator: operator.feature_deck(args.id, args.copy_id)))
    )


def _remove(args: argparse.Namespace) -> None:
    operate(args.server, lambda operator: operator.remove_deck(args.id, purge=args.purge))
    rooms = "Rooms that had it have lost it." if args.purge else "Rooms that have it keep it to their end."
    print(f"Removed: {args.id}. {rooms}")


def _dismiss(args: argparse.Namespace) -> None:
    operate(args.server, lambda operator: operator.dismiss_deck(args.id))
    print(f"Cleared the reports of {args.id}.")
