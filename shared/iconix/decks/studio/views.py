"""Who sees what of a studio deck. The page's types and the OpenAPI document are made from these models."""

from typing import Literal

import msgspec
from msgspec.structs import asdict, replace

from iconix.decks.model.content import Content, Draft
from iconix.decks.model.edition import Crop
from iconix.decks.model.remarks import Remark
from iconix.decks.studio import keys, state
from iconix.decks.studio.state import Deck

Standing = Literal["free", "claimed", "offered", "done"]


class View(msgspec.Struct, rename="camel"):
    pass


class CodedRemarks(msgspec.Struct):
    """An answer's `problems` and `notes` again, as codes and values for a page to word."""

    problems: list[Remark]
    notes: list[Remark]


class Claim(View):
    """`picture` is fetched with a key. Once `released`, the card is free again and only the note is left."""

    card: str
    state: Literal["claimed", "offered", "declined", "approved"]
    released: bool
    artist: str
    link: str
    until: int | None
    picture: str | None
    crop: Crop | None
    note: str


class OpenCall(View):
    key: str
    open: bool
    brief: str
    claim_hours: float
    claims: list[Claim]


class Owned(View):
    """A deck as its owner sees it. `version` is null until it has enough cards to be played."""

    id: str
    revision: int
    content: Content
    version: str | None
    expires_at: int
    bytes: int
    call: OpenCall | None


class ShelfStanding(View):
    """What came of offering a deck for the shelf. `note` is the operator's, on declining it."""

    state: Literal["none", "waiting", "accepted", "declined"]
    note: str


class WallCard(Draft, frozen=True, kw_only=True):
    state: Standing


class Wall(View):
    """An open call as a contributor sees it."""

    id: str
    title: str
    licence: str
    brief: str
    open: bool
    claim_hours: float
    version: str | None
    cards: list[WallCard]
    mine: list[Claim]


def owned(deck: Deck, edit_key: str) -> Owned:
    call = (
        None
        if deck.call is None
        else OpenCall(
            key=keys.call_key(edit_key, deck.call.serial),
            open=deck.call.open,
            brief=deck.call.brief,
            claim_hours=deck.call.claim_hours,
            # An artist's sketch is their own until they offer it.
            claims=[
                _claim(deck, card, claim, with_picture=claim.state != "claimed")
                for card, claim in _claims(deck)
                if not claim.released
            ],
        )
    )
    return Owned(
        id=deck.id,
        revision=deck.revision,
        content=deck.content,
        version=deck.edition.version if deck.edition else None,
        expires_at=deck.expires_at,
        bytes=deck.picture_bytes,
        call=call,
    )


def wall(deck: Deck, artist: str) -> Wall:
    assert deck.call
    mine = keys.hashed(artist)
    return Wall(
        id=deck.id,
        title=deck.content.title,
        licence=deck.content.licence,
        brief=deck.call.brief,
        open=deck.call.open,
        claim_hours=deck.call.claim_hours,
        version=deck.edition.version if deck.edition else None,
        cards=[
            WallCard(**asdict(_as_drawn(card)), state=_standing(deck, card))
            for card in deck.content.cards
            if card.name
        ],
        mine=[
            _claim(deck, card, claim, with_picture=True)
            for card, claim in _claims(deck)
            if claim.artist_hash == mine and (claim.state != "approved" or _is_shown(deck, card, claim))
        ],
    )


def _as_drawn(card: Draft) -> Draft:
    return card if card.has_own_picture else replace(card, picture=None, crop=None)


def _claims(deck: Deck) -> list[tuple[str, state.Claim]]:
    """In the cards' order, and only for cards that are there."""
    return [(c.id, deck.claims[c.id]) for c in deck.content.cards if c.name and c.id in deck.claims]


def _is_shown(deck: Deck, card_id: str, claim: state.Claim) -> bool:
    """The owner may have replaced an approved picture, or undone the approval."""
    path = deck.picture_path(claim.picture or "")
    return any(card.id == card_id and card.picture == path for card in deck.content.cards)


def _standing(deck: Deck, card: Draft) -> Standing:
    claim = deck.claims.get(card.id)
    if card.has_own_picture:
        return "done"
    if claim is None or not claim.takes_the_card:
        return "free"
    return "offered" if claim.state == "offered" else "claimed"


def _claim(deck: Deck, card_id: str, claim: state.Claim, *, with_picture: bool) -> Claim:
    shown = with_picture and claim.state != "approved"
    return Claim(
        card=card_id,
        state=claim.state,
        released=claim.released,
        artist=claim.artist,
        link=claim.link,
        until=claim.until,
        picture=deck.offer_path(claim.picture) if claim.picture and shown else None,
        crop=claim.crop,
        note=claim.note,
    )
