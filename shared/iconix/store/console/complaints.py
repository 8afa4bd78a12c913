"""The queue of players' complaints, each with the evidence that its sender saw.

    iconix:console:complaints   hash: a complaint by its id
    iconix:console:logos        hash: a copy of each logo complained of, which its host could replace

A deck's evidence is its editions, which a complaint holds as a room does.
"""

import contextlib
from collections import Counter
from collections.abc import Callable
from hashlib import blake2b

import msgspec
from msgspec.structs import replace
from redis.asyncio import Redis

from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import EDITION, Deck
from iconix.store.console.addresses import now
from iconix.store.console.models import OpenComplaint
from iconix.store.decks.asking import Asker
from iconix.store.decks.editions import StudioEditions
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.studio import StudioStore

MOST = 500
MOST_OF_ONE_THING = 10
KEPT_DAYS = 30
_KEPT_MS = KEPT_DAYS * 86_400_000
_MOST_EDITIONS = 10
_MOST_LOGOS = 10
_QUEUE, _LOGOS = "iconix:console:complaints", "iconix:console:logos"


def _crowded_out(others: list[OpenComplaint], new: OpenComplaint) -> list[OpenComplaint]:
    """`others` are oldest first. A full queue loses one from the address that has sent the most."""
    alike = [each for each in others if each.about == new.about]
    if len(alike) >= MOST_OF_ONE_THING:
        return alike[:1]
    if len(others) >= MOST:
        [(busiest, _)] = Counter(each.sender for each in others).most_common(1)
        return [each for each in others if each.sender == busiest][:1]
    return []


class Complaints:
    """Methods raise `Unavailable` when Redis fails."""

    def __init__(self, redis: Redis, pictures: PictureStore) -> None:
        self._ask = Asker(redis)
        self._studio = StudioStore(redis, pictures)
        self._editions = StudioEditions(redis, pictures)

    async def listed(self) -> list[OpenComplaint]:
        """Oldest first."""
        stored = [
            msgspec.json.decode(each, type=OpenComplaint) for each in await self._ask.one("HVALS", _QUEUE)
        ]
        lapsed = [each for each in stored if each.at < now() - _KEPT_MS]
        kept = sorted((each for each in stored if each not in lapsed), key=lambda each: each.at)
        await self._drop(lapsed, kept)
        return kept

    async def add(self, sent: OpenComplaint, logo: bytes | None = None) -> OpenComplaint:
        """An address has one complaint about a thing, so one player cannot push out the others'."""
        named = blake2b(" ".join([*sent.about, sent.sender]).encode(), digest_size=8).hexdigest()
        new, queue = replace(sent, id=named, at=sent.at or now()), await self.listed()
        for earlier in queue:
            if earlier.id == new.id:
                new.versions = [*dict.fromkeys(new.versions + earlier.versions)][:_MOST_EDITIONS]
        others = [each for each in queue if each.id != new.id]
        dropped = _crowded_out(others, new)
        await self._drop(dropped, [each for each in others if each not in dropped])
        await self._put(_QUEUE, new.id, msgspec.json.encode(new))
        if logo and await self._ask.one("HLEN", _LOGOS) < _MOST_LOGOS:
            await self._put(_LOGOS, new.logo, logo)
        return new

    async def hold_editions(self, deck: Deck, seen: str = "") -> list[str]:
        """Keeps the edition that was seen. If that is not known, it could be any that the deck has."""
        stored = [name.removeprefix(EDITION) for name in deck.parts if name.startswith(EDITION)]
        seen_ones = [version for version in stored if seen.startswith(version)]
        versions = (seen_ones or stored)[:_MOST_EDITIONS]
        for version in versions:
            await self._editions.keep(version, _KEPT_MS / 1000)
        return versions

    async def adopt(self, deck: Deck) -> None:
        """Release 88b4819 kept a deck's complaints in its record. They get their full time from now."""
        if deck.complaints:
            versions = await self.hold_editions(deck)
            about = OpenComplaint(
                kind="deck", reason="other", deck=deck.id, title=deck.content.title, versions=versions
            )
            for old in deck.complaints:
                await self.add(replace(about, reason=old.reason, note=old.note, sender=old.by))
            with contextlib.suppress(Refused):
                await self._studio.change(deck.id, lambda change: change.deck.complaints.clear())

    async def logo(self, logo_id: str) -> bytes | None:
        body: bytes | None = await self._ask.one("HGET", _LOGOS, logo_id)
        return body

    async def close(self, which: Callable[[OpenComplaint], bool]) -> list[OpenComplaint]:
        queue = await self.listed()
        closed = [each for each in queue if which(each)]
        await self._drop(closed, [each for each in queue if not which(each)])
        return closed

    async def erase_names(self, which: Callable[[str], bool]) -> None:
        """A complaint about such a name is dealt with, and any other loses it."""
        await self.close(lambda each: each.kind == "name" and any(map(which, each.names)))
        for each in await self.listed():
            if (names := [name for name in each.names if not which(name)]) != each.names:
                await self._put(_QUEUE, each.id, msgspec.json.encode(replace(each, names=names)))

    async def _put(self, key: str, field: str, value: bytes) -> None:
        await self._ask.together(("HSET", key, field, value), ("PEXPIRE", key, _KEPT_MS))

    async def _drop(self, dropped: list[OpenComplaint], kept: list[OpenComplaint]) -> None:
        if dropped:
            await self._ask.one("HDEL", _QUEUE, *(each.id for each in dropped))
        if logos := {each.logo for each in dropped} - {each.logo for each in kept} - {""}:
            await self._ask.one("HDEL", _LOGOS, *logos)
