"""A picture store as a test looks into it, and decks to put there."""

import os
from dataclasses import dataclass

from iconix.decks.model.content import Content, Draft
from iconix.decks.model.edition import Picture
from iconix.decks.studio import editing
from iconix.decks.studio.state import HOUR, picture_part
from iconix.store.decks.studio import Allowance

PLENTY = Allowance("home", 10**12, 10**12)


@dataclass
class Place:
    url: str
    files: object

    def pictures(self):
        paths = [each["path"] for each in self.files.list().collect()]
        return [path for path in paths if not path.endswith("/alive")]


def photos(count, size=1000):
    return [Picture.of(b"RIFF" + os.urandom(size), "webp") for _ in range(count)]


async def make_deck(decks, pictures, idle_ms=HOUR, allowance=PLENTY):
    def fill(change):
        editing.add_pictures(change, pictures)
        paths = [change.deck.picture_path(each.name) for each in pictures]
        cards = [Draft(id=f"c{n}", name=f"Photograph {n}", picture=path) for n, path in enumerate(paths)]
        editing.save(change, Content(title="Our class", cards=cards))

    return await decks.create("key", idle_ms, fill, allowance)


async def bodies(decks, deck):
    return [await decks.part(deck.id, picture_part(card.picture)) for card in deck.content.cards]
