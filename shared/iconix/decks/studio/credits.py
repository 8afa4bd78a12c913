"""The artists' names in a deck, and erasing one of them."""

import msgspec
from msgspec.structs import replace

from iconix.decks.model.edition import Manifest
from iconix.decks.studio import editing
from iconix.decks.studio.state import EDITION, Change, Deck


def in_deck(deck: Deck) -> set[str]:
    """Its editions may have others."""
    content = deck.content
    named = [card.artist for card in content.cards] + [claim.artist for claim in deck.claims.values()]
    return {*named, content.bean.artist if content.bean else ""} - {""}


def in_edition(manifest: Manifest) -> set[str]:
    return {*manifest.artists, *(card.artist for card in manifest.cards)} - {""}


def edition_without(manifest: Manifest, artist: str) -> Manifest:
    """It keeps its version, since rooms and reports know it by that."""
    return replace(
        manifest,
        artists=[each for each in manifest.artists if each != artist],
        cards=[replace(c, artist="", link="") if c.artist == artist else c for c in manifest.cards],
    )


def erase(change: Change, artist: str, editions: list[Manifest]) -> None:
    deck, content = change.deck, change.deck.content
    for claim in deck.claims.values():
        if claim.artist == artist:
            claim.artist = claim.link = ""
    for manifest in editions:
        if part := deck.parts.get(name := EDITION + manifest.version):
            change.new_parts[name] = msgspec.json.encode(edition_without(manifest, artist))
            part.size = len(change.new_parts[name])
    cards = [replace(c, artist="", link="") if c.artist == artist else c for c in content.cards]
    bean = content.bean
    if bean and bean.artist == artist:
        bean = replace(bean, artist="", link="")
    if (erased := replace(content, cards=cards, bean=bean)) != content:
        editing.save(change, erased)
