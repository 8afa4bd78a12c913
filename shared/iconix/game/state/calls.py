"""How far a round's calls have got.

| State | Waits for | Leads to |
| --- | --- | --- |
| `idle` | A deal: the room is in its lobby, or shows a result | `calling` |
| `calling` | The next call | `asking`, `tie`, `last_chance` |
| `asking` | The answer to a clue | `calling`, `last_chance` |
| `tie` | The close of a tie window | `calling`, `last_chance` |
| `last_chance` | The end of the round, since every card is called | `tie` |

A round can end in any state. A pause is no state of its own: it holds the clock of any but `tie`.
"""

from typing import Literal

from msgspec.structs import replace

from iconix.game.state.control import Control
from iconix.game.state.record import Record

CallState = Literal["idle", "calling", "asking", "tie", "last_chance"]


class Calls(Record, frozen=True, kw_only=True):
    """Rules ask for its `state` and change it by its methods. The fields are how that is stored.

    `beat` is when the current interval began, or the round ended. `stage` counts the round's goals, from 1.
    `held` says that calls by hand have no timed end. At a public table, someone has waited for a call since
    `awaited_since`.
    """

    count: int = 0
    beat: int = 0
    paused_at: int | None = None
    closes_at: int | None = None
    stage: int = 1
    asking: bool = False
    held: bool = False
    awaited_since: int | None = None

    def state(self, control: Control) -> CallState:
        if control.status != "playing":
            return "idle"
        if self.closes_at is not None:
            return "tie"
        if self.asking:
            return "asking"
        return "calling" if self.count < control.deck.size else "last_chance"

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def answered(self) -> int:
        return self.count - self.asking

    def elapsed(self, now: int) -> int:
        """Of the current interval."""
        return (now if self.paused_at is None else self.paused_at) - self.beat

    def with_interval(self, now: int, elapsed: int = 0) -> "Calls":
        """In an interval of which so much has passed. A pause stays one."""
        return replace(self, beat=now - elapsed, paused_at=now if self.paused else None)

    def with_call(self, at: int, *, as_clue: bool, held: bool) -> "Calls":
        called = replace(self, count=self.count + 1, asking=as_clue, held=held, awaited_since=None)
        return called.with_interval(at)

    def without_call(self, *, is_last: bool) -> "Calls":
        return replace(self, count=self.count - 1, asking=self.asking and not is_last)

    def with_answer(self, at: int) -> "Calls":
        return replace(self, asking=False).with_interval(at)

    def with_tie(self, until: int) -> "Calls":
        return replace(self, closes_at=until)

    def with_place_closed(self, now: int, stage: int) -> "Calls":
        return replace(self, closes_at=None, stage=stage).with_interval(now)

    def with_pause(self, now: int) -> "Calls":
        return self if self.paused else replace(self, paused_at=now)

    def without_pause(self, now: int, elapsed: int) -> "Calls":
        return replace(self, paused_at=None).with_interval(now, elapsed)

    def with_end(self, now: int) -> "Calls":
        return Calls(count=self.count, beat=now, stage=self.stage, awaited_since=self.awaited_since)
