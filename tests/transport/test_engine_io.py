"""The Engine.IO protocol, version 4. docs/protocol.md lists where the gateway departs from it."""

import asyncio
import contextlib
import http.client
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.transport.wire import POLLING, WEBSOCKET, Poller, Wire


def request(gateway, method, target):
    connection = http.client.HTTPConnection("127.0.0.1", gateway.port, timeout=10)
    try:
        connection.request(method, target)
        return connection.getresponse().status
    finally:
        connection.close()


def test_an_answer_says_so_when_its_socket_will_close_and_only_then(gateway):
    assert gateway.get(POLLING, {"Connection": "close"}).headers["Connection"] == "close"
    assert gateway.get(POLLING).headers["Connection"] is None


def test_a_handshake_gives_the_terms_as_plain_text(gateway):
    reply = gateway.get(POLLING)

    assert (reply.headers["Content-Type"], reply.body[:1]) == ("text/plain; charset=UTF-8", b"0")
    assert set(json.loads(reply.body[1:])) == {"sid", "upgrades", "pingInterval", "pingTimeout", "maxPayload"}


@pytest.mark.parametrize(
    ("method", "query"),
    [
        ("GET", "transport=polling"),
        ("GET", "EIO=3&transport=polling"),
        ("GET", "EIO=4"),
        ("GET", "EIO=4&transport=pigeon"),
        ("GET", "EIO=4&transport=websocket"),
        ("GET", "EIO=4&transport=polling&sid=unknown"),
        ("GET", "EIO=4&transport=polling&j=0"),
        ("POST", "EIO=4&transport=polling"),
        ("PUT", "EIO=4&transport=polling"),
    ],
)
def test_a_wrong_handshake_is_a_bad_request(gateway, method, query):
    assert request(gateway, method, f"/socket.io/?{query}") == 400


@pytest.mark.parametrize("query", ["&EIO=3", "&transport=polling", "&sid=00000000.unknownunknownunknow"])
async def test_a_wrong_websocket_handshake_is_a_bad_request(gateway, query):
    with pytest.raises(InvalidStatus, match="400"):
        async with Wire.opened(gateway, query=query):
            pass


@pytest.mark.parametrize("relayed", [False, True], ids=["direct", "relayed"])
def test_a_second_poll_while_one_is_held_ends_the_connection(gateways, relayed):
    poller = Poller(gateways[0]).welcomed()
    other = gateways[relayed]
    with ThreadPoolExecutor() as pool:
        polls = [pool.submit(each.get, POLLING + poller.query) for each in (gateways[0], other)]

    first, second = sorted((poll.result() for poll in polls), key=lambda reply: reply.status)
    assert (first.status, first.body, second.status) == (200, b"1", 400)
    assert (poller.get().status, poller.post("3")) == (400, 400)


@pytest.mark.parametrize("nonsense", ["abc", "", "9", '421["setName",{"name":"Ana"}]\x1eabc'])
def test_nonsense_in_a_post_is_a_bad_request_and_ends_the_connection(gateway, nonsense):
    poller = Poller(gateway).welcomed()

    assert (poller.post(nonsense), poller.get().status) == (400, 400)


@pytest.mark.parametrize("nonsense", ["abc", "", "9", ["a", "bc"]], ids=str)
async def test_nonsense_on_a_websocket_closes_it(gateway, nonsense):
    async with Wire.welcomed(gateway) as wire:
        await wire.websocket.send(nonsense)
        await wire.read_to_end()

        assert wire.websocket.close_code == 1000


async def test_a_message_before_the_socket_io_connect_closes_the_connection(gateway):
    async with Wire.opened(gateway) as wire:
        await wire.emit("setName", {"name": "Ana"})
        await wire.read_to_end()

        assert wire.packets[1:] == ["1"]


async def test_another_namespace_is_refused_and_the_main_one_still_opens(gateway):
    async with Wire.opened(gateway) as wire:
        await wire.websocket.send("40/other,")
        await wire.websocket.send("40")
        await wire.event("welcome")

        assert wire.packets[1].startswith("44/other,")


def test_a_clients_close_ends_the_connection_and_frees_its_poll(gateway):
    poller = Poller(gateway).welcomed()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(poller.get)
        assert poller.post("1") == 200

    # The poll may also have come second.
    assert poll.result().body == b"6" or poll.result().status == 400
    assert poller.get().status == 400


def test_a_poll_after_the_one_that_took_the_close_packet_is_refused_and_not_held(gateway):
    poller = Poller(gateway).welcomed()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(poller.get)
        time.sleep(0.1)
        poller.post("41")

    assert (poll.result().body, poller.get().status) == (b"1", 400)


async def test_a_probe_frees_the_held_poll_and_after_the_upgrade_nothing_else_is_taken(gateway):
    poller = Poller(gateway).welcomed()
    held = asyncio.create_task(asyncio.to_thread(poller.get))
    async with Wire.opened(gateway, query=poller.query) as wire:
        await wire.websocket.send("2probe")
        assert (await wire.read(), (await held).body) == ("3probe", b"6")
        await wire.websocket.send("5")
        await wire.ask("enterMenu", {})

        assert (poller.get().status, poller.post("3")) == (400, 400)
        with pytest.raises(InvalidStatus):
            async with Wire.opened(gateway, query=poller.query):
                pass
        assert (await wire.ask("setName", {"name": "Ana"}))["ok"]


def test_a_post_that_expects_to_be_asked_for_its_body_is_asked(gateway):
    head = f"POST {POLLING}{Poller(gateway).query} HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2"
    with socket.create_connection(("127.0.0.1", gateway.port), 10) as sock:
        sock.sendall(f"{head}\r\n\r\n".encode())
        assert sock.recv(1000).startswith(b"HTTP/1.1 100")
        sock.sendall(b"40")
        assert sock.recv(1000).startswith(b"HTTP/1.1 200")


async def test_there_is_no_websocket_at_any_other_path(gateway):
    with pytest.raises(InvalidStatus, match="400"):
        await connect(f"ws://127.0.0.1:{gateway.port}/healthz", proxy=None)


@pytest.mark.parametrize("then", ["/healthz", "/", "upload", "websocket"])
async def test_a_proxy_may_use_a_socket_that_has_polled_for_anything_else(gateway, then):
    connection, poller = http.client.HTTPConnection("127.0.0.1", gateway.port, timeout=10), Poller(gateway)

    def status(*request):
        connection.request(*request)
        with connection.getresponse() as response:
            response.read()
            return response.status

    with contextlib.closing(connection):
        assert status("POST", POLLING + poller.query, '40{"menu":false}') == 200
        assert status("GET", POLLING + poller.query) == 200
        sock = connection.sock
        if then == "websocket":
            url = f"ws://127.0.0.1:{gateway.port}{WEBSOCKET}"
            async with connect(url, sock=sock.dup(), proxy=None) as websocket:
                await websocket.send('40{"menu":false}')
                assert (await Wire(websocket).event("welcome"))["token"]
            return
        if then == "upload":
            assert status("POST", "/healthz", b"x" * 300_000) == 405
        else:
            assert status("GET", then) == 200
        assert status("POST", POLLING + poller.query, "6") == 200
        assert connection.sock is sock


@pytest.mark.parametrize("others", [0, 300])
def test_a_poll_that_was_hung_up_just_before_its_answer_ends_the_connection(gateway, others):
    """With others in between, the hang-up is not in the batch that brings the command."""
    poller = Poller(gateway).welcomed()
    with contextlib.ExitStack() as stack:
        posts, polls, *between = sockets = [
            stack.enter_context(contextlib.closing(http.client.HTTPConnection("127.0.0.1", gateway.port)))
            for _ in range(2 + others)
        ]
        for each in sockets:
            each.request("POST", POLLING + poller.query, "6")
            assert each.getresponse().read() == b"ok"
        polls.request("GET", POLLING + poller.query)
        time.sleep(0.2)

        gateway.freeze()
        try:
            posts.request("POST", POLLING + poller.query, '421["nonsense",{}]')
            for each in between:
                each.request("GET", f"{POLLING}&sid=unknown")
            polls.close()
        finally:
            gateway.thaw()

        assert posts.getresponse().status == 200
        time.sleep(0.2)
        assert poller.post("6") == 400
