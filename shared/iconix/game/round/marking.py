"""Marks, and what players let the room know of them."""

from msgspec.structs import replace

from iconix.game.boards import grids, patterns
from iconix.game.queries import hands, history, nearness
from iconix.game.round import calling
from iconix.game.state.control import Control
from iconix.game.state.draft import Draft
from iconix.game.state.marks import MARKS, NEAR, Marks, Near
from iconix.game.state.people import Member
from iconix.protocol import commands
from iconix.protocol.events import RivalsUpdate
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Marked, Reply
from iconix.protocol.shapes import EMPTY, Rival

_MARKED = (Marked(marked=False), Marked(marked=True))


def require_board(draft: Draft, seat: Member) -> Control:
    control = calling.running(draft)
    if seat.id == control.sitting_out:
        raise Refusal("no_card")
    return control


def mark(draft: Draft, seat: Member, command: commands.Mark) -> Reply:
    control, board = require_board(draft, seat), command.board or 0
    if board and board >= hands.count(draft.terms, draft.choices(seat.id)):
        raise Refusal("bad_field", "The field board must be the number of one of your boards, from 0.")
    layout = control.layout
    place = layout.side * command.row + command.col
    if 1 << place == layout.free:
        return _MARKED[True]
    if layout is grids.TICKET and hands.of(draft, seat)[board][place] == EMPTY:
        return _MARKED[False]
    field, cell = MARKS + seat.id, 1 << (place + board * layout.bits)
    marks = draft.get(field)
    if not isinstance(marks, Marks) or marks.round != control.round:
        marks = history.fresh_marks(marks, control.round)
    cells = marks.cells
    marked = not cells & cell if command.marked is None else command.marked
    if marked != bool(cells & cell):
        draft.put(field, Marks(round=marks.round, cells=cells ^ cell, past=marks.past))
    return _MARKED[marked]


def show_progress(draft: Draft, seat: Member, _: commands.ShowProgress) -> Reply:
    require_board(draft, seat)
    _note_progress(draft, seat)
    return DONE


def _note_progress(draft: Draft, seat: Member) -> None:
    """Only a new best counts, which bounds what one player can make the room hear."""
    terms, stage = draft.terms, draft.calls.stage
    boards = hands.covered(draft, seat, draft.answered)
    missing = min(patterns.missing(terms.ways(stage), cells) for cells in boards)
    before, few = nearness.missing(draft, seat.id), draft.rough_roster.seated <= nearness.FEW
    if (before is not None and missing >= before) or (missing > 1 and not few):
        return
    draft.put(NEAR + seat.id, Near(round=draft.control.round, stage=stage, missing=missing))
    if change := (missing == 1) - (before == 1):
        progress = nearness.progress(draft)
        draft.put("progress", replace(progress, one_away=progress.one_away + change))
    if few:
        rival = Rival(id=seat.id, missing=missing)
        draft.tell(
            RivalsUpdate(round=draft.control.round, rivals=(rival,), one_away=nearness.one_away(draft))
        )
