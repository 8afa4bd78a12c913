"""Lotería at a table: one's own boards, the company, and the ending."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.tab import PHONE
from tests.browser.test_everyone import OVERFLOW
from tests.support.waiting import until


@pytest.mark.long
async def test_a_tabla_is_shuffled_picked_and_kept_for_later_rounds_and_rooms(cluster, tabs, party):
    room = await party.lobby(cluster, 1, deck="tradicional", callSpeed=0)
    tab = await tabs.invited(cluster.gateways[0], room)

    async def shown_once(other_than):
        async def changed():
            return (icons := await tab.icons(".my-board .board")) not in ([], other_than) and icons

        return await until("another board", changed)

    await tab.press("Shuffle")
    first = await shown_once([])
    await tab.press("Shuffle")
    second = await shown_once(first)
    await tab.press("Pick cards")
    for name in ("La Sirena", "El Gallo"):
        await tab.press(name)
    await tab.axe()
    await tab.press("Keep this board")
    picked = await shown_once(second)
    assert picked[:2] == [5, 0]
    assert len(set(picked)) == 16
    await tab.press("My avatar")
    await tab.press("La Luna")
    await room.host.next("playerUpdate", lambda update: update["players"][-1].get("avatar") == 22)

    await room.host.ok("startGame", force=True)
    assert await tab.card() == picked
    await expect(tab.button("Shuffle")).to_have_count(0)
    await room.host.ok("restartGame")
    await expect(tab.page.get_by_role("heading", name="Round 2")).to_be_attached()
    assert await tab.card() == picked

    later = await party.lobby(cluster, 1, deck="tradicional", callSpeed=0)
    tab = await tabs.invited(cluster.gateways[0], later, beside=tab)
    assert await shown_once([]) == picked
    await later.host.next("playerUpdate", lambda update: update["players"][-1].get("avatar") == 22)
    await tab.press("Surprise me")
    await tab.sees("You get a new board each round")
    await tab.press("Shuffle")
    other = await shown_once(picked)
    await tab.page.reload()
    await tab.page.get_by_role("button", name="Use the board with La Sirena, El Gallo").click()
    assert await shown_once(other) == picked


async def test_a_board_is_picked_during_a_round_and_a_latecomers_own_waits_for_the_next(cluster, tabs, party):
    room = await party.playing(cluster, 1, deck="tradicional", callSpeed=0)
    tab = await tabs.invited(cluster.gateways[0], room)
    await tab.page.get_by_role("button", name=re.compile("^Room")).click()
    await tab.page.locator("summary", has_text="My board").click()
    await tab.press("Pick cards")
    await tab.press("La Sirena")
    await room.host.ok("restartGame")
    await expect(tab.page.locator("h1", has_text="Round 2")).to_be_attached()
    await tab.press("El Gallo")
    await tab.press("Keep this board")
    await tab.sees("your own board comes in the next")

    running = await party.playing(cluster, 1, deck="tradicional", callSpeed=0)
    late = await tabs.invited(cluster.gateways[0], running, beside=tab)
    await late.sees("your own board comes in the next")
    for each, its_room in ((tab, room), (late, running)):
        await its_room.host.ok("restartGame")
        await expect(each.page.locator("[role=grid] [data-icon]").first).to_have_attribute("data-icon", "5")
        assert (await each.card())[1] == 0


async def test_four_boards_fit_a_phone_and_any_of_them_wins(cluster, tabs, party):
    room = await party.lobby(cluster, 1, deck="tradicional", callSpeed=0, boards=4)
    tab = await tabs.invited(cluster.gateways[0], room, viewport=PHONE)
    await room.host.ok("startGame", force=True)
    await expect(tab.cells).to_have_count(16)
    assert (await tab.page.get_by_role("grid").bounding_box())["width"] > 0.9 * PHONE["width"]
    await tab.press("All")
    await expect(tab.cells).to_have_count(64)
    await expect(tab.page.locator(".board .card-name:visible")).to_have_count(0)
    assert await tab.page.evaluate(OVERFLOW) == [0, 0]
    assert min(map((await tab.cells.first.bounding_box()).get, ("width", "height"))) > 30
    await tab.axe()

    await tab.press("Board 3")
    third = await tab.card()
    await tab.call_row(room)
    await tab.mark_row()
    await tab.page.reload()
    await tab.press("All")
    await expect(tab.page.get_by_role("grid", name="Board 3").locator(".bean")).to_have_count(4)
    await expect(tab.marked).to_have_count(4)
    await tab.press("¡Bingo!")
    await tab.sees("You won!")
    assert await tab.icons(".own-board") == third
    assert await tab.icons(".own-board .winning") == third[:4]


@pytest.mark.long
async def test_rivals_show_how_near_they_are_and_cheer_and_the_loser_sees_how_near(cluster, tabs, party):
    room = await party.lobby(cluster, 1, deck="tradicional", callSpeed=0)
    tab = await tabs.invited(cluster.gateways[1], room, reduced_motion="no-preference")
    await room.host.ok("startGame", force=True)
    await room.host.next("gameStarted")
    rivals = tab.page.get_by_role("list", name="Rivals")
    await expect(rivals).to_have_text("P0needs 4")

    await tab.call_row(room)
    await room.call_until(lambda: room.host.full_row() is not None)
    for col in range(3):
        await tab.cells.nth(col).click()
    await room.host.next("rivalsUpdate", lambda update: update["rivals"][0]["missing"] == 1)
    await expect(tab.cells.first.locator(".card-ground")).to_have_css("filter", "none")
    row = room.host.full_row()
    await room.host.mark([(row, col) for col in range(3)])
    await room.host.ok("showProgress")
    await expect(rivals).to_have_text("P0one away!")
    await expect(tab.page.get_by_role("log")).to_contain_text("P0 is one card away.")

    await tab.press("Send a cheer")
    await tab.press("So close!")
    await room.host.next("cheered", cheer="almost")
    await room.host.ok("cheer", cheer="luck")
    await expect(tab.page.locator(".cheered")).to_contain_text("P0Luck!")
    await room.host.ok("configureRoom", cheers=False)
    await expect(tab.button("Send a cheer")).to_have_count(0)

    mine, lacking = await tab.card(), await tab.cells.nth(3).locator(".card-name").inner_text()
    await room.host.mark_row(row)
    await room.host.ok("callBingo")
    await tab.sees(f"You were one card away: {lacking}. {lacking} was called!")
    assert await tab.icons(".own-board") == mine
    assert await tab.icons(".own-board .lacking") == [mine[3]]
    await expect(tab.page.locator(".own-board .bean")).to_have_count(3)
    assert await tab.icons(".checked-cards") == room.host.card[row]
    delays = await tab.page.locator(".checked-cards .check-mark").evaluate_all(
        "checks => checks.map((check) => parseFloat(getComputedStyle(check).animationDelay))"
    )
    assert len(delays) == 4
    assert delays == sorted(set(delays))


async def test_a_public_table_has_marked_bots_and_nothing_to_type(start_cluster, tabs, party):
    cluster = start_cluster(gateways=1)
    stranger = await party.connect(cluster.gateways[0])
    code = (await stranger.ok("quickPlay"))["lobbyCode"]
    tab = await tabs.open(cluster.gateways[0], f"/#code={code}")
    await expect(tab.page.get_by_role("grid")).to_have_count(1)
    await expect(tab.button("Board 2")).to_have_count(0)
    await expect(tab.page.locator(".rivals")).to_contain_text("Bot ")
    await tab.page.get_by_role("button", name=re.compile("^Room")).click()
    await expect(tab.page.locator("dialog .tag", has_text="Bot")).to_have_count(3)
    await expect(tab.page.locator("dialog input")).to_have_count(0)
    await tab.axe()
    await tab.press("Close")
    await tab.page.go_back()
    await tab.sees("your points start from nothing")
