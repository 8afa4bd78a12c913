"""What a deck's owner does to it, and what rooms and players do. Each rule changes a `Change`, or refuses."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from iconix.decks.model import limits
from iconix.decks.model.content import Content
from iconix.decks.model.edition import Picture
from iconix.decks.model.remarks import Say
from iconix.decks.picture_set import catalogue
from iconix.decks.studio import keys
from iconix.decks.studio.refusals import Refused, no_such_deck
from iconix.decks.studio.state import (
    EDITION,
    HOUR,
    LATEST_FORMAT,
    PICTURE,
    Change,
    Deck,
    picture_part,
)

# For an undo, or for the save that follows an upload.
_SPARE_MS = HOUR
COMPLAINTS_KEPT = 10


def require_owner(deck: Deck, key: str) -> None:
    if deck.gone:
        raise no_such_deck()
    if not keys.matches(key, deck.key_hash):
        raise Refused("wrong_key", "This needs the deck's edit key. Open the whole of its edit link.")


def use(change: Change, idle_ms: int | None = None) -> None:
    """Puts off the deck's expiry, but not by so little that looking at it would always be a write."""
    deck = change.deck
    deck.idle_ms = idle_ms or deck.idle_ms
    if not deck.gone and abs(change.now + deck.idle_ms - deck.expires_at) > min(HOUR, deck.idle_ms // 100):
        deck.expires_at = change.now + deck.idle_ms


def save(change: Change, content: Content) -> None:
    """`content` has been checked. Makes the edition that new rooms will get."""
    deck = change.deck
    require_pictures(deck, content)
    if content.licence != deck.content.licence and _has_contributions(deck, content):
        raise Refused("invalid", Say.licence_agreed(), field="licence")
    for path in deck.content.pictures - content.pictures:
        deck.parts[picture_part(path)].spare_until = change.now + _SPARE_MS
    deck.content, deck.revision = content, deck.revision + 1
    if any(map(catalogue.has, content.shown)) or any(card.more_clues for card in content.cards):
        deck.format = LATEST_FORMAT

    card_ids = {card.id for card in content.cards if card.name}
    for card_id, claim in deck.claims.items():
        # An artist's work outlives its card for as long as the owner could undo the deletion.
        if claim.state in ("offered", "approved"):
            claim.until = None if card_id in card_ids else claim.until or change.now + _SPARE_MS

    manifest = replace(content.manifest(deck.id), unlisted=True).versioned()
    deck.edition = manifest.summary if len(manifest.cards) >= limits.FEWEST_CARDS else None
    if deck.edition:
        change.add_part(EDITION + manifest.version, msgspec.json.encode(manifest))


def require_pictures(deck: Deck, content: Content) -> None:
    shown = [(card.id, card.picture) for card in content.cards]
    for card_id, path in [*shown, ("bean", content.bean.picture if content.bean else None)]:
        name = (path or "").rpartition("/")[2]
        is_own = deck.has_picture(name) and path == deck.picture_path(name)
        if path is not None and not is_own and not catalogue.has(path):
            raise Refused("invalid", Say.picture_lapsed(), card=card_id, field="picture")


def _has_contributions(deck: Deck, content: Content) -> bool:
    return any(
        claim.state == "offered"
        or (claim.state == "approved" and deck.picture_path(claim.picture or "") in content.pictures)
        for claim in deck.claims.values()
    )


def add_pictures(change: Change, pictures: Iterable[Picture]) -> None:
    """They are on no card yet."""
    for picture in pictures:
        change.add_part(PICTURE + picture.name, picture.body).spare_until = change.now + _SPARE_MS
    require_room(change.deck.picture_bytes)


def require_room(picture_bytes: int) -> None:
    if picture_bytes > limits.DECK_BYTES:
        raise Refused(
            "deck_full",
            f"The deck's pictures would come to {picture_bytes / 1e6:.1f} MB, and the limit is "
            f"{limits.DECK_BYTES / 1e6:g} MB. A picture that was removed counts for another hour.",
            limit=limits.DECK_BYTES,
        )


def delete(change: Change, *, from_rooms_too: bool = False) -> None:
    deck = change.deck
    deck.gone, deck.content, deck.edition, deck.call, deck.claims = True, Content(), None, None, {}
    for part in deck.parts.values():
        part.spare_until = 0
        if from_rooms_too:
            part.held_until = 0


def hold(change: Change, version: str, pictures: Iterable[str], ms: int) -> None:
    """Keeps an edition for a room. A hold runs a little over, so that the next rooms need no write."""
    use(change)
    parts = change.deck.parts
    edition = parts.get(EDITION + version)
    if edition and edition.held_until < change.now + ms:
        for part in [edition, *(parts[picture_part(path)] for path in pictures)]:
            part.held_until = max(part.held_until, change.now + ms + ms // 20)
