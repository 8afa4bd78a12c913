"""What a host can put right: a paper win, and a name that the filter hid. And what a winner keeps."""

from playwright.async_api import expect

from tests.browser.tab import DESKTOP


async def handed_over(tabs, gateway, room):
    """A tab that hosts a room which was set up with no browser."""
    tab = await tabs.invited(gateway, room, viewport=DESKTOP)
    await expect(tab.page.locator(".screen:is(.lobby, .round)")).to_be_visible()
    players = (await room.host.ok("listPlayers"))["players"]
    await room.host.ok("transferHost", playerId=players[-1]["id"])
    return tab


async def check(host, board_id):
    await host.page.locator("dialog input").fill(board_id)
    await host.page.keyboard.press("Enter")


async def test_a_paper_board_ties_after_the_window_and_an_award_is_undone(cluster, tabs, party):
    room = await party.playing(cluster, 1, tieWindowMs=500)
    first, second = (board["id"] for board in (await room.host.ok("printCards", count=2))["cards"])
    for _ in range(52):
        await room.call()
    host = await handed_over(tabs, cluster.gateways[0], room)
    await host.press("Check a board")
    await check(host, first)
    await host.press("Award the win")
    await room.host.next("gameOver", winnerId=first)

    await check(host, second)
    await host.press("Award a shared win")
    await room.host.next("roomState", lambda state: len(state["winners"]) == 2)
    await host.press("Undo the award")
    await check(host, first)
    await host.sees(f"{first} has")
    await host.press("Undo the award")
    await room.host.next("roomState", phase="paused", winners=[])

    await host.press("Award the win")
    await host.press("Done")
    await host.on("result")
    await expect(host.error).to_have_count(0)


async def test_a_filtered_name_is_explained_and_the_host_can_allow_it(cluster, tabs, party):
    room = await party.lobby(cluster, 1, filterNames=True)
    host = await handed_over(tabs, cluster.gateways[0], room)
    guest = await tabs.invited(cluster.gateways[1], room)
    await guest.page.get_by_label("Your name").fill("Ana Puta")
    await guest.page.keyboard.press("Enter")
    await guest.sees("The host can allow it")
    await host.sees("The filter is hiding a player's name")

    await host.text("More options").click()
    await host.press("Players")
    await expect(host.button("See filtered name")).to_be_visible()
    assert "Puta" not in await host.page.content()
    await host.press("See filtered name")
    await host.page.get_by_role("button", name="Allow").click()
    await expect(guest.players).to_contain_text(["Ana Puta"])


async def test_a_claim_code_outlasts_the_round_and_the_room(cluster, tabs, party):
    room = await party.playing(cluster, 1, tieWindowMs=1)
    winner = await tabs.invited(cluster.gateways[0], room)
    await winner.call_row(room)
    await winner.mark_row()
    await winner.press("¡Bingo!")
    await winner.on("result")
    code = await winner.page.locator(".claim-code b").inner_text()
    for command, screen in [("restartGame", "round"), ("backToLobby", "lobby"), ("leaveGame", "menu")]:
        await room.host.ok(command)
        await winner.on(screen)
        await winner.sees(code)
