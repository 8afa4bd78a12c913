"""The newer kinds of room, with people on two gateways."""

from tests.support.shapes import DRAWN


async def test_stages_on_several_large_boards_called_by_clue(cluster, party):
    stages = [["corners"], ["row"]]
    room = await party.playing(cluster, boardSize=5, boards=2, stages=stages, callBy="clue")
    host, guest = room.players
    second = (await guest.next("init"))["cards"][1]
    assert (len(second), second[2][2]) == (5, -1)
    await host.ok("callNext", number=1)
    clue = await guest.next("clueCalled", number=1)
    assert guest.called == []
    await host.ok("showAnswer", number=1)
    await guest.next("newIcon", number=1, icon=clue["icon"])
    for number in range(2, 55):
        await host.ok("callNext", number=number, hold=True)
    for row, col in [(0, 0), (0, 4), (4, 0), (4, 4)]:
        await guest.ok("markNumber", row=row, col=col, board=1, toggle=True)
    await guest.next("cardUpdate", row=4, col=4, board=1)
    await guest.ok("callBingo", stage=1)
    won = await host.next("placeWon", winnerId=guest.id, card=second)
    assert won["goal"] == {"stage": 2, "stages": 2, "pattern": ["row"]}
    await host.mark_row(2)
    await host.ok("callBingo", stage=2)
    assert [winner["id"] for winner in (await guest.next("gameOver"))["winners"]] == [guest.id, host.id]
    assert (len(guest.seen("youWon")), len(host.seen("youWon"))) == (1, 1)


async def test_a_kick_that_is_undone_gives_the_seat_back_through_a_lock_and_a_deal(cluster, party):
    room = await party.playing(cluster, generatedNames=True)
    host, pupil = room.players
    await room.cover_row(pupil)
    await pupil.ok("callBingo")
    name = (await host.next("gameOver"))["winner"]
    await host.ok("kickPlayer", playerId=pupil.id)
    await pupil.next("kicked")
    await pupil.close()
    await host.ok("configureRoom", locked=True)
    await host.ok("restartGame")
    await host.ok("unbanPlayer", playerId=pupil.id)
    back = await party.connect(cluster.gateways[0], token=pupil.token)
    seat = (await back.next("roomState", round=2))["seat"]
    assert (seat["name"], seat["points"], seat["connected"]) == (name, 1, True)


async def test_a_moderator_on_another_gateway_hides_a_name_and_loses_the_right(cluster, party):
    room = await party.lobby(cluster)
    key = (await room.host.ok("inviteModerators"))["moderatorKey"]
    moderator = await party.connect(cluster.gateways[1])
    await moderator.ok("watchGame", lobbyCode=room.code, moderatorKey=key)
    await moderator.next("roomState", isModerator=True)
    await moderator.ok("hideName", playerId=room.guests[0].id)
    await room.host.next("playerUpdate", lambda update: update["players"][-1].get("nameHidden"))
    await room.host.ok("withdrawModerators")
    await moderator.next("roomState", lambda state: "isModerator" not in state)
    await moderator.refused("not_in_room", "kickPlayer", playerId=room.guests[0].id)


async def test_a_bot_wins_through_the_caller_and_a_new_session_sends_the_class_away(cluster, party):
    room = await party.lobby(cluster, callSpeed=0, hostPlays=False, pattern=list(DRAWN))
    host, guest = room.players
    await host.ok("addBots", count=2)
    await host.ok("startGame", force=True)
    for number in range(1, 46):
        await host.ok("callNext", number=number)
    assert (await guest.next("gameOver"))["winners"][0]["bot"]
    await host.ok("newSession")
    await guest.next("gameEnded", reason="new_session")
    await host.next("roomState", phase="lobby", round=0, count=3, scoreboard=[])
    await guest.ok("joinGame", lobbyCode=room.code)
