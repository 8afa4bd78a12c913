"""A crowd: what it is sent does not grow with it, and no one can crowd others out."""

import msgspec
import pytest
from msgspec.structs import replace

from iconix.game import timers
from iconix.game.decide import decide
from iconix.game.state.actions import NOBODY, Fire
from iconix.game.state.draft import Draft, Limits
from iconix.game.state.room import Room
from iconix.game.views import people
from iconix.protocol.refusals import Refusal
from tests.rules.table import CODE, GRACE, HOST, Table, action


def size(message):
    return len(msgspec.json.encode(message))


@pytest.fixture(scope="module")
def tie():
    """300 share first place and 60 second, and what each claim published."""
    crowd = [f"p{number}" for number in range(360)]
    table = Table.playing(*crowd, tieWindowMs=1000, places=2).all_but_claimed(*crowd)
    published = []
    for group in (crowd[:300], crowd[300:]):
        for who in group:
            draft = table.draft()
            decide(draft, table.actor(who), action("callBingo"))
            published.append(size([draft.writes, draft.notes]) + len(draft.reads))
            table.commit(draft)
        table.wait(1000)
    return table, crowd, published


def test_a_late_claim_in_a_crowd_costs_no_more_than_an_early_one(tie):
    _, _, published = tie
    assert max(published[50:300]) < published[10]


def test_a_result_lists_the_first_of_each_place_and_counts_the_rest(tie):
    table, crowd, _ = tie
    [first], [result] = table.events("placeWon"), table.events("gameOver")
    assert (len(first["winners"]), first["winnerCount"]) == (50, 300)
    assert [winner["id"] for winner in result["winners"]] == crowd[:50] + crowd[300:303]
    assert (result["winnerCount"], result["winners"][-1]["sharedBy"]) == (360, 60)
    assert table.view("p0")["result"] == result


def test_the_rest_are_there_for_the_asking_and_each_knows_of_their_own_win(tie):
    table, crowd, _ = tie
    pages = [table.do("p9", "listWinners", offset=offset, limit=100) for offset in range(0, 400, 100)]
    assert [winner["id"] for page in pages for winner in page["winners"]] == crowd
    [told] = table.told("p359", "youWon")
    assert (told["win"]["place"], told["points"], table.view("p359")["ownWins"]) == (2, 1, [told["win"]])
    assert table.do("p299", "callBingo", stage=1)["place"] == 1


def test_a_claim_that_arrived_in_the_window_shares_it_however_late_it_is_decided():
    table = Table.playing("ana", "bea", "cruz", tieWindowMs=1000).all_but_claimed("bea", "cruz", HOST)
    table.win("ana")
    closes_at = table.now + 1000

    def claim(who, arrived):
        return table.act(replace(table.actor(who), arrived=arrived), action("callBingo"))

    table.now = closes_at + 200
    assert claim("bea", closes_at - 1)["place"] == 1
    table.wait(300)
    assert claim("cruz", closes_at - 1) == claim("cruz", closes_at - 1)
    with pytest.raises(Refusal, match="over"):
        claim(HOST, closes_at)
    assert (len(table.events("gameOver")), len(table.told("cruz", "youWon"))) == (1, 1)
    assert [winner["id"] for winner in table.view()["result"]["winners"]] == ["ana", "bea", "cruz"]
    assert (None, "state") in [heard[1:3] for heard in table.heard]


def glance(table, who):
    table.join(who)
    card = table.view(who)["card"]
    table.drop(who)
    return repr(card)


def test_fresh_tokens_do_not_fill_a_room():
    table = Table.playing("ana", limits=Limits(max_players=10))
    table.drop("ana")
    for number in range(200):
        glance(table, f"ghost {number}")
    assert table.room.roster.known <= 50
    table.join("latecomer")
    table.reconnect("ana")
    assert table.view("latecomer")["card"]


def test_in_a_full_room_a_late_seat_gives_way_at_once_and_a_dealt_one_after_its_grace():
    table = Table.playing("ana", limits=Limits(max_players=3))
    table.drop("ana")
    first = glance(table, "late")
    table.join("bea")
    assert table.refusal("late", "joinGame", lobbyCode=CODE) == "room_full"
    table.wait(GRACE)
    table.join("late")
    assert (repr(table.view("late")["card"]), table.view()["count"]) == (first, 3)


@pytest.mark.parametrize(
    "settings", [{}, {"callBy": "clue", "answerAfterMs": 1000}, {"stages": [["x"], ["full"]]}]
)
def test_a_call_reads_only_the_records_that_a_caller_fetches(settings):
    table = Table.playing("ana", callSpeed=1000, **settings)
    table.host("addBots", count=2)
    for _ in range(4):
        table.now += 1000
        partial = Room(CODE)
        for field in timers.CALL_RECORDS:
            partial.set(field, table.room.get(field))
        draft = Draft(partial, table.now, table.limits, table.random)
        decide(draft, NOBODY, Fire(timers.CALL))
        assert (draft.reads, len(draft.notes)) == ({"control", "calls", "deal"}, 1)
        table.commit(draft)


def test_a_mark_reads_three_records_and_publishes_nothing_in_any_round():
    table = Table.playing("ana")
    for _ in range(3):
        draft = table.draft()
        decide(draft, table.actor("ana"), action("markNumber", row=0, col=0))
        assert draft.reads == {"control", "member:ana", "marks:ana"}
        assert (list(draft.writes), draft.notes, timers.changes(draft)) == (["marks:ana"], [], {})
        table.commit(draft)
        table.host("restartGame")


def test_a_roster_never_looks_at_the_watchers(monkeypatch):
    table = Table("ana")
    monkeypatch.delattr(Room, "members")
    assert [player.id for player in people.roster(table.room, 0, 0, listed=1).players] == [HOST]


def test_timed_calls_are_due_on_the_callers_ticks_but_the_last_chance_is_never_short():
    table = Table(callSpeed=1000, limits=Limits(tick_ms=40))
    table.now += 17
    table.host("startGame")
    table.wait(70_000)
    assert {time % 40 for time in table.times("newIcon")} == {0}
    assert table.times("allIconsCalled")[0] - table.times("newIcon")[-1] == 5000


@pytest.mark.parametrize("event", ["restartGame", "showProgress", "listScores", "callBingo"])
def test_people_streaming_in_cannot_starve_a_deal_or_a_batch_of_claims(event):
    table = Table.playing("ana").all_but_claimed(HOST)
    draft = table.draft()
    decide(draft, table.actor(HOST), action(event))
    assert "roster" not in draft.reads
