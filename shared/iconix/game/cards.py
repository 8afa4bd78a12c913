"""Cards, derived from a room's secret key, which comes from the operating system's randomness.

Keyed permutations map each card's number to a set of icons and an arrangement. So no two cards of a round
hold the same icons until the deck has no other set left, no two are ever arranged alike, and dealing to 2,000
players writes nothing. Stored rooms and printed cards depend on these exact mappings: a change to one is a
new format version.
"""

from functools import lru_cache
from hashlib import blake2b
from itertools import product
from math import comb, factorial, isqrt
from typing import NamedTuple, get_args

from iconix.protocol.shapes import FREE, ICONS, MAX_BOARDS, MAX_PAPER_CARDS, SIDE, BoardSize, Card, Grid

# Printed cards play in every round, so they are dealt as round 0.
PAPER_ROUND = 0
MAX_NUMBER = 1 << 24
# A classic round has `MAX_NUMBER` cards, and each of a seat's boards takes its own share of them.
MAX_SEAT = MAX_NUMBER // MAX_BOARDS

# By side: the mask of the free centre, which only the largest board has.
FREE_CELL = {5: 1 << 12}

_FEISTEL_ROUNDS = 8
# By side: the cells of a row, for each mask that it can have.
_LINES = {side: [bits[::-1] for bits in product((False, True), repeat=side)] for side in get_args(BoardSize)}


class Layout(NamedTuple):
    """A deck's `size` and a board's `side`."""

    size: int = ICONS
    side: int = SIDE

    @property
    def free(self) -> int:
        return FREE_CELL.get(self.side, 0)

    @property
    def picks(self) -> int:
        """How many icons a board holds."""
        return self.side * self.side - bool(self.free)

    @property
    def sets(self) -> int:
        return comb(self.size, self.picks)


CLASSIC = Layout()
# More cards than a gateway has players, who may all ask for theirs at once.
_REMEMBERED = 16384


@lru_cache(maxsize=_REMEMBERED)
def deal(key: str, round: int, number: int) -> tuple[int, ...]:
    """A classic card's 16 icons, row by row. No two of a room, in any round, hold the same."""
    secret = bytes.fromhex(key)
    rank = _permute(secret, round * MAX_NUMBER + number, CLASSIC.sets)
    dice = int.from_bytes(blake2b(b"layout %d" % rank, key=secret, digest_size=16).digest())
    return _arranged(CLASSIC, rank, dice)


@lru_cache(maxsize=_REMEMBERED)
def deal_to_slot(key: str, layout: Layout, round: int, slot: int, printed: int) -> tuple[int, ...]:
    """A round's card in any other layout. The sets of the `printed` cards are the last to be dealt."""
    secret, sets = bytes.fromhex(key), layout.sets
    lap, turn = divmod(slot, sets)
    spare = max(0, sets - printed)
    index = printed + _permute(secret, turn, spare, b"round %d " % round) if turn < spare else turn - spare
    orders = factorial(layout.picks) - MAX_PAPER_CARDS
    order = MAX_PAPER_CARDS + _permute(secret, lap, orders, b"lap %d %d " % (round, index))
    return _card(secret, layout, index, order)


def printed_card(key: str, layout: Layout, number: int) -> tuple[int, ...]:
    if layout == CLASSIC:
        return deal(key, PAPER_ROUND, number)
    lap, index = divmod(number, layout.sets)
    return _card(bytes.fromhex(key), layout, index, lap)


def _card(secret: bytes, layout: Layout, index: int, order: int) -> tuple[int, ...]:
    """The room's `index`th set in its `order`th arrangement. The first arrangements are for printed cards."""
    rank = _permute(secret, index, layout.sets, b"set ")
    return _arranged(layout, rank, _permute(secret, order, factorial(layout.picks), b"order %d " % rank))


def _permute(secret: bytes, value: int, count: int, label: bytes = b"") -> int:
    """A Feistel network on a square just over `count`, applied again if it lands outside."""
    half = isqrt(count) + 1
    value %= count
    while True:
        left, right = divmod(value, half)
        for step in range(_FEISTEL_ROUNDS):
            noise = blake2b(b"%b%d %d" % (label, step, right), key=secret, digest_size=8).digest()
            left, right = right, (left + int.from_bytes(noise)) % half
        value = left * half + right
        if value < count:
            return value


def _arranged(layout: Layout, rank: int, dice: int) -> tuple[int, ...]:
    icons = _nth_set(layout, rank)
    for last in range(len(icons) - 1, 0, -1):
        dice, other = divmod(dice, last + 1)
        icons[last], icons[other] = icons[other], icons[last]
    if layout.free:
        icons.insert(len(icons) // 2, FREE)
    return tuple(icons)


def _nth_set(layout: Layout, rank: int) -> list[int]:
    icons = []
    missing = layout.picks
    for icon in range(layout.size - 1, -1, -1):
        if missing and rank >= (without := comb(icon, missing)):
            rank -= without
            missing -= 1
            icons.append(icon)
    return icons


def rows(icons: tuple[int, ...]) -> Card:
    side = isqrt(len(icons))
    return [list(icons[start : start + side]) for start in range(0, len(icons), side)]


def grid(cells: int, side: int = SIDE) -> Grid:
    lines = _LINES[side]
    return [list(lines[cells >> start & (len(lines) - 1)]) for start in range(0, side * side, side)]


def called_cells(icons: tuple[int, ...], called: tuple[int, ...]) -> int:
    return sum(1 << cell for cell, icon in enumerate(icons) if icon == FREE or icon in called)
