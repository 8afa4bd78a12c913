"""Rooms outlive deploys. `format_1.json` is a room as format 1 stores it: it is never written again."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from iconix.errors import Unavailable
from iconix.game.views import outcomes, people, snapshot
from iconix.store import keys
from iconix.store.rooms import codec
from tests.rules.table import CODE, HOST, plain

KEPT = json.loads((Path(__file__).parent / "format_1.json").read_text(encoding="utf-8"))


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
