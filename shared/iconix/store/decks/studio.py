"""Studio decks in Redis. A change is decided on a copy, and committed only if the deck is still as read.

    iconix:{studio}:1:deck:ID       hash: `record`, `stamp` (new with each commit) and the parts; expires
    iconix:{studio}:1:costs         hash: each deck's cost in bytes, and their `total`
    iconix:{studio}:1:due           sorted set: when something in each deck next lapses
    iconix:{studio}:1:makers        hash: each deck's maker, and what it adds to their holdings
    iconix:{studio}:1:held          hash: each maker's bytes in Redis and `outside`, and all that is `outside`

The indexes expire after the last deck. All share a hash tag, because a deck and the totals change in one
step: that is what holds the budget.
"""

import asyncio
import logging
import random
import secrets
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import msgspec
from redis.asyncio import Redis

from iconix.decks.model.remarks import Say, megabytes
from iconix.decks.studio import keys, upkeep
from iconix.decks.studio.refusals import Refused, no_such_deck
from iconix.decks.studio.state import LATEST_FORMAT, Change, Deck
from iconix.errors import Unavailable
from iconix.store import erasures
from iconix.store.decks.asking import Asker, for_lack_of_memory
from iconix.store.decks.pictures import PictureStore, is_picture, path_in

log = logging.getLogger(__name__)

PREFIX = "iconix:{studio}:1:"
DECK, COSTS, DUE = PREFIX + "deck:", PREFIX + "costs", PREFIX + "due"
MAKERS, HELD = PREFIX + "makers", PREFIX + "held"
_COMMIT = (Path(__file__).parent / "lua" / "studio.lua").read_text("utf-8")
_ATTEMPTS = 12
# How long a change may wait for others to the same deck.
_PATIENCE = 10.0
_LAPSED_AT_ONCE = 200

Rule = Callable[[Change], None]


@dataclass(frozen=True)
class Allowance:
    """Who asks for a change, and how many bytes all studio decks may take of Redis and of the picture store.

    With `shares`, the decks of one address may take no more than they leave free.
    """

    address: str
    budget: int
    picture_budget: int
    shares: bool = True


class _Format(msgspec.Struct):
    format: int


def storage_full() -> Refused:
    text = "This server's storage for decks is full. Your deck is as it was: export it, or tell the operator."
    return Refused("storage_full", text)


class StudioStore:
    """Methods raise `Unavailable` when Redis fails, and `Refused` for a deck that is not there."""

    def __init__(self, redis: Redis, pictures: PictureStore) -> None:
        self.pictures = pictures
        self._ask = Asker(redis)
        self._turns: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self._passed_over = 0

    async def create(self, edit_key: str, idle_ms: int, rule: Rule, allowance: Allowance) -> Deck:
        now = _ms(await self._ask.one("TIME"))
        deck = Deck(
            id=keys.new_id(), key_hash=keys.hashed(edit_key), idle_ms=idle_ms, expires_at=now + idle_ms
        )
        deck.uploader = keys.address_tag(allowance.address)
        change = Change(deck, now)
        rule(change)
        await self._commit(deck.id, b"", change, set(), allowance)
        return deck

    async def read(self, deck_id: str) -> Deck:
        change, *_ = await self._load(deck_id)
        if change is None:
            raise no_such_deck()
        upkeep.lapse(change)
        return change.deck

    async def change(self, deck_id: str, rule: Rule, allowance: Allowance | None = None) -> Deck:
        """With no allowance, the rule must be one that adds nothing to the deck's cost."""
        try:
            # Changes to one deck take turns here, so that only other processes can make one start again.
            async with asyncio.timeout(_PATIENCE), self._turns.setdefault(deck_id, asyncio.Lock()):
                for attempt in range(_ATTEMPTS):
                    if deck := await self._attempt(deck_id, rule, allowance):
                        return deck
                    await asyncio.sleep(random.uniform(0, 0.01 * (attempt + 1)))
        except TimeoutError:
            pass
        raise Unavailable

    async def part(self, deck_id: str, name: str) -> bytes | None:
        return await self.pictures.read(await self._ask.one("HGET", DECK + deck_id, name))

    async def costs(self) -> dict[str, int]:
        costs = await self._ask.one("HGETALL", COSTS)
        return {deck_id.decode(): int(cost) for deck_id, cost in costs.items() if deck_id != b"total"}

    async def usage(self) -> tuple[int, int]:
        """How many decks there are, and their cost."""
        fields, total = await self._ask.together(("HLEN", COSTS), ("HGET", COSTS, "total"))
        return max(0, fields - 1), int(total or 0)

    async def usage_outside(self) -> int:
        return int(await self._ask.one("HGET", HELD, "outside") or 0)

    async def adopt(self, deck: Deck, parts_key: str, values: dict[str, bytes]) -> None:
        """Makes a deck of a hash that has these parts, and lists it in the same step, unless there is one."""
        for name, part in deck.parts.items():
            part.outside = bool(path_in(values.get(name)))
        await self._run(deck.id, b"", deck, None, [0], parts_key)

    async def clear_lapsed(self) -> None:
        """Gives back to the budget what has lapsed in decks that nobody is changing."""
        now = _ms(await self._ask.one("TIME"))
        # Those passed over last time are still first in line, and must not crowd out the rest.
        most, self._passed_over = _LAPSED_AT_ONCE + self._passed_over, 0
        for due in await self._ask.one("ZRANGEBYSCORE", DUE, 0, now, "LIMIT", 0, most):
            try:
                await self._clear(due.decode())
            except Unavailable:
                self._passed_over += 1
                log.debug("deck_not_swept", extra={"deck": due.decode()[:8]})

    async def _clear(self, deck_id: str) -> None:
        try:
            await self.change(deck_id, lambda _: None, None)
        except Refused:
            # Its key has expired, and only its cost is left.
            await self._run(deck_id, b"", None, None, [0])
            await self.pictures.sweep_soon("studio", deck_id)

    async def _attempt(self, deck_id: str, rule: Rule, allowance: Allowance | None) -> Deck | None:
        change, stamp, record = await self._load(deck_id)
        if change is None:
            raise no_such_deck()
        stored = set(change.deck.parts)
        upkeep.lapse(change)
        was_gone = change.deck.gone
        rule(change)
        upkeep.drop_unneeded(change)
        unchanged = msgspec.json.encode(change.deck) == record and not change.new_parts
        done = unchanged or await self._commit(deck_id, stamp, change, stored, allowance)
        if done and change.deck.gone and not was_gone:
            await self._note_deleted(deck_id)
        return change.deck if done else None

    async def _note_deleted(self, deck_id: str) -> None:
        """After the deletion, which a full Redis must not refuse."""
        try:
            await erasures.note(self._ask.one, [erasures.deck(deck_id)])
        except Unavailable:
            log.warning("erasure_not_noted", extra={"deck": deck_id[:8]})

    async def _load(self, deck_id: str) -> tuple[Change | None, bytes, bytes]:
        if not keys.DECK_ID.fullmatch(deck_id):
            return None, b"", b""
        (stamp, record), time = await self._ask.together(
            ("HMGET", DECK + deck_id, "stamp", "record"), ("TIME",)
        )
        if record is None:
            return None, b"", b""
        try:
            if (found := msgspec.json.decode(record, type=_Format).format) > LATEST_FORMAT:
                log.warning("deck_of_later_format", extra={"format": found})
                raise Unavailable
            return Change(msgspec.json.decode(record, type=Deck), _ms(time)), stamp, record
        except ValueError as error:
            log.debug("deck_unreadable", extra={"deck": deck_id[:8]})
            raise Unavailable from error

    async def _commit(
        self, deck_id: str, stamp: bytes, change: Change, stored: set[str], allowance: Allowance | None
    ) -> bool:
        deck = change.deck
        dropped = stored - deck.parts.keys()
        new = {name: body for name, body in change.new_parts.items() if name in deck.parts}
        async with self.pictures.writing("studio", deck_id, new) as values:
            parts: list[str | bytes | int] = [len(dropped), *dropped]
            for name, value in values.items():
                deck.parts[name].outside = bool(path_in(value))
                parts += [name, value]
            outcome = await self._run(
                deck_id, stamp, None if upkeep.is_over(deck) else deck, allowance, parts
            )
        if any(map(is_picture, dropped)) or (outcome != b"done" and values != new):
            await self.pictures.sweep_soon("studio", deck_id)
        return _committed(outcome)

    async def _run(
        self,
        deck_id: str,
        stamp: bytes,
        deck: Deck | None,
        allowance: Allowance | None,
        parts: list[str | bytes | int],
        *parts_key: str,
    ) -> bytes | int:
        """With no `deck`, it deletes."""
        names = (DECK + deck_id, COSTS, DUE, MAKERS, HELD, *parts_key)
        state: list[str | bytes | int] = ["", "", 0, 0]
        checks: list[str | int] = [0, 0, "nothing"]
        times = [0, 0]
        if allowance:
            checks = [allowance.budget, allowance.picture_budget, "shares" if allowance.shares else "budgets"]
        if deck:
            # A deck of an earlier release names no maker, and counts for whoever next changes it.
            maker = deck.uploader or (keys.address_tag(allowance.address) if allowance else "")
            state = [msgspec.json.encode(deck), maker, upkeep.cost(deck), upkeep.cost_outside(deck)]
            times = [upkeep.next_lapse(deck), upkeep.last_needed(deck)]
        arguments = (deck_id, stamp, secrets.token_hex(8), *state, *checks, *times, *parts)
        try:
            outcome: bytes | int = await self._ask.one("EVAL", _COMMIT, len(names), *names, *arguments)
        except Unavailable as error:
            if allowance and for_lack_of_memory(error):
                return b"full"
            raise
        return outcome


def _committed(outcome: bytes | int) -> bool:
    if outcome == b"full":
        raise storage_full()
    if isinstance(outcome, int):
        raise Refused("address_limit", Say.share_limit(most=megabytes(outcome)), limit=outcome)
    return outcome == b"done"


def _ms(time: tuple[int, int]) -> int:
    seconds, microseconds = time
    return seconds * 1000 + microseconds // 1000
