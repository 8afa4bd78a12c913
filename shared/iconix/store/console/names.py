"""Every place that holds a person's name: rooms, saved reports and decks' credits. Erasing from them."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from typing import NamedTuple

from iconix.decks.model.edition import Manifest
from iconix.decks.studio import credits
from iconix.game.hosting import erasing
from iconix.game.state.actions import EraseNames
from iconix.game.text import names
from iconix.store import erasures, keys
from iconix.store.console import rooms as all_rooms
from iconix.store.console.models import Sighting
from iconix.store.decks.administration import Administration
from iconix.store.rooms.commits import Rooms
from iconix.store.saved import reports


class Found(NamedTuple):
    """`erasure` is what to note once it is erased."""

    sighting: Sighting
    erasure: str


def containing(query: str) -> Callable[[str], bool]:
    wanted = names.searchable(query)
    return lambda name: wanted in names.searchable(name)


def same_as(name: str) -> Callable[[str], bool]:
    """Whatever its case and accents, and with the number that a room adds for a namesake."""
    wanted = names.searchable(name)
    return lambda other: (plain := names.searchable(other)) == wanted or names.is_numbered(plain, wanted)


async def find(rooms: Rooms, decks: Administration) -> AsyncGenerator[Found, None]:
    """One room or deck at a time, so that games go on meanwhile."""
    async for outline in all_rooms.outlines(rooms, await all_rooms.all_codes(rooms)):
        async for found in _in_game(rooms, outline.code):
            yield found
    async for deck in decks.every_studio_deck():
        editions = await decks.editions(deck)
        for found in _in_deck(deck.id, deck.content.title, editions, credits.in_deck(deck)):
            yield found
    added = await decks.added.manifests()
    for deck_id, title in {each.id: each.title for each in added}.items():
        for found in _in_deck(deck_id, title, [each for each in added if each.id == deck_id], set()):
            yield found


async def _in_game(rooms: Rooms, code: str) -> AsyncIterator[Found]:
    if not (room := await rooms.load(code)).exists:
        return
    control = room.control
    sessions = {control.session: erasing.names_in_room(room)}
    for about in await reports.listed(rooms, code) if control.saved else []:
        if text := await reports.read(rooms, code, about.summary.session):
            report = await asyncio.to_thread(reports.unpack, text)
            sessions.setdefault(report.session, erasing.names_in_report(report))
    for session, typed in sessions.items():
        for player, name in sorted(typed):
            sighting = Sighting(
                name=name,
                kind="room" if session == control.session else "report",
                title=control.saved.title if control.saved else "",
                room=code,
                session=session,
                player=player,
            )
            yield Found(sighting, erasures.name(control.key, session, player, name))


def _in_deck(deck_id: str, title: str, editions: list[Manifest], artists: set[str]) -> Iterator[Found]:
    for artist in sorted(artists.union(*map(credits.in_edition, editions))):
        sighting = Sighting(name=artist, kind="credit", title=title, deck=deck_id)
        yield Found(sighting, erasures.credit(deck_id, artist))
    for name in sorted({card.name for each in editions for card in each.cards}):
        yield Found(Sighting(name=name, kind="card", title=title, deck=deck_id), "")


async def erase(rooms: Rooms, decks: Administration, found: list[Found]) -> None:
    await all_rooms.note_erased(rooms, [each.erasure for each in found])
    players = defaultdict(list)
    for sighting, _ in found:
        if sighting.kind == "credit":
            await decks.erase_credit(sighting.deck, sighting.name)
        else:
            players[sighting.room, sighting.session, sighting.kind].append(sighting.player)
            await rooms.primaries.redis.ask("HDEL", keys.identity(sighting.player), "menu_name", "name")
    for (code, session, kind), ids in players.items():
        if kind == "room":
            await all_rooms.act(rooms, code, EraseNames(tuple(ids)))
        # Also for the room's own session, which may have become a report since it was read.
        await reports.erase_players(rooms, code, session, ids, by_operator=True)
