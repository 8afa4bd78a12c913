"""Commands to Redis that are answered in time, or raise `Unavailable`."""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import OutOfMemoryError, RedisError

from iconix.errors import Unavailable

Command = Sequence[str | bytes | int]

# Hosted plans allow few connections, and each command under way takes one.
_AT_ONCE = 4


class Asker:
    def __init__(self, redis: Redis, deadline: float = 2.0) -> None:
        self._redis = redis
        self._deadline = deadline
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def one(self, *command: str | bytes | int) -> Any:
        try:
            async with asyncio.timeout(self._deadline), self._turns:
                return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            raise Unavailable from error

    async def together(self, *commands: Command) -> list[Any]:
        """As one transaction."""
        try:
            async with asyncio.timeout(self._deadline), self._turns, self._redis.pipeline() as pipeline:
                for command in commands:
                    pipeline.execute_command(*command)
                return await pipeline.execute()
        except (RedisError, OSError) as error:
            raise Unavailable from error


def for_lack_of_memory(error: Unavailable) -> bool:
    # A transaction or a script that Redis refused carries the refusal only in its text.
    return isinstance(error.__cause__, OutOfMemoryError) or "maxmemory" in str(error.__cause__)
