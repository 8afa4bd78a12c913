"""One room in memory, with a clock that tests turn. It speaks the wire's names and plain dicts."""

from itertools import product
from random import Random

import msgspec
import pytest

from iconix.game import timers
from iconix.game.decide import decide
from iconix.game.state.actions import NOBODY, Actor, Adjust, Drop, Fire, Open, Return
from iconix.game.state.draft import Draft, Limits
from iconix.game.state.marks import MARKS
from iconix.game.state.room import Room
from iconix.game.views import people, snapshot
from iconix.protocol import commands
from iconix.protocol.refusals import REASONS, Refusal
from iconix.protocol.shapes import BALL_DECKS, DeckRef

CODE = "CFGHJK"
HOST = "host"
GRACE = 120_000
CELLS = [(row, col) for row in range(4) for col in range(4)]
DECKS = {
    **{name: DeckRef(id=name, version=name, size=size, balls=True) for name, size in BALL_DECKS.items()},
    "words": DeckRef(id="words", version="w"),
    **{f"of{size}": DeckRef(id=f"of{size}", version=f"v{size}", size=size) for size in range(9, 201)},
}


def plain(message):
    return msgspec.json.decode(msgspec.json.encode(message))


class Table:
    """A player's id is also the name that they typed. `heard` holds (time, receiver, event, payload)."""

    def __init__(self, *guests, seed=0, limits=None, opening=None, **settings):
        self.room = Room(CODE)
        self.limits = limits or Limits()
        self.random = Random(seed)
        self.now = 1_000_000
        self.timers = {}
        self.heard = []
        self._stamps = {}
        self.act(self.actor(HOST), opening or action("createGame", **settings))
        for guest in guests:
            self.join(guest)

    @classmethod
    def playing(cls, *guests, **options):
        table = cls(*guests, **{"callSpeed": 0} | options)
        table.host("startGame", force=True)
        return table

    def actor(self, who):
        return Actor(who, who, self._stamps.get(who, 1), "gateway")

    def draft(self):
        return Draft(self.room, self.now, self.limits, self.random)

    def act(self, actor, action):
        draft = self.draft()
        try:
            reply = decide(draft, actor, action)
        except Refusal:
            assert (draft.writes, draft.notes, draft.ended) == ({}, [], False)
            raise
        self.commit(draft)
        return plain(reply)

    def commit(self, draft):
        assert all(
            field.startswith(MARKS) and not draft.writes[field] for field in draft.writes.keys() - draft.reads
        )
        moved = timers.changes(draft)
        for field, record in draft.writes.items():
            self.room.set(field, record)
        self.timers = {name: due for name, due in (self.timers | moved).items() if due is not None}
        for to, what in draft.notes:
            event, payload = (what, None) if isinstance(what, str) else (what.wire, plain(what))
            self.heard.append((self.now, to, event, payload))
        if draft.ended:
            self.room = Room(CODE)
        if self.room.roster.known < 30:
            needed = {
                name: timers.due(self.room, name, self.limits.grace_ms) for name in timers.names(self.room)
            }
            assert self.timers == {name: due for name, due in needed.items() if due is not None}

    def do(self, who, event, **fields):
        return self.act(self.actor(who), action(event, **fields))

    def host(self, event, **fields):
        return self.do(self.room.control.host, event, **fields)

    def refusal(self, who, event, **fields):
        return REASONS[self.reason(who, event, **fields)][0]

    def reason(self, who, event, **fields):
        with pytest.raises(Refusal) as caught:
            self.do(who, event, **fields)
        return caught.value.reason

    def join(self, who, **fields):
        return self.do(who, "joinGame", lobbyCode=CODE, **fields)

    def drop(self, who):
        self.act(self.actor(who), Drop())

    def reconnect(self, who):
        self._stamps[who] = self._stamps.get(who, 1) + 1
        self.act(self.actor(who), Return())

    def wait(self, ms, *, lateness=0):
        """Let time pass, with a caller that fires each timer `lateness` after it is due."""
        end = self.now + ms
        while self.timers and min(self.timers.values()) + lateness <= end:
            name = min(self.timers, key=self.timers.get)
            due = self.timers[name]
            self.now = max(self.now, due + lateness)
            before = len(self.heard)
            self.act(NOBODY, Fire(name))
            assert self.timers.get(name) != due or len(self.heard) > before, f"{name} would fire for ever"
        self.now = end

    def view(self, who=HOST):
        listing = people.roster(self.room, self.now, self.limits.grace_ms)
        return plain(snapshot.state(self.room, who, self.now, self.limits.grace_ms, listing))

    def events(self, event):
        return [payload for _, _, name, payload in self.heard if name == event]

    def times(self, event):
        return [time for time, _, name, _ in self.heard if name == event]

    def call(self, count=1):
        for _ in range(count):
            self.host("callNext")

    def mark(self, who, cells=None, **fields):
        layout = self.room.control.layout
        for row, col in product(range(layout.rows), range(layout.side)) if cells is None else cells:
            self.do(who, "markNumber", row=row, col=col, toggle=True, **fields)

    def all_but_claimed(self, *players):
        """All calls but one and full cards: each of `players` has a row, and the deck has not run out."""
        self.call(self.room.control.deck.size - 1 - self.room.calls.count)
        for player in players:
            self.mark(player)
        return self

    def win(self, *players):
        self.all_but_claimed(*players)
        return [self.do(player, "callBingo") for player in players]

    def told(self, who, event):
        """The payloads of such events that were for `who` alone."""
        return [payload for _, to, name, payload in self.heard if (to, name) == (who, event)]


def action(event, **fields):
    command = msgspec.convert(fields, commands.COMMANDS[event])
    if isinstance(command, commands.Configure):
        deck = DECKS.get(command.deck) or DeckRef(
            id=command.deck or "loteria", version=command.deck or "loteria"
        )
        if isinstance(command, commands.Create):
            return Open(command, deck, f"https://bingo.example/#code={CODE}")
        return Adjust(command, deck if command.deck else None)
    return command
