"""What a deck's licence lets a stranger do. It is free text, so only what is plainly open counts as open."""

import re

from iconix.decks.model.edition import Manifest
from iconix.decks.model.text import folded

_WORD = re.compile(r"cc0|[^\W\d_]+")
_GRANTS = re.compile(r"by|attribution|cc0|zero|domain|dominio|mit|apache|bsd|[al]?gpl|ofl|unlicense|unicode")
# The rest of those licences' names and addresses. Any other word may be a condition that we cannot read.
_HARMLESS = re.compile(
    r"cc|creative|commons|creativecommons|sa|share|alike|sharealike|nc|non|commercial|noncommercial"
    r"|international|unported|universal|public|público|publicdomain|licen[cs]es?|clause|gnu|v|version"
    r"|and|or|later|the|https?|www|org"
)
_NO_CHANGES = re.compile(r"nd|no|noderivatives|noderivs|derivatives|derivs")


def _is_open(deck: Manifest, *, also: re.Pattern[str] = _HARMLESS) -> bool:
    """With no licence, a list of words is anyone's, but someone's photos or drawings are not."""
    if not deck.licence:
        return not deck.pictures
    words = _WORD.findall(folded(deck.licence))
    known = all(any(kind.fullmatch(word) for kind in (_GRANTS, _HARMLESS, also)) for word in words)
    return known and any(map(_GRANTS.fullmatch, words))


def allows_changes(deck: Manifest) -> bool:
    return _is_open(deck)


def allows_copies(deck: Manifest) -> bool:
    return _is_open(deck, also=_NO_CHANGES)
