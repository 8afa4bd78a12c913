"""How bots play a round. It is all settled at the deal, so a bot makes no marks and costs a call nothing."""

from random import Random

from msgspec.structs import replace

from iconix.game.boards import patterns
from iconix.game.queries import hands, wins
from iconix.game.state.deal import BotPlan
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.state.room import Records

# How many calls late a bot notices a card, and how often. A person who misses none then beats three
# of them about half the time.
_LAGS, _LAG_WEIGHTS = (0, 3, 8, 20), (30, 25, 20, 25)
# From the call that completes its pattern to its claim: time for a person to be first.
_CLAIM_MS = (2200, 4000)


def plan(draft: Draft, bot: Member) -> BotPlan:
    order, terms = draft.deal.order, draft.terms
    noticed = [_noticed(draft.random, order, card) for card in hands.of(draft, bot)[0]]
    stages = range(1, len(terms.goals) + 1)
    return BotPlan(id=bot.id, stages=tuple(_steps(noticed, terms.ways(stage)) for stage in stages))


def plan_again(draft: Draft) -> None:
    """After a change to the order of the calls, or to who has won."""
    bots = [bot for own in draft.deal.bots if (bot := draft.seat(own.id))]
    if bots:
        draft.put("deal", replace(draft.deal, bots=tuple(plan(draft, bot) for bot in bots)))
    for bot in bots:
        for win in wins.of(draft, bot.id):
            finish_stage(draft, bot.id, win.stage)


def _noticed(random: Random, order: tuple[int, ...], card: int) -> int:
    if card < 0:
        return 0
    return min(len(order), order.index(card) + 1 + random.choices(_LAGS, _LAG_WEIGHTS)[0])


def _steps(noticed: list[int], goal: patterns.Ways) -> tuple[int, ...]:
    steps: dict[int, int] = {}
    for call in sorted({0, *noticed}):
        covered = sum(1 << cell for cell, at in enumerate(noticed) if at <= call)
        steps.setdefault(patterns.missing(goal, covered), call)
    return tuple(min(call for left, call in steps.items() if left <= wanted) for wanted in range(max(steps)))


def ready(room: Records) -> list[str]:
    """The bots that have completed the goal and not yet won with it."""
    calls = room.calls
    steps = ((bot.id, bot.stages[calls.stage - 1]) for bot in room.deal.bots)
    return [bot for bot, calls_needed in steps if calls_needed and calls_needed[0] <= calls.answered]


def claim_due(room: Records) -> int | None:
    """When one of those that are ready calls Bingo. Not in a pause, in which a board may be being checked."""
    deal, calls = room.deal, room.calls
    if not deal.bots or room.call_state == "idle" or calls.paused or not ready(room):
        return None
    settings, since = room.control.settings, max(calls.beat, deal.bots_acted_at)
    hesitation = Random(f"{deal.salt} {calls.count} {deal.bots_acted_at}").randint(*_CLAIM_MS)
    # Before the next call, which starts the wait again, and inside a window that another bot is in.
    window = settings.tie_window_ms if room.call_state == "tie" and since == deal.bots_acted_at else 0
    return since + min(filter(None, [hesitation, settings.call_speed * 9 // 10, window // 3]))


def finish_stage(draft: Draft, bot: str, stage: int) -> None:
    def finished(own: BotPlan) -> BotPlan:
        return replace(own, stages=(*own.stages[: stage - 1], (), *own.stages[stage:]))

    deal = draft.deal
    plans = tuple(finished(own) if own.id == bot else own for own in deal.bots)
    draft.put("deal", replace(deal, bots=plans, bots_acted_at=draft.now))
