"""Where a line can be cut.

A mark parts two cells only in the open: not in quotation marks or brackets, a number or a sum.
"""

import re
from collections.abc import Iterable

from iconix.decks.tables.shapes import Separator

# What a spreadsheet puts between cells.
DELIMITERS: dict[Separator, str] = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
MARKS: dict[Separator, re.Pattern[str]] = {
    "tab": re.compile("\t"),
    "semicolon": re.compile("[;；؛]"),
    "bar": re.compile(r"\|"),
    "comma": re.compile("[,，、،]"),
    "equals": re.compile(" = "),
    "dash": re.compile(" [-–—] "),
    "colon": re.compile(": |："),
}
# Likeliest first. Programs write "a,b". People write "a, b", and do so inside a cell too, so that comes last.
_LIKELIEST: list[tuple[Separator, re.Pattern[str]]] = [
    ("tab", MARKS["tab"]),
    ("semicolon", re.compile(";(?! )")),
    ("bar", re.compile(r"\A(?!\|\S)[^|]*\|")),
    ("comma", re.compile(",(?! )")),
    *((name, MARKS[name]) for name in ("equals", "dash", "colon", "semicolon", "comma")),
]
_QUOTED = re.compile(r'(?<![^,;\t|])(?: ?)"(?:[^"]|""){0,1000}"(?= ?(?:[,;\t|]|\Z))')
_BRACKETED = re.compile(r"\([^()\t]*\)|\[[^\[\]\t]*\]|\{[^{}\t]*\}|（[^（）\t]*）")
_SUM = re.compile(r"(?<=\d) [-–:] (?=\(?-?\d)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def _hide(pattern: re.Pattern[str], line: str) -> str:
    return pattern.sub(lambda found: "_" * len(found[0]), line)


def unquoted(line: str) -> str:
    return _hide(_QUOTED, line)


def in_the_open(line: str) -> str:
    """The line, at the same length, with all that must stay whole blanked out."""
    line = _hide(_BRACKETED, _hide(_SUM, unquoted(line)))
    # "1,50 €" is one number. "3 + 4,7" is a sum and its answer, since its other number has no comma.
    return _hide(_NUMBER, line) if all("," in number for number in _NUMBER.findall(line)) else line


def is_bracketed(separator: Separator, line: str) -> bool:
    return any(MARKS[separator].search(inside) for inside in _BRACKETED.findall(unquoted(line)))


def nearly_all(facts: Iterable[object]) -> bool:
    known = list(map(bool, facts))
    return sum(known) >= max(2, 0.8 * len(known))


def fitting(lines: list[str]) -> list[Separator]:
    """The separators that nearly every line has, likeliest first. A tab is never typed, so one is enough."""
    found = [
        name
        for name, mark in _LIKELIEST
        if nearly_all(map(mark.search, lines)) or (name == "tab" and any("\t" in x.strip() for x in lines))
    ]
    return list(dict.fromkeys(found))


def cut(line: str, separator: Separator, *, once: bool) -> list[str]:
    """At the marks in the open. Where one cut is wanted and there are none, any mark will do."""
    marks = list(MARKS[separator].finditer(in_the_open(line)))
    if once:
        marks = (marks or list(MARKS[separator].finditer(line)))[:1]
    edges = [0, *(edge for mark in marks for edge in mark.span()), len(line)]
    return [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
