"""English and Spanish obscenities in a name, by the lists of `badwords`.

Only whole words count, so that Cassandra, Dickens and Scunthorpe pass. No list catches everything: a host who
must be sure has generated names.
"""

from functools import cache, lru_cache

import regex
from badwords import Options, ProfanityFilter

# Listed words that are people's names, or everyday words. Slurs and the plainest insults stay listed.
_INNOCENT = (
    *("Chucha", "Concha", "Cumming", "Fanny", "Lolita", "Mea", "Mead", "Shota"),
    *("Wang", "agallas", "año", "bolas", "brida", "cabrito", "campana", "enojado", "espacio", "extremo"),
    *("gallos", "grieta", "mapache", "martillo", "pájaro carpintero", "pelusa", "pollita", "trio"),
)
# These are obscene inside any word.
_NEVER_INNOCENT = regex.compile(
    r"fuck|nigger|faggot|asshole|bitch|mierda|pendej|culer[oa]|gilipoll|concha de (tu|su)"
)
_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})")
# A number is only a number, but a lone digit after a letter may stand for one.
_STAND_IN = regex.compile(r"[@$!]|(?<=\p{L})[01345](?!\d)")
_LETTERS = dict(zip("@$!01345", "asioieas", strict=True))


@cache
def _filter() -> ProfanityFilter:
    words = ProfanityFilter()
    options = Options(split_on_punctuation=True, collapse_repeats=True)
    words.init(["en", "es", "es_419"], options=options)
    words.add_whitelist(_INNOCENT)
    return words


@lru_cache(maxsize=8192)
def found_in(name: str) -> bool:
    words = _WORD.findall(name)
    readings = (
        name,
        " ".join(words),  # ElPendejo, puta99
        "".join(word for word in words if len(word) == 1),  # p u t a
        _STAND_IN.sub(lambda sign: _LETTERS[sign[0]], name),  # put4, sh!t
    )
    return any(_NEVER_INNOCENT.search(text.lower()) or _filter().is_profane(text) for text in readings)
