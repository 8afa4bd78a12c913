"""A board's shape. Its cards are one tuple, row by row, and a set of its cells is a mask."""

from itertools import product
from math import comb, isqrt
from typing import NamedTuple, get_args

from iconix.protocol.shapes import CLASSIC_CARDS, FREE, SIDE, BoardRows, BoardSize, Grid

# By side: the mask of the free centre, which only the largest board has.
FREE_CELL = {5: 1 << 12}


# By side: the cells of a row, for each mask that it can have.
_LINES = {side: [bits[::-1] for bits in product((False, True), repeat=side)] for side in get_args(BoardSize)}


class Layout(NamedTuple):
    """A deck's `size` and a board's `side`."""

    size: int = CLASSIC_CARDS
    side: int = SIDE

    @property
    def free(self) -> int:
        return FREE_CELL.get(self.side, 0)

    @property
    def picks(self) -> int:
        """How many cards a board holds."""
        return self.side * self.side - bool(self.free)

    @property
    def sets(self) -> int:
        return comb(self.size, self.picks)


CLASSIC = Layout()


def rows(cards: tuple[int, ...]) -> BoardRows:
    side = isqrt(len(cards))
    return [list(cards[start : start + side]) for start in range(0, len(cards), side)]


def grid(cells: int, side: int = SIDE) -> Grid:
    lines = _LINES[side]
    return [list(lines[cells >> start & (len(lines) - 1)]) for start in range(0, side * side, side)]


def called_cells(cards: tuple[int, ...], called: tuple[int, ...]) -> int:
    return sum(1 << cell for cell, card in enumerate(cards) if card == FREE or card in called)
