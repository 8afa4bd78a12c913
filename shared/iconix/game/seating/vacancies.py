"""Making room for a newcomer: absent seats give way, and the room forgets only when it must.

Joining a round with one fresh token after another would deal board after board, until one suited the calls
so far. So once an address has left a few late boards behind, its next latecomer is dealt one of those.
"""

import heapq
from itertools import islice

from msgspec.structs import replace

from iconix.game.queries import keys, permissions
from iconix.game.seating import members
from iconix.game.state.draft import Draft
from iconix.game.state.people import PASSERS, Member, Passers
from iconix.protocol.refusals import Refusal

# For each seat, so many who left or were kicked are remembered.
_REMEMBERED_PER_SEAT = 4
# A latecomer who goes within this time only looked at the board. A phone that falls asleep takes longer.
_GLANCE_MS = 10_000
_BOARDS_TO_GLANCE_AT = 5
_PASSERS_KEPT = 200


def _came_late(draft: Draft, seat: Member) -> bool:
    return draft.control.status == "playing" and seat.number > draft.terms.numbered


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
    for member in heapq.nsmallest(1 + bound // 10, left, key=lambda m: (m.points, m.number > 0, m.sat_at)):
        members.move(draft, member.id, None)


def _passers(draft: Draft) -> tuple[str, tuple[str, ...]]:
    """The field of the actor's address, and who is in it."""
    # Four digits bound the number of these records.
    field = PASSERS + keys.disguised(draft.control, draft.actor.address)[:4]
    record = draft.get(field)
    return field, record.players if isinstance(
        record, Passers
    ) and record.round == draft.control.round else ()


def _set_passers(draft: Draft, field: str, players: list[str]) -> None:
    draft.put(field, Passers(round=draft.control.round, players=tuple(players[-_PASSERS_KEPT:])))


def note_departure(draft: Draft, seat: Member) -> None:
    if draft.control.status == "playing" and draft.now - seat.sat_at < _GLANCE_MS and _came_late(draft, seat):
        field, players = _passers(draft)
        _set_passers(draft, field, [*(player for player in players if player != seat.id), seat.id])


def note_return(draft: Draft, member: Member) -> None:
    if _came_late(draft, member):
        field, players = _passers(draft)
        if member.id in players:
            _set_passers(draft, field, [player for player in players if player != member.id])


def _left_behind(draft: Draft, player: str) -> Member | None:
    member = draft.member(player)
    if member is None or not member.number or member.points or permissions.is_host(draft, member.id):
        return None
    return member if member.role == "left" or (member.role == "seated" and not member.lease) else None


def board_left_behind(draft: Draft, player: str) -> int | None:
    """The seat number that a latecomer must take over, if any. No token gets two boards in a round."""
    control = draft.control
    if control.status != "playing":
        return None
    field, players = _passers(draft)
    found = (member for other in reversed(players) if (member := _left_behind(draft, other)))
    lost = draft.traits(player).lost_board
    if lost and lost[0] == control.round:
        holder = next((member for member in found if member.number == lost[1]), None)
        if holder is None:
            raise Refusal("seat_gave_way")
    else:
        latest = list(islice(found, _BOARDS_TO_GLANCE_AT))
        if len(latest) < _BOARDS_TO_GLANCE_AT:
            return None
        holder = latest[0]
    _set_passers(draft, field, [other for other in players if other != holder.id])
    members.move(draft, holder.id, replace(holder, role="left", number=0, ready=False))
    members.set_traits(draft, holder.id, lost_board=(control.round, holder.number))
    return holder.number
