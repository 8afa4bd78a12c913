"""The ways into the newer kinds of room."""

import json

import pytest
from playwright.async_api import expect

from iconix.store import keys
from tests.store.test_public_tables import hurry
from tests.support.waiting import until


async def test_play_is_the_menus_first_button_and_leads_to_a_call(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0])
    first = tab.page.get_by_role("main").get_by_role("button").first
    await expect(first).to_have_accessible_name("Play")
    await first.click()
    await expect(tab.page.locator(".last-call [data-icon]")).to_be_visible()


async def test_a_room_that_wants_names_asks_for_one_and_a_new_session_offers_the_way_in(cluster, tabs, party):
    room = await party.lobby(cluster, 1, requireName=True, callSpeed=0)
    tab = await tabs.open(cluster.gateways[0], f"/#code={room.code}")
    await tab.sees("The host asks for your name.")
    await tab.axe()
    await tab.page.get_by_label("Your name").fill("Lucía")
    await tab.press("Come in")
    await expect(tab.players).to_have_text(["P0", "Lucía"])

    await room.host.ok("startGame", force=True)
    await tab.on("round")
    await room.host.ok("newSession")
    await tab.sees("The host has started afresh with a new group.")
    await tab.press("Join again")
    await tab.sees("The host asks for your name.")
    await tab.page.get_by_label("Your name").fill("Mateo")
    await tab.press("Come in")
    await expect(tab.players).to_have_text(["P0", "Mateo"])


async def test_a_second_tab_gets_no_second_seat_where_the_host_allows_one(cluster, tabs, party):
    room = await party.lobby(cluster, 1, oneSeat=True)
    first = await tabs.invited(cluster.gateways[0], room)
    second = await tabs.open(cluster.gateways[0], f"/#code={room.code}", beside=first)
    await expect(second.error).to_contain_text("already has a seat")


async def test_play_is_not_offered_where_public_tables_are_off(start_cluster, tabs):
    cluster = start_cluster(gateways=1, callers=0, env={"ICONIX_PUBLIC_TABLES": "false"})
    tab = await tabs.open(cluster.gateways[0])
    await tab.sees("here now")
    await expect(tab.page.get_by_role("main").get_by_role("button").first).to_have_text("Join Game")


@pytest.mark.long
async def test_two_strangers_meet_at_a_table_whose_rounds_follow_by_themselves(start_cluster, tabs):
    cluster = start_cluster()
    strangers = [await tabs.open(gateway) for gateway in cluster.gateways]
    for tab in strangers:
        await tab.page.get_by_role("main").get_by_role("button").first.click()
        await tab.on("round")
    (code,) = [code.decode() for code in cluster.redis.client.zrange(keys.TABLES, 0, -1)]
    await expect(strangers[0].cells).to_have_count(16)
    first_board = await strangers[0].icons("[role=grid]")

    def control():
        return json.loads(cluster.redis.client.hget(keys.room(code), "control")[8:])

    first_pattern = control()["settings"]["pattern"]

    def first_round_is_over():
        now = control()
        return (now["round"], now["stage"]) != (1, "playing") or hurry(cluster.redis, code)

    await until("the end", first_round_is_over, timeout=90)
    await until("the next round", lambda: control()["round"] == 2)

    for tab in strangers:
        await tab.on("round")
        await expect(tab.page.locator(".rivals")).to_contain_text("Bot ")

    async def dealt_again():
        return await strangers[0].icons("[role=grid]") not in ([], first_board)

    await until("a new board", dealt_again)
    assert control()["settings"]["pattern"] != first_pattern
