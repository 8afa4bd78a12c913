"""Between rounds: putting one away, and dealing the next."""

from msgspec.structs import replace

from iconix.game.queries import beat, hands, history, wins
from iconix.game.round import bot_plans
from iconix.game.seating import absences, members, seats
from iconix.game.state.calls import Calls
from iconix.game.state.deal import Deal, chosen_terms
from iconix.game.state.draft import Draft
from iconix.game.state.marks import NEAR
from iconix.game.state.results import CLAIMS, PLAYED, Win
from iconix.game.views import matches, outcomes
from iconix.protocol import events


def put_round_away(draft: Draft) -> None:
    """Whether it is over or cut short."""
    control = draft.control
    if control.status == "lobby":
        return
    if control.status == "playing":
        draft.tell(events.RoundRevealed(proof=outcomes.proof(draft)))
    if draft.call_state == "tie":
        # A claim has its points at once, but a tie window that never closed decided nothing.
        last = wins.last_decided(draft)
        take_back_points(draft, [win for win in wins.every(draft) if wins.prize(win) > last])
    if not control.public:
        _keep_for_report(draft)
    draft.put("results", None)
    draft.erase("tally", "progress", *draft.fields(CLAIMS), *draft.fields(NEAR))


def take_back_points(draft: Draft, lost: list[Win]) -> None:
    for win in lost:
        if member := draft.member(win.id):
            member = replace(member, points=max(0, member.points - wins.points(draft, win)))
            members.update(draft, member)
            seats.show_own_seat(draft, member)


def deal(draft: Draft) -> None:
    absences.clear_for_deal(draft)
    control = draft.control
    sitting_out = None if control.settings.host_plays else control.host
    played = control.match_so_far
    if control.settings.match_rounds > 1 and not played:
        _clear_scoreboard(draft)
    control = replace(
        control, status="playing", round=control.round + 1, sitting_out=sitting_out, match_played=played
    )
    terms = chosen_terms(control)
    terms = replace(
        terms,
        at=draft.now,
        printed=len(draft.paper.ids),
        numbered=draft.rough_roster.numbered,
        chosen=hands.to_avoid(draft, terms),
    )
    order = tuple(draft.random.sample(range(terms.deck.size), terms.deck.size))
    calls = beat.on_tick(control, Calls(beat=draft.now), draft.limits.tick_ms)
    draft.put("control", control)
    draft.put("deal", Deal(order=order, salt=draft.secret(16), terms=terms))
    if plans := tuple(bot_plans.plan(draft, seat) for seat in draft.seats() if seat.bot):
        draft.put("deal", replace(draft.deal, bots=plans))
    draft.put("calls", calls)
    draft.tell("cards")
    draft.tell(
        events.RoundStarted(
            round=control.round,
            pattern=terms.goals[0],
            call_speed=0 if control.picked else control.settings.call_speed,
            commitment=outcomes.commitment(draft),
            deck=terms.deck,
            goal=outcomes.goal(draft),
            match=matches.state(draft),
            host_board=outcomes.host_board(draft),
        )
    )


def _clear_scoreboard(draft: Draft) -> None:
    """For a new match. The report still has the session's points."""
    for member in [member for member in draft.members() if member.points]:
        members.update(draft, replace(member, points=0, earlier_points=member.session_points))


def to_lobby(draft: Draft) -> None:
    put_round_away(draft)
    draft.put("control", replace(draft.control, status="lobby", sitting_out=None))
    draft.erase("calls", "deal")
    draft.tell("state")


def _keep_for_report(draft: Draft) -> None:
    draft.put(f"{PLAYED}{draft.control.round}", history.present_round(draft))
    kept = history.earlier_rounds(draft)
    while len(kept) > history.ROUNDS_KEPT or (
        kept[1:] and sum(len(played.wins) for played in kept) > history.WINS_KEPT
    ):
        draft.put(f"{PLAYED}{kept.pop(0).round}", None)
