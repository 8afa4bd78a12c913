"""Socket.IO's packets, however they are spelt, cut up or broken, and what must come back."""

import json
import random

import pytest

from tests.transport.wire import Wire

MARK = '["markNumber",{"row":1,"col":2,"toggle":true}]'
MARKED = ("42", ["cardUpdate", {"round": 1, "row": 1, "col": 2, "marked": True}])
FENCE = 999_999


def parsed(packet):
    head, _, rest = packet.partition("[")
    return head, json.loads(f"[{rest}")


def answered_in_turn(packet):
    """A command that cannot be read is refused at once, which may or may not be ahead of earlier ones.

    Only the room knows the size of its board, so a cell that is off it is refused in its turn.
    """
    return "bad_request" not in packet or "from 0 to 3" in packet


async def transcript(gateway, messages):
    """What a host in play gets for `messages`. A list goes out as the fragments of one message."""
    async with Wire.welcomed(gateway) as wire:
        await wire.deal()
        for message in messages:
            await wire.websocket.send(message)
        await wire.websocket.send(f'42{FENCE}["clientInfo",{{}}]')
        await wire.reply(FENCE)
        return [parsed(packet) for packet in sorted(wire.packets[:-1], key=answered_in_turn)]


async def test_a_command_is_acknowledged_only_when_it_asks_to_be(gateway):
    packets = await transcript(gateway, [f"42{MARK}", f"420{MARK}", f"4212345678{MARK}"])

    assert [packet for packet in packets if packet[0] == "42"] == [MARKED] * 3
    assert [packet for packet in packets if packet[0] != "42"] == [
        (head, [{"ok": True, "marked": True}]) for head in ("430", "4312345678")
    ]


async def test_a_refusal_is_the_acknowledgement_or_else_an_event(gateway):
    acknowledged, event = await transcript(gateway, ['427["callBingo"]', '42["callBingo"]'])

    assert (acknowledged[0], acknowledged[1][0]["code"]) == ("437", "no_bingo")
    assert (event[1][0], event[1][1]["event"], event[1][1]["code"]) == ("gameError", "callBingo", "no_bingo")


async def test_commands_take_effect_in_the_order_sent(gateway):
    packets = await transcript(gateway, ['42["markNumber",{"row":0,"col":0}]'] * 51)

    assert [data["marked"] for _, (_, data) in packets] == [True, False] * 25 + [True]


async def test_a_message_may_come_in_fragments(gateway):
    packets = await transcript(gateway, [list(f"42{MARK}"), ["4", "", f"2{MARK}"]])

    assert packets == [MARKED] * 2


async def test_a_character_may_be_split_between_fragments_with_a_ping_between(gateway):
    message = '421["setName",{"name":"Niña 🌵"}]'.encode()
    cut = message.index("🌵".encode()) + 2
    async with Wire.welcomed(gateway) as wire:
        protocol = wire.websocket.protocol
        protocol.send_text(message[:cut], fin=False)
        pong = await wire.websocket.ping(b"between")
        protocol.send_continuation(message[cut:], fin=True)
        wire.websocket.send_data()

        assert (await wire.reply(1))["name"] == "Niña 🌵"
        await pong


@pytest.mark.parametrize("piece", [1, 7, 100_000])
async def test_frames_may_be_cut_or_joined_anywhere_by_tcp(gateway, piece):
    async with Wire.welcomed(gateway) as wire:
        await wire.deal()
        for number in (10, 11):
            wire.websocket.protocol.send_text(f"42{number}{MARK}{' ' * 130 * (number - 10)}".encode())
        await wire.trickle(b"".join(wire.websocket.protocol.data_to_send()), piece)

        assert [(await wire.reply(number))["marked"] for number in (10, 11)] == [True, True]


@pytest.mark.parametrize(
    "packet",
    [
        '421["markNumber"]',
        '421["markNumber",null]',
        '421["markNumber",[1,2]]',
        '421["markNumber",{"row":4,"col":0}]',
        '421["markNumber",{"row":true,"col":0}]',
        '421["markNumber",{"row":1e400,"col":0}]',
        '421["markNumber",{"row":' + "9" * 200 + ',"col":0}]',
        '421["setName",{"name":"\\ud800"}]',
        '421["setName",{"name":' + "[" * 3000 + "]" * 3000 + "}]",
        '421["noSuchCommand",{}]',
        '421["disconnect",{}]',
        '421["connect",{}]',
    ],
    ids=lambda packet: packet[:45],
)
async def test_a_bad_command_is_refused(gateway, packet):
    [(head, [reply])] = await transcript(gateway, [packet])

    assert (head, reply["ok"], reply["code"]) == ("431", False, "bad_request")


async def test_other_spellings_of_a_command_mean_the_same(gateway):
    spellings = [
        '42[ "markNumber" , { "col" : 2 , "row" : 1 , "toggle" : true } ]',
        '42["markNumber",{"r\\u006fw":1,"col":2,"toggle":true,"unknown":[]}]',
        f"42/,{MARK}",
    ]

    assert await transcript(gateway, spellings) == [MARKED] * 3


@pytest.mark.parametrize(
    "packet",
    ["42", "42[", "42[]", "42{}", "42[1]", "42[[]]", "4", "49", "431[]", "3", "6", f"42/other,{MARK}"],
)
async def test_a_packet_that_is_no_command_does_no_harm(gateway, packet):
    assert (await transcript(gateway, [packet, f"42{MARK}"]))[-1] == MARKED


@pytest.mark.parametrize("start", ["42[", '42["ready"', "42[]"])
async def test_an_unfinished_packet_full_of_spaces_does_not_stall_the_gateway(gateway, start):
    assert await transcript(gateway, [f"{start}{' ' * 8000}x", f"42{MARK}"]) == [MARKED]


async def test_a_binary_attachment_is_refused_and_what_follows_still_works(gateway):
    header = '451-1["setName",{"name":{"_placeholder":true,"num":0}}]'

    refusal, mark = await transcript(gateway, [header, b"\x00\xff", f"42{MARK}"])

    assert (refusal[0], refusal[1][0]["code"], mark) == ("431", "bad_request", MARKED)


async def test_a_long_random_conversation_is_answered_alike_whole_or_in_fragments(gateway):
    dice, messages = random.Random(5), []
    for number in range(100, 300):
        fields = {"row": dice.randrange(5), "col": dice.randrange(4), "round": dice.choice([1, 1, 1, 2])}
        command = dice.choice([["markNumber", fields]] * 4 + [["callBingo"], ["ready", {}], ["nonsense", 1]])
        message = f"42{dice.choice([number, ''])}{json.dumps(command)}"
        cut = dice.randrange(1, len(message))
        messages.append(dice.choice([message, [message[:cut], message[cut:]]]))

    answers = await transcript(gateway, messages)
    assert len(answers) >= len(messages)
    assert answers == await transcript(gateway, ["".join(message) for message in messages])
