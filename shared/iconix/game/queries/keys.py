"""Keys and codes that are derived from a room's secret, so that none of them is stored."""

from functools import lru_cache
from hashlib import blake2b
from hmac import compare_digest

from iconix.game.state.control import Control
from iconix.game.text import codes

_CLAIM_CODE_LENGTH = 6


def _derive(key: str, text: str, size: int) -> bytes:
    return blake2b(text.encode(), key=bytes.fromhex(key), digest_size=size).digest()


def same(given: str | None, key: str | None) -> bool:
    return bool(given and key and compare_digest(given.encode(), key.encode()))


def disguised(control: Control, text: str) -> str:
    """Stands for a browser or a board in this room, and in no other."""
    return _derive(control.key, f"disguise {text}", 8).hex()


@lru_cache(maxsize=4096)
def first_name_and_avatar(key: str) -> tuple[int, int]:
    """Where a room starts in the lists of names and avatars, which must not hint at a hidden code."""
    noise = _derive(key, "looks", 8)
    return int.from_bytes(noise[:4]), int.from_bytes(noise[4:])


def moderator_key(control: Control) -> str | None:
    salt = control.moderator_salt
    return _derive(control.key, f"moderator {salt}", 16).hex() if salt else None


def claim_code(key: str, rounds_before: int, player: str) -> str:
    """One for each player and session, so that a winner still has it after the next deal."""
    noise = int.from_bytes(_derive(key, f"claim {rounds_before} {player}", 8))
    base = len(codes.ALPHABET)
    return "".join(codes.ALPHABET[noise // base**place % base] for place in range(_CLAIM_CODE_LENGTH))
