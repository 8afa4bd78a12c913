"""Connections that drop and come back. A drop is not a leave."""

from msgspec.structs import replace

from iconix.game.queries import permissions
from iconix.game.seating import members, seats, vacancies
from iconix.game.state.actions import AWAY_TIMER, Actor, Drop, Return, Sweep
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Entered, Reply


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
        if member.role == "seated":
            vacancies.note_departure(draft, member)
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
        member = replace(member, lease="", away_since=draft.now)
        members.update(draft, member)
        await_return(draft, member)


def _deadline(draft: Draft, seat: Member | None) -> int | None:
    """When an absence starts to matter. In a hosted round, only the host's does."""
    control = draft.control
    if seat is None or seat.away_since is None:
        return None
    if permissions.is_host(draft, seat.id):
        matters = not control.asleep
    else:
        matters = control.status == "lobby" or control.asleep or control.public
    return seat.away_since + draft.limits.grace_ms if matters else None


def await_return(draft: Draft, seat: Member) -> None:
    if (deadline := _deadline(draft, seat)) is not None:
        draft.timers[AWAY_TIMER + seat.id] = deadline


def give_up_on(draft: Draft, player: str) -> None:
    seat = draft.seat(player)
    deadline = _deadline(draft, seat)
    if seat is None or deadline is None or draft.now < deadline:
        draft.timers[AWAY_TIMER + player] = deadline
        return
    draft.timers[AWAY_TIMER + player] = None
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
