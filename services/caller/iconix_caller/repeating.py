"""A step that is done again and again, through any outage of Redis."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from iconix.errors import Unavailable

log = logging.getLogger(__name__)


async def repeat(step: Callable[[], Awaitable[object]], rest_seconds: float) -> None:
    while True:
        try:
            await step()
        except Unavailable as error:
            log.debug("deck_upkeep_missed", extra={"cause": type(error.__cause__).__name__})
        await asyncio.sleep(rest_seconds)
