"""From a word as it is typed, such as "Las manzanas", to the forms under which it may be listed."""

import functools
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from iconix.decks.picture_set.catalogue import DATA

# "chat (m)", "Hund, -e", "médico/a"
_GRAMMAR_NOTE = re.compile(r"\s*(\((m|f|n|pl|[mf]\W*pl)\.?\)|,\s*[-¨].{0,3}|/as?)\s*\Z", re.IGNORECASE)
_GAPS = re.compile(r"(?:[^\S\n]|[-‐–'’`´_.!¡?¿;])+")
_ACCENTS = re.compile("[\u0300-\u036f]")


def plain(text: str) -> str:
    """In small letters, with spaces for punctuation. Lines stay lines."""
    small = unicodedata.normalize("NFC", text.casefold()).replace("œ", "oe")
    return _GAPS.sub(" ", small).strip()


def unaccented(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def keyboard_forms(text: str) -> set[str]:
    """How a word is typed where its letters are not to hand: "tür" as "tur" or "tuer"."""
    return {unaccented(text), text.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")} - {text}


@dataclass(frozen=True)
class Grammar:
    """data/grammar.toml says what each is."""

    articles: tuple[str, ...] = ()
    plurals: tuple[tuple[str, str], ...] = ()
    common: frozenset[str] = frozenset()
    never: frozenset[str] = frozenset()

    def without_article(self, typed: str) -> tuple[str, bool]:
        """The plain word, and whether an article stood before it."""
        word = plain(_GRAMMAR_NOTE.sub("", typed))
        for article in self.articles:
            if word.startswith(f"{article} "):
                return word[len(article) + 1 :], True
        return word, False

    def singulars(self, phrase: str) -> Iterator[str]:
        """What it might be the plural of: "ice creams", "pommes de terre", "osos polares" or "Äpfel"."""
        words = phrase.split(" ")
        for first in self._singulars(words[0]):
            yield " ".join([first, *words[1:]])
        if len(words) > 1:
            for last in self._singulars(words[-1]):
                yield from (
                    " ".join([first, *words[1:-1], last]) for first in (words[0], *self._singulars(words[0]))
                )

    def _singulars(self, word: str) -> Iterator[str]:
        for plural, singular in self.plurals:
            if word.endswith(plural):
                stem = word.removesuffix(plural) + singular
                yield stem
                yield re.sub("[äöü](?=[^äöü]*$)", lambda umlaut: unaccented(umlaut[0]), stem)


@functools.cache
def grammars() -> dict[str, Grammar]:
    def read(table: dict[str, str]) -> Grammar:
        articles = filter(None, table.get("articles", "").split(", "))
        endings = (pair.partition(":") for pair in table.get("plurals", "").split())
        return Grammar(
            articles=tuple(sorted(articles, key=len, reverse=True)),
            plurals=tuple((plural, singular) for plural, _, singular in endings),
            common=frozenset(map(plain, table.get("common", "").split())),
            never=frozenset(map(plain, table.get("never", "").split())),
        )

    return {
        code: read(table) for code, table in tomllib.loads((DATA / "grammar.toml").read_text("utf-8")).items()
    }


def grammar(language: str) -> Grammar:
    return grammars().get(language, Grammar())
