"""Where each command goes. One that no table here names goes to the rules, in the sender's room."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from iconix.protocol import commands
from iconix.protocol.replies import Reply
from iconix.settings import Settings
from iconix.store.decks.library import DeckLibrary
from iconix.store.rooms.commits import Rooms
from iconix.store.rooms.identities import Identities
from iconix.store.saved.saved_limits import SavedLimits
from iconix_gateway.admission.queue import AdmissionQueue, Lane
from iconix_gateway.admission.waiting import wait_for_admission
from iconix_gateway.commands.cheers import Cheers
from iconix_gateway.commands.complaining import complain
from iconix_gateway.commands.configuring import configure
from iconix_gateway.commands.entering import Entering
from iconix_gateway.commands.marks import Marks
from iconix_gateway.commands.own_place import OwnPlace
from iconix_gateway.commands.quick_play import QuickPlay
from iconix_gateway.commands.reports import Reports
from iconix_gateway.commands.saved_games import SavedGames
from iconix_gateway.http.studio.intake import Intake
from iconix_gateway.peers.menu import Menu
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.membership import Membership
from iconix_gateway.transport.manager import RoomManager

Handler = Callable[[Peer, Any], Awaitable[Reply]]
# It is also given the code of the sender's room.
RoomHandler = Callable[[Peer, str, Any], Awaitable[Reply]]


class Dispatch:
    def __init__(
        self,
        settings: Settings,
        rooms: Rooms,
        identities: Identities,
        decks: DeckLibrary,
        saved_limits: SavedLimits,
        local_rooms: LocalRooms,
        membership: Membership,
        menu: Menu,
        manager: RoomManager,
        queue: AdmissionQueue,
        intake: Intake,
    ) -> None:
        self._queue = queue
        self._local_rooms = local_rooms
        self._place = place = OwnPlace(rooms.primaries, identities, local_rooms, membership, menu)
        entering = Entering(settings, rooms.primaries, rooms, identities, decks, local_rooms, membership)
        saved, reports = (
            SavedGames(saved_limits, local_rooms, entering),
            Reports(rooms, local_rooms),
        )
        marks = Marks(rooms, local_rooms)
        self.try_quickly = marks.try_quickly

        # These wait in the admission queue.
        self._ways_in: dict[type, Handler] = {
            commands.Create: entering.create,
            commands.Join: entering.join,
            commands.Watch: entering.watch,
            commands.OpenRoom: saved.open,
            commands.QuickPlay: QuickPlay(settings, rooms, local_rooms, entering).seat,
        }
        self._anywhere: dict[type, Handler] = {
            commands.ClientInfo: entering.follow_link,
            commands.EnterMenu: place.enter_menu,
            commands.SetName: place.rename,
            # Its deck is looked up first, since a wrong field comes before `not_in_room`.
            commands.Configure: partial(configure, entering, place, local_rooms),
        }
        self._in_a_room: dict[type, RoomHandler] = {
            commands.Leave: place.leave,
            commands.Mark: marks.queue,
            commands.SendCheer: Cheers(local_rooms, manager).send,
            commands.SaveRoom: saved.save,
            commands.DeleteRoom: saved.delete,
            commands.Restart: reports.put_round_away,
            commands.BackToLobby: reports.put_round_away,
            commands.NewSession: reports.new_session,
            commands.GetReport: reports.page,
            commands.ListReports: reports.listing,
            commands.DeleteReport: reports.delete,
            commands.ErasePlayer: reports.erase_player,
            commands.Complain: partial(complain, rooms, local_rooms, intake),
        }

    def resend_state(self, peer: Peer) -> None:
        if room := self._local_rooms.get(peer.code):
            room.broadcast.send_state_if_current(peer)

    async def handle(self, peer: Peer, command: commands.Command) -> Reply:
        kind = type(command)
        if kind in self._ways_in:
            if peer.code is None:
                await wait_for_admission(self._queue, Lane.ENTERING, peer.has_left)
            return await self._ways_in[kind](peer, command)
        if kind in self._anywhere:
            return await self._anywhere[kind](peer, command)
        act = self._in_a_room.get(kind, self._local_rooms.act)
        return await act(peer, await self._place.code(peer), command)
