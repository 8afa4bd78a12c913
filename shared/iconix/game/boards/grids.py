"""A board's shape. Its cards are one tuple, row by row, and a set of its cells is a mask."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from math import comb

from iconix.protocol.shapes import CLASSIC_CARDS, EMPTY, SIDE, BoardRows, DeckRef, Grid

# Stored marks give each square board so many bits, whatever its size.
_SQUARE_BITS = 25


@dataclass(frozen=True)
class Layout:
    """A deck's `size` and a board's columns. With `balls`, each column has its own range of numbers."""

    size: int = CLASSIC_CARDS
    side: int = SIDE
    balls: bool = False

    @cached_property
    def rows(self) -> int:
        return 3 if self == TICKET else self.side

    @cached_property
    def free(self) -> int:
        """The mask of the free centre, which only a 5x5 board has."""
        return 1 << 12 if self.side == 5 else 0

    @cached_property
    def bits(self) -> int:
        """What one board takes of a player's marks."""
        return max(_SQUARE_BITS, self.rows * self.side)

    @property
    def picks(self) -> int:
        """How many cards a square board holds."""
        return self.side * self.side - bool(self.free)

    @property
    def sets(self) -> int:
        return comb(self.size, self.picks)

    @cached_property
    def _lines(self) -> list[tuple[bool, ...]]:
        """The cells of a row, for each mask that it can have."""
        return [bits[::-1] for bits in product((False, True), repeat=self.side)]

    def in_rows(self, cards: tuple[int, ...]) -> BoardRows:
        return [list(cards[start : start + self.side]) for start in range(0, len(cards), self.side)]

    def grid(self, cells: int) -> Grid:
        lines, side = self._lines, self.side
        return [list(lines[cells >> (row * side) & (len(lines) - 1)]) for row in range(self.rows)]


CLASSIC = Layout()
COLUMNS_OF_15 = Layout(75, 5, balls=True)
TICKET = Layout(90, 9, balls=True)


_square = lru_cache(maxsize=1024)(Layout)


def layout_of(deck: DeckRef, side: int) -> Layout:
    """A deck of balls has its own board, whatever size was chosen."""
    if deck.balls:
        return TICKET if deck.size == TICKET.size else COLUMNS_OF_15
    return _square(deck.size, side)


def mask(grid: tuple[tuple[bool, ...], ...]) -> int:
    return sum(1 << cell for cell, chosen in enumerate(each for row in grid for each in row) if chosen)


def blank_cells(cards: tuple[int, ...]) -> int:
    """The free centre and a ticket's empty cells. No pattern waits for them."""
    return sum(1 << cell for cell, card in enumerate(cards) if card < 0)


def empty_cells(cards: tuple[int, ...]) -> int:
    return sum(1 << cell for cell, card in enumerate(cards) if card == EMPTY)


def called_cells(cards: tuple[int, ...], called: tuple[int, ...]) -> int:
    """With the blank ones."""
    return sum(1 << cell for cell, card in enumerate(cards) if card < 0 or card in called)
