"""The rules a second time, written from their description and as simply as possible.

It has no timers, records or guards: time passes in ticks, and every wait is a counter.
"""

from collections import Counter
from dataclasses import dataclass, field

from tests.support.commands import HOST_ONLY, MODERATORS_TOO, PHASES
from tests.support.shapes import DRAWN, wins

TICK = 500
FIXED_IN_A_ROUND = ("pattern", "stages", "hostPlays", "places", "callOrder", "matchRounds")
MATCH_GOALS = [
    ["row", "column", "diagonal"],
    ["square"],
    ["row"],
    ["corners", "center", "diagonal"],
    ["column"],
]
PICKING_HOST_GRACE = 6 * 3_600_000


class Refused(Exception):
    pass


def require(condition, code):
    if not condition:
        raise Refused(code)


@dataclass
class Seat:
    ready: bool = False
    away: int | None = None


@dataclass
class Model:
    """`cards` and `called` are chance, so the test copies them from the game; `calls` is the model's own.

    `known` are those whose seat the room remembers, and `dealt` those of them at the last deal. `owed` lost
    a seat that they had not given up. `claims` maps a stage and a player to a place and its patterns.
    """

    host: str | None
    settings: dict
    limits: tuple
    seats: dict = field(default_factory=dict)
    watchers: set = field(default_factory=set)
    banned: dict = field(default_factory=dict)
    moderators: set = field(default_factory=set)
    known: set = field(default_factory=set)
    dealt: set = field(default_factory=set)
    owed: set = field(default_factory=set)
    points: Counter = field(default_factory=Counter)
    owner: str | None = None
    maker: str | None = None
    waiting: set = field(default_factory=set)
    asleep: bool = False
    gone: bool = False
    stage: str = "lobby"
    round: int = 0
    sitting_out: str | None = None
    paused: bool = False
    elapsed: int = 0
    tie: int | None = None
    calls: int = 0
    asking: bool = False
    goal: int = 1
    place: int = 1
    claims: dict = field(default_factory=dict)
    marks: dict = field(default_factory=dict)
    cards: dict = field(default_factory=dict)
    called: list = field(default_factory=list)
    picked: bool = False
    goals: list = field(default_factory=list)
    # The cells that each claim won with, and how many rounds of the match are over.
    covered: dict = field(default_factory=dict)
    match_played: int = 0
    # The places that the round was dealt with.
    places: int = 1

    @property
    def phase(self):
        return "paused" if self.stage == "playing" and self.paused and self.tie is None else self.stage

    @property
    def interval(self):
        speed = self.settings["callSpeed"]
        if self.asking:
            return self.settings["answerAfterMs"]
        if self.picked:
            return 0
        return max(speed, 5000) if self.calls == 54 else speed

    @property
    def decided(self):
        """Stage, place, player and patterns."""
        won = [(goal, place, who, how) for (goal, who), (place, how) in self.claims.items()]
        return [win for win in won if win[:2] < (self.goal, self.place)]

    def do(self, who, event, fields):
        """Apply a command, or raise `Refused` with the code that must answer it."""
        if event in ("joinGame", "watchGame"):
            return self._enter(who, seated=event == "joinGame", moderates="moderatorKey" in fields)
        if event == "openRoom":
            return self._open(who)
        moderates = who in self.moderators and who in self.seats.keys() | self.watchers
        as_watcher = who in self.watchers and (event == "leaveGame" or (moderates and event in HOST_ONLY))
        require(who in self.seats or as_watcher, "not_in_room")
        delegated = event in MODERATORS_TOO or (event == "configureRoom" and fields.keys() <= {"locked"})
        if event in ("callNext", "takeBackCall", "showAnswer"):
            delegated = self.settings["callOrder"] == "picked"
        require(event not in HOST_ONLY or who == self.host or (moderates and delegated), "not_host")
        require(event != "saveRoom" or self.owner in (None, who), "not_host")
        require(fields.get("round", self.round) == self.round, "stale_round")
        require(not self.asleep or event == "leaveGame", "wrong_phase")
        require(event in PHASES[self.phase] or event not in set.union(*PHASES.values()), "wrong_phase")
        return getattr(self, event)(who, **{name: fields[name] for name in fields.keys() - {"round"}})

    def _enter(self, who, *, seated, moderates):
        require(who not in self.banned, "banned")
        if who in (self.seats if seated else self.watchers | {self.host}):
            self.reconnect(who)
        else:
            require(who not in self.seats, "already_in_room")
            stopped = self.settings["locked"] and not (moderates or (seated and who in self.owed))
            require(self.asleep or not stopped, "room_locked")
            if seated:
                require(self._find_a_seat(), "room_full")
                self._sit(who)
            else:
                require(moderates or len(self.watchers) < self.limits.max_watchers, "room_full")
                self.watchers.add(who)
            self.waiting = self.waiting | {who} if stopped else self.waiting - {who}
        if moderates:
            self.moderators.add(who)

    def _find_a_seat(self):
        if len(self.seats) < self.limits.max_players:
            return True
        absent = [
            (self.points[who], -seat.away, who)
            for who, seat in self.seats.items()
            if seat.away is not None and who != self.host
            if self.stage == "lobby" or who not in self.dealt or self._overdue(who)
        ]
        if absent:
            self._free(min(absent)[2])
        return bool(absent)

    def _sit(self, who, seat=None):
        self.watchers.discard(who)
        self.owed.discard(who)
        self.known.add(who)
        self.seats[who] = seat or Seat()

    def _free(self, who):
        del self.seats[who]
        self.owed.add(who)

    def reconnect(self, who):
        if who in self.seats:
            self.seats[who].away = None
        if self.asleep and who == self.host:
            for waiter in self.waiting if self.settings["locked"] else ():
                self.leaveGame(waiter)
            self.asleep, self.waiting = False, set()

    def leaveGame(self, who):
        self.watchers.discard(who)
        if self.seats.pop(who, None) and not self.round and who not in self.owed:
            self.known.discard(who)
        if who == self.host:
            self.host = None
            self._lose_host()

    def _lose_host(self):
        self.gone, self.asleep = self.owner is None, True
        self.paused |= self.stage == "playing" and not self.picked
        for who in [who for who, seat in self.seats.items() if seat.away is not None and who != self.host]:
            self._free(who)

    def _may_read_names(self, who):
        require(who == (self.owner or self.maker or who) or not self.settings["generatedNames"], "not_host")

    def saveRoom(self, who):
        self._may_read_names(who)
        self.owner = who

    def _open(self, who):
        if who != self.host:
            self.sitting_out = None if who in self.seats or self.settings["hostPlays"] else who
            if self.host in self.seats and self.seats[self.host].away is not None:
                before, self.host = self.host, who
                self.leaveGame(before)
        self.host = self.owner = who
        self.settings["locked"] &= not self.asleep
        self.banned.pop(who, None)
        if who not in self.seats:
            self._find_a_seat()
            self._sit(who)
        self.reconnect(who)

    def showProgress(self, who):
        require(who != self.sitting_out, "not_in_room")

    def inviteModerators(self, _):
        pass

    def withdrawModerators(self, _):
        self.moderators.clear()

    def ready(self, who, ready=None):
        self.seats[who].ready = not self.seats[who].ready if ready is None else ready

    def configureRoom(self, who, **changes):
        changed = {name for name, value in changes.items() if not _same(value, self.settings[name])}
        require(self.stage != "playing" or changed.isdisjoint(FIXED_IN_A_ROUND), "wrong_phase")
        if "generatedNames" in changed:
            self._may_read_names(who)
        if not self.interval:
            self.elapsed = 0
        self.settings |= changes
        self.elapsed = min(self.elapsed, self.interval)

    def startGame(self, who, force=False):
        guests = [seat for player, seat in self.seats.items() if player != who and seat.away is None]
        require(force or all(seat.ready for seat in guests), "not_ready")
        self.restartGame(who)

    def restartGame(self, who):
        self.backToLobby(who)
        self._free_seats()
        self.stage, self.round, self.dealt = "playing", self.round + 1, set(self.known)
        self.sitting_out = None if self.settings["hostPlays"] else who
        self.picked, self.places = self.settings["callOrder"] == "picked", self.settings["places"]
        if self.match_played >= self.settings["matchRounds"]:
            self.match_played = 0
        if self.settings["matchRounds"] > 1 and not self.match_played:
            self.points.clear()
        first = self.settings["pattern"]
        turns = [first, *(goal for goal in MATCH_GOALS if set(goal) != set(first))]
        self.goals = self.settings["stages"] or [turns[self.match_played % len(turns)]]
        # The room forgets a watcher who has gone, and with that their key.
        self.moderators &= self.known | self.watchers

    def backToLobby(self, _):
        for (goal, who), (place, _) in self.claims.items():
            if (goal, place) >= (self.goal, self.place):
                self.points[who] -= self.settings["places"] - place + 1
        self.stage, self.paused, self.elapsed, self.tie, self.asking = "lobby", False, 0, None, False
        self.calls, self.goal, self.place = 0, 1, 1
        self.claims, self.marks, self.cards, self.called = {}, {}, {}, []

    def markNumber(self, who, row, col, toggle=None):
        require(who != self.sitting_out, "not_in_room")
        marks = self.marks.setdefault(who, set())
        if toggle is None or toggle != ((row, col) in marks):
            marks ^= {(row, col)}

    def pauseGame(self, _, afterTie=False):
        require(self.tie is None or afterTie, "wrong_phase")
        self.paused = True

    def resumeGame(self, _):
        self.paused = False

    def reviewCards(self, who):
        if self.stage == "playing":
            self.pauseGame(who)

    def callNext(self, _, number=None, icon=None):
        require(self.picked == (icon is not None), "bad_request")
        if self.picked:
            if icon not in self.called:
                require(self.tie is None, "wrong_phase")
                self.called.append(icon)
                self._call()
        elif number is None or number > self.calls:
            require(number in (None, self.calls + 1), "bad_request")
            require(self.tie is None and self.calls < 54, "wrong_phase")
            self._call()

    def takeBackCall(self, who, icon, withWins=False):
        require(self.stage != "lobby", "wrong_phase")
        require(self.picked, "bad_request")
        if icon not in self.called:
            return
        judged = {}
        for (goal, winner), (place, _) in self.claims.items():
            cells = {cell for cell in self.covered[goal, winner] if self._card_at(winner, cell) != icon}
            judged[goal, winner] = (place, wins(self.goals[goal - 1], cells))
        if not all(won for _, won in judged.values()):
            require(who == self.host, "not_host")
            require(withWins, "wrong_phase")
        self.asking &= icon != self.called[-1]
        self.called.remove(icon)
        self.calls -= 1
        self._keep_claims(judged)

    def _keep_claims(self, judged):
        """A prize with no winner left is played for again, with all that came after it."""
        prizes = {(goal, place) for (goal, _), (place, _) in judged.items()}
        held = {(goal, place) for (goal, _), (place, won) in judged.items() if won}
        vacant = min(prizes - held, default=(99, 0))
        self.claims = {}
        for (goal, winner), (place, won) in judged.items():
            if won and (goal, place) < vacant:
                self.claims[goal, winner] = (place, won)
                self._narrow(goal, winner, self.covered[goal, winner])
            else:
                self.points[winner] -= self.places - place + 1
        if prizes - held:
            self.match_played -= self.stage == "over" and self.match_played > 0
            self.stage, (self.goal, self.place) = "playing", vacant
            self.tie, self.paused, self.elapsed = None, False, 0

    def _card_at(self, who, cell):
        return self.cards[who][cell[0]][cell[1]]

    def _narrow(self, goal, who, cells):
        """A win rests on the cells of its patterns, and on no other bean."""
        called = {cell for cell in cells if self._card_at(who, cell) in self.called}
        ways = [way for pattern in self.goals[goal - 1] for _, way in DRAWN[pattern] if way <= called]
        self.covered[goal, who] = set().union(*ways)

    def _end(self):
        self.stage = "over"
        self.match_played += self.settings["matchRounds"] > 1

    def _call(self):
        self.calls, self.elapsed, self.asking = self.calls + 1, 0, self.settings["callBy"] != "card"

    def showAnswer(self, _=None):
        if self.asking:
            self.asking, self.elapsed = False, 0

    def callBingo(self, who):
        require(who != self.sitting_out, "not_in_room")
        if (self.goal, who) in self.claims:
            return
        covered = {
            (row, col) for row, col in self.marks.get(who, ()) if self.cards[who][row][col] in self.called
        }
        won = wins(self.goals[self.goal - 1], covered)
        require(won, "no_bingo")
        self.showAnswer()
        self.claims[self.goal, who] = (self.place, won)
        self._narrow(self.goal, who, covered)
        self.points[who] += self.settings["places"] - self.place + 1
        if self.tie is None and self.settings["tieWindowMs"]:
            self.tie = self.settings["tieWindowMs"]
        elif self.tie is None:
            self._close_place()

    def _close_place(self):
        still_playing = [
            who for who in self.seats.keys() - {self.sitting_out} if (self.goal, who) not in self.claims
        ]
        if self.tie is not None or self.calls == 54:
            self.elapsed = 0
        self.place, self.tie = self.place + 1, None
        if self.place > self.settings["places"] or not still_playing:
            if self.goal == len(self.goals):
                self._end()
            else:
                self.goal, self.place, self.elapsed = self.goal + 1, 1, 0

    def kickPlayer(self, who, playerId):
        require(playerId != who, "bad_request")
        require(who == self.host or playerId not in self.moderators | {self.host}, "not_host")
        self.banned[playerId] = self.seats.pop(playerId, Seat() if playerId in self.owed else None)
        self.watchers.discard(playerId)
        self.moderators.discard(playerId)

    def unbanPlayer(self, _, playerId):
        if seat := self.banned.pop(playerId, None):
            if self._find_a_seat():
                self._sit(playerId, Seat(seat.ready, away=0))
            else:
                self.owed.add(playerId)

    def transferHost(self, who, playerId):
        require(playerId in self.seats, "not_found")
        if playerId != who:
            self.host, self.sitting_out, self.maker = playerId, None, self.maker or who
            if self.seats[playerId].away is not None:
                self.seats[playerId].away = 0

    def drop(self, who):
        self.watchers.discard(who)
        if who in self.seats and self.seats[who].away is None:
            self.seats[who].away = 0

    def wait(self, ms):
        self._settle()
        for _ in range(ms // TICK):
            for seat in self.seats.values():
                if seat.away is not None:
                    seat.away += TICK
            if self.tie is not None:
                self.tie -= TICK
            elif not self.paused:
                self.elapsed += TICK
            self._settle()

    def _settle(self):
        if self.gone:
            return
        if self.tie == 0:
            self._close_place()
        elif self.phase == "playing" and self.tie is None and 0 < self.interval <= self.elapsed:
            if self.asking:
                self.showAnswer()
            elif self.calls == 54:
                self._end()
            else:
                self._call()
        if not self.asleep and self._overdue(self.host):
            self._lose_host()
        if self.stage == "lobby" or self.asleep:
            self._free_seats()

    def _overdue(self, who):
        patient = who == self.host and self.picked and self.stage == "playing"
        return (self.seats[who].away or 0) >= (PICKING_HOST_GRACE if patient else self.limits.grace_ms)

    def _free_seats(self):
        for who in [who for who in self.seats if who != self.host and self._overdue(who)]:
            self._free(who)


def _same(one, other):
    if isinstance(one, list) and one and isinstance(one[0], list):
        return list(map(set, one)) == list(map(set, other))
    return one == other or (isinstance(one, list) and sorted(one) == sorted(other))
