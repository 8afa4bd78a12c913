"""A teacher with no card, a projector and three pupils, on two gateways."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    NO_SUBTLE,
    call_a_row_of_each,
    code_of,
    everything_shown,
    fits,
    full_row,
    hosting,
    seat,
    watching,
)
from tests.browser.tab import PHONE

RUDE = ["Fartface", "Poopyhead", "Buttmunch"]


@pytest.mark.long
async def test_a_class_plays_for_three_places_and_no_typed_name_is_ever_shown(cluster, tabs):
    first, second = cluster.gateways
    teacher = await hosting(tabs, first, "Classroom")
    code = await code_of(teacher)
    wall = await watching(tabs, second, code, script=NO_SUBTLE, locale="es-MX")
    pupils = await asyncio.gather(*(tabs.open(gateway) for gateway in (second, first, second)))
    for pupil, name in zip(pupils, RUDE, strict=True):
        await pupil.join(code, name)
    everyone = [teacher, wall, *pupils]

    async def nothing_typed_is_shown():
        for tab in everyone:
            assert not re.search("|".join(RUDE), await everything_shown(tab))

    await wall.sees("3 jugadores")
    await expect(wall.page.locator(".code")).to_have_text(code)
    await expect(wall.page.locator(".qr path")).to_have_attribute("d", re.compile("^M"))
    await expect(wall.page.locator(".controls")).to_have_count(0)
    names = await wall.page.locator(".big-names bdi").all_inner_texts()
    assert len(set(names)) == 3
    await nothing_typed_is_shown()
    await teacher.axe()

    await teacher.press("Set up")
    await teacher.page.get_by_role("switch", name="Hints").check()
    await teacher.axe()
    await teacher.press("Close")
    await pupils[0].sees("Hints on")
    await teacher.press("Start anyway")
    cards = [await pupil.card() for pupil in pupils]
    await expect(teacher.cells).to_have_count(0)

    await teacher.press("Next card")
    await teacher.has_calls(1)
    await teacher.page.keyboard.press("Space")
    await wall.has_calls(2)
    await teacher.has_calls(2)
    assert await wall.icons(".big-card") == await teacher.icons(".big-card")
    called = await call_a_row_of_each(teacher, cards)
    await wall.page.reload()
    await wall.has_calls(len(called))
    assert await wall.icons(".call-board") == called
    await expect(pupils[0].page.locator(".hinted")).to_have_count(len(set(cards[0]) & set(called)))
    await teacher.axe()
    assert await fits(teacher)

    for place, pupil in enumerate(pupils, 1):
        await pupil.mark_row(full_row(cards[place - 1], called))
        await pupil.press("¡Bingo!")
        if place < 3:
            await expect(wall.page.locator(".banner.won")).to_contain_text(names[place - 1])
            await nothing_typed_is_shown()
    await expect(wall.page.locator(".podium-names b")).to_have_text(names)
    await expect(teacher.page.locator(".points")).to_have_text(["3 pts", "2 pts", "1 pt"])
    # Nothing is at stake.
    await expect(pupils[2].page.locator(".fairness, .claim-code")).to_have_count(0)
    await nothing_typed_is_shown()
    await wall.axe()
    await pupils[2].axe()
    assert await fits(wall)

    await teacher.press("Exit to Menu")
    await teacher.sees("End the game for everyone?")
    await teacher.press("Cancel")
    await teacher.press("Next round")
    await wall.has_calls(0)
    await pupils[0].on("round")


@pytest.mark.long
async def test_the_keys_run_a_round_and_can_be_turned_off(cluster, tabs, party):
    teacher = await hosting(tabs, cluster.gateways[0], "Classroom")
    pupil = await seat(party, cluster.gateways[1], await code_of(teacher))
    keys = teacher.page.keyboard

    await keys.press("Space")
    await teacher.has_calls(0)
    for number, key in enumerate(["ArrowRight", "PageDown", "Space"], 1):
        await keys.press(key)
        await teacher.has_calls(number)
    await keys.press("p")
    await teacher.sees("Paused")
    await keys.press("Space")
    await pupil.next("gameResumed")
    await keys.press("l")
    await teacher.sees("The room is locked")

    await keys.press("?")
    await teacher.axe()
    await keys.press("n")
    await teacher.page.get_by_role("switch", name="Use these shortcuts").uncheck()
    await teacher.press("Close")
    await keys.press("n")
    # One socket's commands keep their order, so a call from either of those keys would come before this.
    await teacher.press("Set up")
    await teacher.page.get_by_label("Call speed").select_option("30000")
    await pupil.next("roomConfigured", lambda event: event["settings"]["callSpeed"] == 30000)
    assert len(pupil.called) == 3

    await teacher.press("Close")
    await teacher.page.set_viewport_size(PHONE)
    await expect(teacher.button("Next card")).to_be_in_viewport(ratio=1)
    assert await teacher.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    await teacher.axe()


async def test_two_lines_on_one_call_share_a_result_and_a_tie_cut_short_earns_nothing(cluster, tabs, party):
    room = await party.playing(cluster, 3, tieWindowMs=30000, hostPlays=False)
    wall = await watching(tabs, cluster.gateways[1], room.code)
    one, other = room.guests
    await room.cover_row(one, other)
    await one.ok("callBingo")
    await wall.sees("P1 called ¡Bingo!")
    await room.host.ok("configureRoom", tieWindowMs=2000)
    await room.host.ok("restartGame")
    for player in room.players:
        await player.next("gameStarted", round=2)

    await room.cover_row(one, other)
    await asyncio.gather(one.ok("callBingo"), other.ok("callBingo"))

    await expect(wall.page.locator(".podium .step")).to_have_text(["1st place"])
    assert sorted(await wall.page.locator(".podium-names b").all_inner_texts()) == ["P1", "P2"]
    await expect(wall.page.locator(".points")).to_have_text(["1 pt", "1 pt"])
    await expect(wall.page.locator(".rank")).to_have_text(["1", "1"])
