"""The names that people type."""

import unicodedata
from bisect import bisect_left
from collections.abc import Container
from functools import lru_cache

import regex

from iconix.game.text import confusables, obscenity
from iconix.protocol.refusals import Refusal

MAX_GRAPHEMES = 24
MAX_BYTES = 256

# Scripts and emoji need ZWNJ, ZWJ and the variation selectors, and the flags of England, Scotland and
# Wales need their tags. U+2800 is a blank that Unicode does not class as one.
_INVISIBLE = regex.compile(
    r"(\U0001F3F4\U000E0067\U000E0062[\U000E0061-\U000E007A]{3}\U000E007F)"
    r"|[[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\uFFF9-\uFFFB]"
    r"--[\u200C\u200D\p{Variation_Selector}]]",
    regex.VERSION1,
)
_JOINERS = regex.compile(r"[\u200C\u200D\p{Variation_Selector}]")
_GRAPHEME = regex.compile(r"\X")
_ACCENTS = regex.compile(r"\p{Mn}")
# Unicode's skeleton keeps these apart. `i` is among them because `I` is both its capital and an `l`.
_LOOK_ALIKE = str.maketrans("i1|0", "lllo")
_SUFFIX = regex.compile(r" \(\d{1,7}\)$")
_SUFFIXES = range(2, 1 << 20)


def visible(typed: str) -> str:
    return _INVISIBLE.sub(lambda match: match[1] or "", typed).strip()


def clean(typed: str) -> str:
    """The name as it is stored and shown, or a refusal."""
    name = visible(typed)
    # Before NFC, which is quadratic in a run of combining marks and shortens a text at most threefold.
    if len(name) > 4 * MAX_BYTES:
        raise Refusal("name_too_long")
    name = unicodedata.normalize("NFC", name)
    if not _JOINERS.sub("", name).strip():
        raise Refusal("name_empty")
    if len(name.encode()) > MAX_BYTES or len(_GRAPHEME.findall(name)) > MAX_GRAPHEMES:
        raise Refusal("name_too_long")
    return name


def _folded(name: str) -> str:
    if not name.isascii():
        name = _JOINERS.sub("", unicodedata.normalize("NFKC", name))
    return " ".join(name.split())


@lru_cache(maxsize=8192)
def likeness(name: str) -> str:
    """The same for names that a reader could not tell apart: by case, or by Unicode's confusable letters."""
    skeleton = confusables.skeleton(confusables.skeleton(_folded(name)).casefold()).casefold()
    return skeleton.translate(_LOOK_ALIKE).replace("rn", "m")


def with_suffix(name: str, suffix: str) -> str:
    """Shortened as far as it must be for `clean` to accept the whole."""
    kept = _GRAPHEME.findall(name)[: MAX_GRAPHEMES - len(suffix)]
    while len("".join(kept).encode()) > MAX_BYTES - len(suffix):
        kept.pop()
    return ("".join(kept).rstrip() + suffix).lstrip()


def is_numbered(name: str, typed: str) -> bool:
    """Whether `unique` could have made `name` of `typed`."""
    suffix = _SUFFIX.search(name)
    return suffix is not None and with_suffix(typed, suffix[0]) == name


def unique(name: str, taken: Container[str]) -> str:
    """`name`, with a suffix if its likeness is taken."""
    if likeness(name) not in taken:
        return name

    def numbered(suffix: int) -> str:
        return with_suffix(name, f" ({suffix})")

    # By halving, so that 2,000 namesakes cost little. Where there are gaps it finds one of them, or the end.
    free = bisect_left(_SUFFIXES, True, key=lambda suffix: likeness(numbered(suffix)) not in taken)
    return numbered(_SUFFIXES[free])


def searchable(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", _folded(text).casefold()))


def default(player: str) -> str:
    return f"Player_{player[:4].upper()}"


def is_rude(player: str, name: str) -> bool:
    # A default name's four digits can spell anything.
    return name != default(player) and obscenity.found_in(name)


def for_menu(player: str, name: str) -> str:
    """The name as strangers may see it."""
    return default(player) if is_rude(player, name) else name
