"""What people may see of a match."""

import heapq

from iconix.game.state.room import Records
from iconix.game.views import people
from iconix.protocol.shapes import MatchState, Score


def state(room: Records) -> MatchState | None:
    """None in a room that plays single rounds. In the lobby, `round` is the one to come."""
    control = room.control
    rounds, played = control.settings.match_rounds, control.match_played
    if rounds == 1 or (control.status == "over" and not played):
        return None
    if control.status != "over":
        return MatchState(round=control.match_so_far + 1, rounds=rounds)
    return MatchState(round=min(played, rounds), rounds=rounds, standings=_standings(room))


def _standings(room: Records) -> tuple[Score, ...]:
    """Whoever scored keeps their place after leaving, or the runner-up would be told that they had won."""
    control = room.control
    seats = [
        member
        for member in room.members()
        if (member.role == "seated" and member.id != control.sitting_out)
        or (member.points and not people.is_banned(room, member))
    ]
    ranks = people.standings({seat.points for seat in seats})
    best = [] if control.asleep else heapq.nsmallest(people.LISTED, seats, key=people.by_score)
    return tuple(people.score(room, seat, ranks) for seat in best)
