"""Any sequence of commands, drops and waits: the rules must agree with a model, and keep their promises."""

import json
from hashlib import sha256

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from iconix.game import timers
from iconix.game.state.actions import NOBODY, Fire
from iconix.game.state.draft import Limits
from iconix.game.state.marks import MARKS
from iconix.game.state.people import MEMBER
from iconix.protocol.refusals import Refusal
from tests.rules.model import Model, Refused, Seat
from tests.rules.table import CELLS, CODE, HOST, Table
from tests.support.shapes import DRAWN

PEOPLE = [HOST, "ana", "bea", "cruz", "dani"]
LIMITS = Limits(max_players=4, max_watchers=1, grace_ms=20_000)
TYPED = "Typed"

patterns = st.lists(st.sampled_from(list(DRAWN)), min_size=1, max_size=4, unique=True)
people = st.sampled_from(PEOPLE)
# None stands for whoever hosts at the time.
senders = st.none() | st.none() | people
choices = st.fixed_dictionaries(
    {},
    optional={
        "pattern": patterns,
        "stages": st.lists(patterns, max_size=3),
        "callBy": st.sampled_from(["card", "clue"]),
        "answerAfterMs": st.sampled_from([0, 2000]),
        "callSpeed": st.sampled_from([0, 1000, 3000, 30000]),
        "hostPlays": st.booleans(),
        "generatedNames": st.booleans(),
        "tieWindowMs": st.sampled_from([0, 1500, 30000]),
        "places": st.integers(1, 3),
        "callOrder": st.sampled_from(["picked", "shuffled"]),
        "matchRounds": st.sampled_from([2, 3, 1]),
    },
)
rounds = st.fixed_dictionaries({}, optional={"round": st.integers(0, 2)})
in_a_round = precondition(lambda self: self.model.stage == "playing")

# What the run reached, to show that it was not idle.
REACHED = set()


class Game(RuleBasedStateMachine):
    @initialize(
        chosen=choices,
        places=st.sampled_from([2, 1, 3]),
        seed=st.integers(0, 99),
        guests=st.sampled_from([3, 2, 0]),
        calls=st.sampled_from([50, 54, 0, None]),
        saved=st.booleans(),
    )
    def open_room(self, chosen, places, seed, guests, calls, saved=False):
        """Most rooms begin late in a round, which chance alone would seldom reach. None is the lobby."""
        self.table = Table(seed=seed, limits=LIMITS, name=TYPED, **chosen | {"places": places})
        self.model = Model(HOST, self.table.view()["settings"], LIMITS, {HOST: Seat()}, known={HOST})
        self.host_key = None
        if saved:
            self.save(HOST)
        for guest in PEOPLE[1 : 1 + guests]:
            self.enter(guest, "joinGame")
        if calls is not None:
            self.do(HOST, "startGame", force=True)
            self.call_many(calls)

    def do(self, who, event, **fields):
        who = who or self.model.host
        # Nobody who is away can send a command.
        if who is None:
            return None
        if who in self.model.seats and self.model.seats[who].away is not None:
            self.drop_or_return(who)
        expected = actual = reply = None
        try:
            self.model.do(who, event, fields)
        except Refused as refusal:
            expected = refusal.args[0]
        try:
            reply = self.table.do(who, event, **fields)
        except Refusal as refusal:
            actual = refusal.code
        assert actual == expected, f"{who} {event} {fields}"
        self.wait(0)
        return reply

    @rule(who=senders)
    def save(self, who):
        if reply := self.do(who, "saveRoom"):
            self.host_key = self.host_key or reply["hostKey"]

    @precondition(lambda self: self.host_key)
    @rule(who=people)
    def open_with_the_host_key(self, who):
        self.do(who, "openRoom", hostKey=self.host_key, name=TYPED)

    @precondition(lambda self: self.host_key and not self.model.asleep)
    @rule(on_purpose=st.booleans())
    def lose_the_host(self, on_purpose):
        if on_purpose and self.model.seats[self.model.host].away is None:
            self.do(None, "leaveGame")
        else:
            self.drop(self.model.host)
            self.wait(LIMITS.grace_ms)

    @rule(who=people, event=st.sampled_from(["joinGame", "watchGame"]))
    def become_a_moderator(self, who, event):
        if reply := self.do(None, "inviteModerators"):
            self.do(who, event, lobbyCode=CODE, name=TYPED, moderatorKey=reply["moderatorKey"])

    @rule(
        who=senders,
        event=st.sampled_from(["backToLobby", "withdrawModerators", "showAnswer", "showProgress"]),
    )
    def lesser_command(self, who, event):
        self.do(who, event)

    @in_a_round
    @rule()
    def pause_after_any_tie(self):
        self.do(None, "pauseGame", afterTie=True)

    @rule(who=people, event=st.sampled_from(["joinGame", "joinGame", "watchGame"]))
    def enter(self, who, event):
        self.do(who, event, lobbyCode=CODE, name=TYPED)

    @rule(who=st.sampled_from(PEOPLE[1:]))
    def leave(self, who):
        self.do(who, "leaveGame")

    @rule(who=people, ready=st.fixed_dictionaries({}, optional={"ready": st.booleans()}))
    def ready(self, who, ready):
        self.do(who, "ready", **ready)

    @rule(who=senders, force=st.booleans())
    def start(self, who, force):
        self.do(who, "startGame", force=force)

    @rule(who=senders, changes=choices | st.fixed_dictionaries({"locked": st.booleans()}))
    def configure(self, who, changes):
        self.do(who, "configureRoom", **changes)

    @rule(
        who=senders,
        event=st.sampled_from(["pauseGame", "resumeGame", "reviewCards", "restartGame", "callBingo"]),
        meant_for=rounds,
    )
    def command(self, who, event, meant_for):
        self.do(who, event, **meant_for)

    @in_a_round
    @rule(after=st.sampled_from([500, 0, 2000]))
    def pause_or_resume(self, after):
        self.wait(after)
        self.do(None, "resumeGame" if self.model.paused else "pauseGame")

    @rule(who=senders, ahead=st.integers(0, 2))
    def call_by_number(self, who, ahead):
        self.do(who, "callNext", number=min(54, max(1, self.model.calls + ahead)))

    @in_a_round
    @rule(count=st.sampled_from([53, 45, 30, 1]))
    def call_many(self, count):
        for _ in range(min(count, 55 - self.model.calls)):
            left = sorted(set(range(54)) - set(self.model.called))
            self.do(None, "callNext", **({"icon": left[0]} if self.model.picked and left else {}))

    @rule(who=senders, icon=st.integers(0, 53))
    def pick(self, who, icon):
        self.do(who, "callNext", icon=icon)

    @rule(who=senders, cell=st.sampled_from(CELLS), with_wins=st.booleans())
    def take_back(self, who, cell, with_wins):
        """Mostly a card of a winner's, so that a win may rest on it."""
        model = self.model
        holder = next((winner for _, winner in model.claims), None)
        icon, claims = model.cards[holder][cell[0]][cell[1]] if holder else cell[0], len(model.claims)
        self.do(who, "takeBackCall", icon=icon, withWins=with_wins)
        REACHED.update(["win taken back"] * (self.model is model and len(model.claims) < claims))

    @rule(who=people, cell=st.sampled_from(CELLS), toggle=st.none() | st.booleans(), meant_for=rounds)
    def mark(self, who, cell, toggle, meant_for):
        self.do(who, "markNumber", row=cell[0], col=cell[1], toggle=toggle, **meant_for)

    @in_a_round
    @rule(claimants=st.lists(people, min_size=1, max_size=3))
    def mark_everything_and_claim(self, claimants):
        for who in claimants:
            for row, col in CELLS:
                self.do(who, "markNumber", row=row, col=col, toggle=True)
            self.do(who, "callBingo")

    @precondition(lambda self: self.model.stage == "over")
    @rule(stages=st.sampled_from([[["row"], ["x"]], []]))
    def play_another_round(self, stages):
        self.do(None, "configureRoom", stages=stages, tieWindowMs=0)
        self.do(None, "restartGame")
        self.call_many(54)
        self.mark_everything_and_claim(PEOPLE)

    @rule(who=senders, event=st.sampled_from(["kickPlayer", "unbanPlayer", "transferHost"]), target_id=people)
    def moderate(self, who, event, target_id):
        # Whether the room still knows someone who left is its own affair.
        if event != "kickPlayer" or target_id in self.model.seats.keys() | self.model.watchers:
            self.do(who, event, playerId=target_id)

    @rule(who=people)
    def drop_or_return(self, who):
        seat = self.model.seats.get(who)
        if seat and seat.away is not None:
            self.model.reconnect(who)
            self.table.reconnect(who)
        else:
            self.drop(who)

    def drop(self, who):
        self.model.drop(who)
        self.table.drop(who)

    @rule(timer=st.sampled_from([*timers.TIMED, *(timers.AWAY + who for who in PEOPLE)]))
    def fire_a_timer_that_is_not_due(self, timer):
        self.table.act(NOBODY, Fire(timer))

    @rule(ms=st.sampled_from([500, 1500, 4500, 19_500, 30_000]))
    def wait(self, ms):
        self.model.wait(ms)
        self.table.wait(ms)
        assert self.table.room.exists != self.model.gone
        if self.model.gone:
            self.open_room({}, 2, 0, 2, None)
        self.learn_what_chance_decided()

    def learn_what_chance_decided(self):
        model = self.model
        told = {
            call["number"]: call["icon"]
            for event in ("newIcon", "clueCalled")
            for call in self.table.events(event)
            if call["round"] == model.round
        }
        if model.stage != "lobby":
            model.called = model.called if model.picked else [told[number] for number in sorted(told)]
            for who in model.seats.keys() - model.cards.keys() - {model.sitting_out}:
                model.cards[who] = self.table.view(who)["card"]
        REACHED.update(["asleep"] * model.asleep + ["later stage"] * (model.goal > 1))

    @invariant()
    def everyone_sees_what_the_model_says(self):
        model = self.model
        decided = [] if model.asleep else model.decided
        waiting = model.stage == "playing" and model.tie is None and model.interval
        for who in [*model.seats, "a watcher"]:
            view = self.table.view(who)
            assert (view["phase"], view["round"]) == (model.phase, model.round)
            assert (view["settings"], view["isHost"]) == (model.settings, who == model.host)
            assert (view["count"], view["watcherCount"]) == (len(model.seats), len(model.watchers))
            assert view.get("asleep", False) == model.asleep
            assert view.get("isModerator", False) == (who in model.moderators)
            assert model.asleep or view["players"][0]["id"] == model.host
            listed = {p["id"]: (p["ready"], p["connected"], p.get("points", 0)) for p in view["players"]}
            assert listed == {
                player: (seat.ready, seat.away is None, model.points[player])
                for player, seat in model.seats.items()
                if not model.asleep
            }
            assert len(model.called) == model.calls
            assert view["calledIcons"] == model.called[: model.calls - model.asking]
            assert view.get("clue") == (
                {"number": model.calls, "icon": model.called[-1]} if model.asking else None
            )
            assert view["nextCallInMs"] == (model.interval - model.elapsed if waiting else None)
            assert (view["tie"] and view["tie"]["closesInMs"]) == (None if model.asleep else model.tie)
            assert [
                (w.get("stage", 1), w["place"], w["id"], set(w["wins"])) for w in view["winners"]
            ] == decided
            if model.stage == "playing":
                assert (view["goal"]["stage"], set(view["goal"]["pattern"])) == (
                    model.goal,
                    set(model.goals[model.goal - 1]),
                )
            assert bool(view["result"]) == (model.stage == "over" and bool(decided))
            # The model forgets no card within a round, so one who left and came back is held to the first.
            assert view["card"] == (None if who == model.sitting_out else model.cards.get(who))
            if view["card"]:
                marked = {(row, col) for row, col in CELLS if view["marks"][row][col]}
                assert marked == model.marks.get(who, set())
            if model.stage == "playing" and model.settings["matchRounds"] > 1:
                assert view["match"]["round"] == model.match_played + 1
            assert (view["proof"] is not None) == (model.stage == "over")
            assert (view["screenKey"] is not None) == (who == model.host)

    @invariant()
    def cards_differ_and_calls_never_repeat(self):
        hands = [frozenset(icon for row in card for icon in row) for card in self.model.cards.values()]
        assert len(set(hands)) == len(hands)
        assert all(len(hand) == 16 and hand <= set(range(54)) for hand in hands)
        assert len(set(self.model.called)) == len(self.model.called)

    @invariant()
    def names_differ_and_generated_ones_hide_what_was_typed(self):
        view = self.table.view()
        assert len({player["name"] for player in view["players"]}) == len(view["players"])
        hidden = self.model.settings["generatedNames"] or self.model.asleep
        assert (TYPED in json.dumps(self.table.view("a watcher"))) != hidden

    @invariant()
    def a_sleeping_room_sets_no_timer_but_for_an_open_window_or_a_visitor(self):
        if self.model.asleep:
            away = {timers.AWAY + who for who, seat in self.model.seats.items() if seat.away is not None}
            expected = away - {f"{timers.AWAY}{self.model.host}"} | ({"call"} if self.model.tie else set())
            assert self.table.timers.keys() == expected

    @invariant()
    def nothing_is_kept_for_someone_forgotten(self):
        room = self.table.room
        assert room.roster.known == len(list(room.members()))
        assert all(room.get(MEMBER + who) or not room.get(MARKS + who) for who in PEOPLE)

    @invariant()
    def each_round_is_told_in_order_ends_once_and_is_then_revealed(self):
        for number in range(1, self.model.round + 1):
            told = [
                (event, payload)
                for _, _, event, payload in self.table.heard
                if payload and payload.get("proof", payload).get("round") == number
            ]
            events = [event for event, _ in told]
            calls = [payload for event, payload in told if event == "newIcon"]
            assert events[0] == "gameStarted"
            # The model holds these to their order, and a win that is taken back reopens them.
            if "callTakenBack" in events:
                continue
            assert [call["number"] for call in calls] == list(range(1, len(calls) + 1))
            endings = [event for event in events if event in ("gameOver", "allIconsCalled")]
            if number == self.model.round and self.model.stage == "playing":
                assert not endings
                assert "roundRevealed" not in events
                continue
            assert endings in ([], events[-2:-1])
            assert endings or number < self.model.round or self.model.stage == "lobby"
            assert events.index("roundRevealed") == len(events) - 1
            proof = told[-1][1]["proof"]
            text = f"{proof['salt']}:{','.join(map(str, proof['order']))}"
            assert sha256(text.encode()).hexdigest() == told[0][1]["commitment"]
            assert proof["order"][: len(calls)] == (
                [] if proof.get("picked") else [call["icon"] for call in calls]
            )

    def teardown(self):
        if hasattr(self, "table"):
            REACHED.update(event for _, _, event, _ in self.table.heard)


def test_the_rules_agree_with_the_model():
    run_state_machine_as_test(Game, settings=settings(max_examples=150, stateful_step_count=40))
    assert {"gameOver", "placeWon", "bingoClaimed", "allIconsCalled", "gameResumed"} <= REACHED
    assert {"clueCalled", "rivalsUpdate", "asleep", "later stage"} <= REACHED


class PickedMatch(Game):
    """Begins in the last round of a match of picked calls, with a win to take back."""

    @initialize(chosen=choices, places=st.sampled_from([1, 2]), seed=st.integers(0, 99))
    def open_room(self, chosen, places, seed, *again):
        if again:
            return super().open_room(chosen, places, seed, *again)
        super().open_room(chosen | {"callOrder": "picked", "matchRounds": 2}, places, seed, 2, 0)
        self.do(None, "configureRoom", tieWindowMs=0)
        self.call_many(54)
        while self.model.stage == "playing":
            self.mark_everything_and_claim(PEOPLE[:3])
        self.do(None, "restartGame")
        self.do(None, "configureRoom", tieWindowMs=chosen.get("tieWindowMs", 0))
        self.call_many(54)
        return self.mark_everything_and_claim(PEOPLE[1:3])


def test_and_so_they_do_with_picked_calls_take_backs_and_matches():
    run_state_machine_as_test(PickedMatch, settings=settings(max_examples=40, stateful_step_count=30))
    assert {"callTakenBack", "win taken back", "matchUpdate", "matchOver"} <= REACHED
