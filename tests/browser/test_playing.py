"""A game from the menu to the win."""

import re

from playwright.async_api import expect

from tests.browser.hosting.screens import choose
from tests.browser.tab import DESKTOP
from tests.support.waiting import until


async def test_two_pages_on_two_gateways_play_to_a_win_and_again(cluster, tabs):
    ana, luis = await tabs.open(cluster.gateways[0], viewport=DESKTOP), await tabs.open(cluster.gateways[1])
    await luis.page.get_by_label("Your name").fill("Luis")
    await luis.page.keyboard.press("Enter")
    await expect(ana.page.get_by_role("region", name="Players")).to_contain_text("Luis")
    code = await ana.create("Ana")
    await luis.join(f" {code[:3].lower()}-{code[3:]} ", "Luis")
    await expect(ana.players).to_have_text(["Ana", "Luis"])

    await choose(ana, {"Square": True})
    await ana.page.get_by_label("Call speed").select_option("By hand")
    await luis.sees("Any 2×2 square")
    await ana.press("Start Game")
    await expect(ana.error).to_contain_text("not ready")
    await luis.press("Ready")
    await ana.sees("Everyone is ready!")
    await ana.press("Start Game")

    card = await luis.card()
    assert set(card) != set(await ana.card())
    await luis.mark_row(0)
    await luis.press("¡Bingo!")
    await expect(luis.error).to_contain_text("have not been called")
    await expect(luis.page.locator(".badge.wrong")).to_have_count(4)
    await ana.call_by_hand(card[:4])
    await luis.press("¡Bingo!")
    for tab in (ana, luis):
        await expect(tab.page.locator(".announcement")).to_have_text("Luis won with: Row 1")
        assert await tab.icons(".cell.winning") == card[:4]
    await expect(luis.button("Restart Game")).to_have_count(0)

    await ana.press("Restart Game")
    await luis.has_calls(0)
    assert await luis.card() != card
    await expect(luis.marked).to_have_count(0)
    await ana.press("Exit to Menu")
    await ana.press("End game")
    await luis.sees("Game ended: Host left")
    await ana.on("menu")


async def test_the_host_reviews_and_flips_the_pace_and_no_call_doubles(cluster, tabs, party):
    host = await tabs.open(cluster.gateways[0], viewport=DESKTOP)
    guest = await party.connect(cluster.gateways[1])
    await guest.ok("joinGame", lobbyCode=await host.create())
    await host.page.get_by_label("Call speed").select_option("Every second")
    await host.press("Start anyway")
    await guest.has_heard(1)
    for speed in ("Every 3 seconds", "Every second") * 2:
        await host.press("Pause")
        await host.press("Room: 2")
        await host.page.get_by_label("Call speed").select_option(speed)
        await host.press("Close")
        await host.press("Resume Game")
    await guest.has_heard(len(guest.called) + 1)

    await host.press("Review Cards")
    await expect(host.page.get_by_role("dialog")).to_be_visible()
    await until("the fifth pause", lambda: len(guest.seen("gamePaused")) == 5)
    assert await host.icons("dialog") == guest.called
    assert [call["number"] for call in guest.seen("newIcon")] == list(range(1, len(guest.called) + 1))
    await host.press("Close")
    await host.sees("Paused")
    await host.press("Review Cards")
    await host.page.get_by_role("dialog").get_by_role("button", name="Resume Game").click()
    await host.sees("Next card in")


async def test_a_latecomer_has_the_history_and_the_goal_in_reach_and_no_future_call(cluster, tabs, party):
    room = await party.playing(cluster, 1, pattern=["row", "corners", "frame"])
    await room.call_until(lambda: len(room.host.called) == 10)
    tab, frames, pictures = await tabs.blank(), [], set()
    tab.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    tab.page.on("request", lambda request: "/pictures" in request.url and pictures.add(request.url))
    await tab.page.goto(f"{cluster.gateways[1].url}/#code={room.code}")
    await tab.has_calls(10)
    card = await tab.card()
    assert await tab.icons(".caller") == room.host.called[:-6:-1]
    await tab.press("Called cards")
    assert await tab.icons("dialog") == room.host.called
    await tab.press("Close")
    await tab.press("How to win")
    goals = tab.page.get_by_role("dialog").get_by_role("listitem")
    await expect(goals).to_have_text(["Any row", "The four corners", "The whole edge"])
    assert [await goal.locator("circle.on").count() for goal in await goals.all()] == [4, 4, 12]
    await tab.press("Close")

    # The network log: every picture is fetched alike, and the only lists of icons are the card and the past.
    await until(
        "the whole deck", lambda: [url.rpartition("/")[2] for url in pictures] == ["pictures-small.bin"]
    )
    lists = re.findall(r"\[(\d+(?:,\d+)*)\]", "".join(frames))
    assert {int(icon) for each in lists for icon in each.split(",")} == {*card, *room.host.called}

    await tab.press("Room: 2")
    await tab.press("Exit to Menu")
    await tab.join(room.code)
    assert await tab.card() == card


async def test_names_are_shown_as_typed_as_text_and_apart(cluster, tabs, party):
    names = ["Sofía", "Sofía", "O'Brien", "Bob 🐺", "<b>", "مريم", "<img src=x onerror=a()>"]
    room = await party.lobby(cluster, len(names), callSpeed=0)
    for player, name in zip(room.players, names, strict=True):
        await player.ok("setName", name=name)
    tab = await tabs.invited(cluster.gateways[0], room)
    await tab.page.get_by_label("Your name").fill("Eva")
    await tab.press("Save name")
    await expect(tab.players).to_have_text(["Sofía", "Sofía (2)", *names[2:], "Eva"])

    await room.host.ok("startGame", force=True)
    await room.players[-1].next("gameStarted")
    await room.cover_row(room.players[-1])
    await room.players[-1].ok("callBingo")
    await tab.sees(f"{names[-1]} won with: Row")
    await expect(tab.page.locator(".announcement img, .players b")).to_have_count(0)


async def test_ties_and_places_are_announced(cluster, tabs, party):
    room = await party.playing(cluster, 2, places=2, tieWindowMs=30_000)
    tab = await tabs.invited(cluster.gateways[0], room)
    await tab.call_row(room)
    await room.cover_row(*room.players)
    await room.host.ok("callBingo")
    await tab.sees("P0 called ¡Bingo! You too?")
    await tab.mark_row()
    await tab.press("¡Bingo!")
    await tab.sees("Waiting for ties")

    await room.host.ok("configureRoom", tieWindowMs=0)
    await room.host.ok("restartGame")
    for player in room.players:
        await player.next("gameStarted", round=2)
    await room.cover_row(*room.players)
    await room.host.ok("callBingo")
    await tab.sees("1st place: P0")
    await room.guests[0].ok("callBingo")
    lines = [re.compile(r"^1st place P0 won with: Row \d$"), re.compile(r"^2nd place P1 won with: Row \d$")]
    await expect(tab.page.locator(".announcement li")).to_have_text(lines)


async def test_a_round_that_nobody_wins_ends_with_the_deck(cluster, tabs, party):
    room = await party.playing(cluster, 1)
    tab = await tabs.invited(cluster.gateways[0], room)
    await room.call_until(lambda: len(room.host.called) == 54)
    await tab.sees("All 54 cards were called, and nobody won.")
    await tab.axe()


async def test_a_host_alone_plays_against_bots_that_survive_a_reload(cluster, tabs, party):
    host = await tabs.open(cluster.gateways[0])
    watcher = await party.connect(cluster.gateways[1])
    await watcher.ok("watchGame", lobbyCode=await host.create())
    await expect(host.page.locator(".go").get_by_role("button", name="Add bots")).to_be_in_viewport()
    await host.press("Add bots")
    await watcher.next("playerUpdate", count=4, readyCount=3, waitingCount=0)
    await host.page.get_by_label("Call speed").select_option("By hand")
    await host.press("Start Game")
    await host.on("round")
    await host.page.reload()
    await host.on("round")
    await host.call_by_hand()
    await host.sees(re.compile(r"Bot .+ won with: Row"))
    assert watcher.seen("playerUpdate")[-1]["count"] == 4
