"""A session's report, for its host alone.

`collect` only copies what a report is made from, and needs a room read whole, since marks are not published.
`page` works out what is asked for. Each board is derived again, so a crowd's belongs in a thread, and its
cards are counted a round at a time, as each is put away.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from iconix.game.queries import hands, history, keys, permissions
from iconix.game.state.actions import Actor, KeepCounts
from iconix.game.state.choices import Choices
from iconix.game.state.draft import Draft
from iconix.game.state.marks import MARKS, Marks
from iconix.game.state.people import Member
from iconix.game.state.results import PLAYED, CardCounts, Played, Win
from iconix.game.state.room import Records
from iconix.game.text import codes, names
from iconix.game.views import people
from iconix.game.views.lists import paged
from iconix.protocol import commands
from iconix.protocol.replies import DONE, Reply, ReportPage
from iconix.protocol.shapes import (
    DeckRef,
    Mistakes,
    ReportedCard,
    ReportedPlayer,
    ReportedRound,
    ReportedWinner,
    SessionSummary,
)

FORMAT = 1
_PAGE = 100


class Entrant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Someone who had a seat. `marks` are by round."""

    id: str
    name: str
    typed_name: str | None
    number: int
    points: int = 0
    removed: bool = False
    bot: bool = False
    marks: dict[int, int] = {}
    choices: Choices = Choices()


class SessionReport(Struct, frozen=True, kw_only=True):
    """It holds the room's `key`, and so is never sent to a client."""

    format: int
    session: int
    key: str
    ended_at: int
    entrants: list[Entrant]
    rounds: list[Played]


def allow(
    draft: Draft, _: Member, __: commands.GetReport | commands.ListReports | commands.DeleteReport
) -> Reply:
    """The rule of each command about reports. Who may ask is all that the room has to say."""
    return DONE


def collect(room: Records, now: int) -> SessionReport:
    control, rounds = room.control, history.earlier_rounds(room)
    if control.status != "lobby":
        rounds.append(history.present_round(room))
    with_boards = {number for played in rounds for number in played.numbers}
    entrants = [
        _entrant(room, member)
        for member in sorted(room.members(), key=people.by_number)
        if member.number and (member.number in with_boards or not _only_hosted(room, member))
    ]
    return SessionReport(
        format=FORMAT,
        session=control.session,
        key=control.key,
        ended_at=now,
        entrants=entrants,
        rounds=rounds,
    )


def for_keeping(report: SessionReport) -> SessionReport:
    """Without those who took no part in it, such as the next class, which may be waiting already."""
    with_boards = {number for played in report.rounds for number in played.numbers}
    took_part = [
        each
        for each in report.entrants
        if each.number in with_boards or each.marks or each.points or each.removed
    ]
    return replace(report, entrants=took_part)


def for_heir(report: SessionReport) -> SessionReport:
    """What a host by handover needs to give prizes: no typed name, and nobody's mistakes."""
    return replace(
        report,
        entrants=[replace(entrant, typed_name=None, marks={}) for entrant in report.entrants],
        rounds=[replace(played, numbers=(), counts=()) for played in report.rounds],
    )


def _only_hosted(room: Records, member: Member) -> bool:
    hosted = permissions.is_host(room, member.id) or room.traits(member.id).hosted
    return hosted and not room.control.settings.host_plays and not member.session_points


def _entrant(room: Records, member: Member) -> Entrant:
    marks = room.get(MARKS + member.id)
    return Entrant(
        id=member.id,
        name=people.name(room, member),
        typed_name=None if member.bot or member.name == names.default(member.id) else member.name,
        number=member.number,
        points=member.session_points,
        removed=people.is_banned(room, member),
        bot=member.bot,
        marks=history.marks_by_round(marks) if isinstance(marks, Marks) else {},
        choices=room.choices(member.id),
    )


def summary(report: SessionReport) -> SessionSummary:
    return SessionSummary(
        session=report.session,
        started_at=(report.rounds and report.rounds[0].terms.at) or report.ended_at,
        ended_at=report.rounds[-1].ended_at if report.rounds else report.ended_at,
        round_count=len(report.rounds),
        player_count=len(report.entrants),
    )


def page(report: SessionReport, command: commands.GetReport) -> ReportPage:
    rounds = [played for played in report.rounds if command.of_round in (None, played.round)]
    if command.of_round is not None:
        report = _scored_by(report, rounds)
    query, limit = command.query or "", command.limit or _PAGE
    players, winners, cards = [], [], []
    if command.part == "cards":
        cards = _cards(report, rounds)
        total, cards = len(cards), list(paged(cards, command.offset, limit))
    elif command.part == "winners":
        winners = [
            winner for winner in _winners(report, rounds) if _matches(query, winner, winner.claim_code)
        ]
        total, winners = len(winners), list(paged(winners, command.offset, limit))
    else:
        found = _entrants(report, rounds, query)
        total, players = len(found), _players(report, rounds, list(paged(found, command.offset, limit)))
    return ReportPage(
        session=report.session,
        total=total,
        rounds=[_round(played) for played in report.rounds],
        players=players,
        winners=winners,
        cards=cards,
    )


def _scored_by(report: SessionReport, rounds: list[Played]) -> SessionReport:
    points = Counter[str]()
    for played in rounds:
        # Release 88b4819 did not keep the number of places with a round.
        places = max([played.terms.places, *(win.place for win in played.wins)])
        for win in played.wins:
            points[win.id] += places - win.place + 1
    return replace(report, entrants=[replace(each, points=points[each.id]) for each in report.entrants])


def _matches(query: str, person: Entrant | ReportedWinner, claim_code: str = "") -> bool:
    if not query or (claim_code and codes.tidy(query) == claim_code):
        return True
    return any(
        names.searchable(query) in names.searchable(name or "") for name in (person.name, person.typed_name)
    )


def _round(played: Played) -> ReportedRound:
    return ReportedRound(
        round=played.round,
        deck=played.terms.deck,
        calls=len(played.called),
        player_count=len(played.numbers),
        winner_count=len(played.wins),
    )


def _entrants(report: SessionReport, rounds: list[Played], query: str) -> list[Entrant]:
    """Best score first."""
    code = codes.tidy(query)
    holders = (
        {winner.id for winner in _winners(report, rounds) if winner.claim_code == code} if code else set()
    )
    found = (entrant for entrant in report.entrants if entrant.id in holders or _matches(query, entrant))
    return sorted(found, key=lambda entrant: -entrant.points)


def _winners(report: SessionReport, rounds: list[Played]) -> Iterator[ReportedWinner]:
    entrants = {entrant.id: entrant for entrant in report.entrants}
    for played in rounds:
        for win in played.wins:
            yield _winner(report, played, win, entrants.get(win.id))


def _winner(report: SessionReport, played: Played, win: Win, entrant: Entrant | None) -> ReportedWinner:
    return ReportedWinner(
        id=win.id,
        name=entrant.name if entrant else win.name if win.paper or win.bot else names.default(win.id),
        typed_name=entrant.typed_name if entrant else None,
        round=played.round,
        stage=win.stage,
        place=win.place,
        wins=win.wins,
        paper=win.paper,
        claim_code=win.id
        if win.paper
        else keys.claim_code(report.key, played.terms.serial - played.round, win.id),
    )


def _boards(
    report: SessionReport, played: Played, entrants: list[Entrant]
) -> Iterator[tuple[Entrant, set[int], Mistakes]]:
    """For each person who played the round: the cards on their boards, and what they got wrong."""
    layout, called, with_boards = played.terms.layout, set(played.called), set(played.numbers)
    for entrant in entrants:
        if entrant.bot or not (entrant.number in with_boards or played.round in entrant.marks):
            continue
        marked, unmarked = set[int](), set[int]()
        for index, cards in enumerate(
            hands.boards(report.key, played.terms, entrant.number, entrant.choices)
        ):
            cells = hands.marks_on(layout, entrant.marks.get(played.round, 0), index)
            for cell, card in enumerate(cards):
                if card >= 0:
                    (marked if cells >> cell & 1 else unmarked).add(card)
        mistakes = Mistakes(
            round=played.round,
            missed=sorted(unmarked & called),
            wrong=sorted(marked.difference(called, played.asked)),
        )
        yield entrant, marked | unmarked, mistakes


def _players(report: SessionReport, rounds: list[Played], shown: list[Entrant]) -> list[ReportedPlayer]:
    ranks = {
        each.points: each.rank for each in people.standings({entrant.points for entrant in report.entrants})
    }
    mistakes: dict[str, list[Mistakes]] = {entrant.id: [] for entrant in shown}
    for played in rounds:
        for entrant, _, made in _boards(report, played, shown):
            mistakes[entrant.id].append(made)
    return [
        ReportedPlayer(
            id=entrant.id,
            name=entrant.name,
            typed_name=entrant.typed_name,
            points=entrant.points,
            rank=ranks[entrant.points],
            removed=entrant.removed,
            bot=entrant.bot,
            rounds=mistakes[entrant.id],
        )
        for entrant in shown
    ]


def count_cards(report: SessionReport, played: Played) -> CardCounts:
    dealt, missed, wrong = Counter[int](), Counter[int](), Counter[int]()
    for _, cards, made in _boards(report, played, report.entrants):
        dealt.update(cards)
        missed.update(made.missed)
        wrong.update(made.wrong)
    return tuple((dealt[card], missed[card], wrong[card]) for card in range(played.terms.deck.size))


def keep_counts(draft: Draft, _: Actor, action: KeepCounts) -> Reply:
    played = draft.get(field := f"{PLAYED}{action.round}")
    # A new session numbers its rounds afresh.
    if isinstance(played, Played) and played.ended_at == action.ended_at:
        draft.put(field, replace(played, counts=action.counts))
    return DONE


def _cards(report: SessionReport, rounds: list[Played]) -> list[ReportedCard]:
    """Those that anyone got wrong, the worst first."""
    by_card = defaultdict[tuple[DeckRef, int], list[tuple[int, int, int]]](list)
    for played in rounds:
        for card, counts in enumerate(played.counts or count_cards(report, played)):
            by_card[played.terms.deck, card].append(counts)
    cards = []
    for (deck, card), each_round in by_card.items():
        dealt, missed, wrong = map(sum, zip(*each_round, strict=True))
        if missed or wrong:
            cards.append(ReportedCard(deck=deck, card=card, dealt=dealt, missed=missed, wrong=wrong))
    return sorted(cards, key=lambda each: -each.missed - each.wrong)
