"""Every room of a server, awake or saved, and what an operator does to one. No SCAN is needed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence

from iconix.decks.reading import shipped
from iconix.decks.studio.refusals import Refused
from iconix.errors import Unavailable
from iconix.game.decide import decide
from iconix.game.queries import beat
from iconix.game.state.actions import NOBODY, Action, Close, RemoveLogo, ReplaceDeck
from iconix.game.state.room import Room
from iconix.game.text import codes, names
from iconix.protocol.room_settings import RoomSettings
from iconix.protocol.shapes import DeckRef
from iconix.store import erasures, keys
from iconix.store.console import addresses
from iconix.store.console.models import RoomDetails, RoomEntry, Seated
from iconix.store.rooms import codec, effects
from iconix.store.rooms.commits import Committed, Rooms
from iconix.store.saved import logos, upkeep

log = logging.getLogger(__name__)

_OUTLINE = ("control", "calls", "roster", "deal")
_AT_ONCE = 100
_ATTEMPTS = 20
_SEATS_SHOWN = 200


async def awake_codes(rooms: Rooms) -> list[str]:
    redis, partitions = rooms.primaries.redis, rooms.primaries.partitions
    indexes = [each.tag + keys.phase(phase) for each in partitions for phase in effects.PHASES]
    found = await asyncio.gather(*(redis.ask("SMEMBERS", index) for index in indexes))
    return [code.decode() for members in found for code in members]


async def all_codes(rooms: Rooms) -> list[str]:
    saved = await rooms.primaries.redis.ask("ZRANGE", keys.SAVED_ENDS, 0, -1)
    return sorted({*await awake_codes(rooms), *(code.decode() for code in saved)})


async def outlines(rooms: Rooms, wanted: Sequence[str]) -> AsyncIterator[Room]:
    """Those that exist, without their members."""
    for start in range(0, len(wanted), _AT_ONCE):
        batch = wanted[start : start + _AT_ONCE]
        asking = (rooms.primaries.redis.ask("HMGET", rooms.key(code), *_OUTLINE) for code in batch)
        for code, stored in zip(batch, await asyncio.gather(*asking), strict=True):
            try:
                room = codec.part(code, _OUTLINE, stored)
            except Unavailable:
                log.debug("room_unreadable")
                continue
            if room.exists:
                yield room


def entry(room: Room) -> RoomEntry:
    control = room.control
    return RoomEntry(
        code=room.code,
        title=control.saved.title if control.saved else "",
        phase=beat.phase(control, room.calls),
        deck=control.deck.id,
        players=room.roster.seated,
        watchers=room.roster.watching,
        saved=control.saved is not None,
        asleep=control.asleep,
        public=control.public,
        logo=control.saved.logo if control.saved else "",
    )


async def find(rooms: Rooms, typed: str) -> Room:
    if (code := codes.read(typed)) and (room := await rooms.load(code)).exists:
        return room
    raise Refused("not_found", "No room has that code. It may have ended.")


async def details(rooms: Rooms, typed: str) -> RoomDetails:
    room = await find(rooms, typed)
    host, people = room.control.host, [seat for seat in room.seats() if not seat.bot]
    shown = sorted(people, key=lambda seat: (seat.id != host, seat.number))[:_SEATS_SHOWN]
    tags = await asyncio.gather(*(addresses.of_player(rooms.primaries, seat.id) for seat in shown))
    seats = [
        Seated(
            id=seat.id,
            name=seat.name,
            typed=seat.name != names.default(seat.id),
            host=seat.id == host,
            address=tag,
        )
        for seat, tag in zip(shown, tags, strict=True)
    ]
    return RoomDetails(room=entry(room), seats=seats)


async def act(rooms: Rooms, code: str, action: Action) -> None:
    """On the room as it is now, if it is still there."""
    for _ in range(_ATTEMPTS):
        if not (room := await rooms.load(code)).exists:
            return
        decide(draft := rooms.draft(room), NOBODY, action)
        # A change renews the room's expiry, and its upkeep that of what it needs.
        also = [] if draft.ended else upkeep.soon(rooms, code)
        if isinstance(await rooms.commit(draft, also=also), Committed):
            return
    raise Unavailable


async def note_erased(rooms: Rooms, erased: Sequence[str], *, by_operator: bool = True) -> None:
    await erasures.note(rooms.primaries.redis.ask, erased, rooms.primaries.home.tag, by_operator=by_operator)


async def end(rooms: Rooms, room: Room) -> None:
    """A saved game goes with its reports and logo."""
    await act(rooms, room.code, Close())
    if room.control.saved:
        await note_erased(rooms, [erasures.game(room.control.key)])


async def remove_logo(rooms: Rooms, logo: str) -> None:
    """From every room that shows it: a host can name another game's."""
    await note_erased(rooms, [erasures.logo(logo)])
    await logos.remove(rooms, logo)
    async for room in outlines(rooms, await all_codes(rooms)):
        if room.control.saved and room.control.saved.logo == logo:
            await act(rooms, room.code, RemoveLogo(logo))


def default_deck() -> DeckRef:
    deck = shipped.summaries()[RoomSettings().deck]
    return DeckRef(id=deck.id, version=deck.version, size=deck.size)


async def replace_deck(rooms: Rooms, gone: str) -> None:
    async for room in outlines(rooms, await all_codes(rooms)):
        # A built-in deck may have the same id.
        decks = (room.control.deck, room.terms.deck)
        if any(each.id == gone and not shipped.id_in(each.version) for each in decks):
            await act(rooms, room.code, ReplaceDeck(gone, default_deck()))
