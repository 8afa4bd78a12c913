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
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.text import tidy
from iconix.decks.studio.refusals import Refused

_CARD_ID = re.compile(r"[\w-]{1,24}", re.ASCII)


def refuse_any(found: Iterable[tuple[str, Remark]], where: Remark, **details: object) -> None:
    for field, remark in found:
        raise Refused("invalid", remark.at(where), field=field, **details)


def checked(sent: Content) -> Content:
    if len(sent.cards) > limits.MOST_CARDS:
        many = Say.too_many_cards(count=len(sent.cards), most=limits.MOST_CARDS)
        refuse_any([("cards", many)], Say.the_deck(), limit=limits.MOST_CARDS)
    content = Content(
        title=tidy(sent.title),
        titles=by_language({code: tidy(title) for code, title in sent.titles.items()}),
        licence=tidy(sent.licence),
        language=tidy(sent.language).lower(),
        cards=[replace(tidied(card), id=card.id or secrets.token_hex(6)) for card in sent.cards],
        bean=sent.bean and _bean(sent.bean),
    )
    refuse_any(
        too_long("title", [content.title, *content.titles.values()], limits.NAME_LENGTH), Say.the_title()
    )
    refuse_any(too_long("licence", [content.licence], limits.LICENCE_LENGTH), Say.the_licence())
    refuse_any(language_faults("titles", set(content.titles)), Say.the_title())
    refuse_any(language_faults("language", {content.language} - {""}), Say.the_deck())
    codes = {code for card in content.cards for each in card.all_clues for code in each.clues}
    codes |= {code for card in content.cards for code in card.names}
    refuse_any(language_faults("names", codes), Say.the_deck())
    _check_cards(content)
    return content


def credit(artist: str, link: str, where: Remark, card: str) -> Draft:
    """A card with only an artist and a link."""
    draft = tidied(Draft(artist=artist, link=link))
    refuse_any(faults(draft), where, card=card)
    return draft


def _bean(bean: Bean) -> Bean:
    maker = credit(bean.artist, bean.link, Say.the_bean(), "bean")
    return Bean(picture=bean.picture, artist=maker.artist, link=maker.link)


def _check_cards(content: Content) -> None:
    ids = {"bean"}
    looks: dict[object, Remark] = {(content.bean.picture, None): Say.same_as_bean()} if content.bean else {}
    for number, card in enumerate(content.cards, 1):
        where = Say.named_card(number=number, name=card.name) if card.name else Say.card(number=number)
        found = list(faults(card))
        if card.id in ids or not _CARD_ID.fullmatch(card.id):
            found.append(("id", Say.bad_card_id()))
        ids.add(card.id)
        if card.picture and (card.picture, card.crop) in looks:
            found.append(("picture", looks[card.picture, card.crop]))
        looks[card.picture, card.crop] = Say.same_picture(number=number)
        refuse_any(found, where, card=card.id[:24])
