"""What a page sends as a deck's content, tidied and checked as a folder's is."""

import re
import secrets
from collections.abc import Iterable

from msgspec.structs import replace

from iconix.decks.model import limits
from iconix.decks.model.content import (
    Bean,
    Content,
    Draft,
    by_language,
    faults,
    language_faults,
    tidied,
    too_long,
)
from iconix.decks.model.report import quoted
from iconix.decks.model.text import tidy
from iconix.decks.studio.refusals import Refused

_CARD_ID = re.compile(r"[\w-]{1,24}", re.ASCII)


def refuse_any(found: Iterable[tuple[str, str]], where: str, **details: object) -> None:
    for field, text in found:
        raise Refused("invalid", f"{where}: {text}", field=field, **details)


def checked(sent: Content) -> Content:
    if len(sent.cards) > limits.MOST_CARDS:
        text = f"has {len(sent.cards)} cards, and the limit is {limits.MOST_CARDS}."
        refuse_any([("cards", text)], "The deck", limit=limits.MOST_CARDS)
    content = Content(
        title=tidy(sent.title),
        titles=by_language({code: tidy(title) for code, title in sent.titles.items()}),
        licence=tidy(sent.licence),
        language=tidy(sent.language).lower(),
        cards=[replace(tidied(card), id=card.id or secrets.token_hex(6)) for card in sent.cards],
        bean=sent.bean and _bean(sent.bean),
    )
    refuse_any(too_long("title", [content.title, *content.titles.values()], limits.NAME_LENGTH), "The title")
    refuse_any(too_long("licence", [content.licence], limits.LICENCE_LENGTH), "The licence")
    refuse_any(language_faults("titles", set(content.titles)), "The title")
    refuse_any(language_faults("language", {content.language} - {""}), "The deck")
    codes = {code for card in content.cards for code in (*card.names, *card.clues)}
    refuse_any(language_faults("names", codes), "The deck")
    _check_cards(content)
    return content


def credit(artist: str, link: str, where: str, card: str) -> Draft:
    """A card with only an artist and a link."""
    draft = tidied(Draft(artist=artist, link=link))
    refuse_any(faults(draft), where, card=card)
    return draft


def _bean(bean: Bean) -> Bean:
    maker = credit(bean.artist, bean.link, "The bean", "bean")
    return Bean(picture=bean.picture, artist=maker.artist, link=maker.link)


def _check_cards(content: Content) -> None:
    ids = {"bean"}
    looks: dict[object, str] = {(content.bean.picture, None): "the bean"} if content.bean else {}
    for number, card in enumerate(content.cards, 1):
        where = f"Card {number}, {quoted(card.name)}" if card.name else f"Card {number}"
        found = list(faults(card))
        if card.id in ids or not _CARD_ID.fullmatch(card.id):
            found.append(("id", "needs an id of its own, of up to 24 letters, digits and dashes."))
        ids.add(card.id)
        if card.picture and (card.picture, card.crop) in looks:
            twin = looks[card.picture, card.crop]
            found.append(("picture", f"has the same picture as {twin}. Each card needs its own picture."))
        looks[card.picture, card.crop] = f"card {number}"
        refuse_any(found, where, card=card.id[:24])
