"""Coming and going: seats, watchers, names and readiness."""

from msgspec.structs import replace

from iconix.game.boards import derived
from iconix.game.queries import keys, permissions
from iconix.game.seating import admission, members, sleep, vacancies
from iconix.game.seating.members import move, release, update
from iconix.game.state.actions import Actor
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.views import outcomes, people
from iconix.protocol import commands
from iconix.protocol.events import EndReason, RoundRevealed, SeatUpdate, room_ended
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Entered, Named, Readied, Reply

# People, at a public table.
TABLE_SEATS = 8


def end_room(draft: Draft, reason: EndReason) -> None:
    if draft.control.status == "playing":
        draft.tell(RoundRevealed(proof=outcomes.proof(draft)))
    draft.tell(room_ended(reason))
    draft.put("control", None)
    draft.ended = True


def people_at(draft: Draft) -> list[Member]:
    return [seat for seat in draft.seats() if not seat.bot]


def vacate(draft: Draft, member: Member, reason: EndReason) -> None:
    """Someone has gone, on purpose or not. A room needs its host, and a public table one person."""
    control = draft.control
    if not permissions.is_host(draft, member.id):
        release(draft, member)
        if control.public and not people_at(draft):
            end_room(draft, reason)
    elif control.saved is None:
        end_room(draft, reason)
    else:
        # A host who is only absent keeps the seat, and wakes the room by coming back to it.
        if member.away_since is None:
            draft.put("control", replace(control, host=""))
            release(draft, member)
        sleep.fall_asleep(draft)


def connect(draft: Draft, member: Member, actor: Actor) -> None:
    """Make the actor's connection the member's own, unless a newer one is."""
    if member.stamp > actor.stamp:
        raise Refusal("not_in_room")
    away_since = member.away_since
    if member.role == "seated" and away_since is not None:
        away_since = None
    if (connected := replace(member, stamp=actor.stamp, lease=actor.lease, away_since=away_since)) != member:
        update(draft, connected)
    if permissions.is_host(draft, member.id):
        sleep.wake(draft)
    # The gateway's copy of these may be from an earlier visit, and it is about to show them.
    draft.marked(member.id)


def sit(draft: Draft, actor: Actor, name: str, browser: str = "") -> None:
    """Give the actor a seat: their own again, if the room remembers one."""
    earlier = draft.member(actor.id) or Member(id=actor.id, role="left")
    seat = Member(
        id=actor.id,
        role="seated",
        name=members.free_name(draft, actor.id, name),
        number=earlier.number or draft.roster.numbered + 1,
        points=earlier.points,
        earlier_points=earlier.earlier_points,
        stamp=actor.stamp,
        lease=actor.lease,
        sat_at=draft.now,
        browser=browser or earlier.browser,
        private=admission.names_are_private(draft) or (earlier.private and name == earlier.name),
        left_in=earlier.left_in,
    )
    move(draft, actor.id, seat)
    draft.marked(actor.id)
    if draft.control.public and draft.calls.awaited_since is None:
        draft.put("calls", replace(draft.calls, awaited_since=draft.now))


def stand(draft: Draft, actor: Actor) -> None:
    """Make the actor a watcher."""
    member = draft.member(actor.id) or Member(id=actor.id, role="watching")
    if member.role == "banned":
        members.set_traits(draft, actor.id, banned=True)
    move(draft, actor.id, replace(member, role="watching", stamp=actor.stamp, lease=actor.lease))


def has_room(draft: Draft) -> bool:
    if draft.control.public and len(people_at(draft)) >= TABLE_SEATS:
        return False
    return draft.roster.seated < draft.limits.max_players


def join(draft: Draft, actor: Actor, command: commands.Join) -> Reply:
    moderates = admission.take_moderator_key(draft, actor, command.moderator_key)
    member = draft.member(actor.id)
    if member and member.role == "seated":
        connect(draft, member, actor)
        return Entered(code=draft.code)
    waits = admission.admit(
        draft, member, passes_lock=moderates or (member is not None and member.away_since is not None)
    )
    name = admission.name_of(draft, actor, member, command)
    browser = admission.browser_of(draft, actor, command.browser)
    if draft.roster.numbered >= derived.MAX_SEAT - 1 or not (has_room(draft) or vacancies.free_a_seat(draft)):
        raise Refusal("room_full")
    if member is None:
        vacancies.make_space_to_remember(draft)
    sit(draft, actor, name, browser)
    members.set_traits(draft, actor.id, waits_at_lock=waits)
    return Entered(code=draft.code)


def watch(draft: Draft, actor: Actor, command: commands.Watch) -> Reply:
    control, member = draft.control, draft.member(actor.id)
    moderates = admission.take_moderator_key(draft, actor, command.moderator_key)
    screen = keys.same(command.screen_key, control.screen_key)
    if member and (member.role == "watching" or permissions.is_host(draft, actor.id)):
        connect(draft, member, actor)
    elif member and member.role == "seated":
        raise Refusal("already_in_room")
    else:
        waits = not screen and admission.admit(draft, member, passes_lock=moderates)
        if not (screen or moderates) and draft.roster.watching >= draft.limits.max_watchers:
            raise Refusal("room_full")
        if member is None:
            vacancies.make_space_to_remember(draft)
        stand(draft, actor)
        members.set_traits(draft, actor.id, waits_at_lock=waits)
    if screen:
        members.set_traits(draft, actor.id, screen=True)
    return Entered(code=draft.code)


def leave(draft: Draft, member: Member, _: commands.Leave) -> Reply:
    vacate(draft, member, "host_left")
    return DONE


def show_own_seat(draft: Draft, seat: Member) -> None:
    draft.tell(SeatUpdate(seat=people.player(draft, seat)), to=seat.id)


def rename(draft: Draft, member: Member, command: commands.SetName) -> Reply:
    if member.role != "seated":
        return Named(name=command.name)
    if not command.ask_host:
        admission.pass_filter(draft, member.id, command.name)
    private = admission.names_are_private(draft)
    if (command.name, private) != (member.name, member.private):
        member = replace(member, name=members.free_name(draft, member.id, command.name), private=private)
        move(draft, member.id, member)
        show_own_seat(draft, member)
    return Named(name=people.name(draft, member))


def ready(draft: Draft, seat: Member, command: commands.Ready) -> Reply:
    if draft.control.status != "lobby":
        raise Refusal("already_started")
    wanted = not seat.ready if command.ready is None else command.ready
    if wanted != seat.ready:
        seat = replace(seat, ready=wanted)
        update(draft, seat)
        show_own_seat(draft, seat)
    return Readied(ready=wanted)
