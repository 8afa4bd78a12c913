"""Removing, locking out and handing over."""

from playwright.async_api import expect

from tests.browser.hosting.screens import NEW_PAGE, choose, code_of, everything_shown, hosting, seat, watching


async def test_a_removed_troll_stays_out_after_a_reload_until_the_host_undoes_it(cluster, tabs, party):
    first, second = cluster.gateways
    host = await hosting(tabs, first, "Friends")
    code = await code_of(host)
    troll = await tabs.open(second)
    await troll.join(code, "Troll")
    await seat(party, second, code, "Neighbour")

    await host.button("Remove Troll").dblclick(delay=60)
    await troll.sees("The host removed you from the room.")
    await troll.page.reload()
    await troll.sees("The host removed you from the room.")
    await seat(party, second, code, "Newcomer")
    await expect(host.players).to_contain_text(["Neighbour", "Newcomer"])
    assert "Troll" not in await everything_shown(host)

    await host.text("More options").click()
    await host.press("Players")
    await host.page.get_by_role("radio", name="Removed").check()
    await host.press("Let back in: Troll")
    await host.sees("Nobody found.")
    await host.page.keyboard.press("Escape")
    await troll.on("lobby")
    await expect(troll.page.locator(".remove")).to_have_count(0)

    await host.press("Remove Troll")
    await troll.on("menu")
    await expect(host.page.get_by_role("region", name="Player removed")).to_be_focused()
    await host.page.keyboard.press("Tab")
    await host.page.keyboard.press("Enter")
    await expect(host.button("Undo")).to_have_count(0)
    await troll.on("lobby")


async def test_a_lock_keeps_newcomers_out_and_the_controls_follow_a_handover(cluster, tabs, party):
    first, second = cluster.gateways
    host = await hosting(tabs, first, "Friends")
    code = await code_of(host)
    heir = await tabs.open(second)
    await heir.join(code, "Luis")
    await host.text("More options").click()
    await choose(host, {"Lock the room": True})
    await heir.sees("The room is locked")
    await (await party.connect(second)).refused("room_locked", "joinGame", lobbyCode=code)
    await host.page.get_by_role("switch", name="I play too").click()
    await host.press("Start anyway")
    await host.on("big-round")

    await host.press("Players")
    await host.press("Make Luis the host")
    await host.press("Hand over")

    await expect(host.cells).to_have_count(16)
    await expect(host.page.locator("dialog, .remove, .controls")).to_have_count(0)
    await heir.press("Pause")
    await host.sees("Paused")


async def test_turning_generated_names_on_clears_a_typed_name_from_the_wall(cluster, tabs, party):
    room = await party.playing(cluster)
    wall = await watching(tabs, cluster.gateways[1], room.code)
    [winner] = room.guests
    await winner.ok("setName", name="Fartface")
    await room.cover_row(winner)
    await winner.ok("callBingo")
    await expect(wall.page.locator(".podium")).to_contain_text("Fartface")

    await room.host.ok("configureRoom", generatedNames=True)

    await expect(wall.page.locator(".podium")).not_to_contain_text("Fartface")
    assert "Fartface" not in await everything_shown(wall)


async def test_the_filters_switch_takes_a_rude_name_off_the_list_and_lets_a_real_one_be(cluster, tabs, party):
    host = await hosting(tabs, cluster.gateways[0], "Friends")
    code = await code_of(host)
    rude = await party.connect(cluster.gateways[1], auth=NEW_PAGE)
    await rude.ok("joinGame", lobbyCode=code, name="shithead")
    await (await party.connect(cluster.gateways[1], auth=NEW_PAGE)).ok(
        "joinGame", lobbyCode=code, name="Dickens"
    )
    await expect(host.players).to_contain_text(["shithead", "Dickens"])

    await choose(host, {"Names": "filtered"})

    await expect(host.players).to_contain_text([rude.welcome["name"], "Dickens"])
    assert "shithead" not in await everything_shown(host)
    await choose(host, {"Names": "reported"})
    await host.sees("Made-up names")
    assert "Dickens" not in await everything_shown(host)
