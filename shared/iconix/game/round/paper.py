"""Printed boards. They have no marks, so a claim is checked against the calls alone.

The page prints boards with no room, and shows the room a board's cards when it is checked. Those of
`printCards` are the room's own: each is of one edition of a deck and one size, and plays whenever the room
plays with those.
"""

import re
from functools import partial
from typing import NamedTuple

from iconix.game.boards import derived, grids, patterns
from iconix.game.boards.grids import Layout
from iconix.game.round import calling, choosing, claims
from iconix.game.state.control import Control
from iconix.game.state.draft import Draft
from iconix.game.state.paper import Paper, Printing, Printings
from iconix.game.state.people import Member
from iconix.game.state.results import Win
from iconix.game.text import codes
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Checked, Printed, Reply
from iconix.protocol.shapes import DeckRef, PaperBoard

# With 200 of 83,521 ids in use, a mistyped one is hardly ever another board's.
ID_LENGTH = 4
_PRINTINGS_KEPT = 5
# As the page numbers its boards. It is shown as the winner's name, and can be no player's id.
_LABEL = re.compile(f"[0-9]{{1,4}}-[{codes.ALPHABET}]{{6}}")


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


class _Found(NamedTuple):
    """`number` is the board's place among the room's own, or None if it was shown to the room."""

    id: str
    number: int | None
    cards: tuple[int, ...]
    deck: DeckRef
    side: int
    in_play: bool


def _find(draft: Draft, command: commands.CheckBoard | commands.AwardBoard) -> _Found:
    terms, board_id = draft.terms, codes.tidy(command.board_id)
    if command.board is not None:
        if not _LABEL.fullmatch(command.board_id):
            raise Refusal("no_such_card")
        side = len(command.board)
        cards = choosing.read_board(Layout(terms.deck.size, side), command.board)
        return _Found(command.board_id, None, cards, terms.deck, side, side == terms.side)
    for printing in (_present(draft, draft.control), *draft.printings.earlier):
        if board_id in printing.ids:
            number, in_play = printing.ids.index(board_id), _is_for(printing, terms.deck.version, terms.side)
            cards = _cards(draft, printing, number)
            return _Found(board_id, number, cards, printing.deck, printing.side, in_play)
    raise Refusal("no_such_card")


def _compare(draft: Draft, board: _Found, stage: int) -> tuple[Win, int]:
    """What the board would win, and its called cells."""
    called = grids.called_cells(board.cards, draft.called) if board.in_play else 0
    wins, cells = patterns.completed(draft.terms.goals[stage - 1], called, board.side)
    win = Win(
        id=board.id,
        name=board.id,
        number=board.number or 0,
        cards=board.cards if board.number is None else (),
        paper=True,
        wins=wins,
        cells=cells,
        place=0,
        stage=stage,
    )
    return win, called


def check(draft: Draft, _: Member, command: commands.CheckBoard) -> Reply:
    board = _find(draft, command)
    win, called = _compare(draft, board, draft.calls.stage)
    if not win.wins:
        # The check may be on a projector, and an open clue counts only towards a win.
        called &= grids.called_cells(board.cards, draft.answered)
    return Checked(
        board_id=board.id,
        board=grids.rows(board.cards),
        called=grids.grid(called, board.side),
        wins=win.wins,
        cells=grids.grid(win.cells, board.side),
        deck=board.deck,
        in_play=board.in_play,
    )


def _judge(draft: Draft, board: _Found, stage: int) -> Win:
    win, _ = _compare(draft, board, stage)
    if not win.wins:
        raise Refusal("no_pattern")
    return win


def award(draft: Draft, _: Member, command: commands.AwardBoard) -> Reply:
    board = _find(draft, command)
    if not board.in_play:
        raise Refusal("other_deck")
    calling.running(draft)
    return claims.settle(draft, board.id, partial(_judge, draft, board))
