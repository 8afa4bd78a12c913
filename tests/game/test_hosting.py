"""A class, a family call or a stream: big screens, order, fair endings and paper, across gateways."""

import asyncio
from hashlib import sha256

from iconix.store import keys
from tests.support.commands import FIELDS, HOST_ONLY
from tests.support.shapes import wins
from tests.support.waiting import until


def places(result):
    return [(winner["id"], winner["place"]) for winner in result["winners"]]


async def watch(party, gateway, room, **fields):
    screen = await party.connect(gateway)
    await screen.ok("watchGame", lobbyCode=room.code, **fields)
    await screen.next("roomState", card=None, seat=None, isHost=False, screenKey=None)
    return screen


async def test_a_big_screen_follows_a_round_whose_host_does_not_play(cluster, party):
    room = await party.lobby(cluster, hostPlays=False, callSpeed=0)
    pupil, screen = room.guests[0], await watch(party, cluster.gateways[1], room)
    await room.host.next("playerUpdate", count=2, watcherCount=1)
    await pupil.ok("ready")
    await room.host.ok("startGame")
    await pupil.next("gameStarted")
    await room.cover_row(pupil)
    for cardless in (screen, room.host):
        await cardless.refused("not_in_room", "markNumber", row=0, col=0)
        await cardless.refused("not_in_room", "callBingo")
    await pupil.ok("callBingo")
    await screen.next("gameOver", winnerId=pupil.id, card=pupil.card)
    assert (screen.called, screen.seen("init"), room.host.seen("init")) == (pupil.called, [], [])
    await room.host.ok("leaveGame")
    await screen.next("gameEnded", reason="host_left")


async def test_a_watcher_can_reconnect_take_a_seat_and_leave(cluster, party):
    room = await party.playing(cluster, 1)
    screen = await watch(party, cluster.gateways[0], room)
    await room.host.next("playerUpdate", watcherCount=1)
    room.host.skip()
    await screen.close()
    await room.host.next("playerUpdate", watcherCount=0)
    await room.call()
    back = await party.connect(cluster.gateways[1], token=screen.token)
    assert back.welcome["lobbyCode"] is None
    await back.ok("watchGame", lobbyCode=room.code)
    await back.next("roomState", calledIcons=room.host.called, card=None)
    await back.ok("joinGame", lobbyCode=room.code)
    await back.next("roomState", lambda state: state["card"], count=2, watcherCount=0)
    await room.call()
    await back.ok("leaveGame")
    assert len(back.seen("newIcon")) == 1


async def test_a_watcher_who_leaves_stays_out_and_one_who_drops_leaves_no_key(cluster, party):
    room = await party.playing(cluster, 1)
    leaver, dropper = [await watch(party, gateway, room) for gateway in cluster.gateways]
    await room.host.next("playerUpdate", watcherCount=2)
    room.host.skip()
    await leaver.ok("leaveGame")
    await dropper.close()
    await room.host.next("playerUpdate", watcherCount=0)
    await room.call()
    await leaver.ok("createGame")
    assert leaver.seen("newIcon") == leaver.seen("gameEnded") == []
    await until("the key to go", lambda: not cluster.redis.keys(keys.identity(dropper.id)))


async def test_only_the_host_may_run_the_room(cluster, party):
    room = await party.playing(cluster)
    for event in HOST_ONLY:
        await room.guests[0].refused("not_host", event, FIELDS | {"playerId": room.host.id, "icon": 0})


async def test_a_kicked_troll_stays_out_after_a_reload_until_the_host_relents(cluster, party):
    room = await party.playing(cluster)
    troll = room.guests[0]
    room.host.skip()
    await room.host.ok("kickPlayer", playerId=troll.id)
    assert (await troll.next("kicked", lobbyCode=room.code))["message"]
    await room.host.next("playerUpdate", count=1)
    await room.host.ok("callNext")
    await troll.refused("not_in_room", "markNumber", row=0, col=0)
    assert troll.seen("newIcon") == []

    reloaded = await party.connect(cluster.gateways[0], token=troll.token)
    assert reloaded.welcome["lobbyCode"] is None
    for event in ("joinGame", "watchGame"):
        await reloaded.refused("banned", event, lobbyCode=room.code)
    classmate = await party.connect(cluster.gateways[1])
    await classmate.ok("joinGame", lobbyCode=room.code)

    await room.host.ok("unbanPlayer", playerId=troll.id)
    await reloaded.ok("joinGame", lobbyCode=room.code)
    await reloaded.next("roomState", card=troll.card)


async def test_someone_kicked_while_away_is_told_on_return(cluster, party):
    room = await party.lobby(cluster)
    await room.guests[0].close()
    await room.host.ok("kickPlayer", playerId=room.guests[0].id)
    back = await party.connect(cluster.gateways[0], token=room.guests[0].token)
    await back.next("kicked", lobbyCode=room.code)
    assert (back.welcome["lobbyCode"], back.state) == (None, None)


async def test_someone_kicked_on_a_socket_that_then_drops_is_told_on_return(cluster, party):
    room = await party.playing(cluster, 2)
    troll = room.guests[0]
    await room.host.ok("kickPlayer", playerId=troll.id)
    await troll.next("kicked")
    observer = await party.connect(cluster.gateways[1])
    await observer.next("connectedPlayersUpdate", lambda update: troll.id in repr(update))
    observer.skip()
    await troll.close()
    await observer.next("connectedPlayersUpdate", lambda update: troll.id not in repr(update))
    back = await party.connect(cluster.gateways[0], token=troll.token)
    await back.next("kicked", lobbyCode=room.code)


async def test_a_lock_stops_newcomers_but_no_seat_and_none_of_the_hosts_screens(cluster, party):
    room = await party.lobby(cluster)
    await room.host.ok("configureRoom", locked=True)
    assert (await room.guests[0].next("roomConfigured"))["settings"]["locked"]
    newcomer = await party.connect(cluster.gateways[1])
    for event in ("joinGame", "watchGame"):
        await newcomer.refused("room_locked", event, lobbyCode=room.code, screenKey="guess")
    await watch(party, cluster.gateways[1], room, screenKey=room.host.state["screenKey"])
    back = await party.connect(cluster.gateways[0], token=room.guests[0].token)
    await back.next("roomState", count=2)
    await room.host.ok("configureRoom", locked=False)
    await newcomer.ok("joinGame", lobbyCode=room.code)


async def test_the_room_goes_on_under_its_new_host(cluster, party):
    room = await party.playing(cluster, 3)
    old, new, other = room.players
    await old.ok("transferHost", playerId=new.id)
    await new.next("roomState", lambda state: state["screenKey"], isHost=True)
    await old.next("roomState", isHost=False, screenKey=None)
    await other.next("playerUpdate", lambda update: update["players"][0]["id"] == new.id)
    await old.refused("not_host", "callNext")
    await old.ok("leaveGame")
    back = await party.connect(cluster.gateways[0], token=new.token)
    await back.ok("callNext")
    await other.next("newIcon")


async def test_a_gateway_that_holds_neither_host_announces_the_handover(cluster, party):
    room = await party.lobby(cluster, 3)
    old, other, new = room.players
    await other.next("playerUpdate", count=3)
    await old.ok("transferHost", playerId=new.id)
    await other.next("playerUpdate", lambda update: update["players"][0]["id"] == new.id)


async def test_with_generated_names_no_typed_text_reaches_any_screen(cluster, party):
    room = await party.playing(cluster, 1, generatedNames=True, tieWindowMs=1)
    screen = await watch(party, cluster.gateways[1], room)
    pupil = await party.connect(cluster.gateways[1], auth={"menu": False})
    replies = [
        await pupil.ok("joinGame", lobbyCode=room.code, name="Rude"),
        await pupil.ok("setName", name="Ruder"),
    ]
    back = await party.connect(cluster.gateways[0], token=pupil.token)
    await back.next("roomState")
    room.players.append(back)
    await room.cover_row(back)
    await back.ok("callBingo")
    await screen.next("gameOver", winner=back.state["seat"]["name"])
    await screen.next("playerUpdate", lambda update: update["scoreboard"])
    replies.append(await room.host.ok("listPlayers"))
    heard = [each.log for each in (room.host, screen, pupil, back)]
    assert "Rude" not in repr([replies, heard])


async def test_turning_generated_names_on_replaces_the_names_on_every_screen(cluster, party):
    room = await party.lobby(cluster)
    screen = await watch(party, cluster.gateways[1], room)
    await room.host.next("playerUpdate", count=2)
    await room.host.ok("configureRoom", generatedNames=True)
    for each in (*room.players, screen):
        state = await each.next("roomState", lambda state: state["settings"]["generatedNames"])
        assert not {"P0", "P1"} & {player["name"] for player in state["players"]}


async def test_claims_on_two_gateways_share_a_tie_that_a_reconnect_also_sees(cluster, party):
    room = await party.playing(cluster, 3, tieWindowMs=3000)
    host, ana, bea = room.players
    await room.cover_row(ana, bea)
    await ana.ok("callBingo")
    _, _, back = await asyncio.gather(
        bea.ok("callBingo"),
        host.refused("wrong_phase", "pauseGame"),
        party.connect(cluster.gateways[0], token=ana.token),
    )
    assert (await back.next("roomState", phase="playing"))["tie"]["name"] == "P1"
    await host.next("bingoClaimed", name="P1", closesInMs=3000)
    for player in (host, back, bea):
        assert places(await player.next("gameOver", winner="P1")) == [(ana.id, 1), (bea.id, 1)]


async def test_play_goes_on_for_second_place_and_the_scoreboard_outlasts_the_round(cluster, party):
    room = await party.playing(cluster, 3, places=2)
    host, ana, bea = room.players
    await room.call_until(lambda: len(host.called) == 52)
    await room.cover_row(ana, bea)
    assert (await bea.ok("callBingo"))["place"] == 1
    await ana.next("placeWon", place=1, winnerId=bea.id)
    await room.call()
    back = await party.connect(cluster.gateways[0], token=ana.token)
    assert places(await back.next("roomState", phase="playing", result=None)) == [(bea.id, 1)]
    assert (await back.ok("callBingo"))["place"] == 2
    assert places(await host.next("gameOver")) == [(bea.id, 1), (ana.id, 2)]
    await host.ok("restartGame")
    screen = await watch(party, cluster.gateways[1], room)
    assert [(line["name"], line["points"]) for line in screen.state["scoreboard"]] == [("P2", 2), ("P1", 1)]


async def test_speed_and_hints_change_mid_round_and_the_deck_between_rounds(cluster, party):
    room = await party.lobby(cluster, callSpeed=0)
    guest = room.guests[0]
    await room.host.ok("configureRoom", deck="classic", hideCode=True)
    assert (await guest.next("roomConfigured"))["deck"]["id"] == "classic"
    await room.host.ok("startGame", force=True)
    await room.host.refused("wrong_phase", "configureRoom", deck="loteria")
    await room.host.ok("configureRoom", callSpeed=1000, hints=True)
    settings = (await guest.next("roomConfigured"))["settings"]
    assert settings.items() >= {"callSpeed": 1000, "hints": True, "hideCode": True, "deck": "classic"}.items()
    await guest.next("newIcon", number=1)
    await room.host.ok("leaveGame")


async def test_a_printed_card_is_checked_and_wins_through_another_gateway(cluster, party):
    room = await party.playing(cluster)
    paper = (await room.host.ok("printCards", count=200))["cards"][-1]
    room.players[0] = await party.connect(cluster.gateways[1], token=room.host.token)
    await room.host.next("roomState", paperCount=200)
    await room.host.refused("no_bingo", "awardCard", cardId=paper["id"])

    def won():
        cells = [divmod(cell, 4) for cell in range(16)]
        return wins(
            ["row"], {(row, col) for row, col in cells if paper["card"][row][col] in room.host.called}
        )

    await room.call_until(won)
    assert set((await room.host.ok("checkCard", cardId=paper["id"].lower()))["wins"]) == won()
    await room.host.ok("awardCard", cardId=paper["id"])
    await room.guests[0].next("gameOver", winner=paper["id"], card=paper["card"])


async def test_the_revealed_order_matches_the_promise_and_the_calls(cluster, party):
    room = await party.playing(cluster)
    guest = room.guests[0]
    await room.call_until(lambda: len(guest.called) == 5)
    called = guest.called
    await room.host.ok("restartGame")
    proof = (await guest.next("roundRevealed"))["proof"]
    await guest.next("gameStarted", round=2)
    first, second = (started["commitment"] for started in guest.seen("gameStarted"))
    assert (
        sha256(f"{proof['salt']}:{','.join(map(str, proof['order']))}".encode()).hexdigest()
        == first
        != second
    )
    assert (proof["order"][:5], sorted(proof["order"])) == (called, list(range(54)))
