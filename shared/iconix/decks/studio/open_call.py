"""An open call: artists claim cards and offer pictures, and the owner approves or declines them.

claimed -> offered -> approved, or declined and so on to offered again. Only an offer never lapses.
"""

from typing import Annotated

import msgspec
from msgspec.structs import replace

from iconix.decks.model import limits
from iconix.decks.model.content import Draft
from iconix.decks.model.edition import Crop, Picture
from iconix.decks.model.remarks import Say
from iconix.decks.model.text import tidy, tidy_lines
from iconix.decks.studio import checking, editing, keys
from iconix.decks.studio.refusals import Refused, no_such_deck
from iconix.decks.studio.state import HOUR, OFFER, PICTURE, Call, Change, Claim, Deck

_Note = Annotated[str, msgspec.Meta(max_length=limits.NOTE_LENGTH)]
_CLAIM_HOURS = 48.0


class CallTerms(msgspec.Struct, kw_only=True, rename="camel"):
    """What is left out stays as it was."""

    open: bool = True
    brief: _Note | None = None
    claim_hours: Annotated[float, msgspec.Meta(gt=0, le=720)] | None = None
    new_link: bool = False


class Offer(msgspec.Struct, kw_only=True):
    artist: str
    licence: str
    link: str = ""
    crop: Crop | None = None


class Approval(msgspec.Struct):
    picture: str


class Decline(msgspec.Struct):
    note: _Note = ""
    release: bool = False


def set_terms(change: Change, edit_key: str, terms: CallTerms) -> None:
    deck = change.deck
    if terms.open and not deck.content.licence:
        raise Refused("invalid", Say.no_licence(), field="licence")
    call = deck.call or Call(key_hash="", serial=0, open=True, brief="", claim_hours=_CLAIM_HOURS)
    if terms.new_link:
        call.serial += 1
        # A link is replaced when it has reached the wrong people, whose claims should not stand.
        deck.claims = {card: c for card, c in deck.claims.items() if c.state in ("offered", "approved")}
    call.key_hash = keys.hashed(keys.call_key(edit_key, call.serial))
    call.open, call.claim_hours = terms.open, terms.claim_hours or call.claim_hours
    call.brief = call.brief if terms.brief is None else tidy_lines(terms.brief)
    deck.call = call


def require_contributor(deck: Deck, key: str) -> Call:
    if deck.gone:
        raise no_such_deck()
    if deck.call is None or not keys.matches(key, deck.call.key_hash):
        raise Refused("wrong_key", "This contributor link is incomplete, or has been replaced.")
    return deck.call


def claim(change: Change, card_id: str, artist: str) -> None:
    deck = change.deck
    _require_open(deck)
    card, held = _card(deck, card_id), deck.claims.get(card_id)
    if held and held.takes_the_card and keys.matches(artist, held.artist_hash):
        held.until = held.until and _lapse_time(change)
        return
    if card.has_own_picture or (held and held.takes_the_card):
        raise Refused("taken", "Someone else has just taken this card. Choose another.")
    mine = [c for c in deck.claims.values() if c.takes_the_card and keys.matches(artist, c.artist_hash)]
    if sum(each.state != "offered" for each in mine) >= limits.CLAIMS_PER_ARTIST:
        text = f"You hold {limits.CLAIMS_PER_ARTIST} cards, which is the limit. Finish one, or give one up."
        raise Refused("too_many_claims", text, limit=limits.CLAIMS_PER_ARTIST)
    deck.claims[card_id] = Claim(artist_hash=keys.hashed(artist), until=_lapse_time(change))


def give_up(change: Change, card_id: str, artist: str) -> None:
    held = change.deck.claims.get(card_id)
    if held and held.state != "approved" and keys.matches(artist, held.artist_hash):
        del change.deck.claims[card_id]


def own_claim(deck: Deck, card_id: str, artist: str) -> Claim:
    _require_open(deck)
    _card(deck, card_id)
    held = deck.claims.get(card_id)
    if not (held and held.takes_the_card and keys.matches(artist, held.artist_hash)):
        raise Refused("no_claim", "You do not hold this card: your claim may have lapsed. Claim it again.")
    return held


def attach(change: Change, card_id: str, artist: str, picture: Picture) -> None:
    """A new picture withdraws an offer: the artist has not yet agreed to the licence for this one."""
    held = own_claim(change.deck, card_id, artist)
    held.state, held.picture, held.until = "claimed", picture.name, _lapse_time(change)
    change.add_part(OFFER + picture.name, picture.body)
    editing.require_room(change.deck.picture_bytes)


def offer(change: Change, card_id: str, artist: str, sent: Offer) -> None:
    held = own_claim(change.deck, card_id, artist)
    maker = checking.credit(sent.artist, sent.link, Say.your_card(), card_id)
    if not maker.artist:
        raise Refused("invalid", Say.no_artist(), card=card_id, field="artist")
    if held.picture is None:
        raise Refused("invalid", Say.no_picture(), card=card_id, field="picture")
    if not sent.licence or sent.licence != change.deck.content.licence:
        raise Refused("licence_changed", "Read the deck's licence as it is now, and agree to it.")
    held.state, held.until, held.note = "offered", None, ""
    held.artist, held.link, held.crop = maker.artist, maker.link, sent.crop


def approve(change: Change, card_id: str, picture: Picture | None) -> None:
    """`picture` is the one that the owner looked at, if it is still stored. A repeat changes nothing."""
    deck = change.deck
    card, held = _card(deck, card_id), deck.claims.get(card_id)
    if held and held.state == "approved" and card.picture == deck.picture_path(held.picture or ""):
        return
    if not (held and held.state == "offered" and picture and picture.name == held.picture):
        raise Refused("no_offer", "The artist has withdrawn or changed this picture. Look again.")
    change.add_part(PICTURE + picture.name, picture.body)
    held.state = "approved"
    path = deck.picture_path(picture.name)
    drawn = replace(card, picture=path, crop=held.crop, artist=held.artist, link=held.link)
    cards = [drawn if each is card else each for each in deck.content.cards]
    editing.save(change, checking.checked(replace(deck.content, cards=cards)))


def decline(change: Change, card_id: str, sent: Decline) -> None:
    held = change.deck.claims.get(card_id)
    if held is None or held.state == "approved" or (held.state == "claimed" and not sent.release):
        raise Refused("no_offer", "Nothing is on offer for this card now.")
    held.state, held.picture, held.until = "declined", None, _lapse_time(change)
    held.note, held.released = tidy(sent.note), held.released or sent.release


def may_see_offer(deck: Deck, name: str, key: str, artist: str) -> bool:
    claims = [claim for claim in deck.claims.values() if claim.picture == name]
    if keys.matches(key, deck.key_hash):
        return any(claim.state == "offered" for claim in claims)
    invited = deck.call is not None and keys.matches(key, deck.call.key_hash)
    return invited and any(keys.matches(artist, claim.artist_hash) for claim in claims)


def _require_open(deck: Deck) -> None:
    if not (deck.call and deck.call.open):
        raise Refused("call_closed", "This deck is not taking pictures now.")


def _card(deck: Deck, card_id: str) -> Draft:
    for card in deck.content.cards:
        if card.id == card_id and card.name:
            return card
    raise Refused("not_found", "The deck no longer has this card.")


def _lapse_time(change: Change) -> int:
    assert change.deck.call
    return change.now + round(change.deck.call.claim_hours * HOUR)
