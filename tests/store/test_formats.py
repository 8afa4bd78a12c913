"""Rooms outlive deploys.

`format_1.json` is a room that release ce5bc53 stored, and `format_2.json` one of 88b4819's, each with what
that release showed of it. They are never written again.
"""

import gc
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from iconix.errors import Unavailable
from iconix.game.hosting import reports
from iconix.game.state.room import Room
from iconix.game.views import outcomes, people, snapshot
from iconix.protocol.commands import GetReport
from iconix.store import keys
from iconix.store.rooms import codec, formats
from tests.rules.table import CODE, HOST, plain

KEPT = json.loads((Path(__file__).parent / "format_1.json").read_text(encoding="utf-8"))
KEPT_2 = json.loads((Path(__file__).parent / "format_2.json").read_text(encoding="utf-8"))


@pytest.fixture
def store(redis_server):
    def put(**changes):
        redis_server.client.hset(keys.room(CODE), mapping=KEPT["stored"] | changes)
        redis_server.client.expire(keys.room(CODE), 600)

    return put


def edited(field, **changes):
    revision, record = KEPT["stored"][field][:8], json.loads(KEPT["stored"][field][8:])
    return {field: revision + json.dumps(record | changes)}


async def seen_by_ana(driver):
    room = await driver.load()
    view = plain(snapshot.state(room, "ana", 0, 0, people.roster(room, 0, 0)))
    return {name: view[name] for name in KEPT["seen"]}


async def test_a_format_1_room_opens_with_the_same_card_calls_and_marks_and_plays_on(driver, store):
    store()
    assert await seen_by_ana(driver) == KEPT["seen"]
    await driver.do(HOST, "awardCard", cardId=KEPT["printed"]["id"])
    room = await driver.load()
    assert outcomes.announcement(room, room.results.claims[1:])["board"] == KEPT["printed"]["card"]
    await driver.do("ana", "callBingo")
    assert (await driver.load()).control.status == "over"


def stored_format(redis_server):
    return json.loads(redis_server.client.hget(keys.room(CODE), "control")[8:])["format"]


async def test_a_result_of_format_1_keeps_its_deck_and_boards_when_the_settings_change(
    driver, store, redis_server
):
    store(**edited("control", stage="over"))
    await driver.do(HOST, "configureRoom", deck="of9")
    room, seen = await driver.load(), await seen_by_ana(driver)
    assert (room.control.deck.id, room.terms.deck.id, stored_format(redis_server)) == ("of9", "loteria", 2)
    assert (seen["card"], seen["marks"]) == (KEPT["seen"]["card"], KEPT["seen"]["marks"])


async def test_a_format_2_room_opens_with_the_same_view_and_report_and_plays_on(driver, redis_server):
    redis_server.client.hset(keys.room(CODE), mapping=KEPT_2["stored"])
    redis_server.client.expire(keys.room(CODE), 600)
    room = await driver.load()
    view = plain(snapshot.state(room, "ana", 0, 0, people.roster(room, 0, 0)))
    report = plain(reports.page(reports.collect(room, 0), GetReport()))
    # The one field that has left the wire.
    then = json.loads(json.dumps([KEPT_2["seen"], KEPT_2["report"]]).replace(', "clientVersion": 2', ""))
    # Made-up names and avatars were derived from the room's code, which they gave away.
    for player in then[0]["players"] + then[1]["players"]:
        for made_up in ("avatar", "name") if player["id"] == "bea" else ("avatar",) * (player["id"] != "ana"):
            player.pop(made_up, None)
    assert [as_far_as_known(view, then[0]), as_far_as_known(report, then[1])] == then
    await driver.do("ana", "callBingo")
    assert ((await driver.load()).control.status, stored_format(redis_server)) == ("over", 2)


def as_far_as_known(now, then):
    """Without the fields that have been added since."""
    if isinstance(then, dict):
        return {name: as_far_as_known(now[name], then[name]) for name in then}
    if isinstance(then, list):
        return [as_far_as_known(*pair) for pair in zip(now, then, strict=True)]
    return now


async def test_a_room_takes_a_later_format_for_good_once_it_uses_a_later_setting(
    driver, redis_server, monkeypatch
):
    monkeypatch.setattr(formats, "_SETTINGS_OF_FORMAT_2", formats._SETTINGS_OF_FORMAT_2 - {"hints"})
    await driver.playing("ana", boardSize=5, locked=False)
    seen = [stored_format(redis_server)]
    for hints in (True, False):
        await driver.do(HOST, "configureRoom", hints=hints)
        seen.append(stored_format(redis_server))
    assert seen == [2, 3, 3]


async def test_fields_and_records_that_a_later_release_adds_are_passed_over(driver, store):
    store(**edited("control", mascot="axolotl"), trophies='revision{"gold":1}')
    assert await seen_by_ana(driver) == KEPT["seen"]


@pytest.mark.parametrize(
    "change", [edited("control", format=99), {"calls": "revision{"}], ids=["later", "torn"]
)
async def test_a_room_that_cannot_be_read_is_unavailable_and_redis_is_not(driver, primaries, store, change):
    store(**change)
    with pytest.raises(Unavailable):
        await driver.load()
    assert primaries.home.up


async def test_reading_a_damaged_room_again_and_again_keeps_no_memory(driver, store):
    def rooms_in_memory():
        gc.collect()
        return sum(type(each) is Room for each in gc.get_objects())

    store(calls="revision{")
    before = rooms_in_memory()

    for _ in range(20):
        with pytest.raises(Unavailable):
            await driver.load()

    assert rooms_in_memory() < before + 5


async def test_a_rewritten_record_keeps_the_fields_that_a_later_release_added(driver, store, redis_server):
    settings = json.loads(KEPT["stored"]["control"][8:])["settings"]
    store(**edited("control", mascot="axolotl", settings=settings | {"music": ["son"]}))

    await driver.do(HOST, "configureRoom", locked=True)
    await driver.do(HOST, "configureRoom", hints=True)

    control = json.loads(redis_server.client.hget(keys.room(CODE), "control")[8:])
    kept = control["mascot"], *(control["settings"][name] for name in ("music", "locked", "hints"))
    assert kept == ("axolotl", ["son"], True, True)


def test_unknown_fields_follow_an_update_into_a_replica_and_stay_with_the_items_of_a_list():
    win = {"id": "ana", "name": "Ana", "number": 1, "paper": False, "wins": ["X"], "cells": 1, "place": 1}
    written = {"results": {"claims": [win | {"medal": "gold"}], "decided": 1, "judge": "bea"}}
    room = codec.room(CODE, [b"control", KEPT["stored"]["control"].encode()])
    codec.apply(room, codec.update(b" 1:revision " + json.dumps([written, []]).encode()))

    later = replace(room.results, claims=(*room.results.claims, replace(room.results.claims[0], id="eva")))
    rewritten = json.loads(codec.encode(room, "results", replace(later, decided=0)))

    assert rewritten == {"claims": [win | {"medal": "gold"}, win | {"id": "eva"}], "judge": "bea"}
