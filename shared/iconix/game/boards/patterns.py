"""The winning patterns. A set of cells is a mask in which bit `side * row + col` is one cell."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, product

from iconix.game.boards.grids import Layout
from iconix.protocol.shapes import Pattern

# Ways to win: for each, the name that is announced and the cells.
Ways = tuple[tuple[str, int], ...]


@cache
def on_board(rows: int, side: int) -> dict[Pattern, Ways]:
    """The patterns that a board of this shape has, but for a drawn one."""
    line, last = range(side), side - 1

    def cells(places: Iterable[tuple[int, int]]) -> int:
        return sum(1 << (side * row + col) for row, col in places)

    def block(down: Iterable[int], across: Iterable[int]) -> int:
        return cells(product(down, across))

    full = block(range(rows), line)
    one_row = tuple((f"Row {row + 1}", block([row], line)) for row in range(rows))
    two_rows = tuple(("Two Rows", block(pair, line)) for pair in combinations(range(rows), 2))
    if rows != side:
        return {"row": one_row, "two_rows": two_rows, "full": (("Full Board", full),)}
    falling, rising = cells((i, i) for i in line), cells((i, last - i) for i in line)
    inside = block(line[1:-1], line[1:-1])
    squares = [block((top, top + 1), (left, left + 1)) for top, left in product(range(last), repeat=2)]
    return {
        "row": one_row,
        "column": tuple((f"Column {col + 1}", block(line, [col])) for col in line),
        "diagonal": (("Diagonal", falling), ("Diagonal", rising)),
        "full": (("Full Board", full),),
        "corners": (("Four Corners", block((0, last), (0, last))),),
        "center": (("Center", inside),),
        "square": tuple(("Square", square) for square in squares),
        "x": (("X", falling | rising),),
        "frame": (("Frame", full & ~inside),),
        "two_rows": two_rows,
    }


@lru_cache(maxsize=1024)
def ways(layout: Layout, chosen: tuple[Pattern, ...], drawn: int = 0) -> Ways:
    """`drawn` has the cells of the host's own pattern."""
    known = on_board(layout.rows, layout.side) | {"drawn": (("Pattern", drawn),)}
    return tuple(way for pattern, each in known.items() if pattern in chosen for way in each)


def completed(goal: Ways, covered: int) -> tuple[tuple[str, ...], int]:
    """The names of the ways that `covered` completes, each once, and all of their cells."""
    names: dict[str, None] = {}
    lit = 0
    for name, cells in goal:
        if covered & cells == cells:
            names[name] = None
            lit |= cells
    return tuple(names), lit


def missing(goal: Ways, covered: int) -> int:
    """How many more cells the nearest way needs."""
    return min((cells & ~covered).bit_count() for _, cells in goal)
