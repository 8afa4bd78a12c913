"""Seats that the server plays. `bot_plans.py` says how well."""

from collections.abc import Sequence

from msgspec.structs import replace

from iconix.game.boards import grids
from iconix.game.queries import hands
from iconix.game.round import bot_plans, claims
from iconix.game.seating import members, seats
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.state.results import Win
from iconix.game.views import people
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply
from iconix.protocol.shapes import MAX_BOTS


def seated(draft: Draft) -> list[Member]:
    return [seat for seat in draft.seats() if seat.bot]


def seat_one(draft: Draft) -> None:
    player, number = f"bot{draft.secret(8)}", draft.roster.numbered + 1
    name = members.free_name(draft, player, f"Bot {people.generated_name(draft.control, number).split()[0]}")
    bot = Member(id=player, role="seated", name=name, number=number, ready=True, sat_at=draft.now, bot=True)
    members.move(draft, player, bot)
    if draft.control.status == "playing":
        plans = (*draft.deal.bots, bot_plans.plan(draft, bot))
        draft.put("deal", replace(draft.deal, bots=plans, bots_acted_at=draft.now))


def remove(draft: Draft, leaving: Sequence[Member]) -> None:
    for bot in leaving:
        members.move(draft, bot.id, None)
    deal = draft.deal
    if (plans := tuple(plan for plan in deal.bots if draft.seat(plan.id))) != deal.bots:
        draft.put("deal", replace(deal, bots=plans))


def add(draft: Draft, _: Member, command: commands.AddBots) -> Reply:
    if len(seated(draft)) + command.count > MAX_BOTS:
        raise Refusal("too_many_bots")
    for _bot in range(command.count):
        if not seats.has_room(draft):
            raise Refusal("room_full")
        seat_one(draft)
    return DONE


def remove_all(draft: Draft, _: Member, __: commands.RemoveBots) -> Reply:
    remove(draft, seated(draft))
    return DONE


def _judge(draft: Draft, bot: Member, stage: int) -> Win:
    covered = [grids.called_cells(cards, draft.called) for cards in hands.of(draft, bot)]
    win = claims.best_win(draft, bot, stage, covered)
    assert win, "A bot's plan notices only cards that are called."
    return win


def claim(draft: Draft) -> None:
    """One of those that are ready calls Bingo, and the others a moment later."""
    claims.close_window_if_due(draft)
    if bot_plans.claim_due(draft) and (bot := draft.seat(draft.random.choice(bot_plans.ready(draft)))):
        stage = draft.calls.stage
        bot_plans.finish_stage(draft, bot.id, stage)
        claims.accept(draft, _judge(draft, bot, stage))
