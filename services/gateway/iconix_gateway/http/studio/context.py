"""What the studio's routes work with, and the checks that come before a change."""

import asyncio
import logging
from urllib.parse import unquote

from fastapi import Request
from redis.asyncio import Redis

from iconix.decks.model.remarks import Say
from iconix.decks.model.text import tidy
from iconix.decks.studio import editing, keys
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import Change, Deck
from iconix.errors import Unavailable
from iconix.settings import Settings
from iconix.store.decks.capacity import Capacity, Gauge
from iconix.store.decks.rates import Rate, Rates
from iconix.store.decks.studio import Allowance, Rule, StudioStore, storage_full
from iconix_gateway.http import client_info
from iconix_gateway.http.studio import metrics
from iconix_gateway.http.studio.endpoints import bearer

log = logging.getLogger(__name__)

# Storage is measured this often while the studio is in use, and while it is not.
_BUSY_SECONDS, _IDLE_SECONDS = 2, 30
# A school of 300, each saving every few seconds for part of the hour.
_CHANGES = Rate(Say.changes, 60_000)
_WRONG_PASSPHRASES = Rate(Say.wrong_passphrases, 100)


class Context:
    def __init__(self, settings: Settings, redis: Redis) -> None:
        self.settings = settings
        self.store = StudioStore(redis)
        self.rates = Rates(redis)
        self.idle_ms = round(settings.deck_idle_days * 86_400_000)
        self._gauge = Gauge(redis, settings)
        self._capacity: Capacity | None = None
        self._asked = False

    async def watch_capacity(self) -> None:
        while True:
            try:
                await self.measure()
            except Unavailable:
                log.debug("deck_storage_not_measured")
            self._asked = False
            for _ in range(_IDLE_SECONDS // _BUSY_SECONDS):
                await asyncio.sleep(_BUSY_SECONDS)
                if self._asked:
                    break

    async def measure(self) -> Capacity:
        self._capacity = capacity = await self._gauge.measure()
        metrics.STORED.set(capacity.used)
        metrics.BUDGET.set(capacity.budget)
        metrics.DECKS.set(capacity.studio_decks)
        return capacity

    async def capacity(self) -> Capacity:
        """As last measured. The commit holds the budget against the total as it is then."""
        self._asked = True
        return self._capacity or await self.measure()

    def address(self, request: Request) -> str:
        return client_info.address(self.settings, request.scope)

    def require_open(self) -> None:
        if not self.settings.studio:
            raise Refused("studio_off", "This server's operator has turned the deck studio off.")

    async def require_room(self, cost: int) -> None:
        """So that a large upload is refused before its work, rather than part of the way through."""
        budget = (await self.capacity()).allowance("").budget
        if (await self.store.usage())[1] + cost > budget:
            raise storage_full()

    async def require_passphrase(self, request: Request) -> None:
        if not (wanted := self.settings.studio_passphrase):
            return
        # Giving none is no guess, and the page gives none while it previews a list.
        if given := unquote(request.headers.get("x-passphrase", "")):
            address = self.address(request)
            # Past the limit the right one is refused too, or guessing would still learn something.
            await self.rates.spend(_WRONG_PASSPHRASES, address)
            if keys.matches(tidy(given), keys.hashed(tidy(wanted))):
                await self.rates.refund(_WRONG_PASSPHRASES, address)
                return
        raise Refused("passphrase", "Making a deck here needs the passphrase: ask whoever runs the server.")

    async def admit_maker(self, request: Request) -> None:
        self.require_open()
        await self.require_passphrase(request)
        await self.rates.spend(Rate(Say.new_decks, self.settings.decks_per_address), self.address(request))

    async def allowance(self, request: Request) -> Allowance:
        return (await self.capacity()).allowance(self.address(request))

    async def admit_change(self, request: Request) -> None:
        self.require_open()
        await self.rates.spend(_CHANGES, self.address(request))

    async def admit_owner(self, request: Request) -> Deck:
        await self.admit_change(request)
        return await self.owned(request)

    async def change(self, request: Request, rule: Rule) -> Deck:
        """For a rule that checks the asker's key itself. It counts as a use of the deck."""

        def used(change: Change) -> None:
            rule(change)
            editing.use(change, self.idle_ms)

        return await self.store.change(request.path_params["deck"], used, await self.allowance(request))

    async def as_owner(self, request: Request, rule: Rule = lambda _: None) -> Deck:
        def owned(change: Change) -> None:
            editing.require_owner(change.deck, bearer(request))
            rule(change)

        return await self.change(request, owned)

    async def owned(self, request: Request) -> Deck:
        """Only reads, so it works when Redis is full."""
        deck = await self.store.read(request.path_params["deck"])
        editing.require_owner(deck, bearer(request))
        return deck
