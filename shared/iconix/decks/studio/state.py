"""A studio deck as it is stored: one record, and beside it the large parts that the record lists.

A part is a picture, an artist's offer that only they and the owner may see, or an edition's deck.json.
It stays while the record refers to it, a room holds it, or an undo may want it. Times are Redis's, in ms.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

import msgspec

from iconix.decks.model import limits
from iconix.decks.model.content import Content
from iconix.decks.model.edition import Crop, Summary

# Format 2 has shared pictures or cards of several clues, which a format 1 process would lose.
FORMAT = 1
LATEST_FORMAT = 2
HOUR = 3_600_000
PICTURE, OFFER, EDITION = "picture:", "offer:", "edition:"


class Part(msgspec.Struct, array_like=True):
    """One that is `outside` is in the picture store, and Redis has only its address."""

    size: int
    held_until: int = 0
    spare_until: int = 0
    outside: bool = False


class Call(msgspec.Struct, kw_only=True):
    key_hash: str
    serial: int
    open: bool
    brief: str
    claim_hours: float


class Claim(msgspec.Struct, kw_only=True):
    """`released` frees the card, and leaves the claim only to carry the owner's note to its artist."""

    artist_hash: str
    state: Literal["claimed", "offered", "declined", "approved"] = "claimed"
    until: int | None = None
    released: bool = False
    artist: str = ""
    link: str = ""
    picture: str | None = None
    crop: Crop | None = None
    note: str = ""

    @property
    def takes_the_card(self) -> bool:
        return self.state != "approved" and not self.released


class Complaint(msgspec.Struct, kw_only=True):
    """As release 88b4819 kept it in the deck. It moves to the queue when it is next read."""

    reason: Literal["offensive", "copyright", "personal", "other"] = "other"
    note: Annotated[str, msgspec.Meta(max_length=limits.NOTE_LENGTH)] = ""
    by: str = ""
    at: int = 0


class Deck(msgspec.Struct, kw_only=True):
    """Once `gone`, it is only the parts that rooms still hold."""

    format: int = FORMAT
    id: str
    key_hash: str
    idle_ms: int
    expires_at: int
    gone: bool = False
    revision: int = 0
    content: Content = Content()
    # None while it has too few cards to play.
    edition: Summary | None = None
    parts: dict[str, Part] = {}
    call: Call | None = None
    # By card id.
    claims: dict[str, Claim] = {}
    complaints: list[Complaint] = []
    # The tag of the address that made it.
    uploader: str = ""

    def picture_path(self, name: str) -> str:
        return f"/decks/{self.id}/pictures/{name}"

    def has_picture(self, name: str) -> bool:
        return PICTURE + name in self.parts

    def offer_path(self, name: str) -> str:
        return f"/decks/{self.id}/offers/{name}"

    @property
    def picture_bytes(self) -> int:
        return sum(part.size for name, part in self.parts.items() if not name.startswith(EDITION))

    @property
    def in_use(self) -> set[str]:
        """The parts that the record refers to."""
        parts = {picture_part(path) for path in self.content.pictures}
        parts |= {OFFER + c.picture for c in self.claims.values() if c.picture and c.state != "approved"}
        return parts | {EDITION + self.edition.version} if self.edition else parts


def picture_part(path: str) -> str:
    return PICTURE + path.rpartition("/")[2]


@dataclass
class Change:
    """A fresh copy of a deck for a rule to change. If the rule refuses, the copy is thrown away."""

    deck: Deck
    now: int
    new_parts: dict[str, bytes] = field(default_factory=dict)

    def add_part(self, name: str, body: bytes) -> Part:
        if name not in self.deck.parts:
            self.deck.parts[name] = Part(len(body))
            self.new_parts[name] = body
        return self.deck.parts[name]
