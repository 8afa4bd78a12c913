"""Connections that drop and come back. A drop is not a leave."""

from typing import NamedTuple

from msgspec.structs import replace

from iconix.game.seating import members, seats
from iconix.game.state.actions import Actor, Drop, Return, Sweep
from iconix.game.state.control import Control
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Entered, Reply

_LONG_GRACE_MS = 6 * 3_600_000


def come_back(draft: Draft, actor: Actor, action: Return) -> Reply:
    member = draft.member(actor.id)
    if member is None or member.role == "left":
        if not action.watching:
            raise Refusal("not_in_room")
        seats.stand(draft, actor)
    elif member.role == "banned":
        raise Refusal("banned")
    else:
        seats.connect(draft, member, actor)
    return Entered(code=draft.code)


def drop(draft: Draft, actor: Actor, _: Drop) -> Reply:
    member = draft.member(actor.id)
    if member and member.lease and member.stamp <= actor.stamp:
        _lose(draft, member)
    return DONE


def sweep(draft: Draft, _: Actor, action: Sweep) -> Reply:
    for member in [member for member in draft.members() if member.lease == action.lease]:
        _lose(draft, member)
    return DONE


def _lose(draft: Draft, member: Member) -> None:
    if member.role == "watching":
        members.release(draft, member)
    else:
        members.update(draft, replace(member, lease="", away_since=draft.now))


class Awaited(NamedTuple):
    """Whose absence the room will not put up with for long. In a hosted round, only the host's."""

    host: str
    for_host: bool
    for_guests: bool
    host_has_long: bool

    @classmethod
    def under(cls, control: Control) -> "Awaited":
        for_guests = control.status == "lobby" or control.asleep or control.public
        return cls(control.host, not control.asleep, for_guests, control.waits_long_for_host)

    def until(self, member: Member | None, grace_ms: int) -> int | None:
        if member is None or member.role != "seated" or member.away_since is None:
            return None
        matters = self.for_host if member.id == self.host else self.for_guests
        if self.host_has_long and member.id == self.host:
            grace_ms = max(grace_ms, _LONG_GRACE_MS)
        return member.away_since + grace_ms if matters else None


def give_up_on(draft: Draft, player: str) -> None:
    if seat := draft.seat(player):
        seats.vacate(draft, seat, "host_disconnected")


def clear_for_deal(draft: Draft) -> None:
    """Free the seats of those whose grace period has passed, and forget those who left with no seat."""
    cutoff, host = draft.now - draft.limits.grace_ms, draft.control.host
    for member in list(draft.members()):
        overdue = member.away_since is not None and member.away_since <= cutoff
        if member.role == "left" and not member.number:
            members.move(draft, member.id, None)
        elif member.role == "seated" and member.id != host and overdue:
            members.release(draft, member)
