"""The console API's requests, and its answers that are lists of what the store gives."""

from typing import Annotated

import msgspec
from msgspec import Meta

from iconix.decks.model import limits
from iconix.decks.model.edition import Manifest
from iconix.store.console import orders
from iconix.store.console.models import (
    Act,
    Block,
    DeckEntry,
    Model,
    OpenComplaint,
    RoomEntry,
    Sighting,
    Uploader,
    WaitingOffer,
)


class Queue(Model):
    """Newest first."""

    complaints: list[OpenComplaint] = msgspec.field(name="reports")


class Overview(Model):
    """`rooms` are the fullest of those awake. `you` is the asker's address."""

    site_name: str
    gateways: int
    connections: int
    room_count: int
    rooms: list[RoomEntry]
    notice: str
    blocks: list[Block]
    you: str


class Storage(Model):
    """In bytes. `decks` has the added decks and the studio's largest, from which `uploaders` is summed.

    `used` and `budget` are of Redis. `picturesBudget` is null where there is no picture store.
    """

    used: int
    budget: int
    pictures_used: int
    pictures_budget: int | None
    studio_decks: int
    saved_used: int
    saved_budget: int
    saved_games: int
    decks: list[DeckEntry]
    uploaders: list[Uploader]


class DeckList(Model):
    decks: list[DeckEntry]


class NewDeck(Model):
    """As `iconix deck add` has read and cleaned it. `pictures` are by name, in base 64."""

    manifest: Manifest
    pictures: dict[str, bytes]


Topics = Annotated[
    list[Annotated[str, Meta(min_length=1, max_length=limits.TOPIC_LENGTH)]], Meta(max_length=limits.TOPICS)
]


class Featuring(Model):
    """`id` is the copy's. Left out, it comes from the title. With `version`, only that edition will do."""

    id: Annotated[str, Meta(max_length=64)] | None = None
    version: str | None = None
    topics: Topics = msgspec.field(default_factory=list)


class OfferList(Model):
    """Oldest first."""

    offers: list[WaitingOffer]


class Acceptance(Model):
    """`version` is the edition that the operator saw."""

    version: str
    topics: Topics = msgspec.field(default_factory=list)


class Declining(Model):
    """The deck's owner sees the note."""

    note: Annotated[str, Meta(max_length=limits.NOTE_LENGTH)] = ""


class NoticeText(Model):
    text: Annotated[str, Meta(max_length=200)]


class NameQuery(Model):
    """An erasure with a `room`, `player` or `deck` stays within it."""

    name: Annotated[str, Meta(min_length=1, max_length=256)]
    room: str = ""
    player: str = ""
    deck: str = ""


class Sightings(Model):
    """`more` says that the search stopped at its limit."""

    sightings: list[Sighting]
    more: bool = False


class AddressUse(Model):
    """`shared` warns that a block would reach many people. `yours` says that the asker is among them."""

    address: str
    connections: int
    shared: bool
    yours: bool


class BlockTerms(Model):
    """An address that is `shared` is blocked only with `evenIfShared`."""

    minutes: Annotated[int, Meta(ge=1, le=orders.LONGEST_BLOCK_DAYS * 24 * 60)]
    even_if_shared: bool = False


class ActLog(Model):
    """Newest first."""

    acts: list[Act]
