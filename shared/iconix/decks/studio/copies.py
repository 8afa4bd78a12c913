"""Taking a copy of someone else's deck: whether it may be done, and what the copy holds."""

import msgspec
from msgspec.structs import replace

from iconix.decks.model import licences
from iconix.decks.model.content import Bean, Content, Draft
from iconix.decks.model.edition import Clue, Manifest
from iconix.decks.studio.refusals import Refused
from iconix.protocol.shapes import BALL_DECKS


def remix_refusal(deck: Manifest) -> Refused | None:
    if deck.built_in and deck.id in BALL_DECKS:
        return Refused("numbers", "This deck's boards are laid out by its numbers, so it cannot be remixed.")
    return None if licences.allows_changes(deck) else _by_licence(deck, "remixed")


def download_refusal(deck: Manifest) -> Refused | None:
    return None if licences.allows_copies(deck) else _by_licence(deck, "downloaded")


def _by_licence(deck: Manifest, done: str) -> Refused:
    why = f'its licence, "{deck.licence}", is not one that is known to allow that'
    why = why if deck.licence else "it has its own pictures, and its maker gave them no licence"
    return Refused("licence", f"This deck cannot be {done}: {why}.")


def content_of(deck: Manifest) -> Content:
    cards = msgspec.convert(msgspec.to_builtins(deck.cards), list[Draft])
    # An edition names the bean's artist only among all its artists.
    others = [artist for artist in deck.artists if all(card.artist != artist for card in cards)]
    return Content(
        title=deck.title,
        titles=deck.titles,
        licence=deck.licence,
        language=deck.language or "",
        cards=cards,
        bean=Bean(picture=deck.bean, artist=others[-1] if others else "") if deck.bean else None,
    )


def as_read_in(content: Content, language: str) -> Content:
    """What a reader of `language` saw becomes the copy's own words, so no translation hides their edits."""
    content = replace(content, title=content.titles.get(language, content.title), titles={})
    if content.language or not all(language in card.names for card in content.cards):
        return content

    def others(texts: dict[str, str]) -> dict[str, str]:
        return {code: text for code, text in texts.items() if code != language}

    def turned(card: Draft) -> Draft:
        clues = [Clue(clue=c.clues.get(language, c.clue), clues=others(c.clues)) for c in card.all_clues]
        return replace(card, name=card.names[language], names=others(card.names)).with_clues(clues)

    return replace(content, language=language, cards=[*map(turned, content.cards)])
