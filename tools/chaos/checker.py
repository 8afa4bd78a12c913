"""Compares the histories of a room's bots. It shares no rule with the server, not even the patterns.

It expects rounds with one place a stage, and histories that end with every room at rest and a fresh snapshot.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Generator, Iterable, Iterator
from dataclasses import dataclass, field

from iconix_cli.bots.connection import Json
from tests.support.shapes import wins
from tools.chaos import picked
from tools.chaos.history import History, Violation
from tools.chaos.reading import Cell, Reading, RoundSeen

_DECK = 54
Broken = Iterator[tuple[str, str]]


@dataclass
class Verdict:
    """The counts show that there was something to check."""

    violations: list[Violation] = field(default_factory=list)
    calls: int = 0
    results: int = 0
    wins: int = 0
    marks_confirmed: int = 0
    marks_checked: int = 0
    stages: int = 0
    sleeps: int = 0
    take_backs: int = 0
    matches: int = 0


def check(histories: Iterable[History]) -> Verdict:
    verdict = Verdict()
    rooms: defaultdict[str, list[Reading]] = defaultdict(list)
    for history in histories:
        reading = Reading(history)
        rooms[history.room].append(reading)
        verdict.violations += reading.violations
        verdict.marks_confirmed += sum(len(seen.confirmed) for seen in reading.rounds.values())
        verdict.marks_checked += reading.marks_checked
    for room, readings in rooms.items():
        verdict.sleeps += max(reading.sleeps for reading in readings)
        ends = {(reading.round, reading.number, reading.over) for reading in readings}
        if len(ends) > 1:
            verdict.violations.append(Violation("all_agree", room, f"(round, call, over): {sorted(ends)}"))
        last = max(ends)[0]
        points: list[Counter[str]] = []
        for number in range(1, last + 1):
            views = {reading.player_id: reading.rounds[number] for reading in readings}
            points.append(Counter(winner["id"] for winner in _winners(views.values())))
            match = points[-readings[0].settings.get("matchRounds", 1) :]
            broken = [
                *_check_round(views, readings[0].picked, number < last, verdict),
                *_check_match(views.values(), sum(match, Counter()), verdict),
            ]
            verdict.violations += [Violation(rule, room, f"round {number}: {text}") for rule, text in broken]
    return verdict


def _winners(views: Iterable[RoundSeen]) -> list[Json]:
    return next((list(result.get("winners", ())) for view in views for result in view.results), [])


def _check_match(views: Iterable[RoundSeen], won: Counter[str], verdict: Verdict) -> Broken:
    told = [standings for view in views for standings in view.standings]
    verdict.matches += bool(told)
    for standings in told:
        if any(points != won[player] for player, points in standings.items()):
            yield "matches", f"the standings are {standings}, but the wins were {dict(won)}"


def _check_shuffled(views: Collection[RoundSeen]) -> Generator[tuple[str, str], None, list[int]]:
    """Returns the calls."""
    calls: dict[int, int] = {}
    for view in views:
        for number, icon in view.calls.items():
            if calls.setdefault(number, icon) != icon:
                yield "same_calls", f"call {number} was {calls[number]} for one bot and {icon} for another"
    icons = [calls[number] for number in sorted(calls)]
    if len(set(icons)) < len(icons):
        yield "same_calls", f"an icon was called twice in {icons}"
    yield from _check_order(views, icons)
    return icons


def _check_round(views: dict[str | None, RoundSeen], is_picked: bool, past: bool, verdict: Verdict) -> Broken:
    goals = max(view.goals for view in views.values())
    if is_picked:
        yield from picked.check(views.values(), at_rest=not past)
        icons = picked.standing(views.values())
        verdict.take_backs += len(picked.sent(views.values(), "takeBackCall", "accepted"))
    else:
        icons = yield from _check_shuffled(views.values())
    verdict.calls += len(icons)

    results = [result for view in views.values() for result in view.results]
    if any(_gist(result) != _gist(results[0]) for result in results):
        yield "one_result", "the bots were told different results"
    winners = _winners(views.values())
    final = {(_stage(winner), winner["id"]) for winner in winners}
    claims = {(stage, player) for player, view in views.items() for stage in view.stages_won}
    # A claim of the last stage ends the round, so it is owed a result even if none was seen.
    if lost := {claim for claim in claims - final if results or claim[0] == len(goals)}:
        yield "one_result", f"the claims {lost} were accepted, but are not in the result"
    yield from _check_stages(views, goals, icons, final | claims, verdict)
    if not results:
        if past:
            yield "one_result", "the next round began, and this one has no result"
        return
    verdict.results += 1
    verdict.wins += len(winners)
    stages = [_stage(winner) for winner in winners]
    if len(icons) < _DECK and not is_picked and stages != list(range(1, len(goals) + 1)):
        yield "one_result", f"it ended after {len(icons)} calls, with winners of stages {stages} alone"
    for winner in winners:
        yield from _check_win(winner, results[0], views.get(winner["id"]), goals[_stage(winner) - 1], icons)


def _check_stages(
    views: dict[str | None, RoundSeen],
    goals: list[list[str]],
    icons: list[int],
    winners: set[tuple[int, str | None]],
    verdict: Verdict,
) -> Broken:
    """Each stage that was announced had been won by then, and no stage has two `winners`."""
    announced = {
        (_stage(winner), winner["id"]): (winner, place, number)
        for view in views.values()
        for number, place in view.places
        for winner in place["winners"]
    }
    verdict.stages += len(announced)
    for (stage, player), (winner, place, number) in announced.items():
        yield from _check_win(winner, place, views.get(player), goals[stage - 1], icons[:number])
    named = winners | announced.keys()
    if len({stage for stage, _ in named}) < len(named):
        yield "stages", f"a stage has two winners in {named}"


def _stage(winner: Json) -> int:
    return int(winner.get("stage", 1))


def _gist(result: Json) -> object:
    """What every release says of a result. A later one may add to it."""
    winners = [
        [winner[name] for name in ("id", "name", "wins", "place")] for winner in result.get("winners", ())
    ]
    return [result.get(name) for name in ("round", "winner", "winnerId", "wins", "card")], winners


def _check_order(views: Iterable[RoundSeen], icons: list[int]) -> Broken:
    seen = list(views)
    commitments = {commitment for view in seen for commitment in view.commitments}
    for salt, order in {(proof["salt"], tuple(proof["order"])) for view in seen for proof in view.proofs}:
        digest = hashlib.sha256(f"{salt}:{','.join(map(str, order))}".encode()).hexdigest()
        if commitments != {digest} or list(order[: len(icons)]) != icons:
            yield "same_calls", "the calls are not the order that the server committed to"


def _check_win(
    winner: Json, result: Json, view: RoundSeen | None, pattern: list[str], icons: list[int]
) -> Broken:
    if view is None or view.board is None:
        yield "valid_win", f"{winner['id']} won without a board"
        return
    if winner["id"] == result["winnerId"] and result["card"] != view.board:
        yield "valid_win", f"{winner['id']} won with a board that it was not dealt"
    # A mark whose answer was lost may have been stored all the same.
    covered = {(row, col) for row, col in view.tried if view.board[row][col] in icons}
    if not winner["wins"] or not set(winner["wins"]) <= _wins(view.board, pattern, covered):
        yield (
            "valid_win",
            f"{winner['id']} won {winner['wins']} with only {sorted(covered)} marked and called",
        )


def _wins(board: list[list[int]], pattern: list[str], covered: set[Cell]) -> set[str]:
    if len(board) == len(board[0]):
        return set(wins(pattern, covered))
    lines = [
        f"Row {row + 1}"
        for row, line in enumerate(board)
        if all(icon < 0 or (row, col) in covered for col, icon in enumerate(line))
    ]
    return set(lines) if pattern == ["row"] else {"Two Rows"} if len(lines) > 1 else set()
