"""Many come back at once to a gateway that has no time for them, until the test says that it has."""

import asyncio

import pytest

from iconix import serving
from iconix_gateway.admission import queue
from iconix_gateway.transport.serving import served
from tests.support.waiting import until

IMPATIENT = {lane: terms._replace(patience=0) for lane, terms in queue.TERMS.items()}
HANDSHAKE = "GET /socket.io/?EIO=4&transport=polling{} HTTP/1.1\r\nHost: here\r\n\r\n"


async def dropped_room(rig, guests):
    host = await rig.host()
    players = [host, *[await rig.guest(host) for _ in range(guests)]]
    for player in players:
        player.end()
    await rig.settle()
    rig.gateway._load.lag = 1
    return host.code, [player.token for player in players]


async def test_those_who_waited_for_one_room_are_seated_by_one_commit_and_not_one_who_left(rig):
    code, tokens = await dropped_room(rig, 9)
    leaver, *back = [rig.open(token=token) for token in tokens]
    await rig.settle()
    leaver.end()
    assert not any(each.seen("welcome") for each in back)
    assert rig.gateway._endpoint.queue.is_crowded(queue.Lane.RETURNING)

    before, rig.gateway._load.lag = rig.commits, 0
    await until("their seats", lambda: all(each.seen("roomState") for each in back))

    assert rig.commits - before == 1
    seats = (await rig.rooms.load(code)).seats()
    assert [seat.id for seat in seats if seat.away_since is not None] == [leaver.peer.id]


@pytest.mark.parametrize(("limit", "value"), [("TERMS", IMPATIENT), ("_MOST_WAITING", 0)])
async def test_whoever_is_connected_waits_on_for_their_seat_however_long(rig, monkeypatch, limit, value):
    code, tokens = await dropped_room(rig, 2)
    monkeypatch.setattr(queue, limit, value)
    back = [rig.open(token=token) for token in tokens]
    await until("a refusal", lambda: rig.gateway._endpoint._refusals.recent)
    await rig.settle()

    rig.gateway._load.lag = 0

    await until("their seats", lambda: all(each.seen("roomState") for each in back))
    assert {each.seen("welcome")[0]["lobbyCode"] for each in back} == {code}


async def test_handshakes_wait_in_order_and_a_page_that_asks_is_told_to_wait_too(rig):
    gateway, listening, writers = rig.gateway, serving.listen("127.0.0.1", 0), []

    async def ask(query):
        reader, writer = await asyncio.open_connection(*listening.getsockname())
        writers.append(writer)
        writer.write(HANDSHAKE.format(query).encode())
        return reader

    async def status(reader):
        return int((await reader.readuntil(b"\r\n\r\n")).split()[1])

    async with served(
        gateway._sockets, gateway._endpoint, gateway._prepared, gateway._files, gateway._pages, listening
    ):
        gateway._load.lag = gateway._load.busy = 1
        waiting, lane = [], gateway._endpoint.queue._lanes[queue.Lane.RETURNING]
        for _ in range(4):
            waiting.append(await ask("&seat=1"))
            await until("its place", lambda: len(lane) == len(waiting))
        # Only the first, which found no crowd, has cost an HTTP connection.
        assert len(gateway._sockets.open) == 1
        assert await status(await ask("&seat=1&probe=1")) == 503

        writers[3].close()
        await writers[3].wait_closed()
        gateway._load.lag = 0
        assert [await status(reader) for reader in waiting[:3]] == [200] * 3
        # Nothing was opened for the one who left. The others each hold a connection, and an idle socket.
        await until("the places to be counted", lambda: gateway._sockets.capacity.used == 3)
        assert (len(gateway.server.connections), len(lane)) == (3, 0)

        # A socket's turn is good for one handshake, though a proxy may send many down it.
        writers[2].write(HANDSHAKE.format("").encode())
        await until("the newcomer to wait", lambda: gateway._endpoint.queue.is_crowded(queue.Lane.NEW))
        for writer in writers:
            writer.close()
