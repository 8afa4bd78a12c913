"""Marks, which are most of what a gateway is asked.

The quick way is the same decision and the same guarded commit as any command's, but skips the room's queue
and needs no task. A refusal, or a lost race, goes through the queue instead.
"""

from functools import partial

from msgspec.structs import replace

from iconix.errors import Unavailable
from iconix.game.decide import decide
from iconix.game.state.draft import Draft
from iconix.protocol.commands import Mark
from iconix.protocol.events import CellMarked
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Marked, Reply
from iconix.store.rooms.commits import Committed, Outcome, Rooms
from iconix_gateway.peers.peer import Peer, Request
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.replica import Replica


class Marks:
    def __init__(self, rooms: Rooms, local_rooms: LocalRooms) -> None:
        self._rooms = rooms
        self._local_rooms = local_rooms

    def try_quickly(self, peer: Peer, request: Request) -> bool:
        mark, room = request.command, self._local_rooms.get(peer.code)
        if type(mark) is not Mark or room is None or not room.replica.current:
            return False
        replica = room.replica
        draft = self._rooms.draft(replica.room)
        try:
            reply = decide(draft, room.actor(peer), mark)
        except Refusal:
            return False
        round = replica.room.control.round
        self._rooms.submit(draft, partial(_settle, peer, request, mark, replica, draft, round, reply))
        return True

    async def queue(self, peer: Peer, code: str, mark: Mark) -> Reply:
        async with self._local_rooms.using(code) as room:
            reply = await room.commits.submit(room.actor(peer), mark)
            if room.replica.room.exists:
                peer.send(_confirmation(mark, mark.round or room.replica.room.control.round, reply))
        return reply


def _settle(
    peer: Peer,
    request: Request,
    mark: Mark,
    replica: Replica,
    draft: Draft,
    round: int,
    reply: Reply,
    outcome: Outcome,
) -> None:
    replica.learn(draft, outcome)
    if isinstance(outcome, Committed):
        peer.finish(request, reply, _confirmation(mark, round, reply))
    elif isinstance(outcome, Unavailable):
        # It may have been stored, and a second flip would undo it.
        peer.finish(request, Refusal("unavailable"))
    else:
        # Tied to the round in which it arrived, so that a tap in flight cannot land on the next card.
        peer.carry_out(replace(request, command=replace(mark, round=round)))


def _confirmation(mark: Mark, round: int, reply: Reply) -> CellMarked:
    assert isinstance(reply, Marked)
    return CellMarked(round=round, row=mark.row, col=mark.col, marked=reply.marked, board=mark.board or 0)
