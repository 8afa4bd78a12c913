"""What the console's API answers with. Times are milliseconds since 1970.

An `address` is never a network address itself, but its tag: a short hash of it.
"""

from typing import Literal

import msgspec

from iconix.decks.model.edition import Manifest
from iconix.protocol.shapes import ComplaintReason, Phase

Subject = Literal["deck", "room", "name", "logo"]


class Model(msgspec.Struct, kw_only=True, rename="camel"):
    pass


class OpenComplaint(Model, kw_only=True):
    """A player's report, with what they saw: a deck's `versions`, a room's `names`, or its `logo`.

    `sender` is their address, and `address` that of the player or host whom it is about, where known.
    """

    id: str = ""
    kind: Subject
    reason: ComplaintReason
    note: str = ""
    at: int = 0
    sender: str = ""
    address: str = ""
    title: str = ""
    deck: str = ""
    versions: list[str] = []
    room: str = ""
    player: str = ""
    names: list[str] = []
    logo: str = ""

    @property
    def about(self) -> tuple[str, ...]:
        return (
            (self.kind, self.deck) if self.kind == "deck" else (self.kind, self.room, self.player, self.logo)
        )


class DeckEntry(Model, kw_only=True):
    """`size` is in bytes. A `gone` deck was deleted, and is kept only for the rooms that have it."""

    id: str
    kind: Literal["built-in", "added", "studio"]
    title: str
    artists: list[str] = []
    cards: int = 0
    size: int = 0
    kept_until: int = 0
    gone: bool = False
    open_call: bool = False
    uploader: str = ""
    complaints: int = msgspec.field(default=0, name="reports")


class DeckDetails(Model, kw_only=True):
    """`editions` has the deck as it is now, then each earlier edition that a room or a report holds."""

    deck: DeckEntry
    editions: list[Manifest]
    complaints: list[OpenComplaint] = msgspec.field(name="reports")


class WaitingOffer(Model, kw_only=True):
    """`version` is the deck's edition now, or null with too few cards. `replaces` is its copy's id, or ""."""

    deck: DeckEntry
    version: str | None
    at: int
    replaces: str


class Offered(Model, kw_only=True):
    """`outcome` is `added`, `replaced` or `unchanged`."""

    outcome: str
    id: str
    title: str
    size: int


class Uploader(Model, kw_only=True):
    address: str
    decks: int
    size: int


class RoomEntry(Model, kw_only=True):
    code: str
    title: str
    phase: Phase
    deck: str
    players: int
    watchers: int
    saved: bool
    asleep: bool
    public: bool
    logo: str


class Seated(Model, kw_only=True):
    """`name` is their own, whatever the room shows. One that was not `typed` has nothing to erase."""

    id: str
    name: str
    typed: bool
    host: bool
    address: str


class RoomDetails(Model, kw_only=True):
    room: RoomEntry
    seats: list[Seated]


class Sighting(Model, kw_only=True):
    """Where a name is. One that is a `card` goes only with its deck, and is not erased."""

    name: str
    kind: Literal["room", "report", "credit", "card"]
    title: str = ""
    room: str = ""
    session: int = 0
    player: str = ""
    deck: str = ""


class Block(Model, kw_only=True):
    address: str
    until: int


class Act(Model, kw_only=True):
    """`by` is the operator's address, or "" for a command that went straight to Redis."""

    at: int
    act: str
    subject: str
    by: str
