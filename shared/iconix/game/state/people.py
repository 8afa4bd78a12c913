"""Who is in the room."""

from typing import Literal

from msgspec import field

from iconix.game.state.record import Record

# `left` keeps a seat's number, name, points and marks for its return.
Role = Literal["seated", "watching", "left", "banned"]


class Roster(Record, frozen=True, kw_only=True):
    """`known` counts the members in every role. `numbered` is the last seat number given."""

    seated: int = 0
    watching: int = 0
    known: int = 0
    numbered: int = 0


class Member(Record, frozen=True, kw_only=True):
    """`stamp` orders a token's connections, and `lease` is that of the gateway that holds the newest.

    On someone who is not seated, `away_since` says that they lost a seat which they had not given up.
    `browser` is a keyed hash.
    """

    id: str
    role: Role
    name: str = ""
    number: int = 0
    ready: bool = False
    points: int = 0
    stamp: int = 0
    lease: str = ""
    away_since: int | None = None
    sat_at: int = 0
    browser: str = ""
    bot: bool = False


class Traits(Record, frozen=True, kw_only=True):
    """What few members have. `screen` came with the host's key, and is still `banned` if it was before.

    `moderator` is the salt of the key that was shown. `lost_board` is a round, and the number that was lost.
    """

    screen: bool = False
    banned: bool = False
    hosted: bool = False
    moderator: str = ""
    name_hidden: bool = False
    avatar: int | None = None
    lost_board: tuple[int, int] | None = field(default=None, name="lost_card")


class Passers(Record, frozen=True, kw_only=True):
    """The latecomers from one address who looked at their board and went: see `vacancies.py`."""

    round: int = 0
    players: tuple[str, ...] = ()


NO_TRAITS = Traits()
MEMBER = "member:"
TRAITS = "traits:"
PASSERS = "passers:"
