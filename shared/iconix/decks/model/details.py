"""deck.toml, and a deck's id."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass, field

from iconix.decks.model import crops, limits
from iconix.decks.model.columns import LANGUAGE
from iconix.decks.model.edition import FORMAT, LATEST_FORMAT
from iconix.decks.model.report import Flaw, Report, quoted
from iconix.decks.model.text import decode, folded, tidy

_ID_LENGTH = 64
_KEYS = {"format", "id", "title", "titles", "licence", "language", "crop"}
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


def slug(text: str) -> str:
    """An id that is easy to type: "Árboles de 3ºB" gives `arboles-de-3ob`. Other scripts stay as they are."""
    plain = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", folded(text)).lower())
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return unicodedata.normalize("NFC", "-".join(kept.split()))[:_ID_LENGTH].strip("-")


def read_details(data: bytes, where: str, report: Report) -> Details:
    try:
        parsed = tomllib.loads("\n".join(decode(data).replace("\xa0", " ").splitlines()))
    except (ValueError, RecursionError) as error:
        advice = 'Write each line as title = "Our deck", with straight quotation marks'
        raise Flaw(f"cannot be read: {error}. {advice}.") from None
    values = {_SPELLINGS.get(key.lower(), key.lower()): value for key, value in parsed.items()}
    version = str(values.get("format", FORMAT)).removesuffix(".0")
    if version not in (f"{FORMAT}", f"{LATEST_FORMAT}"):
        known = f"formats {FORMAT} and {LATEST_FORMAT}"
        raise Flaw(f"has format {quoted(version)}, and this release of Iconix Bingo reads {known}.")
    for key in sorted(values.keys() - _KEYS):
        report.note(where, f"{quoted(key)} is not used.")

    def text(key: str, value: object, most: int = limits.NAME_LENGTH) -> str:
        if not isinstance(value, str):
            report.problem(where, f"{key} must be text between quotation marks.")
            return ""
        if len(tidy(value)) > most:
            report.problem(where, f"{key} is longer than {most} characters, which is the limit.")
        return tidy(value)

    titles = values.get("titles", {})
    if not (isinstance(titles, dict) and all(LANGUAGE.fullmatch(code.lower()) for code in titles)):
        report.problem(where, '[titles] must come last, and hold only lines such as es = "Nuestra baraja".')
        titles = {}
    if len(titles) > limits.LANGUAGES:
        report.problem(where, f"[titles] has more than {limits.LANGUAGES} languages, which is the limit.")
    language, crop = (
        text("language", values.get("language", "")).lower(),
        text("crop", values.get("crop", "")),
    )
    if language and not LANGUAGE.fullmatch(language):
        report.note(where, f"the language {quoted(language)} is not a code such as es, so it is not used.")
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
    )
