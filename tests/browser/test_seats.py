"""Getting in, staying in, and being told when that fails."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.support.waiting import until


async def test_a_reload_keeps_the_seat_a_new_tab_is_a_new_player_and_a_closed_one_is_offered_back(
    cluster, tabs, party
):
    room = await party.playing(cluster, 1)
    gateway = cluster.gateways[0]
    first = await tabs.open(gateway)
    await first.join(room.code, "Luis")
    card = await first.card()
    await first.cells.nth(5).click()
    await first.page.reload()
    await expect(first.cells.nth(5)).to_have_attribute("aria-pressed", "true")
    assert await first.card() == card

    second = await tabs.invited(gateway, room, beside=first)
    assert await second.card() != card
    # Like "Duplicate tab", this hands the new tab a copy of the first one's storage.
    async with first.page.expect_popup() as opened:
        await first.page.evaluate("void open(location.href)")
    await expect((await opened.value).get_by_role("button", name="Room: 4")).to_be_visible()
    await expect(first.button("Room: 4")).to_be_visible()

    await first.page.close(run_before_unload=True)
    signed_off = "JSON.parse(localStorage['iconix.seats']).seats.some(seat => seat.closed)"
    await until("the tab to sign off", lambda: second.page.evaluate(signed_off))
    third = await tabs.open(gateway, f"/#code={room.code}", beside=second)
    await third.sees("You left a game as Luis.")
    await third.axe()
    await third.press("Return to my seat")
    assert await third.card() == card
    await expect(third.marked).to_have_count(1)


async def test_a_tab_that_the_system_discarded_comes_back_to_its_seat(cluster, tabs, party):
    room = await party.playing(cluster, 1)
    no_goodbye = "addEventListener('pagehide', (event) => event.stopImmediatePropagation())"
    tab = await tabs.invited(cluster.gateways[0], room, script=no_goodbye)
    card = await tab.card()
    await tab.page.reload()
    assert await tab.card() == card


async def test_a_tab_whose_seat_is_taken_says_so_and_can_take_it_back(cluster, tabs, party):
    tab = await tabs.open(cluster.gateways[0])
    await tab.create()
    token = await tab.page.evaluate("JSON.parse(sessionStorage['iconix.tab']).token")
    elsewhere = await party.connect(cluster.gateways[1], token=token)
    await tab.sees("You are playing in another tab")
    await tab.axe()
    await tab.press("Play here")
    await elsewhere.next("seatTaken")
    await expect(tab.button("Start Game")).to_be_visible()


async def test_a_host_who_steps_away_is_awaited_and_is_still_the_host(cluster, tabs, party):
    host = await tabs.open(cluster.gateways[0])
    code = await host.create()
    guest = await tabs.open(cluster.gateways[1], f"/#code={code}")
    await guest.press("Ready")
    vanishing = await party.connect(cluster.gateways[1])
    await vanishing.ok("joinGame", lobbyCode=code)
    await host.sees("1 player is not ready")

    await host.page.goto("about:blank")
    await guest.sees(re.compile(r"The host is away\. The room waits [12]:\d\d"))
    await vanishing.close()
    await host.page.goto(cluster.gateways[0].url)
    await expect(guest.page.locator(".banner")).to_have_count(0)
    # An unready player who vanished does not block the start.
    await host.sees("Everyone is ready!")
    await host.press("Start Game")
    await guest.on("round")


async def test_a_double_tap_on_join_takes_one_seat(cluster, tabs, party, lay_wire):
    room = await party.lobby(cluster, 1)
    wire = await lay_wire(cluster.gateways)
    tab = await tabs.open(wire)
    await tab.sees("here now")
    await tab.page.get_by_label("Room code").fill(room.host.state["shareUrl"])
    wire.hold()
    await tab.button("Join Game").dblclick()
    wire.mend()
    await tab.press("Ready")
    await tab.sees("You are ready!")
    await expect(tab.players).to_have_count(2)
    await expect(tab.error).to_have_count(0)


async def test_a_class_behind_one_address_all_appear(cluster, tabs, party):
    room = await party.lobby(cluster, 34)
    tab = await tabs.invited(cluster.gateways[0], room)
    await expect(tab.players).to_have_count(35)


async def test_a_kicked_player_is_told_why_even_after_a_reload_until_let_back(cluster, tabs, party):
    room = await party.lobby(cluster, 1)
    tab = await tabs.invited(cluster.gateways[0], room)
    troll = (await room.host.next("playerUpdate", count=2))["players"][1]["id"]
    await room.host.ok("kickPlayer", playerId=troll)
    await tab.sees("The host removed you")
    await tab.page.reload()
    await tab.sees("The host removed you")
    await room.host.ok("unbanPlayer", playerId=troll)
    await tab.on("lobby")


async def test_a_player_whose_room_ends_is_not_listed_in_public_under_the_name_given_there(
    cluster, tabs, party, lay_wire
):
    room = await party.lobby(cluster, 1)
    wire = await lay_wire(cluster.gateways)
    tab = await tabs.invited(wire, room)
    await tab.page.get_by_label("Your name").fill("Pupil")
    await tab.press("Save name")
    await expect(tab.players.last).to_have_text("Pupil")
    stranger = await party.connect(cluster.gateways[0])

    def lists(name):
        return lambda update: name in [person["name"] for person in update["players"]]

    await room.host.ok("leaveGame")
    await tab.sees("Game ended: Host left")
    wire.cut()
    await expect(tab.trouble).to_be_visible()
    wire.mend()
    await expect(tab.trouble).to_have_count(0)
    await tab.axe()
    await stranger.ok("setName", name="Stranger")
    await stranger.next("connectedPlayersUpdate", lists("Stranger"))
    listed = stranger.seen("connectedPlayersUpdate")[-1]["count"]
    await tab.press("Close")
    await stranger.next("connectedPlayersUpdate", lambda update: update["count"] > listed)
    assert not any(map(lists("Pupil"), stranger.seen("connectedPlayersUpdate")))


async def test_a_dead_invite_and_a_wrong_code_are_explained_and_the_error_clears(cluster, tabs):
    tab = await tabs.blank()
    await tab.page.clock.install()
    await tab.page.goto(f"{cluster.gateways[0].url}/#code=ZZZZZZ")
    await tab.sees("That room is gone")
    await tab.page.get_by_label("Your name").fill("n" * 25)
    await tab.press("Create Game")
    await expect(tab.error).to_contain_text("too long")
    await expect(tab.page.get_by_label("Your name")).to_have_value("n" * 25)
    await tab.page.get_by_label("Your name").fill("Ana")
    await tab.page.get_by_label("Room code").fill("ZZZZZZ")
    await tab.press("Join Game")
    await expect(tab.error).to_contain_text("No room has that code")
    await expect(tab.error).to_have_css("background-color", "rgb(196, 22, 28)")
    await tab.page.clock.run_for(5000)
    assert await tab.error.count() == 0


async def test_the_invite_can_be_copied_shared_and_scanned(cluster, tabs):
    sharing = "navigator.share = async (what) => { window.shared = what }"
    tab = await tabs.open(
        cluster.gateways[0], script=sharing, permissions=["clipboard-read", "clipboard-write"]
    )
    invite = f"{cluster.gateways[0].url}/#code={await tab.create()}"
    await tab.press("Copy link")
    await tab.sees("Copied!")
    await tab.press("Share")
    assert await tab.page.evaluate("navigator.clipboard.readText()") == invite
    assert await tab.page.evaluate("shared.url") == invite == tab.page.url

    qr = tab.page.get_by_role("img", name="QR code")
    await expect(qr.locator("path")).to_have_attribute("d", re.compile("M"))
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(await qr.screenshot()))).text == invite


async def test_a_hidden_invite_that_cannot_be_copied_says_what_to_do(cluster, tabs, party):
    room = await party.lobby(cluster, 1, hideCode=True)
    denied = "delete Navigator.prototype.clipboard; document.execCommand = () => false"
    tab = await tabs.invited(cluster.gateways[0], room, script=denied)
    await tab.press("Copy link")
    await expect(tab.error).to_contain_text("Reveal the code")


async def test_storage_from_another_version_or_game_is_ignored(cluster, tabs):
    litter = """
        localStorage["iconix.preferences"] = '{"format": 1, "name": 7, "language": "xx"}';
        localStorage["iconix.seats"] = '{"format": 1, "seats": [null, {"id": 1}]}';
        sessionStorage["iconix.tab"] = "{not json";
        sessionStorage["iconix.bots"] = "null";
    """
    tab = await tabs.open(cluster.gateways[0], script=litter)
    await tab.create()
    await expect(tab.players).to_have_text(["Ana"])
