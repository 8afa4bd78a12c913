"""What a deck's maker writes, in a folder or in the studio, and the one set of checks on it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from iconix.decks.model import limits, shared_pictures
from iconix.decks.model.columns import LANGUAGE
from iconix.decks.model.edition import FORMAT, LATEST_FORMAT, Card, Clue, Crop, Manifest, own_pictures
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.text import folded, tidy, tidy_lines
from iconix.origins import origin_of

_BARE_ADDRESS = re.compile(r"[\w-]+(\.[\w-]+)*\.[^\W\d_]{2,}([/?#]\S*)?")


class Draft(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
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
    more_clues: list[Clue] = []

    @property
    def has_own_picture(self) -> bool:
        """A shared one only stands in: an artist may still draw the card."""
        return self.picture is not None and not shared_pictures.id_of(self.picture)

    @property
    def all_clues(self) -> list[Clue]:
        return [Clue(clue=self.clue, clues=self.clues), *self.more_clues]

    def with_clues(self, clues: Iterable[Clue]) -> "Draft":
        """Empty and repeated ones are left out."""
        distinct = {(c.clue, *sorted(c.clues.items())): c for c in clues if c.clue or c.clues}
        first, *more = distinct.values() or [Clue()]
        return replace(self, clue=first.clue, clues=first.clues, more_clues=more)

    @property
    def card(self) -> Card:
        artist, link = shared_pictures.credit_of(self.picture) or (self.artist, self.link)
        return Card(
            name=self.name,
            names=self.names,
            artist=artist,
            picture=self.picture,
            clue=self.clue,
            clues=self.clues,
            link=link,
            crop=self.crop if self.picture else None,
            more_clues=self.more_clues,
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
        return own_pictures(self.shown)

    @property
    def shown(self) -> list[str]:
        """Every picture's path, be it the deck's own or a shared one."""
        paths = [card.picture for card in self.cards if card.picture]
        return [*paths, self.bean.picture] if self.bean else paths

    def with_pictures_at(self, folder: str) -> "Content":
        def moved(path: str) -> str:
            return path if shared_pictures.id_of(path) else folder + path.rpartition("/")[2]

        cards = [replace(card, picture=card.picture and moved(card.picture)) for card in self.cards]
        return replace(
            self, cards=cards, bean=self.bean and replace(self.bean, picture=moved(self.bean.picture))
        )

    def manifest(self, deck_id: str, *, built_in: bool = False) -> Manifest:
        """Its format is the earliest that can hold it, so a deck keeps its version between releases."""
        cards = [draft.card for draft in merged(self.cards) if draft.name]
        plain = [Card(name=c.name, names=c.names, artist=c.artist, picture=c.picture or "") for c in cards]
        artists: dict[str, str] = {}
        bean = Draft(picture=self.bean.picture, artist=self.bean.artist) if self.bean else Draft()
        for artist in [card.artist for card in [*cards, bean.card]]:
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


def merged(drafts: Sequence[Draft]) -> list[Draft]:
    """Cards with one name, and no pictures that differ, as one card with all their clues.

    With two cards "12", a player who marked the other 12 would be refused a right Bingo. Case counts:
    "A" and "a" are two answers.
    """
    looks = defaultdict(set)
    for draft in drafts:
        if draft.picture:
            looks[draft.name].add((draft.picture, draft.crop))
    groups: dict[object, list[Draft]] = defaultdict(list)
    for place, draft in enumerate(drafts):
        look = (draft.picture, draft.crop) if draft.picture and len(looks[draft.name]) > 1 else None
        groups[(draft.name, look) if draft.name else place].append(draft)
    return [_as_one(group) if len(group) > 1 else group[0] for group in groups.values()]


def _as_one(group: list[Draft]) -> Draft:
    credited = min(group, key=lambda draft: (not draft.picture, not draft.artist))
    codes = sorted({code for draft in group for code in draft.names})
    names = {
        code: " / ".join(dict.fromkeys(d.names[code] for d in group if code in d.names)) for code in codes
    }
    card = replace(credited, id=group[0].id, names=names)
    return card.with_clues(clue for draft in group for clue in draft.all_clues)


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
        artist=tidy(card.artist),
        link=tidy_link(card.link),
    ).with_clues(map(_tidied_clue, card.all_clues))


def _tidied_clue(clue: Clue) -> Clue:
    translations = {code: tidy_lines(text) for code, text in clue.clues.items()}
    return Clue(clue=tidy_lines(clue.clue), clues=by_language(translations))


def faults(card: Draft) -> Iterator[tuple[str, Remark]]:
    """Each field of a tidied card that cannot stand, with the reason."""
    yield from too_long("name", [card.name], limits.NAME_LENGTH)
    yield from too_long("names", [n for n in card.names.values() if n != card.name], limits.NAME_LENGTH)
    yield from too_long("artist", [card.artist], limits.NAME_LENGTH)
    yield from too_long("clue", [card.clue], limits.CLUE_LENGTH)
    yield from too_long("clues", [c for c in card.clues.values() if c != card.clue], limits.CLUE_LENGTH)
    more = [text for each in card.more_clues for text in (each.clue, *each.clues.values())]
    yield from too_long("moreClues", more, limits.CLUE_LENGTH)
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
