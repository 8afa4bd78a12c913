"""Chosen boards, public tables, bots, nearness and cheers."""

from itertools import pairwise

import pytest

from iconix.game.boards import grids
from iconix.game.decide import decide
from iconix.game.hosting import tables
from iconix.game.seating import gestures
from iconix.game.state.actions import OpenTable
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.shapes import DeckRef
from tests.rules.table import CELLS, CODE, GRACE, HOST, Table

MINE = grids.CLASSIC.in_rows(tuple(range(16)))


def public(seed=0):
    return Table(
        seed=seed, opening=OpenTable(DeckRef(id="tradicional", version="1"), "https://bingo.example/")
    )


def test_a_chosen_board_is_kept_for_later_rounds_and_never_changes_a_known_one():
    table = Table("ana", callSpeed=0)
    assert table.do("ana", "chooseBoards", boards=[MINE]) == {"boards": [MINE], "count": 1}
    table.host("startGame", force=True)
    table.do("ana", "chooseBoards", boards=[MINE[::-1]])
    assert table.view("ana")["card"] == MINE
    table.host("restartGame")
    assert table.view("ana")["card"] == MINE[::-1]
    table.do("ana", "chooseBoards", boards=[MINE])
    table.host("restartGame")
    table.win("ana")
    table.do("ana", "chooseBoards", boards=[])
    assert table.view("ana")["card"] == table.view()["result"]["card"] == MINE
    table.host("restartGame")
    assert table.view("ana")["card"] != MINE


@pytest.mark.parametrize(
    "boards",
    [
        [[]],
        [MINE[:3]],
        [[[*row, 50] for row in MINE]],
        [[MINE[0]] * 4],
        [[[54, 1, 2, 3], *MINE[1:]]],
        [[[-1, 1, 2, 3], *MINE[1:]]],
        [MINE, MINE[::-1]],
    ],
)
def test_a_board_that_does_not_fit_is_refused(boards):
    assert Table().reason(HOST, "chooseBoards", boards=boards) == "bad_board"


def test_no_two_boards_are_the_same_chosen_or_printed():
    table = Table("ana", boards=2)
    printed = table.host("printCards", count=1)["cards"][0]["card"]
    table.host("chooseBoards", boards=[MINE])
    for taken in (MINE[::-1], printed):
        assert table.reason("ana", "chooseBoards", boards=[taken]) == "board_taken"
    assert table.reason(HOST, "chooseBoards", boards=[MINE, MINE]) == "board_taken"
    table.host("chooseBoards", boards=[])
    table.do("ana", "chooseBoards", boards=[MINE])
    table.do("ana", "leaveGame")
    table.host("chooseBoards", boards=[MINE])


def test_in_a_tiny_deck_nobody_is_dealt_a_board_that_someone_chose():
    unchosen, table = (Table("ana", deck="of9") for _ in range(2))
    unchosen.host("startGame", force=True)
    anas = unchosen.view("ana")["card"]
    table.host("chooseBoards", boards=[anas])
    table.host("startGame", force=True)
    assert table.view()["card"] == anas != table.view("ana")["card"]


def test_each_of_several_boards_has_its_own_marks_and_can_win():
    table = Table("ana", boards=4, boardSize=5, callSpeed=0)
    table.host("chooseBoards", count=2)
    table.host("startGame", force=True)
    table.call(54)
    table.mark("ana", [(4, col) for col in range(5)], board=3)
    view = table.view("ana")
    assert len({repr(card) for card in view["cards"] + table.view()["cards"]}) == 6
    assert (view["card"], view["marks"]) == (view["cards"][0], view["allMarks"][0])
    assert [marks[4][0] for marks in view["allMarks"]] == [False, False, False, True]
    assert table.refusal(HOST, "markNumber", row=0, col=0, board=2) == "bad_request"
    table.do("ana", "callBingo")
    assert table.events("gameOver")[0]["card"] == view["cards"][3]


def test_a_public_table_plays_round_after_round_with_no_long_silence():
    table = public()
    start = table.now
    table.wait(900_000)
    calls = [start, *table.times("newIcon")]
    silences = [later - earlier for earlier, later in pairwise(calls)]
    assert max(silences) < 18_000
    assert sum(silence > 12_000 for silence in silences) == len(table.events("matchOver"))
    assert len({tuple(started["pattern"]) for started in table.events("gameStarted")}) == 5
    assert all(result["winners"][0]["bot"] for result in table.events("gameOver"))
    view = table.view()
    assert [player.get("bot", False) for player in view["players"]] == [False, True, True, True]
    assert (view["isHost"], view["isPublic"], table.room.fields("played:")) == (False, True, [])
    assert table.refusal(HOST, "pauseGame") == "not_host"


def test_people_take_the_bots_seats_and_no_typed_text_shows():
    table = public()
    for number in range(7):
        table.do(f"p{number}", "quickPlay")
    table.do("p1", "setName", name="Typed")
    assert (tables.free_seats(table.room), table.refusal("ninth", "quickPlay")) == (0, "room_full")
    assert table.refusal("ninth", "joinGame", lobbyCode=CODE) == "room_full"
    table.wait(200_000)
    assert table.view()["count"] == 8
    assert "Typed" not in repr([table.view(), table.heard])
    assert Table().refusal("ana", "quickPlay") == "not_found"


@pytest.mark.parametrize("on_purpose", [True, False])
def test_a_table_goes_with_its_last_person(on_purpose):
    table = public()
    table.do("ana", "quickPlay")
    table.do(HOST, "leaveGame")
    if on_purpose:
        table.do("ana", "leaveGame")
    else:
        table.drop("ana")
        assert table.refusal("bea", "quickPlay") == "room_full"
        table.wait(GRACE)
    assert not table.room.exists


def test_an_attentive_person_beats_the_bots_about_half_the_time():
    won = 0
    for seed in range(60):
        table = public(seed)
        table.mark(HOST)
        table.wait(1500)
        while not table.events("gameOver"):
            try:
                table.do(HOST, "callBingo")
            except Refusal:
                table.wait(3000)
        won += table.events("gameOver")[0]["winnerId"] == HOST
    assert 20 <= won <= 45


@pytest.mark.parametrize("speed", [1000, 5000])
def test_added_bots_are_always_ready_and_play_every_stage_and_place(speed):
    table = Table(callSpeed=speed, stages=[["row"], ["corners"]], places=2, hostPlays=False, tieWindowMs=1500)
    table.host("addBots", count=3)
    table.host("startGame")
    table.wait(100 * speed)
    [result] = table.events("gameOver")
    assert {(winner.get("stage", 1), winner["place"]) for winner in result["winners"]} == {
        (1, 1),
        (1, 2),
        (2, 1),
        (2, 2),
    }
    bot = result["winnerId"]
    assert table.refusal(HOST, "transferHost", playerId=bot) == "not_found"
    assert table.reason(HOST, "addBots", count=18) == "too_many_bots"
    table.host("restartGame")
    table.host("kickPlayer", playerId=bot)
    table.host("removeBots")
    table.wait(100 * speed)
    assert (table.view()["count"], table.events("allIconsCalled")) == (1, [{"round": 2}])


def test_rivals_learn_how_near_a_player_really_is_and_only_when_it_is_nearer():
    table = Table.playing("ana")
    table.mark("ana", CELLS[:3])
    table.do("ana", "showProgress")
    table.call(54)
    for _ in range(2):
        table.do("ana", "showProgress")
    assert [(each["rivals"][0]["missing"], each["oneAway"]) for each in table.events("rivalsUpdate")] == [
        (4, 0),
        (1, 1),
    ]
    assert table.view()["rivals"] == [{"id": "ana", "missing": 1}]
    table.host("restartGame")
    assert not {"rivals", "oneAway"} & table.view().keys()


def test_a_crowd_hears_only_a_count_with_the_next_call():
    crowd = [f"p{number}" for number in range(20)]
    table = Table.playing(*crowd)
    table.call(53)
    heard = len(table.heard)
    for who in crowd[:12]:
        view = table.view(who)
        row = next(row for row in range(4) if set(view["card"][row]) <= set(view["calledIcons"]))
        table.mark(who, [(row, col) for col in range(3)])
        table.do(who, "showProgress")
    table.call()
    assert [(event, payload["oneAway"]) for _, _, event, payload in table.heard[heard:]] == [("newIcon", 12)]


def test_avatars_are_icons_of_the_deck_and_cheers_can_be_turned_off():
    table = Table("ana", generatedNames=True)
    table.do("ana", "setAvatar", icon=53)
    assert table.view()["players"][1]["avatar"] == 53
    assert table.refusal("ana", "setAvatar", icon=54) == "bad_request"
    clap = commands.SendCheer(cheer="clap")
    assert gestures.cheer(table.room, "ana", clap).name == table.view("ana")["seat"]["name"]
    table.host("configureRoom", cheers=False, deck="of9")
    assert table.view()["players"][1]["avatar"] < 9
    for who, words in (("ana", "cheers off"), ("stranger", "no seat")):
        with pytest.raises(Refusal, match=words):
            gestures.cheer(table.room, who, clap)


def test_a_bot_does_not_claim_while_the_host_has_paused():
    table = Table.playing()
    table.host("addBots", count=1)
    table.call(53)
    table.host("pauseGame")
    table.wait(60_000)
    assert not table.events("gameOver")
    table.host("resumeGame")
    table.wait(4000)
    assert table.events("gameOver")


def test_a_table_is_not_opened_in_the_commit_that_ends_another_of_its_code():
    table = public()
    draft = table.draft()
    decide(draft, table.actor(HOST), commands.Leave())
    with pytest.raises(Refusal, match="already"):
        decide(draft, table.actor("ana"), OpenTable(DeckRef(id="tradicional", version="1"), ""))
