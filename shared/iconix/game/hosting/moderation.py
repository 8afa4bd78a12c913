"""What a host, and the host's moderators, do to keep order."""

from msgspec.structs import replace

from iconix.game.queries import keys, permissions
from iconix.game.round import bots
from iconix.game.seating import members, seats, vacancies
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.text import names
from iconix.game.views import people
from iconix.game.views.lists import paged
from iconix.protocol import commands
from iconix.protocol.events import Kicked
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, ModeratorKey, PlayerPage, Reply


def _target(draft: Draft, sender: Member, player: str) -> Member:
    member = draft.member(player)
    if member is None:
        raise Refusal("no_such_player")
    if not permissions.outranks(draft, sender.id, player):
        raise Refusal("not_host")
    return member


def _redraw_if_named(draft: Draft, player: str) -> None:
    """Rosters follow by themselves, but a winner's name is in results and standings that were sent once."""
    member = draft.member(player)
    in_standings = draft.control.status == "over" and draft.control.match_played and member and member.points
    if in_standings or any(win.id == player for win in draft.results.claims):
        draft.tell("state")


def kick(draft: Draft, host: Member, command: commands.Kick) -> Reply:
    if command.player_id == host.id:
        raise Refusal("kick_self")
    member = _target(draft, host, command.player_id)
    if member.bot:
        bots.remove(draft, [member])
    elif member.role != "banned":
        lost_seat = draft.now if member.role == "seated" else member.away_since
        members.move(draft, member.id, replace(member, role="banned", lease="", away_since=lost_seat))
        draft.tell(Kicked(code=draft.code), to=member.id)
        if draft.traits(member.id).hosted:
            # A former host knows the key that passes a ban.
            draft.put("control", replace(draft.control, screen_key=draft.secret(12)))
            draft.tell("state", to=draft.control.host)
        members.set_traits(draft, member.id, banned=False, hosted=False, moderator="", screen=False)
        _redraw_if_named(draft, member.id)
    return DONE


def unban(draft: Draft, _: Member, command: commands.Unban) -> Reply:
    member = draft.member(command.player_id)
    if member is None or not people.is_banned(draft, member):
        return DONE
    if member.role == "watching":
        members.set_traits(draft, member.id, banned=False)
    elif (
        member.number
        and member.away_since is not None
        and (seats.has_room(draft) or vacancies.free_a_seat(draft))
    ):
        members.move(draft, member.id, replace(member, role="seated", away_since=draft.now))
    else:
        members.release(draft, member)
    _redraw_if_named(draft, member.id)
    return DONE


def hide_name(draft: Draft, sender: Member, command: commands.HideName) -> Reply:
    member, hidden = _target(draft, sender, command.player_id), command.hidden is not False
    if hidden != draft.traits(member.id).name_hidden:
        members.set_traits(draft, member.id, name_hidden=hidden)
        seats.show_own_seat(draft, member)
        _redraw_if_named(draft, member.id)
    return DONE


def allow_name(draft: Draft, host: Member, command: commands.AllowName) -> Reply:
    member = _target(draft, host, command.player_id)
    if member.name == command.name:
        members.set_traits(draft, member.id, allowed_name=member.name)
        seats.show_own_seat(draft, member)
        _redraw_if_named(draft, member.id)
    return DONE


def guard_typed_names(draft: Draft, host: Member) -> None:
    """Before an act that would let a host by handover read names which the room does not show."""
    if not permissions.is_owner(draft, host.id) and people.hides_typed_names(draft):
        raise Refusal("not_owner")


def transfer(draft: Draft, host: Member, command: commands.TransferHost) -> Reply:
    heir = draft.seat(command.player_id)
    if heir is None or heir.bot:
        raise Refusal("no_such_player")
    if heir.id != host.id:
        # The old host is a player from now on, with a board. The room's screens go on with their key.
        maker = draft.control.maker or host.id
        draft.put("control", replace(draft.control, host=heir.id, sitting_out=None, maker=maker))
        members.set_traits(draft, host.id, hosted=True)
        if heir.away_since is not None:
            members.update(draft, replace(heir, away_since=draft.now))
        draft.tell("state", to=host.id)
        draft.tell("state", to=heir.id)
    return DONE


def invite_moderators(draft: Draft, host: Member, _: commands.InviteModerators) -> Reply:
    if not draft.control.moderator_salt:
        draft.put("control", replace(draft.control, moderator_salt=draft.secret(8)))
        draft.tell("state", to=host.id)
    return ModeratorKey(moderator_key=keys.moderator_key(draft.control) or "")


def withdraw_moderators(draft: Draft, host: Member, _: commands.WithdrawModerators) -> Reply:
    if draft.control.moderator_salt:
        trusted = [member.id for member in draft.members() if permissions.is_moderator(draft, member.id)]
        draft.put("control", replace(draft.control, moderator_salt=""))
        for player in (host.id, *trusted):
            draft.tell("state", to=player)
    return DONE


def list_players(draft: Draft, host: Member, command: commands.ListPlayers) -> Reply:
    if command.banned:
        found = [member for member in draft.members() if people.is_banned(draft, member)]
    else:
        found = draft.seats()
    if query := names.searchable(command.query or ""):
        found = [member for member in found if query in names.searchable(people.name(draft, member))]
    found.sort(key=lambda member: (member.id != draft.control.host, member.number))
    page = paged(found, command.offset, command.limit or people.LISTED)
    players = [people.player(draft, member) for member in page]
    held = {member.id: member.name for member, seen in zip(page, players, strict=True) if seen.name_held}
    return PlayerPage(
        total=len(found), players=players, held_names=held if permissions.is_host(draft, host.id) else {}
    )
