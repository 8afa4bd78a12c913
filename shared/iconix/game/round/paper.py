"""Printed boards. They have no marks, so a claim is checked against the calls alone.

The page prints boards with no room, and shows the room a board's cards when it is checked. Those of
`printCards` are the room's own: each is of one edition of a deck and one size, and plays whenever the room
plays with those.
"""

import re
from functools import partial
from typing import NamedTuple

from iconix.game.boards import derived, grids, patterns
from iconix.game.boards.grids import Layout, layout_of
from iconix.game.queries import wins
from iconix.game.round import choosing, claims, reopening
from iconix.game.state.control import Control
from iconix.game.state.draft import Draft
from iconix.game.state.paper import Paper, Printing, Printings
from iconix.game.state.people import Member
from iconix.game.state.results import Win, Window
from iconix.game.text import codes
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Checked, Printed, Reply
from iconix.protocol.shapes import DeckRef, PaperBoard

# With 200 of 83,521 ids in use, a mistyped one is hardly ever another board's.
ID_LENGTH = 4
_PRINTINGS_KEPT = 5
# As the page numbers its boards. It is shown as the winner's name, and can be no player's id.
_LABEL = re.compile(f"[0-9]{{1,4}}-[{codes.ALPHABET}]{{6}}")


def _present(draft: Draft, control: Control) -> Printing:
    return Printing(deck=control.deck, side=control.settings.board_size, ids=draft.paper.ids)


def _cards(draft: Draft, printing: Printing, number: int) -> tuple[int, ...]:
    return derived.printed_board(draft.control.key, layout_of(printing.deck, printing.side), number)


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
    printing, layout = _present(draft, draft.control), draft.control.layout
    printed = [
        PaperBoard(id=ids[n], board=layout.in_rows(_cards(draft, printing, n))) for n in range(command.count)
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
    layout: Layout
    in_play: bool


def _find(draft: Draft, command: commands.CheckBoard | commands.AwardBoard) -> _Found:
    terms, board_id = draft.terms, codes.tidy(command.board_id)
    if command.board is not None:
        if not _LABEL.fullmatch(command.board_id):
            raise Refusal("no_such_card")
        layout = layout_of(terms.deck, len(command.board))
        cards = choosing.read_board(layout, command.board)
        return _Found(command.board_id, None, cards, terms.deck, layout, layout == terms.layout)
    for printing in (_present(draft, draft.control), *draft.printings.earlier):
        if board_id in printing.ids:
            number, in_play = printing.ids.index(board_id), _is_for(printing, terms.deck.version, terms.side)
            cards, layout = _cards(draft, printing, number), layout_of(printing.deck, printing.side)
            return _Found(board_id, number, cards, printing.deck, layout, in_play)
    raise Refusal("no_such_card")


def _compare(draft: Draft, board: _Found, stage: int) -> tuple[Win, int]:
    """What the board would win, and its called cells."""
    called = grids.called_cells(board.cards, draft.called) if board.in_play else 0
    won, cells = patterns.completed(draft.terms.ways(stage), called)
    win = Win(
        id=board.id,
        name=board.id,
        number=board.number or 0,
        cards=board.cards if board.number is None else (),
        paper=True,
        wins=won,
        cells=cells,
        place=0,
        stage=stage,
    )
    return win, called


def _tie_to_join(draft: Draft, board: _Found) -> Window | None:
    """The host must read out and type each id, so a printed board ties until the next call."""
    window, stage = claims.last_window(draft), draft.calls.stage
    if window is None or draft.call_state == "tie":
        return None
    won_earlier_prize = window.stage < stage and claims.earlier_claim(draft, board.id, window.stage)
    if won_earlier_prize and _compare(draft, board, stage)[0].wins:
        return None
    return window if _compare(draft, board, window.stage)[0].wins else None


def check(draft: Draft, _: Member, command: commands.CheckBoard) -> Reply:
    board = _find(draft, command)
    tie = _tie_to_join(draft, board)
    win, called = _compare(draft, board, (tie or draft.calls).stage)
    if not win.wins:
        # The check may be on a projector, and an open clue counts only towards a win.
        called &= grids.called_cells(board.cards, draft.answered)
    return Checked(
        board_id=board.id,
        board=board.layout.in_rows(board.cards),
        called=board.layout.grid(called & ~grids.empty_cells(board.cards)),
        wins=win.wins,
        cells=board.layout.grid(win.cells & ~grids.empty_cells(board.cards)),
        deck=board.deck,
        in_play=board.in_play,
        stage=win.stage,
        ties_for=tie.place if tie else None,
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
    return claims.settle(draft, board.id, partial(_judge, draft, board), _tie_to_join(draft, board))


def undo_award(draft: Draft, _: Member, command: commands.UndoAward) -> Reply:
    board_wins = wins.of(draft, command.board_id) or wins.of(draft, codes.tidy(command.board_id))
    won = [win for win in board_wins if win.paper and command.stage in (None, win.stage)]
    if won:
        wrong = max(won, key=wins.prize)
        kept = [win for win in wins.every(draft) if win != wrong]
        prizes = set(map(wins.prize, kept))
        if wins.prize(wrong) not in prizes and any(prize > wins.prize(wrong) for prize in prizes):
            raise Refusal("later_prize")
        reopening.keep_only(draft, kept)
    return DONE
