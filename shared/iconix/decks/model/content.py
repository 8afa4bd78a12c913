"""What a deck's maker writes, in a folder or in the studio, and the one set of checks on it."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from iconix.decks.model import limits
from iconix.decks.model.columns import LANGUAGE
from iconix.decks.model.edition import FORMAT, LATEST_FORMAT, Card, Crop, Manifest
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.text import folded, tidy, tidy_lines
from iconix.origins import origin_of

_BARE_ADDRESS = re.compile(r"[\w-]+(\.[\w-]+)*\.[^\W\d_]{2,}([/?#]\S*)?")


class Draft(msgspec.Struct, frozen=True, kw_only=True):
    """A card as its maker has it. `id` stays with it through the studio's edits."""

    id: str = ""
    name: str = ""
    names: dict[str, str] = {}
    clue: str = ""
    clues: dict[str, str] = {}
    artist: str = ""
    link: str = ""
    picture: str | None = None
    crop: Crop | None = None

    @property
    def card(self) -> Card:
        return Card(
            name=self.name,
            names=self.names,
            artist=self.artist,
            picture=self.picture,
            clue=self.clue,
            clues=self.clues,
            link=self.link,
            crop=self.crop if self.picture else None,
        )


class Bean(msgspec.Struct, frozen=True, kw_only=True):
    picture: str
    artist: str = ""
    link: str = ""


class Content(msgspec.Struct, frozen=True, kw_only=True):
    title: str = ""
    titles: dict[str, str] = {}
    licence: str = ""
    language: str = ""
    cards: list[Draft] = []
    bean: Bean | None = None

    @property
    def pictures(self) -> set[str]:
        paths = {card.picture for card in self.cards if card.picture}
        return paths | {self.bean.picture} if self.bean else paths

    def with_pictures_at(self, folder: str) -> "Content":
        def moved(path: str) -> str:
            return folder + path.rpartition("/")[2]

        cards = [replace(card, picture=card.picture and moved(card.picture)) for card in self.cards]
        return replace(
            self, cards=cards, bean=self.bean and replace(self.bean, picture=moved(self.bean.picture))
        )

    def manifest(self, deck_id: str, *, built_in: bool = False) -> Manifest:
        """Its format is the earliest that can hold it, so a deck keeps its version between releases."""
        cards = [draft.card for draft in self.cards if draft.name]
        plain = [Card(name=c.name, names=c.names, artist=c.artist, picture=c.picture or "") for c in cards]
        artists: dict[str, str] = {}
        for artist in [card.artist for card in cards] + [self.bean.artist if self.bean else ""]:
            artists.setdefault(folded(artist), artist)
        return Manifest(
            format=FORMAT if len(cards) == limits.CARDS and cards == plain else LATEST_FORMAT,
            id=deck_id,
            title=self.title,
            titles=self.titles,
            built_in=built_in,
            licence=self.licence,
            language=self.language or msgspec.UNSET,
            artists=[artist for artist in artists.values() if artist],
            bean=self.bean.picture if self.bean else None,
            cards=cards,
        )


def tidy_link(text: str) -> str:
    """People leave out `https://`."""
    link = tidy(text)
    if _BARE_ADDRESS.fullmatch(link):
        return f"https://{link}"
    return re.sub(r"(?i)\Ahttps?:", lambda scheme: scheme[0].lower(), link).replace(" ", "%20")


def is_link(link: str) -> bool:
    if len(link) > limits.LINK_LENGTH:
        return False
    return origin_of(link) is not None and "\\" not in urlsplit(link).netloc


def by_language(texts: dict[str, str]) -> dict[str, str]:
    return dict(sorted((code.lower(), text) for code, text in texts.items() if text))


def tidied(card: Draft) -> Draft:
    return replace(
        card,
        name=tidy(card.name),
        names=by_language({code: tidy(name) for code, name in card.names.items()}),
        clue=tidy_lines(card.clue),
        clues=by_language({code: tidy_lines(clue) for code, clue in card.clues.items()}),
        artist=tidy(card.artist),
        link=tidy_link(card.link),
    )


def faults(card: Draft) -> Iterator[tuple[str, Remark]]:
    """Each field of a tidied card that cannot stand, with the reason."""
    yield from too_long("name", [card.name], limits.NAME_LENGTH)
    yield from too_long("names", [n for n in card.names.values() if n != card.name], limits.NAME_LENGTH)
    yield from too_long("artist", [card.artist], limits.NAME_LENGTH)
    yield from too_long("clue", [card.clue], limits.CLUE_LENGTH)
    yield from too_long("clues", [c for c in card.clues.values() if c != card.clue], limits.CLUE_LENGTH)
    if card.link and not is_link(card.link):
        yield "link", not_a_link(card.link)


def not_a_link(text: str) -> Remark:
    return Say.not_a_link(text=text, most=limits.LINK_LENGTH)


def too_long(field: str, texts: list[str], most: int) -> Iterator[tuple[str, Remark]]:
    for text in texts:
        if len(text) > most:
            yield field, Say.too_long(text=text, most=most)


def language_faults(field: str, codes: set[str]) -> Iterator[tuple[str, Remark]]:
    if len(codes) > limits.LANGUAGES:
        yield field, Say.too_many_languages(most=limits.LANGUAGES)
    elif wrong := sorted(code for code in codes if not LANGUAGE.fullmatch(code)):
        yield field, Say.not_a_language(text=wrong[0])
