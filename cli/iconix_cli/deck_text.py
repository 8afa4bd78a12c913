"""What `iconix deck` prints. Strangers wrote some of it, so none of it can steer the terminal."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from iconix.decks.model.edition import Manifest
from iconix.decks.model.remarks import printable
from iconix.store.console.models import DeckDetails, DeckEntry, Offered


def offered(deck: Offered) -> str:
    return printable(
        f'{deck.outcome.capitalize()}: "{deck.title}", with the id {deck.id} ({deck.size / 1000:,.0f} KB).'
    )


def listing(decks: list[DeckEntry]) -> str:
    width = max((len(deck.id) for deck in decks), default=0)
    return _lines(f"{deck.id:{width}}  {deck.kind:8}  {_described(deck)}" for deck in decks)


def details(found: DeckDetails) -> str:
    deck, first = found.deck, found.editions[0] if found.editions else None
    lines = [
        f"{(first and first.title) or '(no title)'} ({deck.id})",
        f"Licence: {(first and first.licence) or 'not given'}",
    ]
    lines += [f"Studio deck: {_standing(deck)}"] * (deck.kind == "studio")
    lines += [f"Reported on {_day(each.at)} as {each.reason}: {each.note}" for each in found.complaints]
    reported = {version for each in found.complaints for version in each.versions}
    for edition in found.editions:
        if edition is not first:
            why = "reported" if edition.version in reported else "in rooms"
            lines += ["", f"An earlier edition, {why}: {edition.title} ({edition.version})"]
        lines += _cards(edition)
    return _lines(lines)


def _cards(edition: Manifest) -> Iterator[str]:
    for number, card in enumerate(edition.cards, 1):
        texts = [card.name, *card.names.values(), card.clue, *card.clues.values(), card.artist, card.link]
        yield f"{number:3}  " + " | ".join(dict.fromkeys(filter(None, texts))).replace("\n", " / ")


def _described(deck: DeckEntry) -> str:
    if deck.kind == "studio":
        return f"{deck.title or '(no title)'}: {_standing(deck)}"
    more = f" and {len(deck.artists) - 3} more" if len(deck.artists) > 3 else ""
    return deck.title + (f", by {', '.join(deck.artists[:3])}{more}" if deck.artists else "")


def _standing(deck: DeckEntry) -> str:
    facts = ["deleted"] if deck.gone else [f"{deck.cards} cards"]
    facts += [
        f"{deck.size / 1000:,.0f} KB",
        f"{'in rooms' if deck.gone else 'kept'} until {_day(deck.kept_until)}",
    ]
    facts += ["open call"] * deck.open_call
    return ", ".join(facts + [f"reports: {deck.complaints}"] * bool(deck.complaints))


def _day(ms: int) -> str:
    return datetime.fromtimestamp(ms / 1000, UTC).date().isoformat()


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{printable(line)}\n" for line in lines)
