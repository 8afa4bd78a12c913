"""The winning patterns. A set of cells is a mask in which bit `side * row + col` is one cell."""

from collections.abc import Collection, Iterable
from itertools import product
from typing import get_args

from iconix.protocol.shapes import SIDE, BoardSize, Pattern

# Each pattern's ways to win: the name that is announced, and the cells.
Ways = dict[Pattern, tuple[tuple[str, int], ...]]


def _ways(side: int) -> Ways:
    line, last = range(side), side - 1

    def cells(places: Iterable[tuple[int, int]]) -> int:
        return sum(1 << (side * row + col) for row, col in places)

    def block(rows: Iterable[int], cols: Iterable[int]) -> int:
        return cells(product(rows, cols))

    falling, rising = cells((i, i) for i in line), cells((i, last - i) for i in line)
    full, inside = block(line, line), block(line[1:-1], line[1:-1])
    squares = [block((top, top + 1), (left, left + 1)) for top, left in product(range(last), repeat=2)]
    return {
        "row": tuple((f"Row {row + 1}", block([row], line)) for row in line),
        "column": tuple((f"Column {col + 1}", block(line, [col])) for col in line),
        "diagonal": (("Diagonal", falling), ("Diagonal", rising)),
        "full": (("Full Board", full),),
        "corners": (("Four Corners", block((0, last), (0, last))),),
        "center": (("Center", inside),),
        "square": tuple(("Square", square) for square in squares),
        "x": (("X", falling | rising),),
        "frame": (("Frame", full & ~inside),),
    }


BY_SIDE: dict[int, Ways] = {side: _ways(side) for side in get_args(BoardSize)}
PATTERNS = BY_SIDE[SIDE]


def completed(chosen: Collection[Pattern], covered: int, side: int = SIDE) -> tuple[tuple[str, ...], int]:
    """The names of the chosen patterns that `covered` completes, each once, and all of their cells."""
    names: dict[str, None] = {}
    lit = 0
    for pattern, ways in BY_SIDE[side].items():
        if pattern in chosen:
            for name, cells in ways:
                if covered & cells == cells:
                    names[name] = None
                    lit |= cells
    return tuple(names), lit


def missing(chosen: Collection[Pattern], covered: int, side: int) -> int:
    """How many more cells the nearest of the chosen patterns needs."""
    return min((cells & ~covered).bit_count() for pattern in chosen for _, cells in BY_SIDE[side][pattern])
