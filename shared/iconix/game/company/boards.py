"""Choosing one's boards. A choice is made while no call is known, and holds until the next is made."""

from iconix.game import cards, hands, history, keys
from iconix.game.draft import Draft
from iconix.game.hands import Board
from iconix.game.state import CHOICES, KEEPER, Choice, Choices, Keeper, Member, Terms, chosen_terms
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Chosen, Reply
from iconix.protocol.shapes import FREE, Card

# A deck with fewer sets than a full room has boards cannot give each its own, so their arrangements must do.
_ENOUGH_SETS = 10_000


def choose(draft: Draft, seat: Member, command: commands.ChooseBoards) -> Reply:
    if draft.control.stage == "playing":
        raise Refusal("calls_known")
    terms, choices = chosen_terms(draft.control, rounds_ahead=1), draft.choices(seat.id)
    before = hands.choice_for(terms, choices) or Choice(since=0, deck=terms.deck.id, layout=terms.layout)
    boards = before.boards if command.boards is None else tuple(_read(terms, card) for card in command.boards)
    count = command.count or (before.count and max(before.count, len(boards)))
    if max(command.count or 0, len(command.boards or ())) > terms.boards:
        raise Refusal("bad_board", "This room does not allow so many boards.")
    choice = Choice(since=terms.serial, deck=terms.deck.id, layout=terms.layout, boards=boards, count=count)
    if (boards, count) != (before.boards, before.count):
        keepers = _reserve(draft, seat.id, choice)
        earlier = [made for made in choices.made if made.since < terms.serial][-history.ROUNDS_KEPT :]
        draft.put(CHOICES + seat.id, Choices(made=(*earlier, choice), keepers=keepers))
    held = hands.count(terms, draft.choices(seat.id))
    return Chosen(boards=[cards.rows(icons) for icons in boards[:held]], count=held)


def _read(terms: Terms, card: Card) -> Board:
    layout, icons = terms.layout, tuple(icon for row in card for icon in row)
    square = len(card) == layout.side and all(len(row) == layout.side for row in card)
    free = sum(1 << cell for cell, icon in enumerate(icons) if icon == FREE)
    if not square or free != layout.free or len(set(icons)) < len(icons) or max(icons) >= layout.size:
        raise Refusal("bad_board")
    return icons


def _field(draft: Draft, choice: Choice, icons: Board) -> str:
    """The same for boards that count as the same."""
    told_apart_by = sorted(icons) if choice.layout.sets >= _ENOUGH_SETS else list(icons)
    return KEEPER + keys.disguised(draft.control, f"{choice.deck} {choice.layout} {told_apart_by}")


def _reserve(draft: Draft, player: str, choice: Choice) -> tuple[str, ...]:
    draft.erase(*draft.choices(player).keepers)
    key = draft.control.key
    printed = (cards.printed_card(key, choice.layout, number) for number in range(len(draft.paper.ids)))
    on_paper = {_field(draft, choice, icons) for icons in printed}
    fields = tuple(_field(draft, choice, icons) for icons in choice.boards)
    for field in fields:
        if field in on_paper or draft.get(field):
            raise Refusal("board_taken")
        draft.put(field, Keeper(player=player))
    return fields
