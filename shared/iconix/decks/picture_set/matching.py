"""A picture for each word of a list that has a clear one. A wrong picture is worse than none.

Only a picture's name counts, never a keyword: Unicode lists "freedom" under the Statue of Liberty. The rest
of the list decides what a word alone cannot, such as whether "mouse" is an animal.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from iconix.decks.picture_set import lexicon
from iconix.decks.picture_set.lexicon import COUNTRIES, Sense
from iconix.decks.picture_set.spelling import grammar, plain, unaccented

# A language is taken for the list's if it knows this share of the words.
_KNOWN_SHARE = 0.25
_WORDS_TO_TELL_BY = 100
# Their words are not nouns, so German does not give them a capital.
_NOT_NOUNS = ("colours", "feelings", "sport")


@dataclass(frozen=True)
class Matches:
    """`language` is None if the words do not tell it. No id is there twice."""

    language: str | None
    picture_ids: list[str | None]


@dataclass(frozen=True)
class _Word:
    typed: str
    has_article: bool
    senses: list[Sense]


def match(words: Sequence[str], language: str | None = None) -> Matches:
    likeliest = [] if language else _likeliest_languages(words)
    code = likeliest[0] if likeliest else lexicon.known(language)
    told = language or (code if len(likeliest) == 1 else None)
    if code is None:
        return Matches(told, [None] * len(words))
    return Matches(told, _each_once(_choose([_read(typed, code) for typed in words], code)))


def _likeliest_languages(words: Sequence[str]) -> list[str]:
    """Several if they tie, as for "pizza" and "taxi"."""
    sample = [typed for typed in words if len(typed) > 1 or not typed.isascii()]
    sample = [typed for typed in sample if any(map(str.isalpha, typed))][:_WORDS_TO_TELL_BY]
    scores = {code: sum(_evidence(typed, code) for typed in sample) for code in lexicon.languages()}
    best = max(scores.values())
    if best == 0 or best < _KNOWN_SHARE * len(sample):
        return []
    return [code for code, score in scores.items() if score == best]


def _evidence(typed: str, language: str) -> float:
    rules, vocabulary = grammar(language), lexicon.vocabulary(language)
    word, has_article = rules.without_article(typed)
    if word in vocabulary or any(form in vocabulary for form in rules.singulars(word)):
        return 1 + has_article / 2
    return 0.5 if has_article or rules.common.intersection(word.split()) else 0


def _read(typed: str, language: str) -> _Word:
    rules = grammar(language)
    word, has_article = rules.without_article(typed)
    if has_article and (whole := lexicon.senses(language).get(plain(typed))):
        return _Word(typed, False, whole)  # El Salvador
    is_common = word in rules.common and not has_article
    return _Word(typed, has_article, [] if is_common else lexicon.look_up(word, language))


def _choose(words: list[_Word], language: str) -> list[Sense | None]:
    topics = Counter(topic for word in words for topic in {sense.topic for sense in word.senses} if topic)
    sure = sum(any(not sense.doubtful and not sense.respelled for sense in word.senses) for word in words)
    of_things = sure * 2 >= len(words)
    has_accents = any(unaccented(word.typed) != word.typed for word in words)
    marks_nouns = language == "de" and any(word.typed.istitle() for word in words)

    def fits(word: _Word, sense: Sense) -> bool:
        if sense.topic == COUNTRIES:
            # Jordan and Georgia are countries only among countries.
            return topics[COUNTRIES] >= min(3, len(words))
        if marks_nouns and word.typed.islower() and not word.has_article and sense.topic not in _NOT_NOUNS:
            return False
        return word.has_article or of_things or not (sense.doubtful or (sense.respelled and has_accents))

    def best(word: _Word) -> Sense | None:
        fitting = [sense for sense in word.senses if fits(word, sense)]
        # The likeliest sense gives way only to a topic that has clearly more of the list.
        other = max(fitting, key=lambda sense: topics[sense.topic], default=None)
        if other and topics[other.topic] > max(2, 2 * topics[fitting[0].topic] - 2):
            return other
        return fitting[0] if fitting else None

    return [best(word) for word in words]


def _each_once(chosen: list[Sense | None]) -> list[str | None]:
    claims = sorted((sense.rank, place, sense.picture_id) for place, sense in enumerate(chosen) if sense)
    places = {picture_id: place for _, place, picture_id in reversed(claims)}
    winners = {place: picture_id for picture_id, place in places.items()}
    return [winners.get(place) for place in range(len(chosen))]
