"""One device in several hands, and one person on several devices."""

from playwright.async_api import expect


async def test_each_pupil_gives_their_own_name_and_finds_their_own_seat(cluster, tabs, party):
    room = await party.playing(cluster, 1, requireName=True)
    tab = await tabs.open(cluster.gateways[0], f"/#code={room.code}")

    async def come_in(name):
        await tab.sees("The host asks for your name.")
        await expect(tab.page.get_by_label("Your name")).to_have_value("")
        await tab.page.get_by_label("Your name").fill(name)
        await tab.press("Come in")

    async def hand_over():
        await tab.page.get_by_role("button", name="Room:").click()
        await tab.press("Exit to Menu")
        await tab.on("menu")
        await tab.page.goto(f"{cluster.gateways[0].url}/#code={room.code}")

    await come_in("Lucía")
    board = await tab.card()
    await hand_over()
    await tab.press("Join as a new player")
    await come_in("Mateo")
    await hand_over()
    await tab.sees("Which is yours?")
    await tab.axe()
    await tab.page.get_by_role("button", name="Lucía").click()
    assert await tab.card() == board


async def test_a_removed_pupil_comes_back_from_a_table_and_can_be_made_a_moderator(cluster, tabs, party):
    room = await party.lobby(cluster, 2)
    tab = await tabs.invited(cluster.gateways[0], room)
    pupil = (await room.host.next("playerUpdate", count=3))["players"][2]["id"]
    await room.host.ok("kickPlayer", playerId=pupil)
    await tab.sees("The host removed you")
    await tab.press("Play")
    await tab.on("round")
    await tab.page.reload()
    await tab.on("round")
    await room.host.ok("unbanPlayer", playerId=pupil)
    await tab.on("lobby")

    key = (await room.host.ok("inviteModerators"))["moderatorKey"]
    await tab.page.goto(f"{cluster.gateways[0].url}/#watch={room.code}&mod={key}")
    await expect(tab.button("Remove P1")).to_be_visible()
    await tab.press("Remove P1")
    await room.guests[0].next("kicked")
    await tab.page.keyboard.press("Escape")
    assert (await room.host.ok("listPlayers"))["players"][-1]["id"] == pupil
    await expect(tab.button("Moderator")).to_be_visible()
