"""A gateway with room for few sockets. Every address here is on loopback."""

import contextlib
import http.client
import socket

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.cluster import Cluster
from tests.support.service import Service
from tests.support.waiting import until
from tests.transport.wire import POLLING, Wire

MOST = 100
USED = "iconix_connection_capacity_used"
REFUSALS = "iconix_admission_refusals_total"


@pytest.fixture
def gateway(request):
    """A test's parameter limits its open files."""
    with Cluster(gateways=0, callers=0, env={"ICONIX_MAX_CONNECTIONS": MOST}) as cluster:
        cluster.gateways.append(gateway := Service("gateway", env=cluster.env))
        if files := getattr(request, "param", None):
            gateway.argv[:0] = ["prlimit", f"--nofile={files}"]
        gateway.start().wait_ready()
        yield gateway


def get(gateway, source, target):
    connection = http.client.HTTPConnection("127.0.0.1", gateway.port, timeout=10, source_address=(source, 0))
    with contextlib.closing(connection):
        try:
            connection.request("GET", target)
            return connection.getresponse().status
        except ConnectionError:
            return 503


@pytest.mark.parametrize("gateway", [2 * MOST], indirect=True)
async def test_one_address_cannot_take_the_gateway_with_idle_sockets_or_unfinished_requests(gateway, party):
    with contextlib.ExitStack() as held:

        def hold(first_bytes):
            sock = socket.create_connection(("127.0.0.1", gateway.port), 10, ("127.0.0.2", 0))
            held.enter_context(sock).sendall(first_bytes)
            return sock

        for _ in range(3 * MOST):
            assert hold(b"GET /healthz HTTP/1.1\r\n\r\n").recv(1000).startswith(b"HTTP/1.1 200")
        for _ in range(2 * MOST):
            hold(b"GET /")
        await until("the refusals", lambda: gateway.metric(REFUSALS, cause="address") >= 1.5 * MOST - 1)
        assert (await (await party.connect(gateway)).ok("createGame"))["lobbyCode"]
    await until("their places to be free", lambda: gateway.metric(USED) < 5)

    statuses = [get(gateway, "127.0.0.3", POLLING) for _ in range(MOST)]

    assert 0.4 * MOST < statuses.count(200) <= 0.5 * MOST
    assert set(statuses) == {200, 503}
    assert (await (await party.connect(gateway)).ok("createGame"))["lobbyCode"]
    assert gateway.get(f"{POLLING}&probe=1").status == 204


async def test_a_school_fills_the_gateway_and_then_newcomers_wait_but_not_probes_or_returns(gateway):
    async with contextlib.AsyncExitStack() as school:
        host = await school.enter_async_context(Wire.welcomed(gateway))
        code = (await host.ask("createGame", {}))["lobbyCode"]
        with pytest.raises(InvalidStatus) as refusal:
            for _ in range(MOST):
                pupil = await school.enter_async_context(Wire.welcomed(gateway))
                await pupil.ask("joinGame", {"lobbyCode": code})

        assert gateway.metric("iconix_connections") >= 0.88 * MOST
        assert (refusal.value.response.status_code, refusal.value.response.headers["Retry-After"]) == (
            503,
            "5",
        )
        for query in ("", "&probe=1"):
            reply = gateway.get(POLLING + query, {"Origin": gateway.url})
            assert (reply.status, reply.headers["Access-Control-Expose-Headers"]) == (503, "retry-after")
        assert gateway.status(f"{POLLING}&probe=1&seat=1") == 204
        assert gateway.status("/healthz") == gateway.status("/readyz") == 200
        async with Wire.opened(gateway, query="&seat=1") as back:
            await back.websocket.send(f'40{{"token":"{pupil.welcome["token"]}"}}')
            assert (await back.event("welcome"))["lobbyCode"] == code
        assert gateway.logged(event="turning_away", cause="connections")


async def test_a_host_whom_the_gateway_keeps_out_does_not_lose_the_room(start_cluster, party):
    cluster = start_cluster(gateways=1, env={"ICONIX_MAX_CONNECTIONS": 20, "ICONIX_HOST_GRACE_SECONDS": 2})
    gateway = cluster.gateways[0]
    room = await party.playing(cluster, 2, callSpeed=1000)
    async with contextlib.AsyncExitStack() as others:
        with pytest.raises(InvalidStatus):
            for _ in range(20):
                other = await others.enter_async_context(Wire.welcomed(gateway))
                await other.ask("watchGame", {"lobbyCode": room.code})
        await room.host.close()

        # Each request stands for an attempt of the host's, and twice the grace period passes.
        for call in range(len(room.guests[0].called) + 1, len(room.guests[0].called) + 6):
            gateway.get(POLLING)
            await room.guests[0].next("newIcon", number=call)

    await until("room for the host", lambda: gateway.metric(USED) < 10)
    assert (await party.connect(gateway, token=room.host.token)).welcome["lobbyCode"] == room.code


def load_the_page(gateway, held):
    """As a browser does: on six sockets at once, which it then keeps. Gives the statuses."""
    sockets = [http.client.HTTPConnection("127.0.0.1", gateway.port, timeout=10) for _ in range(6)]
    for each in sockets:
        held.callback(each.close)
        each.request("GET", "/")
    replies = [each.getresponse() for each in sockets]
    return {reply.status for reply in replies if reply.read()}


@pytest.mark.parametrize("gateway", [None, 400], ids=["with files to spare", "short of files"], indirect=True)
async def test_browsers_idle_sockets_keep_no_pupil_out_and_a_full_gateway_serves_its_page(gateway):
    async with contextlib.AsyncExitStack() as school:
        host = await school.enter_async_context(Wire.welcomed(gateway))
        code = (await host.ask("createGame", {}))["lobbyCode"]
        for _ in range(89):
            assert load_the_page(gateway, school) == {200}
            pupil = await school.enter_async_context(Wire.welcomed(gateway))
            assert (await pupil.ask("joinGame", {"lobbyCode": code}))["ok"]

        assert gateway.status(POLLING) == 503
        assert load_the_page(gateway, school) == {200}
