"""Who sees what of a studio deck, as JSON. docs/deck-api.md describes each field."""

from typing import Any

import msgspec

from iconix.decks.model.content import Draft
from iconix.decks.studio import keys
from iconix.decks.studio.state import Claim, Deck

View = dict[str, Any]


def owned(deck: Deck, edit_key: str) -> View:
    call = deck.call and {
        "key": keys.call_key(edit_key, deck.call.serial),
        "open": deck.call.open,
        "brief": deck.call.brief,
        "claimHours": deck.call.claim_hours,
        # An artist's sketch is their own until they offer it.
        "claims": [
            _claim(deck, card, claim, with_picture=claim.state != "claimed")
            for card, claim in _claims(deck)
            if not claim.released
        ],
    }
    return {
        "id": deck.id,
        "revision": deck.revision,
        "content": deck.content,
        "version": deck.edition and deck.edition.version,
        "expiresAt": deck.expires_at,
        "bytes": deck.picture_bytes,
        "call": call,
    }


def wall(deck: Deck, artist: str) -> View:
    assert deck.call
    mine = keys.hashed(artist)
    return {
        "id": deck.id,
        "title": deck.content.title,
        "licence": deck.content.licence,
        "brief": deck.call.brief,
        "open": deck.call.open,
        "claimHours": deck.call.claim_hours,
        "version": deck.edition and deck.edition.version,
        "cards": [
            msgspec.to_builtins(card.card) | {"id": card.id, "state": _standing(deck, card)}
            for card in deck.content.cards
            if card.name
        ],
        "mine": [
            _claim(deck, card, claim, with_picture=True)
            for card, claim in _claims(deck)
            if claim.artist_hash == mine
        ],
    }


def _claims(deck: Deck) -> list[tuple[str, Claim]]:
    """In the cards' order, and only for cards that are there."""
    return [(c.id, deck.claims[c.id]) for c in deck.content.cards if c.name and c.id in deck.claims]


def _standing(deck: Deck, card: Draft) -> str:
    claim = deck.claims.get(card.id)
    if card.picture:
        return "done"
    if claim is None or not claim.takes_the_card:
        return "free"
    return "offered" if claim.state == "offered" else "claimed"


def _claim(deck: Deck, card_id: str, claim: Claim, *, with_picture: bool) -> View:
    shown = with_picture and claim.state != "approved"
    return {
        "card": card_id,
        "state": claim.state,
        "released": claim.released,
        "artist": claim.artist,
        "link": claim.link,
        "until": claim.until,
        "picture": deck.offer_path(claim.picture) if claim.picture and shown else None,
        "crop": claim.crop,
        "note": claim.note,
    }
