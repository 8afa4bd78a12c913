"""Printed boards. They have no marks, so a claim is checked against the calls alone.

Each is of one edition of a deck and one size, and plays whenever the room plays with those.
"""

from functools import partial

from iconix.game.boards import derived, grids, patterns
from iconix.game.boards.grids import Layout
from iconix.game.round import calling, claims
from iconix.game.state.control import Control
from iconix.game.state.draft import Draft
from iconix.game.state.paper import Paper, Printing, Printings
from iconix.game.state.people import Member
from iconix.game.state.results import Win
from iconix.game.text import codes
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Checked, Printed, Reply
from iconix.protocol.shapes import PaperBoard

# With 200 of 83,521 ids in use, a mistyped one is hardly ever another board's.
ID_LENGTH = 4
_PRINTINGS_KEPT = 5


def _present(draft: Draft, control: Control) -> Printing:
    return Printing(deck=control.deck, side=control.settings.board_size, ids=draft.paper.ids)


def _cards(draft: Draft, printing: Printing, number: int) -> tuple[int, ...]:
    return derived.printed_board(draft.control.key, Layout(printing.deck.size, printing.side), number)


def _is_for(printing: Printing, version: str, side: int) -> bool:
    return (printing.deck.version, printing.side) == (version, side)


def print_boards(draft: Draft, _: Member, command: commands.PrintBoards) -> Reply:
    ids = list(draft.paper.ids)
    if len(ids) < command.count:
        used = {board_id for printing in draft.printings.earlier for board_id in printing.ids}
        while len(ids) < command.count:
            if (board_id := codes.draw(draft.random, ID_LENGTH)) not in ids and board_id not in used:
                ids.append(board_id)
        draft.put("paper", Paper(ids=tuple(ids)))
    printing = _present(draft, draft.control)
    printed = [
        PaperBoard(id=ids[n], board=grids.rows(_cards(draft, printing, n))) for n in range(command.count)
    ]
    return Printed(boards=printed, deck=printing.deck)


def follow_deck(draft: Draft, before: Control) -> None:
    """After a change of deck or board: set the old boards aside, and bring back any that fit the new."""
    version, side = draft.control.deck.version, draft.control.settings.board_size
    old = _present(draft, before)
    if _is_for(old, version, side) or not (old.ids or draft.printings.earlier):
        return
    printings = [printing for printing in (*draft.printings.earlier, old) if printing.ids]
    ids = next((printing.ids for printing in printings if _is_for(printing, version, side)), ())
    others = [printing for printing in printings if not _is_for(printing, version, side)]
    draft.put("paper", Paper(ids=ids))
    draft.put("printings", Printings(earlier=tuple(others[-_PRINTINGS_KEPT:])))


def _find(draft: Draft, typed_id: str) -> tuple[Printing, int]:
    board_id = codes.tidy(typed_id)
    for printing in (_present(draft, draft.control), *draft.printings.earlier):
        if board_id in printing.ids:
            return printing, printing.ids.index(board_id)
    raise Refusal("no_such_card")


def _in_play(draft: Draft, printing: Printing) -> bool:
    return _is_for(printing, draft.terms.deck.version, draft.terms.side)


def _compare(draft: Draft, printing: Printing, number: int, stage: int) -> tuple[Win, int]:
    """What the board would win, and its called cells."""
    board_id, called = printing.ids[number], 0
    if _in_play(draft, printing):
        called = grids.called_cells(_cards(draft, printing, number), draft.called)
    wins, cells = patterns.completed(draft.terms.goals[stage - 1], called, printing.side)
    win = Win(
        id=board_id, name=board_id, number=number, paper=True, wins=wins, cells=cells, place=0, stage=stage
    )
    return win, called


def check(draft: Draft, _: Member, command: commands.CheckBoard) -> Reply:
    printing, number = _find(draft, command.board_id)
    win, called = _compare(draft, printing, number, draft.calls.stage)
    if not win.wins:
        # The check may be on a projector, and an open clue counts only towards a win.
        called &= grids.called_cells(_cards(draft, printing, number), draft.answered)
    return Checked(
        board_id=win.id,
        board=grids.rows(_cards(draft, printing, number)),
        called=grids.grid(called, printing.side),
        wins=win.wins,
        cells=grids.grid(win.cells, printing.side),
        deck=printing.deck,
        in_play=_in_play(draft, printing),
    )


def _judge(draft: Draft, printing: Printing, number: int, stage: int) -> Win:
    win, _ = _compare(draft, printing, number, stage)
    if not win.wins:
        raise Refusal("no_pattern")
    return win


def award(draft: Draft, _: Member, command: commands.AwardBoard) -> Reply:
    printing, number = _find(draft, command.board_id)
    if not _in_play(draft, printing):
        raise Refusal("other_deck")
    calling.running(draft)
    return claims.settle(draft, printing.ids[number], partial(_judge, draft, printing, number))
