"""Any payload on any event gets a code and a sentence; the room is unchanged and the socket lives on."""

import asyncio
import json
from random import Random

import pytest

from iconix.protocol.commands import COMMANDS
from iconix.store import keys
from tests.support.commands import FIELDS, HOST_ONLY

NOT_OBJECTS = [0, -1.5, True, False, "", "text", [], [{}], [[[[]]]], "\ud800", 10**30, b"\x00bytes"]
WELL_FORMED = FIELDS | {
    "name": "Ana",
    "lobbyCode": "CCCCCC",
    "hostKey": "CCCCCC-0",
    "icon": 0,
    "cheer": "clap",
}

NOT_TEXT = [7, 1.5, True, ["text"], {"a": "b"}]
NOT_A_FLAG = [0, 1, "true", "", [], {}]
NOT_WHOLE = [-1, 1.5, 10**30, 1e308, "1", True, [1], {}]
WRONG = {
    **dict.fromkeys(["socketId", "url", "screenKey", "note", "passphrase"], NOT_TEXT),
    **dict.fromkeys(
        ["lobbyCode", "playerId", "cardId", "hostKey", "moderatorKey", "browser"], (*NOT_TEXT, "")
    ),
    **dict.fromkeys(["locked", "hostPlays", "generatedNames", "hints", "hideCode"], NOT_A_FLAG),
    **dict.fromkeys(["ready", "force", "toggle", "banned", "askHost", "withWins"], NOT_A_FLAG),
    **dict.fromkeys(
        ["filterNames", "requireName", "oneSeat", "cheers", "afterTie", "hold", "hidden"], NOT_A_FLAG
    ),
    **dict.fromkeys(["round", "offset", "session", "stage", "ofRound", "startsAt"], NOT_WHOLE),
    **dict.fromkeys(["callBy", "boardShows", "shout", "cheer", "part"], (*NOT_TEXT, "", "other")),
    **dict.fromkeys(["callLanguage", "cardLanguage"], (*NOT_TEXT, "e", "es\n", "<b>")),
    **dict.fromkeys(["row", "col"], (*NOT_WHOLE, 4)),
    **dict.fromkeys(["number", "places", "limit", "count"], (*NOT_WHOLE, 0, 202)),
    **dict.fromkeys(["showsHostBoard", "autoMarks"], NOT_A_FLAG),
    **dict.fromkeys(["callOrder", "about", "reason"], (*NOT_TEXT, "", "another")),
    "matchRounds": [*NOT_WHOLE, 0, 11],
    "paperBoards": [*NOT_WHOLE, 10_000],
    "drawnPattern": ["row", [True], [[1]], [[True] * 6], [[True]] * 6],
    "card": ["row", [1], [[1.5]], [[200]], [[0] * 10]],
    "name": [*NOT_TEXT, "", " \u200b", "x" * 25, "x" * 7000],
    "shareUrl": [*NOT_TEXT, "x" * 7000],
    "query": [*NOT_TEXT, "x" * 7000],
    "deck": [*NOT_TEXT, "", "no-such-deck", "../loteria", "*", "\x00"],
    "pattern": ["row", [], ["zigzag"], ["row", 1], [["row"]], {"row": True}, [None]],
    "callSpeed": [*NOT_WHOLE, 1, 2000, False],
    "tieWindowMs": [*NOT_WHOLE, 30001],
    "answerAfterMs": [*NOT_WHOLE, 1, 61000],
    "boardSize": [*NOT_WHOLE, 2, 6],
    "boards": [*NOT_WHOLE, 0, 5, [[[200]]], [[]] * 5],
    "board": [*NOT_WHOLE, 4],
    "icon": [*NOT_WHOLE, 200],
    "stages": ["row", ["row"], [[]], [["zigzag"]], [["row"]] * 6],
    "title": [*NOT_TEXT, "x" * 101],
    "logo": [*NOT_TEXT, "javascript:x", "x" * 201],
}


@pytest.fixture
async def host(cluster, party):
    """The host of a round, in which the test must change nothing."""
    room = await party.playing(cluster)
    before = cluster.redis.client.hgetall(keys.room(room.code))
    yield room.host
    assert cluster.redis.client.hgetall(keys.room(room.code)) == before
    await room.call()
    assert not room.host.closed


async def test_a_payload_that_is_no_object_is_refused_on_every_event(host):
    for event in COMMANDS:
        for payload in NOT_OBJECTS:
            await host.refused("bad_request", event, payload)


async def test_a_wrong_value_in_any_field_is_refused(host):
    for event, kind in COMMANDS.items():
        for field in set(kind.__struct_encode_fields__):
            # That name is only compared with the player's.
            for value in NOT_TEXT if (event, field) == ("allowName", "name") else WRONG[field]:
                reply = await host.refused("bad_request", event, WELL_FORMED | {field: value})
                assert reply["reason"] != "bad_field" or field in reply["message"], reply
                assert len(reply["message"]) < 200


@pytest.mark.parametrize(
    ("event", "field"),
    [("setName", "name"), ("joinGame", "lobbyCode"), ("markNumber", "col"), ("kickPlayer", "playerId")],
)
async def test_a_missing_field_is_named(host, event, field):
    for payload in (WELL_FORMED | {field: None}, {k: v for k, v in WELL_FORMED.items() if k != field}):
        assert field in (await host.refused("bad_request", event, payload))["message"]
    await host.refused("bad_request", event)


async def test_an_unknown_event_is_refused_and_makes_no_metric_of_its_own(host, cluster):
    for event in (
        "nonsense",
        "",
        "*",
        "connect",
        "disconnect",
        "message",
        "__class__",
        "gameOver",
        "x" * 5000,
    ):
        await host.refused("bad_request", event, {})
    assert b"nonsense" not in cluster.gateways[0].get("/metrics").body


async def test_without_an_acknowledgement_a_refusal_is_an_event(host):
    await host.send("markNumber", row=9, col=0)
    await host.send("startGame")
    await host.refused("no_bingo", "callBingo")
    errors = [(error["event"], error["code"], bool(error["message"])) for error in host.seen("gameError")]
    assert errors == [("markNumber", "bad_request", True), ("startGame", "wrong_phase", True)]


@pytest.mark.parametrize(
    "arguments",
    [
        '{"row":NaN,"col":0}',
        '{"row":1e999,"col":0}',
        '{"row":' + "9" * 5000 + ',"col":0}',
        '{"row":' + "[" * 3000 + "]" * 3000 + ',"col":0}',
        '{"row":0,"col":0},{"row":0,"col":0}',
        '{"row":0,"col":0,"lobbyCode":"\\ud800"}',
    ],
    ids=["nan", "infinite", "long", "deep", "two objects", "half a character"],
)
async def test_json_that_strains_a_parser_is_refused(host, arguments):
    await host.socket.eio.send(f'2["markNumber",{arguments}]')
    await host.next("gameError", event="markNumber")


async def test_a_seeded_storm_of_commands_is_always_answered(cluster, party):
    random = Random(7)
    room = await party.playing(cluster, 4)
    ids = [player.id for player in room.players]
    values = [None, True, False, 0, 1, 3, 1000, "", "🐺", "classic", ["x", "row"], room.code, room.code, *ids]

    async def storm(player):
        for _ in range(250):
            event = random.choice(
                [event for event in COMMANDS if event not in ("leaveGame", "createGame", "deleteRoom")]
            )
            fields = COMMANDS[event].__struct_encode_fields__
            payload = {field: random.choice(values) for field in fields if random.random() < 0.3}
            reply = await player.ask(event, FIELDS | {"playerId": random.choice(ids)} | payload)
            assert reply["ok"] or reply["code"] != "unavailable", f"{event} {json.dumps(payload)}"

    await asyncio.gather(*map(storm, room.players))
    late = await party.connect(cluster.gateways[0])
    assert (await late.ask("watchGame", lobbyCode=room.code)).get("code") in (None, "room_locked")


async def test_someone_in_no_room_is_told_so(cluster, party):
    stranger = await party.connect(cluster.gateways[0])
    for event in (*HOST_ONLY, "ready", "markNumber", "callBingo", "leaveGame"):
        await stranger.refused("not_in_room", event, FIELDS | {"icon": 0})
    for event in ("joinGame", "watchGame"):
        for code in ("CCCCCC", "not a code"):
            await stranger.refused("not_found", event, lobbyCode=code)


async def test_someone_in_a_room_cannot_enter_another(host, cluster, party):
    other = await party.lobby(cluster, 1, locked=True)
    for event in ("createGame", "joinGame", "watchGame"):
        await host.refused(
            "already_in_room", event, {} if event == "createGame" else {"lobbyCode": other.code}
        )
    await host.refused("not_found", "joinGame", lobbyCode="CCCCCC")
    await host.refused("not_in_room", "pauseGame", lobbyCode=other.code)
    await host.refused("not_found", "kickPlayer", playerId=other.host.id)
