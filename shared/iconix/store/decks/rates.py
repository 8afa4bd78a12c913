"""How often an address may do each thing in the studio, counted in Redis to hold across gateways."""

from dataclasses import dataclass

from redis.asyncio import Redis

from iconix.decks.model.remarks import Say
from iconix.decks.studio import keys
from iconix.decks.studio.refusals import Refused
from iconix.errors import Unavailable
from iconix.store.decks.asking import Asker, for_lack_of_memory
from iconix.store.decks.studio import storage_full


@dataclass(frozen=True)
class Rate:
    """So many `things` an hour."""

    things: Say
    most: int


class Rates:
    def __init__(self, redis: Redis) -> None:
        self._ask = Asker(redis)

    async def spend(self, rate: Rate, address: str) -> None:
        spent, seconds = await self._add(rate, address, 1)
        if spent > rate.most:
            limit = Say.hourly_limit(most=rate.most, things=rate.things(), minutes=seconds // 60 + 1)
            raise Refused("address_limit", limit, limit=rate.most, retry_after=seconds + 1)

    async def refund(self, rate: Rate, address: str) -> None:
        await self._add(rate, address, -1)

    async def _add(self, rate: Rate, address: str, amount: int) -> tuple[int, int]:
        key = f"iconix:limit:{rate.things.value.replace(' ', '-')}:{keys.hashed(address)}"
        try:
            _, spent, seconds = await self._ask.together(
                ("SET", key, 0, "EX", 3600, "NX"), ("INCRBY", key, amount), ("TTL", key)
            )
        except Unavailable as error:
            raise storage_full() if for_lack_of_memory(error) else error from None
        return spent, seconds
