"""Choosing one's boards. A choice is made while no call is known, and holds until the next is made."""

from iconix.game.boards import derived, grids
from iconix.game.boards.grids import Layout
from iconix.game.queries import hands, history, keys
from iconix.game.queries.hands import Board
from iconix.game.state.choices import CHOICES, KEEPER, Choice, Choices, Keeper
from iconix.game.state.deal import chosen_terms
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Chosen, Reply
from iconix.protocol.shapes import FREE, BoardRows

# A deck with fewer sets than a full room has boards cannot give each its own, so their arrangements must do.
_ENOUGH_SETS = 10_000


def choose(draft: Draft, seat: Member, command: commands.ChooseBoards) -> Reply:
    if draft.control.status == "playing":
        raise Refusal("calls_known")
    terms, choices = chosen_terms(draft.control, rounds_ahead=1), draft.choices(seat.id)
    before = hands.choice_for(terms, choices) or Choice(since=0, deck=terms.deck.id, layout=terms.layout)
    boards = (
        before.boards
        if command.boards is None
        else tuple(read_board(terms.layout, rows) for rows in command.boards)
    )
    count = command.count or (before.count and max(before.count, len(boards)))
    if max(command.count or 0, len(command.boards or ())) > terms.boards:
        raise Refusal("bad_board", "This room does not allow so many boards.")
    choice = Choice(since=terms.serial, deck=terms.deck.id, layout=terms.layout, boards=boards, count=count)
    if (boards, count) != (before.boards, before.count):
        keepers = _reserve(draft, seat.id, choice)
        earlier = [made for made in choices.made if made.since < terms.serial][-history.ROUNDS_KEPT :]
        draft.put(CHOICES + seat.id, Choices(made=(*earlier, choice), keepers=keepers))
    held = hands.count(terms, draft.choices(seat.id))
    return Chosen(boards=[grids.rows(cards) for cards in boards[:held]], count=held)


def read_board(layout: Layout, rows: BoardRows) -> Board:
    cards = tuple(card for row in rows for card in row)
    square = len(rows) == layout.side and all(len(row) == layout.side for row in rows)
    free = sum(1 << cell for cell, card in enumerate(cards) if card == FREE)
    if not square or free != layout.free or len(set(cards)) < len(cards) or max(cards) >= layout.size:
        raise Refusal("bad_board")
    return cards


def _field(draft: Draft, choice: Choice, cards: Board) -> str:
    """The same for boards that count as the same."""
    told_apart_by = sorted(cards) if choice.layout.sets >= _ENOUGH_SETS else list(cards)
    return KEEPER + keys.disguised(draft.control, f"{choice.deck} {choice.layout} {told_apart_by}")


def _reserve(draft: Draft, player: str, choice: Choice) -> tuple[str, ...]:
    draft.erase(*draft.choices(player).keepers)
    key = draft.control.key
    printed = (derived.printed_board(key, choice.layout, number) for number in range(len(draft.paper.ids)))
    on_paper = {_field(draft, choice, cards) for cards in printed}
    fields = tuple(_field(draft, choice, cards) for cards in choice.boards)
    for field in fields:
        if field in on_paper or draft.get(field):
            raise Refusal("board_taken")
        draft.put(field, Keeper(player=player))
    return fields
