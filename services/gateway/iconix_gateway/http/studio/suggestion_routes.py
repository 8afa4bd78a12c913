"""From words to the shared set's pictures."""

import asyncio
import functools
from typing import Annotated

import msgspec

from iconix.decks.model import limits, shared_pictures
from iconix.decks.picture_set import catalogue, lexicon
from iconix.decks.picture_set.matching import match
from iconix.decks.picture_set.search import search
from iconix_gateway.http.api.bodies import json_body
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.studio.access import CHANGE

router = api_router("/decks")

_Text = Annotated[str, msgspec.Meta(max_length=limits.CLUE_LENGTH)]
_Language = Annotated[str, msgspec.Meta(max_length=35)]


class WordList(msgspec.Struct):
    """Without `language`, the words tell it."""

    words: Annotated[list[_Text], msgspec.Meta(max_length=1000)]
    language: _Language | None = None


class Suggestion(msgspec.Struct):
    """`label` is the picture's English name, and `picture` a path that a card can use."""

    label: str
    picture: str


class Suggestions(msgspec.Struct):
    """For each word in order, its picture or null. `language` is null if the words do not tell it."""

    language: str | None
    pictures: list[Suggestion | None]


class PictureSearch(msgspec.Struct):
    """`text` is looked for in each of `languages`, and in English."""

    text: _Text
    languages: Annotated[list[_Language], msgspec.Meta(max_length=3)] = []


class FoundPictures(msgspec.Struct):
    """The best first, each named in the first of the search's languages that has a name for it."""

    pictures: list[Suggestion]


@functools.lru_cache(maxsize=6)
def _labels(language: str) -> dict[str, str]:
    return {picture_id: naming.label for picture_id, naming in catalogue.namings(language).items()}


def _suggestion(picture_id: str, languages: list[str]) -> Suggestion:
    label = next(labels[picture_id] for labels in map(_labels, languages) if picture_id in labels)
    return Suggestion(label, shared_pictures.path(picture_id))


@router.post("/suggestions", dependencies=[CHANGE])
async def suggest_pictures(
    sent: Annotated[WordList, json_body(WordList, limits.CONTENT_BYTES)],
) -> Suggestions:
    def suggest() -> Suggestions:
        found = match(sent.words, sent.language)
        pictures = [_suggestion(each, ["en"]) if each else None for each in found.picture_ids]
        return Suggestions(found.language, pictures)

    return await asyncio.to_thread(suggest)


@router.post("/suggestions/search", dependencies=[CHANGE])
async def search_pictures(sent: Annotated[PictureSearch, json_body(PictureSearch)]) -> FoundPictures:
    def find() -> FoundPictures:
        languages = list(dict.fromkeys(filter(None, map(lexicon.known, [*sent.languages, "en"]))))
        return FoundPictures([_suggestion(each, languages) for each in search(sent.text, languages)])

    return await asyncio.to_thread(find)
