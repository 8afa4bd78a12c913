"""The words of one language, and the pictures that each may mean."""

import functools
from collections import defaultdict
from typing import NamedTuple

from iconix.decks.picture_set import catalogue
from iconix.decks.picture_set.spelling import grammar, keyboard_forms, plain

COUNTRIES = "countries"
# In Unicode's order, signs run from the first of these up to the second. "Plus" and "Cancer" are not things.
_SIGNS = ("noto:atm-sign", "noto:chequered-flag")
_LAST = 100


class Sense(NamedTuple):
    picture_id: str
    topic: str
    # Of two words for one picture, the lower has the better claim: "sheep" before "lamb".
    rank: int
    # The word often means something else.
    doubtful: bool = False
    # The word is this only if its accents were left out.
    respelled: bool = False


@functools.cache
def languages() -> list[str]:
    """Those with everyday words come first, and so win a tie."""
    packed = [code for code in catalogue.languages() if "-" not in code]
    return list(dict.fromkeys([*next(iter(catalogue.everyday().values())).words, *packed]))


def known(language: str | None) -> str | None:
    """ "es" for "es-MX", and None for a language that names no pictures."""
    code = (language or "").lower().partition("-")[0]
    code = "nb" if code == "no" else code
    return code if code in languages() else None


@functools.cache
def senses(language: str) -> dict[str, list[Sense]]:
    """By plain word, the likeliest first."""
    found: dict[str, list[Sense]] = defaultdict(list)
    everyday = catalogue.everyday()
    for picture_id, row in everyday.items():
        for rank, word in enumerate(row.words.get(language, [])):
            found[plain(word)].append(Sense(picture_id, row.topic, rank, word.endswith("?")))

    chosen, rules, namings = set(found), grammar(language), catalogue.namings(language)
    order = list(namings)
    for picture_id in order[: order.index(_SIGNS[0])] + order[order.index(_SIGNS[1]) :]:
        label = namings[picture_id].label
        if picture_id.startswith("flag:"):
            found[plain(label.rpartition(":")[2])].append(Sense(picture_id, COUNTRIES, _LAST))
        elif (word := plain(label)) not in chosen and word not in rules.never:
            topic = everyday[picture_id].topic if picture_id in everyday else ""
            found[word].append(Sense(picture_id, topic, _LAST))

    for word, meanings in [(word, list(meanings)) for word, meanings in found.items()]:
        for form in keyboard_forms(word):
            found[form] += [sense._replace(respelled=True) for sense in meanings]
    return dict(found)


def look_up(word: str, language: str) -> list[Sense]:
    """`word` is plain, and has no article."""
    listed, rules = senses(language), grammar(language)
    if word in rules.never:
        return []
    singular = next((listed[form] for form in rules.singulars(word) if form in listed), [])
    exact = listed.get(word, [])
    if any(not sense.respelled and sense.topic != COUNTRIES for sense in exact):
        return exact
    return exact + [sense for sense in singular if sense.topic != COUNTRIES]


@functools.cache
def vocabulary(language: str) -> frozenset[str]:
    """Some thousands of its words, with or without a picture, by which to tell it from the others."""
    words = [word for each in catalogue.namings(language).values() for word in (each.label, *each.keywords)]
    words += [word for row in catalogue.everyday().values() for word in row.words.get(language, [])]
    # As one text, since word by word takes several times as long.
    text = plain("\n".join({word.rpartition(":")[2].strip(" ?\u202f") for word in words}))
    return frozenset("\n".join([text, *keyboard_forms(text)]).split("\n")) | grammar(language).common
