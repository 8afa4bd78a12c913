"""An edition: one deck as it was at one time. It never changes, and its version is a hash of all of it."""

import gzip
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

import msgspec

from iconix.decks.model import limits, shared_pictures

# Format 1 is 54 cards, each a picture with its names and artist. Format 2 is any other deck.
FORMAT = 1
LATEST_FORMAT = 2
PICTURES_PATH = "/decks/pictures/"
MEDIA_TYPES = {"svg": "image/svg+xml", "webp": "image/webp"}
_PREVIEWS = 4


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


@dataclass(frozen=True)
class Picture:
    """Ready to send: `name` is `{hash}.{extension}`, and an SVG's `body` is gzip-compressed."""

    name: str
    body: bytes

    @classmethod
    def of(cls, data: bytes, extension: str) -> "Picture":
        body = gzip.compress(data, mtime=0) if extension == "svg" else data
        return cls(f"{_digest(data)}.{extension}", body)

    @property
    def path(self) -> str:
        return PICTURES_PATH + self.name

    @property
    def media_type(self) -> str:
        return MEDIA_TYPES[self.name.rpartition(".")[2]]

    @property
    def gzipped(self) -> bool:
        return self.name.endswith(".svg")

    @property
    def data(self) -> bytes:
        return gzip.decompress(self.body) if self.gzipped else self.body


class Crop(msgspec.Struct, frozen=True, kw_only=True):
    """How a picture fills its card to the edge, in percents: CSS's `object-position`, and a scale."""

    x: Annotated[int, msgspec.Meta(ge=0, le=100)] = 50
    y: Annotated[int, msgspec.Meta(ge=0, le=100)] = 50
    zoom: Annotated[int, msgspec.Meta(ge=100, le=400)] = 100


class Clue(msgspec.Struct, frozen=True, kw_only=True):
    """One clue, in the deck's own language and in others."""

    clue: str = ""
    clues: dict[str, str] = {}


class Card(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, rename="camel"):
    """Format 2's fields are left out when empty, so that a format 1 deck keeps its hash.

    `clue` and `clues` are its first clue. A round draws that or one of `more_clues`.
    """

    name: str
    names: dict[str, str]
    artist: str
    picture: str | None
    clue: str = ""
    clues: dict[str, str] = {}
    link: str = ""
    crop: Crop | None = None
    more_clues: list[Clue] = []


def own_pictures(paths: Iterable[str | None]) -> set[str]:
    """Those that a deck has to store: not the shared set's."""
    return {path for path in paths if path and not shared_pictures.id_of(path)}


class CoverCard(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    picture: str | None
    crop: Crop | None = None


class Summary(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """A deck in `/decks/index.json`."""

    format: int = FORMAT
    id: str
    version: str
    title: str
    titles: dict[str, str]
    built_in: bool
    artists: list[str]
    previews: list[str]
    size: int = limits.CARDS
    # Whether every card has a picture, and whether any has a clue.
    pictures: bool = True
    clues: bool = False
    languages: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    featured: bool = False
    cover: tuple[CoverCard, ...] = ()


class Manifest(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """`/decks/{version}/deck.json`. What is unset is left out, so a deck without it keeps its hash.

    `cover` has the places of the cards that stand for it on the shelf.
    """

    format: int = FORMAT
    id: str
    version: str = ""
    title: str
    titles: dict[str, str]
    built_in: bool
    licence: str
    artists: list[str]
    bean: str | None
    cards: list[Card]
    language: str | msgspec.UnsetType = msgspec.UNSET
    unlisted: bool | msgspec.UnsetType = msgspec.UNSET
    featured: bool | msgspec.UnsetType = msgspec.UNSET
    topics: tuple[str, ...] | msgspec.UnsetType = msgspec.UNSET
    cover: tuple[int, ...] | msgspec.UnsetType = msgspec.UNSET

    def versioned(self) -> "Manifest":
        """A version starts with the deck's id where that is how it is found: built in, or unlisted."""
        digest = _digest(msgspec.json.encode(self, order="deterministic"))
        version = f"{self.id}-{digest}" if self.built_in or self.unlisted else digest
        return msgspec.structs.replace(self, version=version)

    @property
    def pictures(self) -> set[str]:
        return own_pictures([self.bean, *(card.picture for card in self.cards)])

    def sample(self, count: int) -> list[Card]:
        """Those of its cover, and then others from all through it. Cards with pictures come first."""
        places = range(len(self.cards))
        pool = [place for place in places if self.cards[place].picture] or places
        spread = [pool[step * len(pool) // count] for step in range(count if pool else 0)]
        chosen = dict.fromkeys(each for each in [*(self.cover or ()), *spread, *places] if each in places)
        return [self.cards[place] for place in chosen][:count]

    @property
    def summary(self) -> Summary:
        pictures = [card.picture for card in self.cards if card.picture]
        return Summary(
            format=self.format,
            id=self.id,
            version=self.version,
            title=self.title,
            titles=self.titles,
            built_in=self.built_in,
            artists=self.artists,
            previews=pictures[:_PREVIEWS],
            size=len(self.cards),
            pictures=len(pictures) == len(self.cards),
            clues=any(card.clue or card.clues for card in self.cards),
            languages=tuple(sorted({code for card in self.cards for code in card.names})),
            topics=self.topics or (),
            featured=bool(self.featured),
            cover=tuple(
                CoverCard(name=card.name, picture=card.picture, crop=card.crop)
                for card in self.sample(limits.COVER_CARDS)
            ),
        )


@dataclass(frozen=True)
class Edition:
    manifest: Manifest
    pictures: dict[str, Picture]

    @classmethod
    def of(cls, draft: Manifest, pictures: Iterable[Picture]) -> "Edition":
        """Gives `draft` its version."""
        return cls(draft.versioned(), {each.name: each for each in pictures})

    def picture(self, path: str) -> Picture:
        return self.pictures[path.rpartition("/")[2]]

    @property
    def summary(self) -> Summary:
        return self.manifest.summary
