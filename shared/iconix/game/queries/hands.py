"""The boards that a seat holds in a round: those that it chose, and dealt ones for the rest."""

from math import factorial

from iconix.game.boards import derived, grids
from iconix.game.boards.grids import Layout
from iconix.game.state.choices import CHOICES, Choice, Choices
from iconix.game.state.deal import Terms
from iconix.game.state.people import Member
from iconix.game.state.results import Win
from iconix.game.state.room import Records

Board = tuple[int, ...]

# With more boards than this to deal from, chance does not deal one that somebody chose.
_TOO_MANY_TO_MEET = 10**13
# So many laps on, a slot has the same cards in an arrangement that no seat reaches.
_LAPS_AWAY = 100_000


def of(room: Records, seat: Member | None) -> list[Board]:
    """A seat's boards in the round on show. There are none in the lobby, or for a host who sits out."""
    control = room.control
    if seat is None or control.status == "lobby" or seat.id == control.sitting_out:
        return []
    held = boards(control.key, room.terms, seat.number, room.choices(seat.id))
    return held[:1] if seat.bot else held


def of_winner(room: Records, win: Win) -> Board:
    key, terms = room.control.key, room.terms
    if win.paper:
        return win.cards or derived.printed_board(key, terms.layout, win.number)
    return board(key, terms, win.number, room.choices(win.id), win.board)


def boards(key: str, terms: Terms, number: int, choices: Choices) -> list[Board]:
    return [board(key, terms, number, choices, index) for index in range(count(terms, choices))]


def count(terms: Terms, choices: Choices) -> int:
    choice = choice_for(terms, choices)
    return min(terms.boards, choice.count) if choice and choice.count else terms.boards


def board(key: str, terms: Terms, number: int, choices: Choices, index: int) -> Board:
    choice = choice_for(terms, choices)
    return (
        choice.boards[index] if choice and index < len(choice.boards) else _dealt(key, terms, number, index)
    )


def choice_for(terms: Terms, choices: Choices) -> Choice | None:
    """The last choice made before the round, if it was made for its deck and board."""
    choice = next((made for made in reversed(choices.made) if made.since <= terms.serial), None)
    fits = choice and (choice.deck, *choice.layout) == (terms.deck.id, terms.deck.size, terms.side)
    return choice if fits else None


def _dealt(key: str, terms: Terms, number: int, index: int) -> Board:
    layout = terms.layout
    if layout.balls:
        return derived.of_balls(key, layout, terms.serial, number, index)
    if layout == grids.CLASSIC:
        return derived.deal(key, terms.serial, number + index * derived.MAX_SEAT)
    slot = (number - 1) * terms.boards + index
    while True:
        cards = derived.deal_to_slot(key, layout, terms.serial, slot, terms.printed)
        if not terms.chosen or _as_number(cards) not in terms.chosen:
            return cards
        slot += _LAPS_AWAY * layout.sets


def to_avoid(room: Records, terms: Terms) -> tuple[int, ...]:
    """For `Terms.chosen`: the chosen boards, if the deck is so small that a dealt one could be the same."""
    layout = terms.layout
    if layout.balls or layout.sets * factorial(layout.picks) >= _TOO_MANY_TO_MEET:
        return ()
    chosen = (choice_for(terms, choices) for choices in room.all_of(CHOICES, Choices))
    return tuple(_as_number(cards) for choice in chosen if choice for cards in choice.boards)


def _as_number(cards: Board) -> int:
    return int.from_bytes(bytes(cards))


def marks_on(layout: Layout, cells: int, index: int) -> int:
    """One board's part of a player's marks, with the free centre."""
    return cells >> (index * layout.bits) & ((1 << layout.bits) - 1) | layout.free


def covered(room: Records, seat: Member, called: tuple[int, ...]) -> list[int]:
    """For each of the seat's boards, the cells that are blank, or both marked and called."""
    layout, marked = room.terms.layout, room.marked(seat.id)
    return [
        (marks_on(layout, marked, index) | grids.blank_cells(cards)) & grids.called_cells(cards, called)
        for index, cards in enumerate(of(room, seat))
    ]
