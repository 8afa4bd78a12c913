"""The calls of a round in which the host picks them. The host never calls a card twice in one round."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from tools.chaos.reading import RoundSeen


def sent(views: Collection[RoundSeen], command: str, outcome: str = "sent") -> set[int]:
    return {icon for view in views for icon in view.picks[command, outcome]}


def standing(views: Collection[RoundSeen]) -> list[int]:
    """Every card that may still count: one whose answer was lost may have been called all the same."""
    return sorted(sent(views, "callNext") - sent(views, "takeBackCall", "accepted"))


def check(views: Collection[RoundSeen], *, at_rest: bool) -> Iterator[tuple[str, str]]:
    picked, slips = sent(views, "callNext"), sent(views, "takeBackCall")
    for view in views:
        gone: set[int] = set()
        for before, after in pairwise([[], *view.lists]):
            gone |= set(before) - set(after)
            if len(set(after)) < len(after) or not picked.issuperset(after):
                yield "same_calls", f"the host did not pick {after}"
            if gone - slips or gone & set(after):
                yield "taken_back", f"the calls went from {before} to {after}"
        if not all(proof.get("picked") for proof in view.proofs):
            yield "same_calls", "the proof does not say that the calls were picked"
    if at_rest:
        ends = {tuple(view.lists[-1]) for view in views if view.lists}
        kept = sent(views, "callNext", "accepted") - slips
        if len(ends) > 1 or not all(kept <= set(end) <= set(standing(views)) for end in ends):
            yield "taken_back", f"the host's commands do not lead to {ends}"
