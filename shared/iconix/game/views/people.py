"""What people may see of one another. Whatever names a player is made here."""

import heapq
from collections.abc import Sequence
from operator import attrgetter

from iconix.game.queries import keys, permissions
from iconix.game.state.control import Control
from iconix.game.state.people import Member, Traits
from iconix.game.state.results import Win
from iconix.game.state.room import Records
from iconix.game.text import names
from iconix.game.text.aliases import alias
from iconix.protocol.events import RosterUpdate
from iconix.protocol.shapes import Player, Score, Standing

LISTED = 50
SCORES = 10

# In the traditional order these are cards that anyone is glad to be: no Muerte, Borracho or Diablito.
_DEALT_AVATARS = (0, 18, 19, 22, 23, 27, 29, 34, 36, 40, 43, 44, 45, 46, 49, 53)

by_number = attrgetter("number")


def generated_name(control: Control, number: int) -> str:
    return alias(keys.first_name_and_avatar(control.key)[0], number)


def name(room: Records, person: Member | Win) -> str:
    return _name(room, person, room.control, room.traits(person.id))


def _name(room: Records, person: Member | Win, control: Control, traits: Traits) -> str:
    if person.bot or (isinstance(person, Win) and person.paper):
        return person.name
    if _is_unseen(person, control, traits) or _is_removed_winner(room, person):
        return generated_name(control, person.number) if person.number else names.default(person.id)
    return names.default(person.id) if is_held(person, control, traits) else person.name


def _is_unseen(person: Member | Win, control: Control, traits: Traits) -> bool:
    return control.settings.generated_names or traits.name_hidden or person.private


def is_held(person: Member | Win, control: Control, traits: Traits) -> bool:
    """Whether the filter alone keeps this name off the screens, until the host allows it."""
    if not control.settings.filter_names or _is_unseen(person, control, traits):
        return False
    return person.name != traits.allowed_name and names.is_rude(person.id, person.name)


def hides_typed_names(room: Records) -> bool:
    typed = (member for member in room.members() if member.name not in ("", names.default(member.id)))
    return any(name(room, member) != member.name for member in typed)


def _is_removed_winner(room: Records, person: Member | Win) -> bool:
    """The host's list of those removed keeps their names, but nothing that the room sees does."""
    return isinstance(person, Win) and is_banned(room, room.member(person.id))


def is_banned(room: Records, member: Member | None) -> bool:
    if member is None:
        return False
    return member.role == "banned" or (member.role == "watching" and room.traits(member.id).banned)


def player(room: Records, member: Member) -> Player:
    control, traits = room.control, room.traits(member.id)
    avatar = traits.avatar
    if avatar is None:
        start = keys.first_name_and_avatar(control.key)[1]
        avatar = _DEALT_AVATARS[(start + member.number) % len(_DEALT_AVATARS)]
    return Player(
        id=member.id,
        name=_name(room, member, control, traits),
        ready=member.ready,
        is_host=member.id == control.host,
        connected=member.role == "seated" and member.away_since is None,
        points=member.points,
        avatar=avatar % control.deck.size,
        bot=member.bot,
        name_hidden=traits.name_hidden,
        name_held=is_held(member, control, traits),
    )


def runs_the_room(room: Records, player_id: str) -> bool:
    """Whether this is one of the few who need the whole roster promptly, however large the crowd."""
    leads = permissions.is_host(room, player_id) or permissions.is_moderator(room, player_id)
    return leads or room.traits(player_id).screen


def waiting(room: Records, seats: Sequence[Member]) -> int:
    """How many hold up the start."""
    host = room.control.host
    return sum(not seat.ready and seat.away_since is None and seat.id != host for seat in seats)


def host_away_ms(room: Records, now: int, grace_ms: int) -> int | None:
    """None too where the room has no deadline worth showing."""
    control = room.control
    host = None if control.asleep or control.waits_long_for_host else room.member(control.host)
    return None if host is None or host.away_since is None else max(0, host.away_since + grace_ms - now)


def by_score(seat: Member) -> tuple[int, int]:
    return -seat.points, seat.number


def standings(points: set[int]) -> tuple[Standing, ...]:
    return tuple(Standing(points=each, rank=rank) for rank, each in enumerate(sorted(points)[::-1], 1))


def score(room: Records, seat: Member, ranks: Sequence[Standing]) -> Score:
    rank = 1 + sum(standing.points > seat.points for standing in ranks)
    return Score(id=seat.id, name=name(room, seat), points=seat.points, rank=rank, bot=seat.bot)


def _without_a_board(room: Records) -> str:
    control = room.control
    if control.status == "playing":
        return control.sitting_out or ""
    return "" if control.settings.host_plays else control.host


def roster(room: Records, now: int, grace_ms: int, listed: int = LISTED) -> RosterUpdate:
    seats, control = room.seats(), room.control
    # Whoever has the link can enter a sleeping room, and no host is there to see who does.
    shown = [] if control.asleep else seats
    host = [seat] if shown and (seat := room.seat(control.host)) else []
    guests = [seat for seat in sorted(shown, key=by_number)[:listed] if seat.id != control.host]
    scorers = [seat for seat in shown if seat.points]
    ranks = standings({seat.points for seat in scorers})
    return RosterUpdate(
        count=len(seats),
        ready_count=sum(seat.ready for seat in seats),
        waiting_count=waiting(room, seats),
        watcher_count=room.roster.watching,
        host_away_ms=host_away_ms(room, now, grace_ms),
        players=[player(room, seat) for seat in (host + guests)[: max(1, listed)]],
        scoreboard=[score(room, seat, ranks) for seat in heapq.nsmallest(SCORES, scorers, key=by_score)],
        playing_count=len(seats) - (room.seat(_without_a_board(room)) is not None),
        scorer_count=len(scorers),
        standings=ranks,
    )
