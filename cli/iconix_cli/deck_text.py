"""What `iconix deck` prints. Strangers wrote some of it, so none of it can steer the terminal."""

from collections.abc import Iterable
from datetime import UTC, datetime

from iconix.decks.model.edition import Edition, Summary
from iconix.decks.model.remarks import printable
from iconix.decks.studio import upkeep
from iconix.decks.studio.state import Deck


def offered(outcome: str, edition: Edition) -> str:
    deck, size = edition.manifest, sum(len(picture.body) for picture in edition.pictures.values())
    return printable(
        f'{outcome.capitalize()}: "{deck.title}", with the id {deck.id} ({size / 1000:,.0f} KB).'
    )


def listing(listed: list[Summary], made: list[Deck]) -> str:
    rows = [
        (deck.id, "built-in" if deck.built_in else "added", deck.title + _credit(deck)) for deck in listed
    ]
    rows += [(deck.id, "studio", f"{deck.content.title or '(no title)'}: {_standing(deck)}") for deck in made]
    width = max((len(row[0]) for row in rows), default=0)
    return _lines(f"{deck_id:{width}}  {kind:8}  {text}" for deck_id, kind, text in rows)


def details(edition: Edition, made: Deck | None) -> str:
    deck = edition.manifest
    lines = [f"{deck.title or '(no title)'} ({deck.id})", f"Licence: {deck.licence or 'not given'}"]
    if made:
        lines.append(f"Studio deck: {_standing(made)}")
        lines += [f"Reported on {_day(each.at)} as {each.reason}: {each.note}" for each in made.complaints]
    for number, card in enumerate(deck.cards, 1):
        texts = [card.name, *card.names.values(), card.clue, *card.clues.values(), card.artist, card.link]
        lines.append(f"{number:3}  " + " | ".join(dict.fromkeys(filter(None, texts))).replace("\n", " / "))
    return _lines(lines)


def _credit(deck: Summary) -> str:
    more = f" and {len(deck.artists) - 3} more" if len(deck.artists) > 3 else ""
    return f", by {', '.join(deck.artists[:3])}{more}" if deck.artists else ""


def _standing(deck: Deck) -> str:
    until = _day(upkeep.last_needed(deck))
    facts = ["deleted"] if deck.gone else [f"{len(deck.content.cards)} cards"]
    facts += [f"{upkeep.cost(deck) / 1000:,.0f} KB", f"{'in rooms' if deck.gone else 'kept'} until {until}"]
    facts += ["open call"] * bool(deck.call and deck.call.open)
    return ", ".join(facts + [f"reports: {len(deck.complaints)}"] * bool(deck.complaints))


def _day(ms: int) -> str:
    return datetime.fromtimestamp(ms / 1000, UTC).date().isoformat()


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{printable(line)}\n" for line in lines)
