"""The `iconix` command."""

import argparse
import pkgutil
import sys
from collections.abc import Sequence
from importlib.metadata import version

from iconix.errors import StartupError

# Each names something with `configure(parser)` and `run(args)`. Only the one in use is imported.
SUBCOMMANDS = {
    "play": ("iconix_cli.play", "Run the whole game, and print its link."),
    "gateway": ("iconix_cli.services:Gateway", "Run one gateway."),
    "caller": ("iconix_cli.services:Caller", "Run one caller."),
    "bots": ("iconix_cli.bots", "Fill rooms with automatic players."),
    "probe": ("iconix_cli.probe", "Load the page and play a round, as a browser does."),
    "deck": ("iconix_cli.deck", "Check, add, list or remove decks."),
    "backup": ("iconix_cli.backup:Backup", "Write a server's saved games and decks to a file."),
    "restore": ("iconix_cli.backup:Restore", "Add a backup's saved games and decks to a server."),
    "move-pictures": ("iconix_cli.move_pictures", "Move the pictures in REDIS_URL to ICONIX_PICTURE_STORE."),
    "itch": ("iconix_cli.itch", "Write the zip to upload to itch.io."),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="iconix", description="Picture bingo in the browser.")
    parser.add_argument("--version", action="version", version=version("iconix-bingo"))
    choices = parser.add_subparsers(required=True, metavar="COMMAND")
    try:
        for name, (target, summary) in SUBCOMMANDS.items():
            choice = choices.add_parser(name, help=summary, description=summary)
            if words[:1] == [name]:
                subcommand = pkgutil.resolve_name(target)
                subcommand.configure(choice)
        args = parser.parse_args(words)
        return int(subcommand.run(args))
    except StartupError as error:
        print(f"iconix: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
