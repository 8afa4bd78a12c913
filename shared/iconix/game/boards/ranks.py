"""Numbering every set of cards, and shuffling those numbers with a key. Stored rooms depend on both."""

from hashlib import blake2b
from math import comb, isqrt

# More boards than a gateway has players, who may all ask for theirs at once.
REMEMBERED = 16384
_FEISTEL_ROUNDS = 8


def permute(secret: bytes, value: int, count: int, label: bytes = b"") -> int:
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


def nth_set(size: int, picks: int, rank: int) -> list[int]:
    cards = []
    for card in range(size - 1, -1, -1):
        if picks and rank >= (without := comb(card, picks)):
            rank -= without
            picks -= 1
            cards.append(card)
    return cards
