"""The short story that every server must play: start, join, call, win, save, and upload a deck."""

import io
import zipfile

import aiohttp

from tests.decks.folders import drawing
from tests.support.waiting import until


async def upload_deck(gateway):
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as folder:
        rows = "".join(f"{number}.svg,Circle {number}\n" for number in range(20))
        folder.writestr("circles/cards.csv", f"file,name\n{rows}")
        for number in range(20):
            folder.writestr(f"circles/{number}.svg", drawing(number))
    request = {"data": zipped.getvalue(), "headers": {"Content-Type": "application/zip"}}
    async with aiohttp.request("POST", f"{gateway.url}/decks", **request) as reply:
        assert reply.status == 201, await reply.text()
        return (await reply.json())["id"]


async def play(party, services):
    """`services` has `gateways`. Returns the saved game's host key."""
    gateway = services.gateways[0]
    timed = await party.playing(services, 1, callSpeed=1000)
    room = await party.playing(services, 2, deck=await upload_deck(gateway))
    host, guest = room.players
    await room.call_until(lambda: guest.full_row() is not None, hold=True)
    await guest.mark_row(guest.full_row())
    await guest.ok("callBingo")
    await host.next("gameOver", winnerId=guest.id)

    host_key = (await host.ok("saveRoom", title="5º B"))["hostKey"]
    await host.ok("newSession")
    await host.ok("leaveGame")
    await assert_opens(party, gateway, host_key)
    await until("two calls by the timer", lambda: len(timed.host.called) >= 2)
    return host_key


async def assert_opens(party, gateway, host_key):
    teacher = await party.connect(gateway)
    await teacher.ok("openRoom", hostKey=host_key)
    assert "P1" in str(await teacher.ok("getReport", session=1))
