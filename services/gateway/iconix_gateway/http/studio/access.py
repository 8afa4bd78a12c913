"""Who may do what in the studio, as dependencies of its routes."""

import functools
import re
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Header, Request

from iconix.decks.model.remarks import Say
from iconix.decks.studio import editing, keys, open_call, views
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import Change, Deck
from iconix.store.decks.rates import Rate
from iconix.store.decks.studio import Rule
from iconix_gateway.http.api.dependencies import Address, Key, the
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.uploading import Check, is_short_list

InStudio = Annotated[Context, the(Context)]
Text = Annotated[str, Header()]

# A school of 300, each saving every few seconds for part of the hour.
_CHANGES = Rate(Say.changes, 60_000)
_COMPLAINTS = Rate(Say.complaints, 60)
_WRONG_PASSPHRASES = Rate(Say.wrong_passphrases, 100)
_ARTIST = re.compile(r"[\w-]{16,64}", re.ASCII)


async def _open(studio: InStudio) -> None:
    if not studio.settings.studio:
        raise Refused("studio_off", "This server's operator has turned the deck studio off.")


async def _require_passphrase(studio: Context, address: str, sent: str) -> None:
    await _require_one(
        studio, address, sent, studio.settings.studio_passphrase, studio.settings.staff_passphrase
    )


async def _staff(studio: InStudio, address: Address, x_passphrase: Text = "") -> None:
    await _require_one(studio, address, x_passphrase, studio.settings.staff_passphrase)


async def _require_one(studio: Context, address: str, sent: str, *passphrases: str | None) -> None:
    if not any(passphrases):
        return
    # Giving none is no guess, and the page gives none while it previews a list.
    if given := unquote(sent):
        # Past the limit the right one is refused too, or guessing would still learn something.
        await studio.rates.spend(_WRONG_PASSPHRASES, address)
        if any(keys.is_passphrase(given, wanted) for wanted in passphrases if wanted):
            await studio.rates.refund(_WRONG_PASSPHRASES, address)
            return
    raise Refused("passphrase", "On this server that needs the passphrase: ask whoever runs the server.")


async def _new_deck(studio: InStudio, address: Address, x_passphrase: Text = "") -> None:
    await _open(studio)
    await _require_passphrase(studio, address, x_passphrase)
    await studio.rates.spend(Rate(Say.new_decks, studio.settings.decks_per_address), address)


async def _keyless_list(
    request: Request, studio: InStudio, address: Address, x_passphrase: Text = ""
) -> Check | None:
    """Short text needs no passphrase, but a short workbook may unpack to a lot. Gives the check put off."""
    await _open(studio)
    check = functools.partial(_require_passphrase, studio, address, x_passphrase)
    if is_short_list(request):
        return check
    await check()
    return None


async def _change(studio: InStudio, address: Address) -> None:
    await _open(studio)
    await studio.rates.spend(_CHANGES, address)


async def _complaint(studio: InStudio, address: Address) -> None:
    await studio.rates.spend(_COMPLAINTS, address)


async def _signed(x_artist: Text = "") -> None:
    if not _ARTIST.fullmatch(x_artist):
        raise Refused("bad_request", "X-Artist must be the artist's own secret: 16 to 64 letters and digits.")


# For a route's `dependencies`.
OPEN = Depends(_open)
NEW_DECK = Depends(_new_deck)
KEYLESS_LIST = Depends(_keyless_list)
CHANGE = Depends(_change)
COMPLAINT = Depends(_complaint)
STAFF = Depends(_staff)
SIGNED = Depends(_signed)


@dataclass(frozen=True)
class Owner:
    """Someone with the edit key of `deck`, which is as it was when they were admitted."""

    studio: Context
    deck: Deck
    key: str
    address: str

    async def change(self, rule: Rule) -> views.Owned:
        def owned(change: Change) -> None:
            editing.require_owner(change.deck, self.key)
            rule(change)

        return views.owned(await self.studio.change(self.deck.id, self.address, owned), self.key)


@dataclass(frozen=True)
class Artist:
    """Someone with the key of `deck`'s open call. `secret` is their own, and holds their claims."""

    studio: Context
    deck: Deck
    key: str
    address: str
    secret: str

    async def change(self, rule: Rule) -> views.Wall:
        def invited(change: Change) -> None:
            open_call.require_contributor(change.deck, self.key)
            rule(change)

        return views.wall(await self.studio.change(self.deck.id, self.address, invited), self.secret)


async def _owner(studio: InStudio, deck: str, key: Key, address: Address) -> Owner:
    """Only reads, so it works when Redis is full."""
    found = await studio.store.read(deck)
    editing.require_owner(found, key)
    return Owner(studio, found, key, address)


async def _artist(studio: InStudio, deck: str, key: Key, address: Address, x_artist: Text = "") -> Artist:
    found = await studio.store.read(deck)
    open_call.require_contributor(found, key)
    return Artist(studio, found, key, address, x_artist)


AsOwner = Annotated[Owner, Depends(_owner)]
AsArtist = Annotated[Artist, Depends(_artist)]
