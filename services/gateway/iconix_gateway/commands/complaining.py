"""A complaint about the sender's room, a name in it or its logo, with what the room shows as evidence."""

from iconix.decks.model.text import tidy
from iconix.decks.studio.keys import address_tag
from iconix.game.state.room import Room
from iconix.game.views import people
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply
from iconix.store.console import addresses
from iconix.store.console.models import OpenComplaint
from iconix.store.rooms import allowances
from iconix.store.rooms.commits import Rooms
from iconix.store.saved import logos
from iconix_gateway.http.studio.intake import Intake
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRooms

_AN_HOUR, _HOUR_MS = 60, 3_600_000
_NAMES_KEPT = 20


async def complain(
    rooms: Rooms, local_rooms: LocalRooms, intake: Intake, peer: Peer, code: str, command: commands.Complain
) -> Reply:
    async with local_rooms.using(code) as local:
        await local.commits.submit(local.actor(peer), command)
        complaint = _as_seen(local.replica.room, command)
        about = complaint.player or local.replica.room.control.host
    if not await allowances.spend(rooms.primaries, "complaints", peer.client.address, _AN_HOUR, 1, _HOUR_MS):
        raise Refusal("too_many_reports")
    complaint.sender = address_tag(peer.client.address)
    complaint.address = await addresses.of_player(rooms.primaries, about)
    await intake.take(
        complaint, await logos.read(rooms, intake.pictures, complaint.logo) if complaint.logo else None
    )
    return DONE


def _as_seen(room: Room, command: commands.Complain) -> OpenComplaint:
    saved = room.control.saved
    complaint = OpenComplaint(
        kind=command.about,
        reason=command.reason or "other",
        note=tidy(command.note or ""),
        room=room.code,
        title=saved.title if saved else "",
    )
    if command.about == "name":
        if not (member := room.member(command.player_id or "")):
            raise Refusal("no_such_player")
        complaint.player, complaint.names = member.id, [member.name]
    elif command.about == "logo":
        if not (saved and saved.logo):
            raise Refusal("bad_field", "This room has no logo.")
        complaint.logo = saved.logo
    else:
        complaint.deck, complaint.versions = room.terms.deck.id, [room.terms.deck.version]
        complaint.names = [seat.name for seat in sorted(room.seats(), key=people.by_number)[:_NAMES_KEPT]]
    return complaint
