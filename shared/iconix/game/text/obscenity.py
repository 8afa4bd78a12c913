"""English and Spanish obscenities in a name, by the lists of `glin-profanity` and a few words more.

Only whole words count, so that Cassandra, Dickens and Scunthorpe pass. No list catches everything: a host who
must be sure has generated names.
"""

import unicodedata
from functools import cache, lru_cache

import regex
from glin_profanity.data.dictionary import dictionary

from iconix.game.text import confusables

# Listed words that are people's names or initials, or everyday words. Slurs and plain insults stay listed.
_INNOCENT = {"bs", "concha", "cumming", "infierno", "lolita", "martillo", "mf", "shota", "trio", "xx"}
# What the lists lack, most of it from the Americas. Model-written.
_MORE_ENGLISH = (
    "arse bellend chink cocaine dickhead douche douchebag dyke fag fck gook hitler kkk piss prick skank spaz "
    "wanker whore wop"
)
_MORE_SPANISH = (
    "bastarda boluda boludo cabrona cagada cagar cagon carajo chinga chingada chingadera chingado chingar "
    "chingate chingon chupala chupame cojer cojon culiada culiado culiao culona ctm estupida estupido "
    "gonorrea guarra hdp huevon joder jodete jodido joto lesbo machorra malparida malparido mamaguevo "
    "mamahuevo mamon marico maricona marimacha marimacho mariposon mayate mongolo nalga negrata ojete pajero "
    "panocha pelotuda pelotudo pene perra pija pinga polla ptm puñeta puñetas putita putito puto retrasada "
    "retrasado subnormal sudaca teta tortillera vergon zorra"
)
# These are obscene inside any word.
_NEVER_INNOCENT = regex.compile(
    r"fuck|nigger|faggot|asshole|bitch|mierda|pendej|culer[oa]|gilipoll|maricon(?![cdi])"
    r"|hij[oa] ?(de? ?)?puta|hijueputa|conch[ae] ?(de ?)?[ts]u ?ma|concha de [ts]u|🖕"
)
_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})")
# A number is only a number, but a lone digit after a letter may stand for one.
_STAND_IN = regex.compile(r"[@$!]|(?<=\p{L})[01345](?!\d)")
_LETTERS = dict(zip("@$!01345", "asioieas", strict=True))
_STRETCHED = regex.compile(r"(.)\1{2,}")


def _plain(text: str) -> str:
    """Without accents or other scripts' look-alikes. The ñ stays, or "cono" would be "coño"."""
    pieces = regex.split("([ñÑ])", unicodedata.normalize("NFKC", text))
    pieces[::2] = [confusables.in_latin(piece) for piece in pieces[::2]]
    return "".join(pieces)


@cache
def _listed() -> frozenset[str]:
    """Words and phrases, with their plurals."""
    english = {*dictionary.get_words("english"), *_MORE_ENGLISH.split()} - _INNOCENT
    spanish = {_plain(word).lower() for word in (*dictionary.get_words("spanish"), *_MORE_SPANISH.split())}
    spanish -= _INNOCENT
    plurals = {word + "s" for word in english} | {w + ("es" if w[-1] in "lnr" else "s") for w in spanish}
    return frozenset(english | spanish | plurals)


def _has_listed(text: str) -> bool:
    words = regex.findall(r"\p{L}+", text)
    runs = (" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end))
    return bool(_NEVER_INNOCENT.search(text)) or not _listed().isdisjoint(runs)


@lru_cache(maxsize=8192)
def found_in(name: str) -> bool:
    name = _plain(name)
    words = _WORD.findall(name)
    readings = (
        name,
        " ".join(words),  # ElPendejo, puta99
        "".join(word for word in words if len(word) == 1),  # p u t a
        _STAND_IN.sub(lambda sign: _LETTERS[sign[0]], name),  # put4, sh!t
    )
    # "puuuta" has one letter in place of the three, and "asssss" two.
    texts = {_STRETCHED.sub(kept, text.lower()) for text in readings for kept in (r"\g<0>", r"\1", r"\1\1")}
    return any(map(_has_listed, texts))
