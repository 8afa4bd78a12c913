"""Every pattern against all 65,536 sets of marks, by an oracle of pictures."""

import itertools
from typing import get_args

import pytest

from iconix.game.boards import grids, patterns
from iconix.protocol.shapes import Pattern
from tests.support.shapes import DRAWN

BOARDS = [frozenset(divmod(bit, 4) for bit in range(16) if mask >> bit & 1) for mask in range(1 << 16)]


def test_the_oracle_draws_every_pattern_that_a_room_can_choose():
    assert {*DRAWN, "drawn"} == set(get_args(Pattern))


@pytest.mark.parametrize("chosen", [[name] for name in DRAWN] + [list(DRAWN)], ids="+".join)
def test_a_pattern_wins_on_exactly_the_boards_that_cover_it(chosen):
    ways = [way for pattern in chosen for way in DRAWN[pattern]]
    goal = patterns.ways(grids.CLASSIC, tuple(chosen))
    for mask, board in enumerate(BOARDS):
        covered = [(name, cells) for name, cells in ways if cells <= board]
        names, lit = patterns.completed(goal, mask)
        assert list(names) == list(dict.fromkeys(name for name, _ in covered)), f"{mask:016b}"
        assert BOARDS[lit] == frozenset().union(*(cells for _, cells in covered)), f"{mask:016b}"


def test_the_order_and_repeats_of_the_choice_do_not_matter():
    answers = {
        patterns.completed(patterns.ways(grids.CLASSIC, chosen), 0xFFFF)
        for chosen in itertools.permutations(["x", "corners", "x", "full"])
    }
    assert answers == {(("Full Board", "Four Corners", "X"), 0xFFFF)}
