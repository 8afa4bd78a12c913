"""The pictures that a person might choose for a word. Unlike matching, it may guess."""

import functools
from collections.abc import Sequence

from iconix.decks.picture_set import catalogue, lexicon
from iconix.decks.picture_set.spelling import grammar, plain, unaccented

MOST_FOUND = 48


@functools.lru_cache(maxsize=6)
def _texts(language: str) -> dict[str, tuple[str, str]]:
    """By id, its names and its keywords, with a space on both sides of every word."""

    def spaced(words: list[str]) -> str:
        return f" {unaccented(plain(' '.join(words).replace(':', ' ')))} "

    everyday = {picture_id: row.words.get(language, []) for picture_id, row in catalogue.everyday().items()}
    return {
        picture_id: (spaced([naming.label, *everyday.get(picture_id, [])]), spaced(naming.keywords))
        for picture_id, naming in catalogue.namings(language).items()
    }


def search(typed: str, languages: Sequence[str]) -> list[str]:
    """Ids, the best first. `languages` are among `lexicon.languages()`."""
    found = [(*each, order) for order, code in enumerate(languages) for each in _found(typed, code)]
    found.sort(key=lambda each: (each[0], each[2]))
    return list(dict.fromkeys(picture_id for _, picture_id, _ in found))[:MOST_FOUND]


def _found(typed: str, language: str) -> list[tuple[int, str]]:
    """Each id after how far off it is."""
    rules = grammar(language)
    word, _ = rules.without_article(typed)
    if not word:
        return []
    found = [(0, sense.picture_id) for sense in lexicon.look_up(word, language)]
    whole = {
        f" {unaccented(form)} " for form in (word, *rules.singulars(word)) if len(form) > 2 or form == word
    }
    starts = [f" {part}" for part in unaccented(word).split()]
    for picture_id, (names, keywords) in _texts(language).items():
        if any(form in names for form in whole):
            found.append((1, picture_id))
        elif any(form in keywords for form in whole):
            found.append((2, picture_id))
        elif all(start in names or start in keywords for start in starts):
            found.append((3 if starts and starts[0] in names else 4, picture_id))
    return found
