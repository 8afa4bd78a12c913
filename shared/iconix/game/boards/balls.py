"""Boards for number bingo. Card n is the number n + 1.

Stored rooms and printed boards depend on these exact deals: a change to one is a new format version.
"""

from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from itertools import count
from math import comb, prod
from typing import TypeVar

from iconix.game.boards import ranks
from iconix.protocol.shapes import EMPTY, FREE

T = TypeVar("T")
Board = tuple[int, ...]
# Gives a whole number below its argument.
Dice = Callable[[int], int]

STRIP = 6
_PICKS_OF_15 = (5, 5, 4, 5, 5)
_SETS_OF_75 = prod(comb(15, picks) for picks in _PICKS_OF_15)
# As in the halls: 1 to 9, 10 to 19, and so on to 80 to 90.
_TENS = [range(max(0, 10 * column - 1), 10 * column + 9 + (column == 8)) for column in range(9)]
_ROWS, _IN_A_ROW = 3, 5


def _dice(secret: bytes, label: bytes) -> Dice:
    throws = count()
    return lambda bound: (
        int.from_bytes(blake2b(b"%b %d" % (label, next(throws)), key=secret, digest_size=8).digest()) % bound
    )


def _shuffled(dice: Dice, items: list[T]) -> list[T]:
    return [items.pop(dice(left)) for left in range(len(items), 0, -1)]


@lru_cache(maxsize=ranks.REMEMBERED)
def of_75(key: str, number: int) -> Board:
    """No two numbers give the same set of cards."""
    secret = bytes.fromhex(key)
    rank = ranks.permute(secret, number, _SETS_OF_75, b"75 ")
    dice, columns = _dice(secret, b"75 %d" % number), []
    for column, picks in enumerate(_PICKS_OF_15):
        rank, own = divmod(rank, comb(15, picks))
        columns.append(_shuffled(dice, [15 * column + card for card in ranks.nth_set(15, picks, own)]))
    columns[2].insert(2, FREE)
    return tuple(card for row in zip(*columns, strict=True) for card in row)


@lru_cache(maxsize=ranks.REMEMBERED // STRIP)
def strip_of_90(key: str, number: int) -> tuple[Board, ...]:
    """Six tickets that hold each number once. Two of a full room's are alike once in 10^8 rounds."""
    dice = _dice(bytes.fromhex(key), b"90 %d" % number)
    while (shares := _shares(dice)) is None:
        pass
    left = [_shuffled(dice, list(tens)) for tens in _TENS]
    return tuple(
        _ticket(dice, [sorted(left[column].pop() for _ in range(share)) for column, share in enumerate(own)])
        for own in shares
    )


def _shares(dice: Dice) -> list[list[int]] | None:
    """How many of each column each ticket gets: one to three, and 15 in all. None at a dead end."""
    shares = [[1] * len(_TENS) for _ in range(STRIP)]
    for column in _shuffled(dice, list(range(len(_TENS)))):
        for _ in range(len(_TENS[column]) - STRIP):
            wanting = [
                own for own in shares if own[column] < _ROWS for _ in range(_ROWS * _IN_A_ROW - sum(own))
            ]
            if not wanting:
                return None
            wanting[dice(len(wanting))][column] += 1
    return shares


def _ticket(dice: Dice, columns: list[list[int]]) -> Board:
    """Each column goes into the emptiest rows, which always ends with five in each."""
    rows = [[EMPTY] * len(columns) for _ in range(_ROWS)]
    for column in _shuffled(dice, list(range(len(columns)))):
        emptiest = sorted(_shuffled(dice, list(range(_ROWS))), key=lambda row: -rows[row].count(EMPTY))
        for row, card in zip(sorted(emptiest[: len(columns[column])]), columns[column], strict=True):
            rows[row][column] = card
    return tuple(card for row in rows for card in row)
