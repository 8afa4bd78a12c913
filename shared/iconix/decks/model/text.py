"""Text as editors and spreadsheets save it."""

import json
import re
import unicodedata

import regex

from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw

_WESTERN = "windows-1252"
# Controls, colour codes, and marks that reorder text or come with a paste. Joiners stay: emoji need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
# Normalising sorts the accents on a letter, in a time that grows with the square of their number.
_PILED_ACCENTS = regex.compile(r"(\p{M}{100})\p{M}+")


def decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether it was Unicode. What is not is read as Windows-1252, in which Excel saves."""
    # Imported here, so that a process that only checks names never loads it.
    from bs4.dammit import UnicodeDammit

    if not data:
        return "", True
    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), _WESTERN])
    text = (read.unicode_markup or "").rstrip("\x00\x1a").lstrip("\ufeff")
    foreign = read.contains_replacement_characters or not str(read.original_encoding).startswith(
        ("utf", _WESTERN)
    )
    if text and (foreign or "\x00" in text or text.startswith("{\\rtf")):
        raise Flaw(Say.not_text())
    return text, read.original_encoding != _WESTERN


def tidy(text: str) -> str:
    """One line, with single spaces and composed accents."""
    visible = _INVISIBLE.sub("", " ".join(text.split()))
    visible = visible if visible.isascii() else _PILED_ACCENTS.sub(r"\1", visible)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def tidy_lines(text: str) -> str:
    """As `tidy`, but a verse keeps its lines."""
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def bare(text: str) -> str:
    """Equal for a name and the file that is called after it: "T-Rex" and `t_rex`, "Árbol" and `arbol`."""
    return regex.sub(r"(?<=\p{Latin})\p{M}+|[\s_'’¡!¿?.,-]", "", unicodedata.normalize("NFD", folded(text)))


def folded(text: str) -> str:
    """Equal for names that differ only in case, spacing or the encoding of accents."""
    return unicodedata.normalize("NFC", tidy(text).casefold())
