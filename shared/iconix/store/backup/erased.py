"""Keeping out of a restore what has been erased on this server, or on the one that made the backup."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec
from msgspec.structs import replace

from iconix.store import erasures, keys
from iconix.store.backup import places, redacting
from iconix.store.backup.archive import Entry
from iconix.store.decks.storage import CATALOGUE
from iconix.store.rooms.codec import REVISION_LENGTH

Thing = Literal["saved game", "deck", "report", "name", "logo"]


class Erased:
    """`things` counts what the backup has that stays erased."""

    def __init__(self) -> None:
        self.noted: set[str] = set()
        self.things: Counter[Thing] = Counter()
        self._room_keys: dict[str, str] = {}
        # Keys, and members of indexes.
        self._left_out: set[str] = set()

    @classmethod
    async def find(cls, database: places.Database, entries: Iterable[Entry]) -> "Erased":
        erased, decks = cls(), []
        noted = await database.redis.zrange(database.placed(erasures.KEY), 0, -1)
        erased.noted = {each.decode() for each in noted}
        for entry in entries:
            if entry.key == erasures.KEY:
                erased.noted |= entry.members.keys()
            elif (role := places.role(entry.key)) == "game":
                control = msgspec.json.decode(entry.members["control"][REVISION_LENGTH:])
                erased._room_keys[places.code_in(entry.key)] = control["key"]
            elif role in ("deck", "edition"):
                decks.append(entry.key)
        for key in decks:
            name = key.rpartition(":")[2]
            if erased.noted & {erasures.deck(name), erasures.edition(name)}:
                erased._left_out |= {key, name}
                erased.things["deck"] += 1
        for code, room_key in erased._room_keys.items():
            gone = erasures.game(room_key) in erased.noted
            erased.things["saved game"] += gone
            # What a game that is here lacks was taken from it, perhaps by a release that noted nothing.
            if gone or await database.redis.exists(database.placed(keys.room(code))):
                erased._left_out |= {keys.reports(code), keys.logos(keys.logo_shelf(room_key))}
            if gone:
                erased._left_out.add(keys.room(code))
        return erased

    def without(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        for entry in entries:
            members = {
                name: value for name, value in entry.members.items() if self._keeps(entry, name, value)
            }
            if entry.key.startswith(CATALOGUE):
                members = {name: redacting.listing(value, self.noted) for name, value in members.items()}
            if not members or (entry.key in self._left_out and places.role(entry.key) != "reports"):
                continue
            # The reports of a game that is still here are not restored, but their names count all the same.
            kept, names = redacting.redacted(replace(entry, members=members), self.noted)
            self.things["name"] += names
            if entry.key not in self._left_out:
                yield kept

    def _keeps(self, entry: Entry, member: str, value: bytes) -> bool:
        match places.role(entry.key):
            case "index" if entry.key.startswith(CATALOGUE):
                return not any(version.encode() in value for version in self._left_out)
            case "index":
                return member not in self._left_out
            case "logo":
                return self._unless(erasures.logo(f"{entry.key.rpartition(':')[2]}/{member}"), "logo")
            case "reports":
                room_key, session = self._room_keys.get(places.code_in(entry.key), ""), member.split(":")[-1]
                return self._unless(
                    erasures.report(room_key, int(session)), "report" if member == session else None
                )
        return True

    def _unless(self, erasure: str, thing: Thing | None) -> bool:
        if thing and erasure in self.noted:
            self.things[thing] += 1
        return erasure not in self.noted
