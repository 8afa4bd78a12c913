"""The queue for everything that brings someone in: a handshake, a return to a seat, a join.

What happens inside a room never waits here. The queue lets a few through in each turn of the event loop, so
that calls and marks come between them, and none while the loop has no time to spare. Whoever has waited too
long is refused, which costs a small part of serving them.
"""

import asyncio
import math
from collections import deque
from enum import Enum
from time import monotonic
from typing import NamedTuple, Protocol

from iconix_gateway import metrics
from iconix_gateway.admission.load import Load
from iconix_gateway.admission.refusals import Refusals

_KEPT_OUT_SECONDS = 1
_MOST_WAITING = 10_000
_ADMITTED_PER_TURN = 48
_REFUSED_PER_TURN = 32
_RECHECK_SECONDS = 0.02
_LAG_SECONDS = 0.1


class Lane(Enum):
    """In order of precedence."""

    RETURNING = "returning"
    # Connected again, and waiting for their seats.
    RESEATING = "reseating"
    # Connected already, and asking for a room.
    ENTERING = "entering"
    NEW = "new"


class Terms(NamedTuple):
    # How long it may wait, in seconds.
    patience: float
    # Of a turn's allowance, for each person.
    cost: int
    # The lane is shut while the event loop has work for this share of the time.
    shut_from: float
    # The seconds that a refusal asks for: from the first, to the second in the largest crowd.
    stay_away: tuple[int, int]
    turns_away: bool = True


# The page waits for 30 s. Larger batches cost a third less each, and delay calls more.
_WITH_A_SEAT = Terms(patience=20, cost=1, shut_from=math.inf, stay_away=(1, 1))
# The page suspects a firewall after 6 s. The time above the share is kept for the bursts of those playing.
_WITHOUT = Terms(patience=3.5, cost=6, shut_from=0.85, stay_away=(5, 20))
TERMS = {
    Lane.RETURNING: _WITH_A_SEAT,
    # Refused, they only move to the lane above.
    Lane.RESEATING: _WITH_A_SEAT._replace(turns_away=False),
    Lane.ENTERING: _WITHOUT,
    Lane.NEW: _WITHOUT,
}
_SEAT_HOLDERS = (Lane.RETURNING, Lane.RESEATING)


class Applicant(Protocol):
    @property
    def people(self) -> int: ...
    @property
    def gone(self) -> bool: ...
    def admit(self) -> None: ...
    def refuse(self, retry_after: int) -> None: ...


class AdmissionQueue:
    def __init__(self, load: Load, refusals: Refusals) -> None:
        self._load = load
        self._refusals = refusals
        self._lanes: dict[Lane, deque[tuple[float, Applicant]]] = {lane: deque() for lane in Lane}
        self._allowance = _ADMITTED_PER_TURN
        self._scheduled = False
        for lane, waiting in self._lanes.items():
            metrics.WAITING.labels(lane.value).set_function(waiting.__len__)

    def offer(self, lane: Lane, applicant: Applicant) -> None:
        """The applicant is admitted or refused, now or later, unless it has gone by then."""
        if self.pass_at_once(lane):
            applicant.admit()
        elif len(self._lanes[lane]) >= _MOST_WAITING:
            self._refuse(lane, applicant)
        else:
            self._lanes[lane].append((monotonic(), applicant))
            self._schedule(0)

    def pass_at_once(self, lane: Lane) -> bool:
        if not self._allowance or any(self._lanes.values()) or not self._is_open(lane):
            return False
        self._spend(lane, 1)
        self._schedule(0)
        return True

    def is_crowded(self, lane: Lane) -> bool:
        """Those who return are not held up by newcomers, however many of those are refused."""
        if lane is Lane.RETURNING:
            return any(self._lanes[each] for each in _SEAT_HOLDERS)
        return bool(self._lanes[Lane.NEW]) or self._refusals.recent

    def retry_after(self, lane: Lane) -> int:
        """In seconds. The larger the crowd, the longer it stays away."""
        least, most = TERMS[lane].stay_away
        return min(most, least + len(self._lanes[Lane.NEW]) // 200)

    @property
    def keeps_people_out(self) -> bool:
        since = [waiting[0][0] for lane in _SEAT_HOLDERS if (waiting := self._lanes[lane])]
        return self._refusals.recent or any(monotonic() - each > _KEPT_OUT_SECONDS for each in since)

    def _spend(self, lane: Lane, people: int) -> None:
        self._allowance = max(0, self._allowance - people * TERMS[lane].cost)

    def _is_open(self, lane: Lane) -> bool:
        return self._load.lag < _LAG_SECONDS and self._load.busy < TERMS[lane].shut_from

    def _refuse(self, lane: Lane, applicant: Applicant) -> None:
        if TERMS[lane].turns_away:
            self._refusals.note("load")
        applicant.refuse(self.retry_after(lane))

    def _schedule(self, delay: float) -> None:
        if not self._scheduled:
            self._scheduled = True
            asyncio.get_running_loop().call_later(delay, self._turn)

    def _turn(self) -> None:
        self._scheduled, self._allowance = False, _ADMITTED_PER_TURN
        now, refusals_left = monotonic(), _REFUSED_PER_TURN
        try:
            for lane, waiting in self._lanes.items():
                while waiting:
                    since, applicant = waiting[0]
                    if applicant.gone:
                        waiting.popleft()
                    elif self._allowance and self._is_open(lane):
                        self._spend(lane, applicant.people)
                        waiting.popleft()[1].admit()
                    elif refusals_left and now - since >= TERMS[lane].patience:
                        refusals_left -= 1
                        self._refuse(lane, waiting.popleft()[1])
                    else:
                        break
        finally:
            if self._allowance < _ADMITTED_PER_TURN or not refusals_left:
                self._schedule(0)
            elif any(self._lanes.values()):
                self._schedule(_RECHECK_SECONDS)
