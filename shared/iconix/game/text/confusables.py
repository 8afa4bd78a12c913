"""Letters that pass for one another, by Unicode's table of confusables (UTS 39)."""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load

# Unicode tells small capitals and the like from plain letters. A reader of a name does not.
_NEARLY = str.maketrans("ʙƅꞓʜĸʍᴛ", "bbehkmt")


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways. A letter's prototype is its only partner, which has the most."""
    partners = {letter: [each["c"] for each in found] for letter, found in load("confusables.json").items()}

    def rank(letter: str) -> tuple[int, bool, str]:
        return -len(partners[letter]), len(letter) == 1, letter

    # Right-to-left letters come between two direction marks.
    return {
        ord(bare): prototype.strip("\u200e")
        for letter, (prototype, *others) in partners.items()
        if not others and rank(prototype) < rank(letter) and len(bare := letter.strip("\u200e")) == 1
    }


def skeleton(text: str) -> str:
    """With each look-alike as its prototype. ASCII's own, such as 1 and l, are the caller's to fold."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFD", text).translate(_prototypes()).translate(_NEARLY)


def in_latin(text: str) -> str:
    """Without accents, and with other scripts' look-alikes as the plain letters that they stand for."""
    bare = (letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    # The prototype of a capital I is an l.
    return "".join("I" if letter in "ІΙӀ" else skeleton(letter) for letter in bare)
