"""Clients that send too much, or stop reading."""

import contextlib
import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.waiting import until
from tests.transport.wire import POLLING, Poller, Wire

LIMIT = 8192
DROPPED = "iconix_slow_readers_dropped_total"


def naming(size):
    return '421["setName",{"name":"Ana"}]'.ljust(size)


def dropped(update):
    return not all(player["connected"] for player in update["players"])


async def test_a_message_at_the_limit_is_taken(gateway):
    async with Wire.welcomed(gateway) as wire:
        await wire.websocket.send(naming(LIMIT))

        assert (await wire.reply(1))["name"] == "Ana"


@pytest.mark.parametrize(
    "message", [naming(LIMIT + 1), [naming(5000), " " * 5000]], ids=["whole", "fragments"]
)
async def test_a_message_over_the_limit_closes_the_connection(gateway, message):
    async with Wire.welcomed(gateway) as wire:
        with contextlib.suppress(ConnectionClosed):
            await wire.websocket.send(message)
        await wire.read_to_end()

        assert not any(packet.startswith("431") for packet in wire.packets)
        assert wire.websocket.close_code == 1009


async def test_a_huge_frame_is_refused_by_its_header_alone(gateway):
    async with Wire.welcomed(gateway) as wire:
        wire.websocket.transport.write(b"\x81\xff" + (1 << 40).to_bytes(8) + b"mask")
        await wire.read_to_end()

        assert wire.websocket.close_code == 1009


@pytest.mark.parametrize("noise", ["3", "40", b"binary"])
async def test_a_flood_of_packets_that_are_no_commands_closes_the_connection(gateway, noise):
    async with Wire.welcomed(gateway) as wire:
        with contextlib.suppress(ConnectionClosed):
            for _ in range(1100):
                await wire.websocket.send(noise)
            await wire.emit("setName", {"name": "Ana"}, acknowledged=True)
        await wire.read_to_end()

        assert not any(packet.startswith("43") for packet in wire.packets)


@pytest.mark.parametrize("path", ["/", "/socket.io/"])
def test_a_request_whose_headers_never_end_is_cut_off(gateway, path):
    with socket.create_connection(("127.0.0.1", gateway.port), 10) as sock, pytest.raises(ConnectionError):
        sock.sendall(f"GET {path} HTTP/1.1\r\nX-Endless: ".encode() + b"a" * 20_000_000)


def test_a_post_over_the_limit_is_refused(gateway):
    poller = Poller(gateway).welcomed()

    assert poller.post(naming(LIMIT + 1)) in (400, 413)


def test_that_refusal_is_not_cut_off_by_a_reset_on_a_socket_that_has_polled(gateway):
    head = f"POST {POLLING}{Poller(gateway).welcomed().query} HTTP/1.1\r\nHost: here\r\nContent-Length: "
    with socket.create_connection(("127.0.0.1", gateway.port), 10) as sock, sock.makefile("rb") as answers:
        sock.sendall(f"{head}1\r\n\r\n6".encode())
        assert answers.readline().startswith(b"HTTP/1.1 200")

        sock.sendall(f"{head}{3 * LIMIT}\r\n\r\n{naming(3 * LIMIT)}".encode())

        assert answers.read().endswith(b"The message is too large.")


async def test_a_websocket_that_stops_reading_is_dropped_and_keeps_its_seat(gateway, party):
    guest, before = await party.connect(gateway), gateway.metric(DROPPED)
    async with Wire.welcomed(gateway) as host:
        await guest.ok("joinGame", lobbyCode=await host.deal())
        host.websocket.transport.pause_reading()

        async def overflowed():
            with contextlib.suppress(ConnectionClosed):
                for _ in range(20):
                    await host.emit("printCards", {"count": 200}, acknowledged=True)
            await guest.ok("markNumber", row=0, col=0)
            return gateway.metric(DROPPED) > before

        await until("the drop", overflowed)
        await guest.next("playerUpdate", dropped)

    assert gateway.metric(DROPPED) == before + 1
    back = await party.connect(gateway, token=host.welcome["token"])
    assert (await back.next("roomState"))["isHost"]


async def test_a_client_that_stops_polling_is_dropped_and_the_room_misses_nothing(gateway, party):
    host, before = await party.connect(gateway), gateway.metric(DROPPED)
    code = (await host.ok("createGame"))["lobbyCode"]
    poller = Poller(gateway).welcomed()
    poller.post("421" + json.dumps(["joinGame", {"lobbyCode": code}]))
    poller.poll_until("431")

    for change in range(400):
        await host.ok("configureRoom", tieWindowMs=change + 1)

    await host.next("playerUpdate", dropped)
    await until("every change", lambda: len(host.seen("roomConfigured")) == 400)
    assert gateway.metric(DROPPED) == before + 1
    last = poller.get()
    assert last.body == b"1" or last.status == 400
