"""One bot's round: its board, the calls, and how far each mark has got. Sets of cells are bit masks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from iconix.game.boards import grids, patterns
from iconix.protocol.shapes import EMPTY, Pattern

T = TypeVar("T")


@dataclass(slots=True)
class Board:
    round: int = 0
    live: bool = False
    cards: list[int] = field(default_factory=list)
    calls: int = 0
    called: int = 0
    noticed: int = 0
    confirmed: int = 0
    # When each unconfirmed mark was first sent.
    pending: dict[int, float] = field(default_factory=dict)
    # What wins now, and whether the bot has claimed it.
    stage: int = 1
    pattern: Sequence[Pattern] = ()
    drawn: int = 0
    claimed: bool = False

    @property
    def layout(self) -> grids.Layout:
        return grids.TICKET if EMPTY in self.cards else grids.Layout(side=math.isqrt(len(self.cards)))

    @property
    def side(self) -> int:
        return self.layout.side

    @property
    def wins(self) -> bool:
        covered = self.confirmed & self.called | grids.blank_cells(tuple(self.cards))
        goal = patterns.ways(self.layout, tuple(self.pattern), self.drawn) if self.cards else ()
        return bool(patterns.completed(goal, covered)[0])

    def aim_at(self, stage: int, pattern: Sequence[Pattern]) -> None:
        self.claimed &= stage == self.stage
        self.stage, self.pattern = stage, pattern

    def cover(self, icons: Iterable[int]) -> None:
        for icon in icons:
            if icon in self.cards:
                self.called |= 1 << self.cards.index(icon)

    def take_back(self, icon: int) -> None:
        self.calls -= 1
        if icon in self.cards:
            self.called &= ~(1 << self.cards.index(icon))


def flat(grid: Sequence[Sequence[T]] | None) -> list[T]:
    return [value for row in grid or () for value in row]


def mask(grid: Sequence[Sequence[bool]] | None) -> int:
    return sum(1 << cell for cell, marked in enumerate(flat(grid)) if marked)


def cells(chosen: int) -> Iterator[int]:
    return (cell for cell in range(chosen.bit_length()) if chosen >> cell & 1)
