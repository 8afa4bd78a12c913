"""What time does to a deck, and what the deck costs. The store applies these around every change."""

import msgspec

from iconix.decks.model import limits
from iconix.decks.studio import editing
from iconix.decks.studio.state import Change, Deck

# Redis's allocator rounds a value up by as much as a quarter.
_ROUNDING = 1.25
# A deck's keys and edition summary, and room for complaints, which are taken even when the budget is spent.
_DECK_BYTES = 2000 + editing.COMPLAINTS_KEPT * (100 + 4 * limits.NOTE_LENGTH)
_PART_BYTES = 300


def lapse(change: Change) -> None:
    deck = change.deck
    if not deck.gone and deck.expires_at <= change.now:
        editing.delete(change)
    deck.claims = {card: c for card, c in deck.claims.items() if c.until is None or c.until > change.now}
    drop_unneeded(change)


def drop_unneeded(change: Change) -> None:
    deck = change.deck
    in_use = deck.in_use
    deck.parts = {
        name: part
        for name, part in deck.parts.items()
        if name in in_use or max(part.held_until, part.spare_until) > change.now
    }


def is_over(deck: Deck) -> bool:
    return deck.gone and not deck.parts


def next_lapse(deck: Deck) -> int:
    in_use = deck.in_use
    times = [max(p.held_until, p.spare_until) for name, p in deck.parts.items() if name not in in_use]
    times += [claim.until for claim in deck.claims.values() if claim.until]
    return min(times if deck.gone else [*times, deck.expires_at], default=0)


def last_needed(deck: Deck) -> int:
    holds = [part.held_until for part in deck.parts.values()]
    return max(holds if deck.gone else [*holds, deck.expires_at], default=0)


def cost(deck: Deck) -> int:
    """At least the memory that it takes in Redis. Holding an edition or a complaint adds nothing."""
    if is_over(deck):
        return 0
    words = len(msgspec.json.encode([deck.content, deck.edition, deck.call, deck.claims]))
    parts = sum(in_memory(0 if part.outside else part.size) for part in deck.parts.values())
    return in_memory(_DECK_BYTES + words) + parts


def cost_outside(deck: Deck) -> int:
    """What it takes in the picture store."""
    return sum(part.size for part in deck.parts.values() if part.outside)


def in_memory(size: int) -> int:
    return round(size * _ROUNDING) + _PART_BYTES
