"""Boards, derived from a room's secret key, which comes from the operating system's randomness.

Keyed permutations map each board's number to a set of cards and an arrangement. So no two boards of a round
hold the same cards until the deck has no other set left, no two are ever arranged alike, and dealing to 2,000
players writes nothing. Stored rooms and printed boards depend on these exact mappings: a change to one is a
new format version.
"""

from functools import lru_cache
from hashlib import blake2b
from math import factorial

from iconix.game.boards import balls, ranks
from iconix.game.boards.grids import CLASSIC, TICKET, Layout
from iconix.protocol.shapes import (
    FREE,
    MAX_BOARDS,
    MAX_PAPER_BOARDS,
)

# Printed boards play in every round, so they are dealt as round 0.
PAPER_ROUND = 0
MAX_NUMBER = 1 << 24
# A classic round has `MAX_NUMBER` boards, and each of a seat's boards takes its own share of them.
MAX_SEAT = MAX_NUMBER // MAX_BOARDS


@lru_cache(maxsize=ranks.REMEMBERED)
def deal(key: str, round: int, number: int) -> tuple[int, ...]:
    """A classic board's 16 cards, row by row. No two of a room, in any round, hold the same."""
    secret = bytes.fromhex(key)
    rank = ranks.permute(secret, round * MAX_NUMBER + number, CLASSIC.sets)
    dice = int.from_bytes(blake2b(b"layout %d" % rank, key=secret, digest_size=16).digest())
    return _arranged(CLASSIC, rank, dice)


@lru_cache(maxsize=ranks.REMEMBERED)
def deal_to_slot(key: str, layout: Layout, round: int, slot: int, printed: int) -> tuple[int, ...]:
    """A round's board in any other layout. The sets of the `printed` boards are dealt last."""
    secret, sets = bytes.fromhex(key), layout.sets
    lap, turn = divmod(slot, sets)
    spare = max(0, sets - printed)
    index = (
        printed + ranks.permute(secret, turn, spare, b"round %d " % round) if turn < spare else turn - spare
    )
    orders = factorial(layout.picks) - MAX_PAPER_BOARDS
    order = MAX_PAPER_BOARDS + ranks.permute(secret, lap, orders, b"lap %d %d " % (round, index))
    return _board(secret, layout, index, order)


def of_balls(key: str, layout: Layout, round: int, holder: int, index: int) -> tuple[int, ...]:
    """One holder's tickets are of one strip, so no number is on two of them."""
    if layout == TICKET:
        return balls.strip_of_90(key, round * MAX_NUMBER + holder)[index]
    return balls.of_75(key, round * MAX_NUMBER + holder * balls.STRIP + index)


def printed_board(key: str, layout: Layout, number: int) -> tuple[int, ...]:
    if layout.balls:
        return of_balls(key, layout, PAPER_ROUND, *divmod(number, balls.STRIP))
    if layout == CLASSIC:
        return deal(key, PAPER_ROUND, number)
    lap, index = divmod(number, layout.sets)
    return _board(bytes.fromhex(key), layout, index, lap)


def _board(secret: bytes, layout: Layout, index: int, order: int) -> tuple[int, ...]:
    """The room's `index`th set in its `order`th arrangement. The first arrangements are for paper."""
    rank = ranks.permute(secret, index, layout.sets, b"set ")
    return _arranged(layout, rank, ranks.permute(secret, order, factorial(layout.picks), b"order %d " % rank))


def _arranged(layout: Layout, rank: int, dice: int) -> tuple[int, ...]:
    cards = ranks.nth_set(layout.size, layout.picks, rank)
    for last in range(len(cards) - 1, 0, -1):
        dice, other = divmod(dice, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    if layout.free:
        cards.insert(len(cards) // 2, FREE)
    return tuple(cards)
