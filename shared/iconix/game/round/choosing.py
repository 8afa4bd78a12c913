"""Choosing one's boards. A choice holds from the next deal, whose calls nobody knows yet."""

from iconix.game.boards import derived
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
from iconix.protocol.shapes import EMPTY, FREE, BoardRows

# A deck with fewer sets than a full room has boards cannot give each its own, so their arrangements must do.
_ENOUGH_SETS = 10_000
_EMPTY_IN_A_TICKETS_ROW = 4


def choose(draft: Draft, seat: Member, command: commands.ChooseBoards) -> Reply:
    terms, choices = chosen_terms(draft.control, rounds_ahead=1), draft.choices(seat.id)
    if terms.layout.balls and command.boards:
        raise Refusal("numbers_are_dealt")
    shape = terms.deck.size, terms.side
    before = hands.choice_for(terms, choices) or Choice(since=0, deck=terms.deck.id, layout=shape)
    boards = (
        before.boards
        if command.boards is None
        else tuple(read_board(terms.layout, rows) for rows in command.boards)
    )
    count = command.count or (before.count and max(before.count, len(boards)))
    if max(command.count or 0, len(command.boards or ())) > terms.boards:
        raise Refusal("bad_board", "This room does not allow so many boards.")
    choice = Choice(since=terms.serial, deck=terms.deck.id, layout=shape, boards=boards, count=count)
    if (boards, count) != (before.boards, before.count):
        keepers = _reserve(draft, seat.id, choice)
        earlier = [made for made in choices.made if made.since < terms.serial][-history.ROUNDS_KEPT :]
        draft.put(CHOICES + seat.id, Choices(made=(*earlier, choice), keepers=keepers))
    held = hands.count(terms, draft.choices(seat.id))
    return Chosen(boards=[terms.layout.in_rows(cards) for cards in boards[:held]], count=held)


def read_board(layout: Layout, rows: BoardRows) -> Board:
    cards = tuple(card for row in rows for card in row)
    fits = [len(row) for row in rows] == [layout.side] * layout.rows
    free = sum(1 << cell for cell, card in enumerate(cards) if card == FREE)
    named = [card for card in cards if card >= 0]
    empty_in_a_row = 0 if layout.rows == layout.side else _EMPTY_IN_A_TICKETS_ROW
    blanks_fit = free == layout.free and all(row.count(EMPTY) == empty_in_a_row for row in rows)
    if not (fits and blanks_fit) or len(set(named)) < len(named) or max(cards) >= layout.size:
        raise Refusal("bad_board")
    return cards


def _field(draft: Draft, choice: Choice, cards: Board) -> str:
    """The same for boards that count as the same."""
    size, side = choice.layout
    told_apart_by = sorted(cards) if Layout(size, side).sets >= _ENOUGH_SETS else list(cards)
    # Stored rooms depend on this very text.
    board = f"{choice.deck} Layout(size={size}, side={side}) {told_apart_by}"
    return KEEPER + keys.disguised(draft.control, board)


def _reserve(draft: Draft, player: str, choice: Choice) -> tuple[str, ...]:
    draft.erase(*draft.choices(player).keepers)
    key, layout = draft.control.key, draft.control.layout
    printed = (derived.printed_board(key, layout, number) for number in range(len(draft.paper.ids)))
    on_paper = {_field(draft, choice, cards) for cards in printed}
    fields = tuple(_field(draft, choice, cards) for cards in choice.boards)
    for field in fields:
        if field in on_paper or draft.get(field):
            raise Refusal("board_taken")
        draft.put(field, Keeper(player=player))
    return fields
