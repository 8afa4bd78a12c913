"""Where a peer stands, and what moves it. A change that its row does not list leaves it as it is.

- Nothing is sent before `welcome`, not even `seatTaken`.
- Nothing brings back a peer whose token has connected again.
"""

from enum import Enum, auto


class Standing(Enum):
    # Not yet welcomed: Redis is being asked whether the token holds a seat.
    GREETING = auto()
    OUTSIDE = auto()
    # An attempt to enter a room had no answer from Redis, so the peer may have a seat there.
    UNSURE = auto()
    SEATED = auto()
    WATCHING = auto()
    # With no sign since that the client heard it: a locked phone's socket looks open for a while.
    KICKED_UNHEARD = auto()
    # Outside, but the host can still undo the kick.
    KICKED = auto()
    SUPERSEDED_UNWELCOMED = auto()
    SUPERSEDED = auto()


class Change(Enum):
    WELCOME = auto()
    # The client sent a command.
    COMMAND = auto()
    NO_ANSWER = auto()
    SIT = auto()
    WATCH = auto()
    # It has no place in its room, or in the one that it was unsure of or kicked from.
    LEAVE = auto()
    KICK = auto()
    # Its token has connected again.
    SUPERSEDE = auto()


_ONCE_WELCOMED = {
    Change.SIT: Standing.SEATED,
    Change.WATCH: Standing.WATCHING,
    Change.LEAVE: Standing.OUTSIDE,
    Change.KICK: Standing.KICKED_UNHEARD,
    Change.SUPERSEDE: Standing.SUPERSEDED,
}
_IN_NO_ROOM = _ONCE_WELCOMED | {Change.NO_ANSWER: Standing.UNSURE}

TRANSITIONS: dict[Standing, dict[Change, Standing]] = {
    Standing.GREETING: {Change.WELCOME: Standing.OUTSIDE, Change.SUPERSEDE: Standing.SUPERSEDED_UNWELCOMED},
    Standing.OUTSIDE: _IN_NO_ROOM,
    Standing.UNSURE: _IN_NO_ROOM,
    Standing.SEATED: _ONCE_WELCOMED,
    Standing.WATCHING: _ONCE_WELCOMED,
    Standing.KICKED_UNHEARD: _IN_NO_ROOM | {Change.COMMAND: Standing.KICKED},
    Standing.KICKED: _IN_NO_ROOM,
    Standing.SUPERSEDED_UNWELCOMED: {Change.WELCOME: Standing.SUPERSEDED},
    Standing.SUPERSEDED: {},
}

UNWELCOMED = frozenset({Standing.GREETING, Standing.SUPERSEDED_UNWELCOMED})
# A connection that ends in one of these has nothing to come back to, so Redis may forget its room.
DONE_WITH_ROOM = frozenset({Standing.OUTSIDE, Standing.WATCHING, Standing.KICKED})


def after(standing: Standing, change: Change) -> Standing:
    return TRANSITIONS[standing].get(change, standing)
