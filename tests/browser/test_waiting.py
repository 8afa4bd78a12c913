"""The page at a gateway that is too busy, too slow, or behind a firewall that changes its mind."""

import json

import pytest
from playwright.async_api import expect
from socketio.exceptions import ConnectionError as Refused

from tests.support.waiting import until


async def test_a_newcomer_waits_at_a_full_gateway_and_comes_in_unaided(start_cluster, tabs, party):
    cluster = start_cluster(gateways=1, callers=0, env={"ICONIX_MAX_CONNECTIONS": 40})
    (gateway,) = cluster.gateways
    room = await party.lobby(cluster, 1)
    tab, polls = await tabs.blank(), []
    tab.page.on("request", lambda request: "&sid=" in request.url and polls.append(request.url))
    await tab.page.clock.install()
    crowd = []
    with pytest.raises(Refused):
        for _ in range(40):
            crowd.append(await party.connect(gateway))
            await crowd[-1].ok("joinGame", lobbyCode=room.code)
    await tab.page.goto(f"{gateway.url}/#code={room.code}")
    await tab.sees("It's a full house!")
    await tab.axe()

    for player in crowd:
        await player.close()
    await tab.page.clock.fast_forward(30_000)
    await tab.on("lobby")
    assert polls == []


async def test_a_host_who_closed_the_tab_is_let_into_a_full_gateway(start_cluster, tabs, party):
    (gateway,) = start_cluster(gateways=1, callers=0, env={"ICONIX_MAX_CONNECTIONS": 40}).gateways
    first = await tabs.open(gateway)
    code, second = await first.create(), await tabs.blank(beside=first)
    await first.page.goto("about:blank")
    await until("the host to be gone", lambda: gateway.metric("iconix_connections") == 0)
    with pytest.raises(Refused):
        for _ in range(40):
            await (await party.connect(gateway)).ok("joinGame", lobbyCode=code)

    await second.page.goto(gateway.url)
    await second.press("Return to my seat")

    await second.on("lobby")


async def test_create_game_waits_out_a_busy_refusal_and_can_be_cancelled(cluster, tabs):
    busy = {"ok": False, "code": "rate_limited", "reason": "busy", "retryAfterMs": 20_000, "message": "Busy."}
    refused = []

    def refuse_twice(page_end):
        server_end = page_end.connect_to_server()

        def relay(message):
            if '"createGame"' not in message or len(refused) == 2:
                return server_end.send(message)
            refused.append(message)
            return page_end.send(f"43{message[2 : message.index('[')]}{json.dumps([busy])}")

        page_end.on_message(relay)

    tab = await tabs.blank()
    await tab.page.clock.install()
    await tab.page.route_web_socket("**/socket.io/**", refuse_twice)
    await tab.page.goto(cluster.gateways[0].url)
    await tab.page.get_by_label("Your name").fill("Ana")
    await tab.press("Create Game")
    await tab.press("Cancel")
    await expect(tab.page.get_by_label("Your name")).to_have_value("Ana")
    await tab.press("Create Game")
    await tab.sees("It's a full house!")
    await tab.page.clock.fast_forward(30_000)
    await expect(tab.players).to_have_text(["Ana"])


async def test_a_slow_answer_is_waited_for_on_the_same_connection(cluster, tabs, party, lay_wire):
    room = await party.lobby(cluster, 1)
    wire = await lay_wire(cluster.gateways)
    tab, sockets = await tabs.blank(), []
    tab.page.on("websocket", lambda socket: sockets.append(socket))
    await tab.page.clock.install()
    await tab.page.goto(f"{wire.url}/#code={room.code}")
    await tab.on("lobby")
    wire.hold()
    await tab.press("Ready")
    await tab.page.clock.fast_forward(15_000)
    await expect(tab.trouble).to_contain_text("The connection is slow")
    wire.mend()
    await tab.sees("You are ready!")
    await expect(tab.trouble).to_have_count(0)
    assert len(sockets) == 1


async def test_polling_gives_way_to_a_websocket_once_the_firewall_allows_one(cluster, tabs, party, lay_wire):
    room = await party.playing(cluster, 1)
    wire = await lay_wire(cluster.gateways, websockets="refuse")
    tab, frames = await tabs.blank(), []
    tab.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await tab.page.clock.install()
    await tab.page.goto(f"{wire.url}/#code={room.code}")
    card = await tab.card()
    wire.websockets = "pass"
    await tab.page.clock.fast_forward(23_000)
    await until("the room, over a WebSocket", lambda: any("roomState" in frame for frame in frames))
    await room.call()
    await tab.has_calls(1)
    assert await tab.card() == card
