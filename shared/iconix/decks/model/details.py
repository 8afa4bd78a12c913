"""deck.toml, and a deck's id."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass, field

from iconix.decks.model import crops, limits
from iconix.decks.model.columns import LANGUAGE
from iconix.decks.model.edition import FORMAT, LATEST_FORMAT
from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw, Report
from iconix.decks.model.text import decode, folded, tidy

_ID_LENGTH = 64
_KEYS = {"format", "id", "title", "titles", "licence", "language", "crop", "topics", "cover"}
_SPELLINGS = {"license": "licence", "format_version": "format", "format-version": "format"}


@dataclass(frozen=True)
class Details:
    id: str = ""
    title: str = ""
    titles: dict[str, str] = field(default_factory=dict)
    licence: str = ""
    language: str = ""
    crop: str = ""
    format: int = FORMAT
    topics: tuple[str, ...] = ()
    # Names of cards.
    cover: tuple[str, ...] = ()


def slug(text: str) -> str:
    """An id that is easy to type: "Árboles de 3ºB" gives `arboles-de-3ob`. Other scripts stay as they are."""
    plain = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", folded(text)).lower())
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return unicodedata.normalize("NFC", "-".join(kept.split()))[:_ID_LENGTH].strip("-")


def read_details(data: bytes, where: str, report: Report) -> Details:
    try:
        parsed = tomllib.loads("\n".join(decode(data)[0].replace("\xa0", " ").splitlines()))
    except (ValueError, RecursionError) as error:
        raise Flaw(Say.bad_toml(cause=str(error))) from None
    values = {_SPELLINGS.get(key.lower(), key.lower()): value for key, value in parsed.items()}
    version = str(values.get("format", FORMAT)).removesuffix(".0")
    if version not in (f"{FORMAT}", f"{LATEST_FORMAT}"):
        raise Flaw(Say.unknown_format(found=version, first=FORMAT, last=LATEST_FORMAT))
    for key in sorted(values.keys() - _KEYS):
        report.note(where, Say.unused_key(key=key))

    def text(key: str, value: object, most: int = limits.NAME_LENGTH) -> str:
        if not isinstance(value, str):
            report.problem(where, Say.key_not_text(key=key))
            return ""
        if len(tidy(value)) > most:
            report.problem(where, Say.long_key(key=key, most=most))
        return tidy(value)

    def texts(key: str, most: int, length: int) -> tuple[str, ...]:
        given = values.get(key, [])
        given = [given] if isinstance(given, str) else given
        if isinstance(given, list) and all(isinstance(each, str) for each in given):
            found = tuple(dict.fromkeys(filter(None, map(tidy, given))))
            if len(found) <= most and all(len(each) <= length for each in found):
                return found
        report.problem(where, Say.bad_list(key=key, most=most, length=length))
        return ()

    titles = values.get("titles", {})
    if not (isinstance(titles, dict) and all(LANGUAGE.fullmatch(code.lower()) for code in titles)):
        report.problem(where, Say.bad_titles())
        titles = {}
    if len(titles) > limits.LANGUAGES:
        report.problem(where, Say.too_many_titles(most=limits.LANGUAGES))
    language, crop = (
        text("language", values.get("language", "")).lower(),
        text("crop", values.get("crop", "")),
    )
    if language and not LANGUAGE.fullmatch(language):
        report.note(where, Say.unused_language(text=language))
        language = ""
    crops.read(crop)
    return Details(
        id=text("id", values.get("id", "")),
        title=text("title", values.get("title", "")),
        titles={code.lower(): text(f"titles.{code}", title) for code, title in sorted(titles.items())},
        licence=text("licence", values.get("licence", ""), limits.LICENCE_LENGTH),
        language=language,
        crop=crop,
        format=int(version),
        topics=texts("topics", limits.TOPICS, limits.TOPIC_LENGTH),
        cover=texts("cover", limits.COVER_CARDS, limits.NAME_LENGTH),
    )
