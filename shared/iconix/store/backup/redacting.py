"""Taking what was erased out of a backup's games, reports and decks, before any of it reaches Redis."""

import random
import secrets
import time
from collections.abc import Iterable, Set
from itertools import chain

import msgspec
from msgspec.structs import replace

from iconix.decks.model.edition import Manifest, Summary
from iconix.decks.studio import credits
from iconix.decks.studio.state import EDITION, Change
from iconix.errors import StartupError, Unavailable
from iconix.game.decide import decide
from iconix.game.hosting import erasing
from iconix.game.state.actions import NOBODY, Action, EraseNames, RemoveLogo, ReplaceDeck
from iconix.game.state.draft import Draft, Limits
from iconix.game.state.room import Room
from iconix.store import erasures
from iconix.store.backup import places
from iconix.store.backup.archive import Entry
from iconix.store.backup.placing import deck_in
from iconix.store.console.rooms import default_deck
from iconix.store.decks.storage import MANIFEST
from iconix.store.rooms import codec
from iconix.store.saved import reports

Members = dict[str, bytes]


def redacted(entry: Entry, noted: Set[str]) -> tuple[Entry, int]:
    """Also gives how many names it lost. Raises `StartupError` for one that cannot be read."""
    redact = {"game": _game, "reports": _reports, "deck": _studio_deck, "edition": _edition}.get(
        places.role(entry.key) or ""
    )
    try:
        members, names = redact(entry, noted) if redact and noted else (entry.members, 0)
    except (Unavailable, msgspec.DecodeError):
        raise StartupError(
            "Nothing was restored: a game or a deck in the backup is damaged, or a later release's."
        ) from None
    return replace(entry, members=members), names


def listing(summary: bytes, noted: Set[str]) -> bytes:
    """An added deck's entry in the catalogue."""
    deck = msgspec.json.decode(summary, type=Summary)
    erased = _erased_artists(deck.id, deck.artists, noted)
    return msgspec.json.encode(replace(deck, artists=[each for each in deck.artists if each not in erased]))


def _erased_players(room_key: str, session: int, typed: set[erasing.Typed], noted: Set[str]) -> set[str]:
    # A session whose report was deleted may still have been under way in the backup.
    whole = erasures.report(room_key, session) in noted
    return {each[0] for each in typed if whole or erasures.name(room_key, session, *each) in noted}


def _erased_artists(deck_id: str, artists: Iterable[str], noted: Set[str]) -> set[str]:
    return {artist for artist in artists if erasures.credit(deck_id, artist) in noted}


def _game(entry: Entry, noted: Set[str]) -> tuple[Members, int]:
    stored = chain.from_iterable((field.encode(), value) for field, value in entry.members.items())
    room = codec.room(places.code_in(entry.key), list(stored))
    control = room.control
    players = _erased_players(control.key, control.session, erasing.names_in_room(room), noted)
    actions: list[Action] = [EraseNames(tuple(players))] if players else []
    if control.saved and erasures.logo(control.saved.logo) in noted:
        actions.append(RemoveLogo(control.saved.logo))
    for deck in (room.terms.deck, control.deck):
        if erasures.deck(deck.id) in noted or erasures.edition(deck.version) in noted:
            actions.append(ReplaceDeck(deck.id, default_deck()))
    return _after(room, actions, entry.members), len(players)


def _after(room: Room, actions: list[Action], members: Members) -> Members:
    draft = Draft(room, round(time.time() * 1000), Limits(), random.SystemRandom())
    for action in actions:
        decide(draft, NOBODY, action)
    revision = secrets.token_hex(codec.REVISION_LENGTH // 2).encode()
    return {field: value for field, value in members.items() if field not in draft.writes} | {
        field: revision + codec.encode(room, field, record)
        for field, record in draft.writes.items()
        if record is not None
    }


def _reports(entry: Entry, noted: Set[str]) -> tuple[Members, int]:
    members, names = dict(entry.members), 0
    for field in filter(str.isdecimal, entry.members):
        report = reports.unpack(members[field])
        if players := _erased_players(report.key, report.session, erasing.names_in_report(report), noted):
            members |= reports.pack(erasing.report_without(report, players)).fields
            names += len(players)
    return members, names


def _studio_deck(entry: Entry, noted: Set[str]) -> tuple[Members, int]:
    change, members = Change(deck := deck_in(entry), round(time.time() * 1000)), dict(entry.members)

    def editions() -> list[Manifest]:
        return [msgspec.json.decode(v, type=Manifest) for f, v in members.items() if f.startswith(EDITION)]

    artists = credits.in_deck(deck).union(*map(credits.in_edition, editions()))
    for artist in (erased := _erased_artists(deck.id, artists, noted)):
        credits.erase(change, artist, editions())
        members |= change.new_parts | {"record": msgspec.json.encode(deck)}
    return members, len(erased)


def _edition(entry: Entry, noted: Set[str]) -> tuple[Members, int]:
    manifest = msgspec.json.decode(entry.members.get(MANIFEST, b""), type=Manifest)
    for artist in (erased := _erased_artists(manifest.id, credits.in_edition(manifest), noted)):
        manifest = credits.edition_without(manifest, artist)
    return entry.members | ({MANIFEST: msgspec.json.encode(manifest)} if erased else {}), len(erased)
