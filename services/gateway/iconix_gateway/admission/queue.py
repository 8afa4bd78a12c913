"""The queue for everything that brings someone in: a handshake, a return to a seat, a join.

What happens inside a room never waits here. The queue lets a few through in each turn of the event loop, so
that calls and marks come between them, and none while the loop has no time to spare. Whoever has waited too
long is refused, which costs a small part of serving them.
"""

import asyncio
from collections import deque
from enum import Enum
from time import monotonic
from typing import Protocol

from iconix_gateway import metrics
from iconix_gateway.admission.load import Load
from iconix_gateway.admission.refusals import Refusals

# The older page gives a handshake 6 seconds. Holding one this long also spaces out the attempts of a crowd.
WAIT_SECONDS = 3.5
# Only the newer page says that it holds a seat, and it waits for 30. Sent away, it would soon come again.
SEAT_WAIT_SECONDS = 20
_KEPT_OUT_SECONDS = 1
_MOST_WAITING = 10_000
# Those with a seat are let through in larger batches, which cost a third less each and delay calls more.
_ADMITTED_PER_TURN = 48
_NEWCOMER_COUNTS_AS = 6
_REFUSED_PER_TURN = 32
_RECHECK_SECONDS = 0.02
# Newcomers get the time below this share. The rest is kept for the bursts of those who are playing.
_BUSY = 0.85
_LAG_SECONDS = 0.1


class Lane(Enum):
    """In order of precedence."""

    RETURNING = "returning"
    # Connected again, and waiting for their seats.
    RESEATING = "reseating"
    # Connected already, and asking for a room.
    ENTERING = "entering"
    NEW = "new"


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
            return bool(self._lanes[lane] or self._lanes[Lane.RESEATING])
        return bool(self._lanes[Lane.NEW]) or self._refusals.recent

    def retry_after(self, lane: Lane) -> int:
        """In seconds. The larger the crowd, the longer it stays away."""
        return 1 if lane is Lane.RETURNING else min(20, 5 + len(self._lanes[Lane.NEW]) // 200)

    @property
    def keeps_people_out(self) -> bool:
        since = [waiting[0][0] for lane in _SEAT_HOLDERS if (waiting := self._lanes[lane])]
        return self._refusals.recent or any(monotonic() - each > _KEPT_OUT_SECONDS for each in since)

    def _spend(self, lane: Lane, people: int) -> None:
        cost = people if lane in _SEAT_HOLDERS else people * _NEWCOMER_COUNTS_AS
        self._allowance = max(0, self._allowance - cost)

    def _is_open(self, lane: Lane) -> bool:
        return self._load.lag < _LAG_SECONDS and (lane in _SEAT_HOLDERS or self._load.busy < _BUSY)

    def _refuse(self, lane: Lane, applicant: Applicant) -> None:
        # Those who are reseating only move to the other lane.
        if lane is not Lane.RESEATING:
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
                patience = SEAT_WAIT_SECONDS if lane in _SEAT_HOLDERS else WAIT_SECONDS
                while waiting:
                    since, applicant = waiting[0]
                    if applicant.gone:
                        waiting.popleft()
                    elif self._allowance and self._is_open(lane):
                        self._spend(lane, applicant.people)
                        waiting.popleft()[1].admit()
                    elif refusals_left and now - since >= patience:
                        refusals_left -= 1
                        self._refuse(lane, waiting.popleft()[1])
                    else:
                        break
        finally:
            if self._allowance < _ADMITTED_PER_TURN or not refusals_left:
                self._schedule(0)
            elif any(self._lanes.values()):
                self._schedule(_RECHECK_SECONDS)
