"""Editions that release 88b4819 stored with two cards of one answer.

An edition never changes, so these stay as they are for the rooms that have them. Whoever chooses the deck now
gets a merged one, which is worked out from the stored one and has its version with `SUFFIX`.
"""

import msgspec
from msgspec.structs import replace

from iconix.decks.model.content import Draft, merged
from iconix.decks.model.edition import Manifest

SUFFIX = "-merged"


def without_repeats(deck: Manifest) -> Manifest:
    drafts = merged(msgspec.convert(msgspec.to_builtins(deck.cards), list[Draft]))
    if len(drafts) == len(deck.cards):
        return deck
    return replace(deck, version=deck.version + SUFFIX, cards=[draft.card for draft in drafts])
