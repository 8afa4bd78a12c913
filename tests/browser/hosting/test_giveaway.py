"""A stream that is announced ahead, has a moderator, and gives prizes to 18 winners."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    CLIPBOARD,
    NEW_PAGE,
    call_every_card,
    choose,
    copied,
    everything_shown,
    fits,
    hosting,
    set_up,
    watching,
)

VIEWERS = 29


def here(link):
    return f"/#{link.partition('#')[2]}"


@pytest.mark.long
async def test_an_announced_stream_with_a_moderator_and_18_winners(cluster, tabs, party):
    first, second = cluster.gateways
    host = await hosting(tabs, first, "Stream", permissions=CLIPBOARD)
    await host.press("Set up")
    assert int(await host.page.get_by_label("Tie window").input_value()) > 10_000
    await host.text("At the door").click()
    await choose(
        host, {"Names": "reported", "One seat a browser": True, "Call speed": "0", "Tie window": "3000"}
    )
    await host.press("Moderators")
    await host.press("Make a moderator link")
    moderator_link = await copied(host, "Copy moderator link")
    await host.axe()
    await host.press("Close")
    await host.press("Big screen")
    overlay_link = await copied(host, "Copy overlay link")
    await host.press("Close")
    await host.press("Save game")
    await host.page.get_by_label("Title").fill("Friday giveaway")
    invite = await copied(host, "Copy the players' link")
    code = invite.rpartition("=")[2]
    await host.press("Close")
    await host.press("Exit to Menu")
    await host.page.locator("dialog .primary").click()
    await host.on("menu")

    # The link is out, and the audience is early.
    overlay = await tabs.open(second, here(overlay_link), viewport={"width": 400, "height": 900})
    await overlay.sees("Friday giveaway")
    fan = await tabs.open(second, here(invite))
    await fan.page.get_by_label("Your name").fill("SuperFan")
    await fan.page.keyboard.press("Enter")
    await fan.sees("The host has not opened the game yet.")

    async def arrive(number):
        viewer = await party.connect(cluster.gateways[number % 2], auth=NEW_PAGE)
        await viewer.ok("joinGame", lobbyCode=code, name=f"viewer_{number}", browser=f"browser-{number}")
        return viewer

    troll, *viewers = await asyncio.gather(*map(arrive, range(VIEWERS)))
    moderator = await tabs.open(second, here(moderator_link))
    await moderator.sees("The host has not opened the game yet.")

    await host.press("My things")
    await host.press("Open: Friday giveaway")
    await fan.on("lobby")
    await host.sees("30 players")
    assert code not in await everything_shown(host)

    alias = (await troll.next("roomState", lambda state: not state.get("asleep")))["seat"]["name"]
    await moderator.page.get_by_role("searchbox").fill(alias)
    await moderator.press(f"Remove {alias}")
    await troll.next("kicked")
    await moderator.press("Undo")
    await host.sees("30 players")
    await moderator.page.get_by_role("switch", name="Lock the room").check()
    await overlay.sees("The room is locked")
    await moderator.page.reload()
    await moderator.sees("1–25 of 31")
    await expect(
        moderator.page.get_by_role("button", name=re.compile("Report|Start|Next card|the host"))
    ).to_have_count(0)
    await moderator.axe()

    await host.press("Start anyway")
    await fan.card()
    await call_every_card(host)
    cross = [(row, col) for row in range(4) for col in {row, 3 - row}]
    winners = viewers[:17]
    await asyncio.gather(*(viewer.mark(cross) for viewer in winners))
    for row, col in cross:
        await fan.cells.nth(4 * row + col).click()
    for sharers in (winners[:5], winners[5:11]):
        await asyncio.gather(*(viewer.ok("callBingo") for viewer in sharers))
        await winners[0].next("placeWon")
    await expect(host.page.locator(".big-news")).to_contain_text(
        re.compile("1st place.*and 2 more.*2nd place")
    )
    await set_up(host, {"Tie window": "5000"})
    await fan.press("¡Bingo!")
    await winners[0].next("bingoClaimed", lambda event: event["closesInMs"] > 3000)
    await asyncio.gather(*(viewer.ok("callBingo") for viewer in winners[11:]))
    for screen in (host, overlay):
        await screen.sees("18 winners")
        assert not re.search("SuperFan|viewer_", await everything_shown(screen))
    assert await fits(host)
    await expect(overlay.page.locator(".credit")).to_be_in_viewport(ratio=1)

    await host.press("Report")
    await host.press("Show the report")
    await host.sees("1–25 of 30")
    await host.page.get_by_role("radio", name="Winners").check()
    await host.sees("1–18 of 18")
    typed = await host.page.locator(".report-name b").all_inner_texts()
    assert set(typed) == {"SuperFan", *(f"viewer_{number}" for number in range(1, 18))}
    await host.axe()
    claim_code = await fan.page.locator(".claim-code b").inner_text()
    await host.page.get_by_role("searchbox").fill(claim_code.lower())
    await expect(host.page.locator(".report-list li")).to_have_text([re.compile("^SuperFan .*3rd place")])
    await host.press("Close")

    await host.press("Set up")
    await host.press("Moderators")
    await host.press("Withdraw the link")
    await moderator.sees("The host has withdrawn this moderator link.")
    await expect(moderator.page.locator(".remove")).to_have_count(0)
    await host.press("Close")
    await host.press("Saved game")
    await host.press("Delete game")
    await host.press("Delete for good")
    await fan.on("menu")


async def test_a_moderator_hides_a_name_from_the_wall_and_shows_it_again(cluster, tabs, party):
    room = await party.lobby(cluster, 2)
    key = (await room.host.ok("inviteModerators"))["moderatorKey"]
    wall = await watching(tabs, cluster.gateways[0], room.code)
    moderator = await tabs.open(cluster.gateways[1], f"/#watch={room.code}&mod={key}")

    await moderator.press("Hide the name P1")
    await expect(wall.page.locator(".big-names")).not_to_contain_text("P1")
    await moderator.page.get_by_role("button", name="Show the typed name of").click()
    await expect(wall.page.locator(".big-names")).to_contain_text("P1")
