"""One bot's history, read in order: the rules that it can break alone, and facts to compare with others."""

from collections import defaultdict
from dataclasses import dataclass, field

from iconix_cli.bots.connection import Json
from tools.chaos.history import History, Violation

Cell = tuple[int, int]

_PLAY = ("gameStarted", "newIcon", "placeWon", "gameOver", "allIconsCalled")


@dataclass
class RoundSeen:
    board: list[list[int]] | None = None
    calls: dict[int, int] = field(default_factory=dict)
    tried: set[Cell] = field(default_factory=set)
    confirmed: set[Cell] = field(default_factory=set)
    # The stages in which its claim was accepted.
    stages_won: set[int] = field(default_factory=set)
    # Each `placeWon`, with how many calls there had been.
    places: list[tuple[int, Json]] = field(default_factory=list)
    stage: int = 1
    # `{}` is a round that ended with no winner.
    results: list[Json] = field(default_factory=list)
    proofs: list[Json] = field(default_factory=list)
    commitments: set[str] = field(default_factory=set)
    # The patterns that win each stage.
    goals: list[list[str]] = field(default_factory=list)
    # Where calls are picked: each list of them that it knew, and the cards that it sent, by outcome.
    lists: list[list[int]] = field(default_factory=list)
    picks: defaultdict[tuple[str, str], set[int]] = field(default_factory=lambda: defaultdict(set))
    # Each match's points, as told after this round.
    standings: list[dict[str, int]] = field(default_factory=list)


class Reading:
    def __init__(self, history: History) -> None:
        self.room, self.bot = history.room, history.bot
        self.violations: list[Violation] = []
        self.rounds: defaultdict[int, RoundSeen] = defaultdict(RoundSeen)
        self.player_id: str | None = None
        self.settings: Json = {}
        self.round = self.number = 0
        self.over = False
        self.marks_checked = 0
        self.sleeps = 0
        self._seated = self._saved = self._asleep = False
        for _, kind, name, data in history.entries:
            if kind == "event":
                self._event(name, data)
            elif name == "markNumber":
                seen = self.rounds[data["round"]]
                (seen.tried if kind == "sent" else seen.confirmed).add((data["row"], data["col"]))
            elif "icon" in data:
                self.rounds[data["round"]].picks[name, kind].add(data["icon"])
            elif name == "callBingo" and kind == "accepted":
                self.rounds[data["round"]].stages_won.add(data.get("stage", 1))

    @property
    def picked(self) -> bool:
        return self.settings.get("callOrder") == "picked"

    def _broke(self, rule: str, detail: str) -> None:
        self.violations.append(Violation(rule, self.room, f"{self.bot}, round {self.round}: {detail}"))

    def _event(self, name: str, data: Json) -> None:
        if self._asleep and name in _PLAY:
            self._broke("sleeps", f"got {name} while the room slept")
        match name:
            case "welcome":
                # A room that falls asleep frees the seats of those who are away, and they join again.
                room = data["lobbyCode"] or (self.room if self._saved else None)
                if self._seated and (data["playerId"], room) != (self.player_id, self.room):
                    self._broke("seat_kept", "its token no longer holds its seat")
                self.player_id = data["playerId"]
            case "gameEnded" | "kicked" | "seatTaken":
                self._broke("seat_kept", f"got {name} {data}")
            case "roomState":
                self._snapshot(data)
            case "init":
                self._dealt(data["round"], data["card"])
            case "gameStarted":
                if data["round"] != self.round + 1:
                    self._broke("in_order", f"round {data['round']} began next")
                self.round, self.number, self.over = data["round"], 0, False
                self.rounds[self.round].commitments.add(data["commitment"])
                self.rounds[self.round].goals = self.settings.get("stages") or [data["pattern"]]
                self.rounds[self.round].lists.append([])
            case "newIcon":
                if self.over or (data["round"], data["number"]) != (self.round, self.number + 1):
                    last = "the result" if self.over else f"call {self.number}"
                    self._broke("in_order", f"call {data['number']} of round {data['round']} followed {last}")
                self.number = data["number"]
                self._called(data["round"], data["number"], data["icon"])
                lists = self.rounds[data["round"]].lists
                lists.append([*(lists[-1] if lists else ()), data["icon"]])
            case "callTakenBack":
                lists, self.number = self.rounds[data["round"]].lists, self.number - 1
                lists.append([icon for icon in lists[-1] if icon != data["icon"]])
                if len(lists[-1]) == len(lists[-2]):
                    self._broke("taken_back", f"{data['icon']} was taken back, but not called")
            case "matchOver":
                self._match_over(data["standings"])
            case "cardUpdate":
                self.rounds[data["round"]].confirmed.add((data["row"], data["col"]))
            case "placeWon":
                seen, stage = self.rounds[data["round"]], data.get("stage", 1)
                if stage != seen.stage:
                    self._broke("stages", f"stage {stage} was won during stage {seen.stage}")
                seen.places.append((self.number, data))
                seen.stage = stage + 1
            case "gameOver" | "allIconsCalled":
                if self.over or data["round"] != self.round:
                    self._broke("one_result", f"{name} for round {data['round']}, which was not in play")
                self.over = True
                self.rounds[data["round"]].results.append(data if name == "gameOver" else {})
            case "roundRevealed":
                self.rounds[data["proof"]["round"]].proofs.append(data["proof"])

    def _snapshot(self, state: Json) -> None:
        self._seated = True
        self.settings = state["settings"]
        self._saved = bool(state.get("saved"))
        self.sleeps += bool(state.get("asleep")) and not self._asleep
        self._asleep = bool(state.get("asleep"))
        if self._asleep and state["phase"] == "playing" and not self.picked:
            self._broke("sleeps", "the room fell asleep and its round was not paused")
        now = (state["round"], len(state["calledIcons"]), state["phase"] == "over")
        if now < (self.round, 0 if self.picked else self.number, self.over):
            self._broke("in_order", f"after call {self.number}, a snapshot of round {now[0]}, call {now[1]}")
        self.round, self.number, self.over = now
        if state["phase"] == "lobby":
            return
        seen = self.rounds[self.round]
        seen.commitments.add(state["commitment"])
        goal = state.get("goal") or {"stage": 1, "pattern": self.settings["pattern"]}
        stage, seen.goals = goal["stage"], self.settings.get("stages") or [goal["pattern"]]
        seen.lists.append(state["calledIcons"])
        if match := state.get("match"):
            if match["round"] != (self.round - 1) % match["rounds"] + 1:
                self._broke("matches", f"it is called round {match['round']} of the match")
            if match["round"] == match["rounds"] and match.get("standings"):
                self._match_over(match["standings"])
        if stage < seen.stage:
            self._broke("stages", f"during stage {seen.stage}, a snapshot of stage {stage}")
        seen.stage = stage
        self._dealt(self.round, state["card"])
        for number, icon in enumerate(state["calledIcons"], 1):
            self._called(self.round, number, icon)
        stored = {
            (row, col)
            for row, line in enumerate(state["marks"] or ())
            for col, on in enumerate(line)
            if on and state["card"][row][col] >= 0
        }
        self.marks_checked += len(seen.confirmed)
        if lost := seen.confirmed - stored:
            self._broke("marks_kept", f"the confirmed marks {sorted(lost)} are gone")
        if stray := stored - seen.tried:
            self._broke("marks_kept", f"it never marked {sorted(stray)}")
        # A sleeping room shows no names, and so no result.
        if self.over and not self._asleep:
            seen.results.append(state["result"] or {})
        if state["proof"]:
            seen.proofs.append(state["proof"])

    def _match_over(self, standings: list[Json]) -> None:
        self.rounds[self.round].standings.append({each["id"]: each["points"] for each in standings})

    def _dealt(self, round_: int, board: list[list[int]] | None) -> None:
        seen = self.rounds[round_]
        if board is None or seen.board not in (None, board):
            self._broke("board_kept", f"its board {seen.board} became {board}")
        seen.board = board

    def _called(self, round_: int, number: int, icon: int) -> None:
        if not self.picked and (earlier := self.rounds[round_].calls.setdefault(number, icon)) != icon:
            self._broke("same_calls", f"call {number} was {earlier}, and then {icon}")
