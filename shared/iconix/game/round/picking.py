"""Calls that the host or a moderator picks, and taking one back.

A picked card moves to the front of what is left of the deal's order, so that the calls so far are the start
of that order in every kind of round.
"""

from msgspec.structs import replace

from iconix.game.boards import grids, patterns
from iconix.game.queries import hands, permissions, wins
from iconix.game.round import bot_plans, calling, reopening
from iconix.game.state.draft import Draft
from iconix.game.state.marks import NEAR
from iconix.game.state.people import Member
from iconix.game.state.results import Win
from iconix.protocol import commands, events
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply


def call_next(draft: Draft, sender: Member, command: commands.CallNext) -> Reply:
    if command.card is None:
        if calling.running(draft).picked:
            raise Refusal("pick_a_card")
        return calling.call_next(draft, sender, command)
    calling.running(draft)
    _require_picked(draft, command.card)
    if command.card in draft.called:
        return DONE
    if draft.call_state == "tie":
        raise Refusal("tie_open")
    calling.answer(draft, draft.now)
    _move(draft, command.card, draft.calls.count)
    calling.call(draft, draft.now)
    return DONE


def take_back(draft: Draft, sender: Member, command: commands.TakeBackCall) -> Reply:
    if draft.control.status == "lobby":
        raise Refusal("not_started")
    _require_picked(draft, command.card)
    if command.card not in draft.called:
        return DONE
    before, calls = wins.every(draft), draft.calls
    left = tuple(card for card in draft.called if card != command.card)
    judged = [_judged_again(draft, win, left) for win in before]
    if not all(win.wins for win in judged):
        if not permissions.is_host(draft, sender.id):
            raise Refusal("host_takes_back")
        if not command.with_wins:
            raise Refusal("win_rests_on_call")
    draft.put("calls", calls.without_call(is_last=command.card == draft.called[-1]))
    _move(draft, command.card, len(left))
    draft.erase("progress", *draft.fields(NEAR))
    if (tally := wins.tally(draft)).last_window:
        draft.put("tally", replace(tally, last_window=None))
    draft.tell(events.CallTakenBack(round=draft.control.round, card=command.card))
    if judged != before:
        reopening.keep_only(draft, [win for win in judged if win.wins])
    elif draft.control.status == "over":
        draft.tell("state")
    return DONE


def _require_picked(draft: Draft, card: int) -> None:
    if not draft.terms.picked:
        raise Refusal("calls_shuffled")
    if card >= draft.terms.deck.size:
        raise Refusal("bad_field", "The field icon must be a card of the deck.")


def _move(draft: Draft, card: int, place: int) -> None:
    others = [other for other in draft.deal.order if other != card]
    draft.put("deal", replace(draft.deal, order=(*others[:place], card, *others[place:])))
    bot_plans.plan_again(draft)


def _judged_again(draft: Draft, win: Win, called: tuple[int, ...]) -> Win:
    cards = hands.of_winner(draft, win)
    covered = (win.cells | grids.blank_cells(cards)) & grids.called_cells(cards, called)
    won, cells = patterns.completed(draft.terms.ways(win.stage), covered)
    return replace(win, wins=won, cells=cells)
