"""What each round of a match is played for."""

from iconix.protocol.room_settings import RoomSettings
from iconix.protocol.shapes import Pattern

Goals = tuple[tuple[Pattern, ...], ...]

# Each takes about as long as the others.
ROTATION: Goals = (
    ("row", "column", "diagonal"),
    ("square",),
    ("row",),
    ("corners", "center", "diagonal"),
    ("column",),
)
HALL_PRIZES: Goals = (("row",), ("two_rows",), ("full",))


def of_round(settings: RoomSettings, rounds_played: int, *, on_tickets: bool) -> Goals:
    """A match opens with the host's pattern, and goes on to others. Several prizes stay as they are."""
    if settings.stages:
        return settings.stages
    others = [
        each for each in (HALL_PRIZES if on_tickets else ROTATION) if set(each) != set(settings.pattern)
    ]
    turns = [settings.pattern, *others]
    return (turns[rounds_played % len(turns)],)
