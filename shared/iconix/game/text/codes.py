"""Codes that people read out and type: a room's, and a printed board's."""

import re
import unicodedata
from random import Random
from urllib.parse import unquote

# No vowel, so no word; and neither of a pair that passes for each other: 0/D/Q, 1/L, 2/Z, 5/S, 8/B, U/V.
ALPHABET = "CFGHJKMNPRTWX3479"
ROOM_LENGTH = 6

_IN_LINK = re.compile(r"[#?&]code=([^\s&#]*)", re.IGNORECASE)
_ROOM = re.compile(f"[{ALPHABET}]{{{ROOM_LENGTH}}}")


def draw(random: Random, length: int = ROOM_LENGTH) -> str:
    return "".join(random.choices(ALPHABET, k=length))


def tidy(typed: str) -> str:
    """Without the spaces, dashes, case and letter widths that keyboards and pasting bring."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:200]))).upper()


def invited(url: str) -> str | None:
    """The code in an invite link, as it stands there."""
    match = _IN_LINK.search(url) or _IN_LINK.search(unquote(url))
    return unquote(match[1]) if match else None


def read(typed: str) -> str | None:
    """The room code in what someone typed or pasted, or None if it cannot be one."""
    code = tidy(invited(typed) or typed)
    return code if _ROOM.fullmatch(code) else None
