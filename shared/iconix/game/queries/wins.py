"""A round's wins, stored so that the 2,000th costs no more than the 51st.

The first ones are in `results`, which every announcement lists. Each later one is in its claimant's own
record, and is counted in `tally`.
"""

from collections import Counter

from iconix.game.state.results import CLAIMS, Claims, Tally, Win
from iconix.game.state.room import Records

LISTED = 50


def prize(win: Win) -> tuple[int, int]:
    return win.stage, win.place


def tally(room: Records) -> Tally:
    record = room.get("tally")
    this_round = room.control.round
    return record if isinstance(record, Tally) and record.round == this_round else Tally(round=this_round)


def unlisted(room: Records) -> Counter[tuple[int, int]]:
    return Counter({(stage, place): count for stage, place, count in tally(room).unlisted})


def counts(room: Records) -> Counter[tuple[int, int]]:
    """How many have won each stage and place."""
    return Counter(map(prize, room.results.claims)) + unlisted(room)


def unlisted_of(room: Records, claimant: str) -> tuple[Win, ...]:
    record = room.get(CLAIMS + claimant)
    return record.wins if isinstance(record, Claims) and record.round == room.control.round else ()


def of(room: Records, claimant: str) -> list[Win]:
    return [*(win for win in room.results.claims if win.id == claimant), *unlisted_of(room, claimant)]


def every(room: Records) -> list[Win]:
    """By stage and place, first claim first."""
    found = list(room.results.claims)
    if tally(room).unlisted:
        this_round = room.control.round
        found += [win for own in room.all_of(CLAIMS, Claims) if own.round == this_round for win in own.wins]
    return sorted(found, key=lambda win: (*prize(win), win.turn))


def last_decided(room: Records) -> tuple[int, int]:
    """Every prize up to this one is decided. A later one is that of the open tie window."""
    return room.calls.stage, room.results.decided


def decided(room: Records, found: list[Win] | tuple[Win, ...]) -> list[Win]:
    if not found:
        return []
    last = last_decided(room)
    return [win for win in found if prize(win) <= last]


def points(room: Records, win: Win) -> int:
    return room.control.settings.places - win.place + 1
