"""Waiting in the admission queue from a coroutine."""

import asyncio
from collections.abc import Callable

from iconix.protocol.refusals import Refusal
from iconix_gateway.admission.queue import AdmissionQueue, Lane

# As many as a room commits at once.
_MOST_TOGETHER = 50
# A full lane refuses at once.
_PAUSE_SECONDS = 0.25


class _Waiters:
    # Always answered, so that their coroutines end. For one who has left, that costs next to nothing.
    gone = False

    def __init__(self) -> None:
        self._answers: list[asyncio.Future[int | None]] = []

    @property
    def people(self) -> int:
        return len(self._answers)

    def add(self) -> asyncio.Future[int | None]:
        """Settles with None on admission, or else with the seconds to stay away."""
        self._answers.append(asyncio.get_running_loop().create_future())
        return self._answers[-1]

    def admit(self) -> None:
        self._answer(None)

    def refuse(self, retry_after: int) -> None:
        self._answer(retry_after)

    def _answer(self, retry_after: int | None) -> None:
        answers, self._answers = self._answers, []
        for answer in answers:
            if not answer.cancelled():
                answer.set_result(retry_after)


async def wait_for_admission(queue: AdmissionQueue, lane: Lane, has_left: Callable[[], bool]) -> None:
    """Raises the refusal `busy` if the turn does not come, or the client has left by then."""
    if queue.pass_at_once(lane):
        return
    waiter = _Waiters()
    answer = waiter.add()
    queue.offer(lane, waiter)
    retry_after = await answer
    if retry_after is not None or has_left():
        raise Refusal("busy", retry_after_ms=1000 * (retry_after or 1))


class Reseating:
    """Those who return to one room share a turn, and so one commit and one roster.

    The code is None for those whose room is not known yet.
    """

    def __init__(self, queue: AdmissionQueue) -> None:
        self._queue = queue
        self._by_room: dict[str | None, _Waiters] = {}

    async def wait(self, code: str | None, has_left: Callable[[], bool]) -> bool:
        """False if the client leaves first. Nobody is sent away: connecting again would cost more."""
        # Once refused, they take turns with the handshakes, so that no stream of those can keep them out.
        lane = Lane.RESEATING
        while not (has_left() or self._queue.pass_at_once(lane) or await self._turn_came(code, lane)):
            lane = Lane.RETURNING
            await asyncio.sleep(_PAUSE_SECONDS)
        return not has_left()

    async def _turn_came(self, code: str | None, lane: Lane) -> bool:
        waiters = self._by_room.get(code)
        if waiters and 0 < waiters.people < _MOST_TOGETHER:
            return await waiters.add() is None
        waiters = self._by_room[code] = _Waiters()
        answer = waiters.add()
        try:
            self._queue.offer(lane, waiters)
            return await answer is None
        finally:
            if self._by_room.get(code) is waiters:
                del self._by_room[code]
