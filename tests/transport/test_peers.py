"""Opening, upgrading and ending a connection."""

import asyncio
import json

import pytest

from tests.transport.wire import Poller, Wire

FLIP = '["markNumber",{"row":0,"col":0}]'


async def test_a_websocket_is_offered_no_upgrade_and_no_compression(gateway):
    async with Wire.opened(gateway) as wire:
        terms = json.loads((await wire.read())[1:])

        assert (terms["maxPayload"], terms["upgrades"], wire.websocket.protocol.extensions) == (8192, [], [])


@pytest.mark.parametrize("transport", ["polling", "websocket"])
async def test_a_guest_on_either_transport_hears_what_a_host_on_another_gateway_does(
    gateways, party, transport
):
    host = await party.connect(gateways[0])
    guests = [await party.connect(gateway, transport=transport) for gateway in gateways]
    code = (await host.ok("createGame", callSpeed=0))["lobbyCode"]
    for guest in guests:
        await guest.ok("joinGame", lobbyCode=code)
    await host.ok("startGame", force=True)
    for _ in range(5):
        await host.ok("callNext")

    for player in (host, *guests):
        await player.has_heard(5)
        assert player.seen("newIcon") == host.seen("newIcon")


def test_one_post_may_carry_many_commands(gateway):
    poller = Poller(gateway).welcomed()
    marks = [f"42{number}{FLIP}" for number in range(10, 50)]

    assert poller.post('42["createGame",{"callSpeed":0}]', '42["startGame"]', *marks) == 200

    replies = [json.loads(packet[4:])[0] for packet in poller.poll_until("4349") if packet.startswith("43")]
    assert [reply["marked"] for reply in replies] == [True, False] * 20


async def test_an_upgrade_keeps_the_seat_and_loses_nothing_that_was_waiting(gateway):
    poller = Poller(gateway).welcomed()
    assert poller.terms["upgrades"] == ["websocket"]
    poller.post('42["createGame",{"callSpeed":0}]', '421["startGame"]')
    poller.poll_until("431")

    async with Wire.opened(gateway, query=poller.query) as wire:
        await wire.websocket.send("2probe")
        assert await wire.read() == "3probe"
        poller.post(f"4210{FLIP}", f"4211{FLIP}")
        await asyncio.sleep(0.1)
        await wire.websocket.send("5")
        await wire.websocket.send(f"4212{FLIP}")

        assert [(await wire.reply(number))["marked"] for number in (10, 11, 12)] == [True, False, True]
        assert [packet[:4] for packet in wire.packets if packet.startswith("43")] == ["4310", "4311", "4312"]
        await wire.emit("callNext", {})
        assert (await wire.event("newIcon"))["number"] == 1


async def test_an_upgrade_that_is_given_up_leaves_polling_working(gateway):
    poller = Poller(gateway).welcomed()
    async with Wire.opened(gateway, query=poller.query) as wire:
        await wire.websocket.send("2probe")
        assert await wire.read() == "3probe"

    poller.post('421["setName",{"name":"Ana"}]')

    assert any('"Ana"' in packet for packet in poller.poll_until("431"))


async def test_an_upgrade_that_never_probes_leaves_polling_working(gateway):
    poller = Poller(gateway).welcomed()
    async with Wire.opened(gateway, query=poller.query):
        pass

    poller.post('421["setName",{"name":"Ana"}]')

    assert any('"Ana"' in packet for packet in poller.poll_until("431"))


@pytest.mark.parametrize("ending", ["41", "1", "close", "reset", "not UTF-8", "unmasked"])
async def test_however_a_socket_ends_the_room_sees_its_player_drop(gateway, party, ending):
    host = await party.connect(gateway)
    code = (await host.ok("createGame"))["lobbyCode"]
    async with Wire.welcomed(gateway) as wire:
        await wire.ask("joinGame", {"lobbyCode": code})
        match ending:
            case "close":
                await wire.websocket.close()
                assert wire.websocket.close_code == 1000
            case "reset":
                wire.websocket.transport.abort()
            case "not UTF-8":
                await wire.websocket.send(b'42["setName",{"name":"\xff"}]', text=True)
            case "unmasked":
                wire.websocket.transport.write(b"\x81\x013")
            case packet:
                await wire.websocket.send(packet)

        await host.next(
            "playerUpdate", lambda update: [p["connected"] for p in update["players"]] == [True, False]
        )


async def test_a_replaced_socket_is_told_before_it_is_closed(gateway, party):
    async with Wire.welcomed(gateway) as wire:
        await wire.deal()
        await party.connect(gateway, token=wire.welcome["token"])

        await wire.read_to_end()

        assert any(packet.startswith('42["seatTaken"') for packet in wire.packets)
