"""Taking wins back, so that their prizes can be won again."""

from collections import Counter

from msgspec.structs import replace

from iconix.game.queries import wins
from iconix.game.round import bot_plans, calling, dealing
from iconix.game.state.calls import Calls
from iconix.game.state.draft import Draft
from iconix.game.state.results import CLAIMS, Claims, Results, Win


def _claim(win: Win) -> tuple[str, int]:
    return win.id, win.stage


def keep_only(draft: Draft, kept: list[Win]) -> None:
    """A prize that is left with no winner is played for again, and so is every later one."""
    before = wins.every(draft)
    vacant = min(set(map(wins.prize, before)) - set(map(wins.prize, kept)), default=None)
    kept = [win for win in kept if vacant is None or wins.prize(win) < vacant]
    standing = set(map(_claim, kept))
    dealing.take_back_points(draft, [win for win in before if _claim(win) not in standing])
    _store(draft, kept, {win.id for win in set(before) - set(kept)})
    if vacant:
        _play_again_for(draft, *vacant)
    bot_plans.plan_again(draft)
    draft.tell("state")


def _store(draft: Draft, kept: list[Win], changed: set[str]) -> None:
    """Each prize that stands keeps a listed winner, for its announcement."""
    was_listed = set(map(_claim, draft.results.claims))
    listed = {win for win in kept if _claim(win) in was_listed}
    announced = set(map(wins.prize, listed))
    promoted = {wins.prize(win): win for win in reversed(kept) if wins.prize(win) not in announced}.values()
    listed.update(promoted)
    unlisted: dict[str, list[Win]] = {}
    for win in kept:
        if win not in listed:
            unlisted.setdefault(win.id, []).append(win)
    for claimant in changed | {win.id for win in promoted}:
        own = tuple(unlisted.get(claimant, ()))
        draft.put(CLAIMS + claimant, Claims(round=draft.control.round, wins=own) if own else None)
    counts = Counter(wins.prize(win) for win in kept if win not in listed)
    draft.put("tally", replace(wins.tally(draft), unlisted=tuple((*key, n) for key, n in counts.items())))
    draft.put("results", replace(draft.results, claims=tuple(win for win in kept if win in listed)))


def _play_again_for(draft: Draft, stage: int, place: int) -> None:
    """Shuffled calls wait for the host."""
    control, calls = draft.control, draft.calls
    draft.put("results", Results(claims=draft.results.claims, decided=place - 1))
    draft.put("tally", replace(wins.tally(draft), last_window=None))
    if control.status == "over":
        draft.put(
            "control", replace(control, status="playing", match_played=max(0, control.match_played - 1))
        )
        if not control.picked:
            _reseal(draft)
    again = Calls(count=calls.count, beat=draft.now, stage=stage, asking=calls.asking, held=calls.held)
    calling.set_calls(draft, again if control.picked else again.with_pause(draft.now))


def _reseal(draft: Draft) -> None:
    """The result revealed the order of the cards left, and nobody may know a call before it is made."""
    deal, count = draft.deal, draft.calls.count
    left = draft.random.sample(deal.order[count:], len(deal.order) - count)
    draft.put("deal", replace(deal, order=(*deal.order[:count], *left), salt=draft.secret(16), resealed=True))
