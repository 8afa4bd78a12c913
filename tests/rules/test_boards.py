from collections import Counter
from hashlib import sha256

from iconix.game.boards import derived
from tests.rules.table import HOST, Table

KEY = "00" * 32


def test_no_two_cards_of_a_room_hold_the_same_icons_printed_ones_included():
    dealt = [
        derived.deal(KEY, round, number) for round in (derived.PAPER_ROUND, 1, 2) for number in range(2001)
    ]
    assert all(len(set(card)) == 16 and set(card) <= set(range(54)) for card in dealt)
    assert len({frozenset(card) for card in dealt}) == len(dealt)


def test_every_icon_is_as_likely_in_every_cell():
    count = 5400
    seen = Counter(pair for number in range(count) for pair in enumerate(derived.deal(KEY, 1, number)))
    expected = count / 54
    chi_squared = sum(
        (seen[cell, icon] - expected) ** 2 / expected for cell in range(16) for icon in range(54)
    )
    # About 848 degrees of freedom: a fair deal is within five deviations (41) of that.
    assert 640 < chi_squared < 1060


def test_the_deal_that_stored_rooms_depend_on_does_not_change():
    dealt = [derived.deal(KEY, round, number) for round in range(3) for number in range(100)]
    assert sha256(repr(dealt).encode()).hexdigest()[:16] == "2e334706e9818aa9"


def test_rooms_and_rounds_get_their_own_cards_and_calls():
    tables = [Table.playing(seed=seed) for seed in (1, 2)]
    seen = []
    for table in tables * 2:
        table.call(54)
        assert sorted(table.view()["calledIcons"]) == list(range(54))
        seen += [repr(table.view()["card"]), repr(table.view()["calledIcons"])]
        table.host("restartGame")
    assert len(set(seen)) == 8


def test_leaving_watching_or_a_ban_never_deals_a_second_card_in_a_round():
    table = Table.playing("ana")
    table.mark("ana", [(1, 2)])
    first = table.view("ana")
    table.do("ana", "leaveGame")
    table.do("ana", "watchGame", lobbyCode=table.room.code)
    assert table.view("ana")["card"] is None
    table.drop("ana")
    table.join("bea")
    table.join("ana")
    table.host("kickPlayer", playerId="ana")
    table.host("unbanPlayer", playerId="ana")
    table.join("ana")
    assert (table.view("ana")["card"], table.view("ana")["marks"]) == (first["card"], first["marks"])


def test_a_host_who_does_not_play_has_no_card():
    table = Table.playing("ana", hostPlays=False)
    assert (table.view()["card"], table.view()["marks"]) == (None, None)
    assert table.view("ana")["card"]
    assert (
        table.refusal(HOST, "markNumber", row=0, col=0) == table.refusal(HOST, "callBingo") == "not_in_room"
    )
