"""Who is in the room."""

from typing import Literal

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
    `browser` is a keyed hash. A `private` name was given for the report alone. `left_in` is the last round
    in which they had a board and lost or gave up their seat. `earlier_points` are from before this match.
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
    private: bool = False
    left_in: int = 0
    earlier_points: int = 0

    @property
    def session_points(self) -> int:
        return self.points + self.earlier_points


class Traits(Record, frozen=True, kw_only=True):
    """What few members have. `screen` came with the host's key, and is still `banned` if it was before.

    `moderator` is the salt of the key that was shown. The host let `allowed_name` pass the filter.
    `waits_at_lock` came while a locked game slept.
    """

    screen: bool = False
    banned: bool = False
    hosted: bool = False
    moderator: str = ""
    name_hidden: bool = False
    avatar: int | None = None
    allowed_name: str = ""
    waits_at_lock: bool = False


NO_TRAITS = Traits()
MEMBER = "member:"
TRAITS = "traits:"
