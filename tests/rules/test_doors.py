"""Nobody who belongs is kept out."""

from tests.rules.table import CODE, GRACE, HOST, Table

WEEK = 7 * 86_400_000


def test_latecomers_from_one_school_who_drop_all_keep_their_seats_and_boards():
    table = Table.playing()
    boards = {}
    for who in [f"pupil {number}" for number in range(12)]:
        table.join(who)
        boards[who] = table.view(who)["card"]
        table.drop(who)
    for who in boards:
        table.reconnect(who)
    assert {who: table.view(who)["card"] for who in boards} == boards


def locked_and_asleep():
    table = Table.playing("ana", locked=False)
    key = table.host("saveRoom")["hostKey"]
    table.host("configureRoom", locked=True)
    table.drop(HOST)
    table.wait(GRACE)
    return table, key


def test_a_game_left_locked_lets_next_weeks_players_wait_and_opens_unlocked():
    for by_key in (True, False):
        table, key = locked_and_asleep()
        table.wait(WEEK)
        table.join("early")
        if by_key:
            table.do("laptop", "openRoom", hostKey=key)
        else:
            table.reconnect(HOST)
        table.join("on time")
        assert (table.view("early")["seat"]["id"], table.events("gameEnded")) == ("early", [])


def test_a_lock_holds_when_the_hosts_laptop_was_only_shut_for_a_while():
    table, _ = locked_and_asleep()
    table.join("stranger")
    table.do("peeker", "watchGame", lobbyCode=CODE)
    table.reconnect(HOST)
    assert [table.told(who, "gameEnded")[0]["reason"] for who in ("stranger", "peeker")] == ["locked"] * 2
    assert ([seat["id"] for seat in table.view()["players"]], table.view()["watcherCount"]) == (
        [HOST, "ana"],
        0,
    )
    assert table.reason("stranger", "joinGame", lobbyCode=CODE) == "room_locked"
