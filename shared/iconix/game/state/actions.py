"""Who acts, and what can happen to a room besides a client's commands."""

from msgspec import Struct

from iconix.game.state.control import Control
from iconix.game.state.results import CardCounts
from iconix.protocol.commands import Command, Configure, Create, NewSession
from iconix.protocol.shapes import DeckRef


class Actor(Struct, frozen=True, gc=False):
    """One connection of one player. `stamp` and `lease` are as in `Member`.

    `arrived` is when the command reached the gateway, or 0 for now.
    """

    id: str
    name: str = ""
    stamp: int = 0
    lease: str = ""
    arrived: int = 0


NOBODY = Actor("")


class Open(Struct, frozen=True):
    """`createGame`, with its deck looked up and its invite made."""

    command: Create
    deck: DeckRef
    share_url: str


class Adjust(Struct, frozen=True):
    """`configureRoom`, with the deck that it names looked up."""

    command: Configure
    deck: DeckRef | None = None


class Renew(Struct, frozen=True):
    """`newSession` in a saved game, committed with a report that was made while `control` was as given."""

    command: NewSession
    control: Control


class OpenTable(Struct, frozen=True):
    """`quickPlay` where no table has room: a new one, with the actor at it."""

    deck: DeckRef
    share_url: str


class Return(Struct, frozen=True):
    """The actor's connection takes up its seat, or goes on watching.

    `watching` says that it was let in to watch and never left, whatever Redis has forgotten since.
    """

    watching: bool = False


class Drop(Struct, frozen=True):
    """The actor's connection is gone."""


class Sweep(Struct, frozen=True):
    """A gateway's lease ran out, so its connections are gone."""

    lease: str


class EndSession(Struct, frozen=True):
    """A sleeping game takes too much space, and the store keeps its session as a report instead."""


class KeepCounts(Struct, frozen=True):
    """A round's cards have been counted for the report, away from the room's commits."""

    round: int
    ended_at: int
    counts: CardCounts


class Close(Struct, frozen=True):
    """An operator ends the room."""


class EraseNames(Struct, frozen=True):
    """An operator erases what these players typed."""

    players: tuple[str, ...]


class RemoveLogo(Struct, frozen=True):
    """An operator has taken this logo down."""

    logo: str


class ReplaceDeck(Struct, frozen=True):
    """An operator has taken the deck `gone` down, and a room that has it gets `deck`."""

    gone: str
    deck: DeckRef


class Fire(Struct, frozen=True):
    """A timer may be due: see `timers.py`."""

    timer: str


_ByOperator = Close | EraseNames | RemoveLogo | ReplaceDeck
_ByNobody = Sweep | EndSession | KeepCounts | Fire
Action = _ByOperator | _ByNobody | Command | Open | OpenTable | Adjust | Renew | Return | Drop
