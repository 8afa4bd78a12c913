"""Text as editors and spreadsheets save it."""

import codecs
import re
import unicodedata

import regex

from iconix.decks.model.report import Flaw, quoted

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAVE_AS = 'Save it as UTF-8 (in Excel, "CSV UTF-8")'

# What other code pages look like when they are read as Windows-1252.
_GARBLED = re.compile(
    r"""
      \ufffd                                  # a byte that Windows-1252 lacks
    | [À-ÿ]{4}                                # Cyrillic, Greek, Hebrew, Arabic
    | [\x80-\x9f\xa1-\uffff]{5}               # Chinese, Japanese, Korean, Thai
    | [ÂÃ][\xa1-\xbf]                         # UTF-8 pasted in
    | [a-z][ŽŠŒŸ]                             # Mac Roman
    | [A-Za-z][‡†ˆ‰ƒ‚¢£¤¥¡¿³¹¾][a-z]          # Mac Roman, MS-DOS, Central European
    """,
    re.VERBOSE,
)
# Spanish in Mac Roman: í, ñ, ó and ú. Real punctuation too, so they count only in a file with no accents.
_MAC_ACCENT = re.compile(r"[a-z]([–—][a-z]{1,3}\b|’(?!(s|t|d|m|ll|re|ve|clock)\b)[a-z]{1,2}\b)")
# Controls, colour codes, and marks that reorder text or come with a paste. Joiners stay: emoji need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
# Normalising sorts the accents on a letter, in a time that grows with the square of their number.
_PILED_ACCENTS = regex.compile(r"(\p{M}{100})\p{M}+")


def decode(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise Flaw(f"is a spreadsheet or a document under another name, not plain text. {_SAVE_AS}.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) / 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise Flaw(f"is damaged or cut short: it is not valid {encoding.upper()}. {_SAVE_AS}.") from None
        text = _western(data)
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise Flaw(f"is not plain text. {_SAVE_AS}.")
    return text.lstrip("\ufeff")


def _western(data: bytes) -> str:
    """Nothing marks a file as Windows-1252, so one that reads as nonsense in it is refused."""
    text = data.decode("cp1252", "replace")
    accents = re.search("[À-ÿ]", text)
    for number, line in enumerate(text.splitlines(), 1):
        if _GARBLED.search(line) or (not accents and _MAC_ACCENT.search(line)):
            raise Flaw(f"has an encoding that cannot be told: row {number} reads {quoted(line)}. {_SAVE_AS}.")
    return text


def tidy(text: str) -> str:
    """One line, with single spaces and composed accents."""
    visible = _INVISIBLE.sub("", " ".join(text.split()))
    visible = visible if visible.isascii() else _PILED_ACCENTS.sub(r"\1", visible)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def tidy_lines(text: str) -> str:
    """As `tidy`, but a verse keeps its lines."""
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def folded(text: str) -> str:
    """Equal for names that differ only in case, spacing or the encoding of accents."""
    return unicodedata.normalize("NFC", tidy(text).casefold())
