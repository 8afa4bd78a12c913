"""Taking wins back, so that their prizes can be won again."""

from collections import Counter

from msgspec.structs import replace

from iconix.game.queries import wins
from iconix.game.round import bot_plans, calling, dealing
from iconix.game.state.calls import Calls
from iconix.game.state.draft import Draft
from iconix.game.state.results import CLAIMS, Claims, Results, Win
from iconix.protocol.refusals import Refusal


def withdraw(draft: Draft, wrong: list[Win]) -> None:
    """A prize that is left with no winner is played for again, from a pause."""
    if not wrong:
        return
    gone = set(wrong)
    kept = [win for win in wins.every(draft) if win not in gone]
    standing = set(map(wins.prize, kept))
    vacant = min(set(map(wins.prize, wrong)) - standing, default=None)
    if vacant and any(prize > vacant for prize in standing):
        raise Refusal("later_prize")
    dealing.take_back_points(draft, wrong)
    _store_only(draft, kept, {win.id for win in wrong})
    if vacant:
        _play_again_for(draft, *vacant)
    draft.tell("state")


def _store_only(draft: Draft, kept: list[Win], losers: set[str]) -> None:
    """Each prize that stands keeps a listed winner, for its announcement."""
    listed = set(draft.results.claims).intersection(kept)
    announced = set(map(wins.prize, listed))
    promoted = {wins.prize(win): win for win in reversed(kept) if wins.prize(win) not in announced}.values()
    listed.update(promoted)
    unlisted = [win for win in kept if win not in listed]
    for claimant in losers | {win.id for win in promoted}:
        own = tuple(win for win in unlisted if win.id == claimant)
        draft.put(CLAIMS + claimant, Claims(round=draft.control.round, wins=own) if own else None)
    counts = tuple((*prize, count) for prize, count in Counter(map(wins.prize, unlisted)).items())
    draft.put("tally", replace(wins.tally(draft), unlisted=counts))
    draft.put("results", replace(draft.results, claims=tuple(win for win in kept if win in listed)))


def _play_again_for(draft: Draft, stage: int, place: int) -> None:
    calls = draft.calls
    draft.put("results", Results(claims=draft.results.claims, decided=place - 1))
    draft.put("tally", replace(wins.tally(draft), last_window=None))
    if draft.control.status == "over":
        draft.put("control", replace(draft.control, status="playing"))
        _reseal(draft)
    won = {(win.id, win.stage) for win in draft.results.claims}
    bots = [seat for seat in draft.seats() if seat.bot]
    draft.put("deal", replace(draft.deal, bots=tuple(bot_plans.plan(draft, bot) for bot in bots)))
    for bot in bots:
        if (bot.id, stage) in won:
            bot_plans.finish_stage(draft, bot.id, stage)
    again = Calls(count=calls.count, beat=draft.now, stage=stage, asking=calls.asking, held=calls.held)
    calling.set_calls(draft, again.with_pause(draft.now))


def _reseal(draft: Draft) -> None:
    """The result revealed the order of the cards left, and nobody may know a call before it is made."""
    deal, count = draft.deal, draft.calls.count
    left = draft.random.sample(deal.order[count:], len(deal.order) - count)
    draft.put("deal", replace(deal, order=(*deal.order[:count], *left), salt=draft.secret(16), resealed=True))
