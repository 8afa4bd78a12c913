"""Firing timers: read, decide, commit. The guards make it safe for two callers to fire the same one."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from iconix.errors import Unavailable
from iconix.game.decide import decide
from iconix.game.queries import beat
from iconix.game.state.actions import NOBODY, Action, Fire
from iconix.game.state.draft import Draft
from iconix.game.state.room import Room
from iconix.game.timers import AWAY, CALL, is_known, is_plain_call
from iconix.serving import spawn
from iconix.store.decks.library import DeckLibrary
from iconix.store.rooms import timers
from iconix.store.rooms.commits import Committed, Outcome, Rooms, Stale
from iconix.store.rooms.effects import RENEW_TIMER
from iconix.store.rooms.timers import Due
from iconix.store.saved import overflow, upkeep
from iconix_caller import metrics
from iconix_caller.excuses import Excuses
from iconix_caller.progress import Progress

log = logging.getLogger(__name__)

# After these the timer comes due again anyway.
_ATTEMPTS = 3
_CALL = Fire(CALL)
# For a timer that needs another primary, which is down.
_RETRY_MS = 5000


class Firing:
    def __init__(self, rooms: Rooms, decks: DeckLibrary, excuses: Excuses) -> None:
        self.progress = Progress()
        self._rooms = rooms
        self._decks = decks
        self._excuses = excuses
        self._busy: set[tuple[str, str]] = set()

    def fire(self, due: Sequence[Due]) -> None:
        """Calls go out at once. The rest need their whole room, and never hold up the beat."""
        rest = defaultdict(list)
        for timer, _, room in due:
            if timer == CALL and is_plain_call(room):
                self._call(room)
            elif (room.code, timer) not in self._busy:
                rest[room.code].append(timer)
        for code, names in rest.items():
            self._start(code, names)

    def _call(self, room: Room) -> None:
        self.progress.attempted()
        draft = self._rooms.draft(room)
        try:
            decide(draft, NOBODY, _CALL)
        except Exception:
            # One room's fault must not cost the others their calls.
            log.exception("call_failed")
            return
        # Every caller looks again when the hold on this timer ends.
        held_until = draft.now + timers.HELD_MS + timers.TICK_MS
        self._rooms.submit(draft, partial(self._called, draft), next_look=held_until)

    def _called(self, draft: Draft, outcome: Outcome) -> None:
        if isinstance(outcome, Committed):
            self.progress.committed()
            self._count(draft, [CALL])
        elif isinstance(outcome, Stale):
            self._start(draft.code, [CALL])
        else:
            log.debug("timer_not_fired", extra={"kind": CALL})

    def _start(self, code: str, names: list[str]) -> None:
        self._busy.update((code, name) for name in names)
        spawn(self._fire_with_whole_room(code, names))

    async def _fire_with_whole_room(self, code: str, names: list[str]) -> None:
        try:
            if known := await self._unexcused(code, [name for name in names if is_known(name)]):
                self.progress.attempted()
                if draft := await self.apply(code, [Fire(name) for name in known]):
                    self._count(draft, known)
            if RENEW_TIMER in names:
                await self._renew(code)
            if unknown := [name for name in names if not is_known(name) and name != RENEW_TIMER]:
                await timers.drop_if_orphaned(self._rooms.primaries, code, unknown)
        except Unavailable:
            log.debug("timer_not_fired", extra={"kind": names[0].partition(":")[0]})
        finally:
            self._busy.difference_update((code, name) for name in names)

    async def _unexcused(self, code: str, names: list[str]) -> list[str]:
        """Puts off the end of any grace period for as long as absences are excused."""
        away = [name for name in names if name.startswith(AWAY)]
        if away and (wait_ms := await self._excuses.remaining_ms()):
            timers.put_off(self._rooms.primaries, code, away, wait_ms)
            return [name for name in names if name not in away]
        return names

    async def apply(self, code: str, actions: Sequence[Action]) -> Draft | None:
        """The draft that was committed, or None if every attempt lost its race."""
        for _ in range(_ATTEMPTS):
            draft = self._rooms.draft(await self._rooms.load(code))
            for action in actions:
                if draft.exists or isinstance(action, Fire):
                    decide(draft, NOBODY, action)
            if isinstance(await self._rooms.commit(draft), Committed):
                self.progress.committed()
                return draft
        return None

    async def _renew(self, code: str) -> None:
        room = await self._rooms.load(code)
        try:
            if await overflow.shed(self._rooms, room):
                log.warning(
                    "saved_storage_full", extra={"advice": "A sleeping game's session was ended for space."}
                )
                room = await self._rooms.load(code)
            for edition in await upkeep.editions_in_use(self._rooms, room) if room.exists else ():
                await self._decks.keep(edition, upkeep.life_of_dependents(self._rooms, room) // 1000)
            if await upkeep.renew(self._rooms, room):
                metrics.RENEWAL.inc()
        except Unavailable:
            timers.put_off(self._rooms.primaries, code, [RENEW_TIMER], _RETRY_MS)
            raise

    def _count(self, draft: Draft, names: list[str]) -> None:
        if not draft.writes:
            return
        before = draft.room
        if draft.ended:
            log.info(
                "room_ended", extra={"reason": "deserted" if before.control.public else "host_disconnected"}
            )
        if names[0].startswith(AWAY) or draft.ended:
            metrics.ABSENCE.inc()
        elif CALL not in names:
            metrics.TIMERS.labels(names[0]).inc()
        elif draft.calls.count <= before.calls.count:
            (metrics.ANSWER if before.call_state == "asking" else metrics.ENDING).inc()
        else:
            now = self._rooms.partition(draft.code).clock.now()
            metrics.CALL.inc()
            metrics.CALLS.inc()
            metrics.LATENESS.observe((now - (beat.due(before.control, before.calls) or now)) / 1000)
