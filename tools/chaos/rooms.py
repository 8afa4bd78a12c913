"""The kinds of room in a chaos run: plain, with stages, picked calls, matches or tickets, and saved games."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence

from iconix_cli.bots.connection import Json
from iconix_cli.bots.room import BotRoom

STAGES = [["row", "column", "square"], ["corners", "diagonal"], ["x", "frame"]]
_SLIPS = 0.15
_PICK_SECONDS = 0.4
_AWAKE_SECONDS, _ASLEEP_SECONDS = (8, 30), (1, 12)


# By a room's place among eight. The last release plays only the first table's kinds.
_OLDER_KINDS: dict[int, Json] = {place: {"stages": STAGES} for place in (1, 3, 5, 7)}
_KINDS: dict[int, Json] = {
    **_OLDER_KINDS,
    0: {"callOrder": "picked", "matchRounds": 3},
    4: {"matchRounds": 3},
    5: {"deck": "90-ball", "pattern": ["row"], "stages": [["row"], ["two_rows"]]},
    6: {"callOrder": "picked"},
}


def vary(rooms: Sequence[BotRoom], *, newest: bool) -> Sequence[BotRoom]:
    """Gives each room its kind. Returns the third and fourth of each four, to be saved."""
    for place, room in enumerate(rooms):
        room.settings |= (_KINDS if newest else _OLDER_KINDS).get(place % 8, {})
    return [*rooms[2::4], *rooms[3::4]]


@contextlib.asynccontextmanager
async def sleeping_at_times(rooms: Sequence[BotRoom], pace: float, patience: float) -> AsyncIterator[None]:
    """Each host saves the room, and then leaves it and opens it again. All are awake at the end."""
    ending = asyncio.Event()
    hosts = [asyncio.create_task(_come_and_go(room, pace, ending)) for room in rooms]
    try:
        yield
        ending.set()
        # A room that cannot be woken makes no call, which the run then reports.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*hosts), patience)
    finally:
        for host in hosts:
            host.cancel()


async def _come_and_go(room: BotRoom, pace: float, ending: asyncio.Event) -> None:
    host = room.bots[0]

    async def rest(seconds: tuple[float, float]) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(ending.wait(), host.dice.uniform(*seconds) / pace)

    key = (await host.insist("saveRoom", {}))["hostKey"]
    await rest(_AWAKE_SECONDS)
    while not ending.is_set():
        await host.insist("leaveGame", {})
        await rest(_ASLEEP_SECONDS)
        await host.insist("openRoom", {"hostKey": key})
        await host.insist("resumeGame", {})
        await rest(_AWAKE_SECONDS)


async def pick_calls(room: BotRoom, seconds: float = _PICK_SECONDS) -> None:
    """Until cancelled. Some calls are slips, which the host takes back and never makes again."""
    host, pile, dealt = room.bots[0], list[int](), 0
    while True:
        await asyncio.sleep(seconds)
        if not host.board.live:
            continue
        if dealt != host.board.round:
            pile, dealt = host.dice.sample(range(54), 54), host.board.round
        if not pile:
            await host.insist("endRound", {"round": dealt})
            continue
        call = {"round": dealt, "icon": pile.pop()}
        if (await host.insist("callNext", call))["ok"] and host.dice.random() < _SLIPS:
            await asyncio.sleep(seconds)
            await host.insist("takeBackCall", call)
