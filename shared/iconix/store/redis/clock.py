"""Redis's clock, read without asking. All processes share it, whatever their own clocks say."""

import time


def _local() -> float:
    return time.monotonic() * 1000


class Clock:
    def __init__(self) -> None:
        self._offset = time.time() * 1000 - _local()

    def now(self) -> int:
        return int(time.monotonic() * 1000 + self._offset)

    def observe(self, redis_ms: int, asked_at: float) -> None:
        """Redis read `redis_ms` between the monotonic time `asked_at` and now. Move the least needed."""
        self._offset = min(max(self._offset, redis_ms - _local()), redis_ms + 1 - asked_at * 1000)
