"""Avatars and cheers."""

from iconix.game.queries import permissions
from iconix.game.seating import members, seats
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.state.room import Records
from iconix.game.views import people
from iconix.protocol import commands
from iconix.protocol.events import Cheered
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply


def set_avatar(draft: Draft, seat: Member, command: commands.SetAvatar) -> Reply:
    size = draft.control.deck.size
    if command.card >= size:
        raise Refusal("bad_field", f"The field icon must be a whole number from 0 to {size - 1}.")
    members.set_traits(draft, seat.id, avatar=command.card)
    seats.show_own_seat(draft, seat)
    return DONE


def cheer(room: Records, player_id: str, command: commands.SendCheer) -> Cheered:
    """The event to send the room, or a refusal. It changes nothing, so it needs no commit."""
    member = permissions.sender(room, player_id, command)
    if not room.control.settings.cheers:
        raise Refusal("cheers_off")
    return Cheered(id=member.id, name=people.name(room, member), cheer=command.cheer)
