"""ICONIX_DECKS_DIR: one deck, or a folder of them."""

from pathlib import Path

from iconix.decks.model.edition import Edition
from iconix.decks.model.remarks import printable
from iconix.decks.model.report import DeckError, Flaw
from iconix.decks.reading import shipped
from iconix.decks.reading.folder import deck_folders, read_deck
from iconix.errors import StartupError

_PROBLEMS_SHOWN = 3


def read_collection(path: Path) -> list[Edition]:
    """Raises `StartupError` unless every deck is good, so that none is added without the others."""
    try:
        folders = deck_folders(path)
    except Flaw as flaw:
        raise StartupError(printable(f"ICONIX_DECKS_DIR, {path}: {flaw}")) from None
    owners = dict.fromkeys(shipped.RESERVED_IDS, "a built-in deck")
    editions, faults = [], []
    for folder in folders:
        try:
            edition, _ = read_deck(folder)
        except DeckError as error:
            shown = " ".join(map(str, error.report.problems[:_PROBLEMS_SHOWN]))
            faults.append(f"The deck in {folder} cannot be used (`iconix deck check` lists why): {shown}")
            continue
        deck_id = edition.manifest.id
        if deck_id in owners:
            faults.append(
                f'The deck in {folder} has the id "{deck_id}", as {owners[deck_id]} has: rename it.'
            )
        owners[deck_id] = str(folder)
        editions.append(edition)
    if faults:
        raise StartupError(printable(" ".join(faults)))
    return editions
