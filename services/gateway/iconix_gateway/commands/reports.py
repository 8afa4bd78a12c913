"""Reports, and keeping a saved game's when a new session begins. The rules say who may ask."""

import asyncio
import logging

from iconix import serving
from iconix.errors import Unavailable
from iconix.game.hosting import erasing, reports
from iconix.game.hosting.reports import SessionReport
from iconix.game.queries import history, permissions
from iconix.game.state.actions import NOBODY, KeepCounts, Renew
from iconix.game.state.room import Room
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Reply, ReportList
from iconix.store import erasures
from iconix.store.rooms.commits import Rooms
from iconix.store.rooms.effects import Command
from iconix.store.saved import reports as stored
from iconix.store.saved import upkeep
from iconix_gateway.commands.saved_games import require_host
from iconix_gateway.commands.side_work import SideWork
from iconix_gateway.peers.peer import Peer
from iconix_gateway.rooms.local_rooms import LocalRooms

log = logging.getLogger(__name__)

# With fewer, counting 50 rounds' cards on demand takes under half a second.
_CROWD = 100
_ENDING_TRIES = 4
_PAGING_SECONDS = 5
_NO_SPACE = (
    "This server has no space for this session's report. Go back to the lobby to play on in the session."
)


class Reports:
    def __init__(self, rooms: Rooms, local_rooms: LocalRooms) -> None:
        self._rooms = rooms
        self._local_rooms = local_rooms
        # Apart, so that no report that is being read keeps a class from starting.
        self._pages, self._endings, self._counting = SideWork(), SideWork(), SideWork()
        self._last: tuple[tuple[str, int], SessionReport, asyncio.TimerHandle] | None = None

    async def page(self, peer: Peer, code: str, command: commands.GetReport) -> Reply:
        async with self._local_rooms.using(code) as room:
            await room.commits.submit(room.actor(peer), command)
            present = room.replica.room.control.session
            is_owner = permissions.is_owner(room.replica.room, peer.id)
        async with self._pages.turn():
            report = await self._report(code, command, present)
            return await asyncio.to_thread(
                reports.page, report if is_owner else reports.for_heir(report), command
            )

    async def _report(self, code: str, command: commands.GetReport, present: int) -> SessionReport:
        """Later pages come from the first page's report, which is cheaper and keeps them consistent."""
        wanted = code, command.session or present
        if command.offset and self._last and self._last[0] == wanted:
            return self._last[1]
        if wanted[1] == present:
            report = await self._collect(await self._rooms.load(code))
        elif text := await stored.read(self._rooms, *wanted):
            report = await asyncio.to_thread(stored.unpack, text)
        else:
            raise Refusal("no_such_report")
        if self._last:
            self._last[2].cancel()
        self._last = wanted, report, asyncio.get_running_loop().call_later(_PAGING_SECONDS, self._forget)
        return report

    def _forget(self) -> None:
        self._last = None

    async def _collect(self, room: Room) -> SessionReport:
        """Of a room as Redis has it, since a replica lacks the marks made on other gateways."""
        return await asyncio.to_thread(reports.collect, room, self._rooms.partition(room.code).clock.now())

    async def put_round_away(self, peer: Peer, code: str, command: commands.Command) -> Reply:
        """For the commands that do. In a crowd, that round's cards are then counted."""
        reply = await self._local_rooms.act(peer, code, command)
        room = self._local_rooms.get(code)
        if room and room.replica.room.exists and room.replica.room.roster.seated >= _CROWD:
            serving.spawn(self._count_cards(code))
        return reply

    async def _count_cards(self, code: str) -> None:
        try:
            async with self._counting.turn():
                loaded = await self._rooms.load(code)
                uncounted = [each for each in history.earlier_rounds(loaded) if not each.counts]
                if not uncounted:
                    return
                report = await self._collect(loaded)
                for played in uncounted:
                    counts = await asyncio.to_thread(reports.count_cards, report, played)
                    async with self._local_rooms.using(code) as room:
                        await room.commits.submit(NOBODY, KeepCounts(played.round, played.ended_at, counts))
        except (Refusal, Unavailable):
            # The next round's count, or the report itself, makes up for it.
            log.debug("cards_not_counted")

    async def listing(self, peer: Peer, code: str, command: commands.ListReports) -> Reply:
        await self._local_rooms.act(peer, code, command)
        return ReportList(sessions=[about.summary for about in await stored.listed(self._rooms, code)])

    async def delete(self, peer: Peer, code: str, command: commands.DeleteReport) -> Reply:
        also = await stored.erasing_whole(self._rooms, code, command.session) + upkeep.soon(self._rooms, code)
        return await self._local_rooms.act(peer, code, command, also)

    async def erase_player(self, peer: Peer, code: str, command: commands.ErasePlayer) -> Reply:
        async with self._local_rooms.using(code) as room:
            await require_host(room, peer, command)
            control = room.replica.room.control
            session, also = command.session or control.session, []
            if control.saved and session == control.session:
                typed = [
                    each for each in erasing.names_in_room(room.replica.room) if each[0] == command.player_id
                ]
                erased = [erasures.name(control.key, session, *each) for each in typed]
                also = erasures.noting(erased, self._rooms.partition(code).tag)
            reply = await room.commits.submit(room.actor(peer), command, also)
        async with self._pages.turn():
            await stored.erase_players(self._rooms, code, session, [command.player_id], by_operator=False)
            self._forget()
        return reply

    async def new_session(self, peer: Peer, code: str, command: commands.NewSession) -> Reply:
        """A saved game's report is kept in the commit that ends its session, if it is still true then."""
        async with self._local_rooms.using(code) as room:
            for _ in range(_ENDING_TRIES):
                await require_host(room, peer, command)
                loaded = await self._rooms.load(code)
                also = await self._keeping(loaded, command)
                if also and loaded.control.status == "playing":
                    # Marks are not guarded, so they are stopped first.
                    await room.commits.submit(room.actor(peer), commands.BackToLobby(code=command.code))
                    continue
                guarded = loaded.control.saved and loaded.control.status != "playing"
                action = Renew(command, loaded.control) if guarded else command
                try:
                    return await room.commits.submit(room.actor(peer), action, also)
                except Refusal as refusal:
                    if refusal.reason != "stale_round":
                        raise
                    log.info("report_outdated")
        raise Refusal("busy")

    async def _keeping(self, room: Room, command: commands.NewSession) -> list[Command]:
        control = room.control
        # Another of the host's tabs may have ended the session already.
        if not (control.saved and control.round and command.session in (None, control.session)):
            return []
        async with self._endings.turn():
            report = await self._collect(room)
            if not report.rounds:
                return []
            also = await stored.keeping(self._rooms, room.code, await asyncio.to_thread(stored.pack, report))
        if also is None:
            raise Refusal("storage_full", _NO_SPACE)
        return also
