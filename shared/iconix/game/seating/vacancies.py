"""Making room for a newcomer: absent seats give way, and the room forgets only when it must."""

import heapq

from iconix.game.queries import permissions
from iconix.game.seating import members
from iconix.game.state.draft import Draft
from iconix.protocol.refusals import Refusal

# For each seat, so many who left or were kicked are remembered.
_REMEMBERED_PER_SEAT = 4


def free_a_seat(draft: Draft) -> bool:
    """Free the absent seat with the least to lose. One that a round was dealt to has its grace period."""
    numbered, cutoff = draft.terms.numbered, draft.now - draft.limits.grace_ms
    absent = [
        (seat.points, seat.away_since, seat.id)
        for seat in draft.room.seats()
        if seat.away_since is not None and (seat.number > numbered or seat.away_since <= cutoff)
    ]
    for _, _, player in sorted(absent):
        seat = draft.seat(player)
        if seat and seat.away_since is not None and not permissions.is_host(draft, player):
            members.release(draft, seat)
            return True
    return False


def make_space_to_remember(draft: Draft) -> None:
    """At the bound, forget a tenth of those who left: last of all those with points, and never a ban."""
    roster, bound = draft.roster, _REMEMBERED_PER_SEAT * draft.limits.max_players
    if roster.known - roster.seated - roster.watching < bound:
        return
    left = [member for member in draft.members_as_known() if member.role == "left"]
    if not left:
        raise Refusal("room_full")
    for member in heapq.nsmallest(
        1 + bound // 10, left, key=lambda m: (m.session_points, m.number > 0, m.sat_at)
    ):
        members.move(draft, member.id, None)
