"""A crop as cards.csv and deck.toml write it: `center`, `none`, or `X Y ZOOM` in percents."""

import re

import msgspec

from iconix.decks.model.edition import Crop
from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw
from iconix.decks.model.text import folded

_WORDS = {
    **dict.fromkeys(("", "none", "no", "false"), None),
    **dict.fromkeys(("center", "centre", "centro", "yes", "sí", "si", "true"), Crop()),
}
_NUMBERS = re.compile(r"(?P<x>[0-9]{1,3})%? (?P<y>[0-9]{1,3})%?(?: (?P<zoom>[0-9]{1,3})%?)?")


def read(text: str) -> Crop | None:
    if folded(text) in _WORDS:
        return _WORDS[folded(text)]
    numbers = _NUMBERS.fullmatch(text)
    try:
        return msgspec.convert(numbers and {k: int(v) for k, v in numbers.groupdict("100").items()}, Crop)
    except msgspec.ValidationError:
        raise Flaw(Say.not_a_crop(text=text)) from None


def write(crop: Crop | None) -> str:
    return f"{crop.x} {crop.y} {crop.zoom}" if crop else ""
