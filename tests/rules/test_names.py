import unicodedata

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from iconix.game.text import names
from iconix.game.text.aliases import alias
from iconix.protocol.refusals import Refusal
from tests.rules.table import HOST, Table

FAMILY = "👩\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *("Sofía", "O'Brien", "Bob 🐺", "<b>", "مريم", "李小龍", "क्षत्रिय", "{x}", "%s", "0"),
        *(FAMILY, SCOTLAND, "❤\ufe0f", "می\u200cخواهم", "葛\U000e0100"),
        *("x" * 24, "🇲🇽" * 24, FAMILY * 14),
    ],
    ids=ascii,
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert names.clean(name) == name


@pytest.mark.parametrize(
    "typed",
    [
        *("  Sofía\u00a0\u3000", "Sofi\u0301a", "Sofi\u200b\u0301a", "\ufeffSofía\r\n", "So\x00fí\x1b\x85a"),
        *("\u202eSofía\u202c", "\u2066Sofía\u2069\u200f", "So\u00adfía\u2060", "Sofía \u3164", "Sofía\ud800"),
        *("Sofía\U000e0041", "\u200b Sofía"),
    ],
    ids=ascii,
)
def test_what_cannot_be_seen_is_stripped(typed):
    assert names.clean(typed) == "Sofía"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((blank, "name_empty") for blank in ("", "  ", "\u200b", "\u200d \ufe0f", "\u3164", "\u2800", "\n")),
        *((long, "name_too_long") for long in ("x" * 25, FAMILY * 15, "a" + "\u0301" * 4000)),
    ],
    ids=lambda value: ascii(value[:14]),
)
def test_a_blank_or_long_name_is_refused(typed, reason):
    with pytest.raises(Refusal) as caught:
        names.clean(typed)
    assert (caught.value.code, caught.value.reason) == ("bad_request", reason)


@given(st.text(st.characters() | st.sampled_from(" \u200b\u200d\u0301\u202e\ufe0fa"), max_size=30))
def test_any_text_is_refused_or_becomes_a_name_that_is_already_clean(typed):
    try:
        name = names.clean(typed)
    except Refusal:
        return
    assert names.clean(name) == name == unicodedata.normalize("NFC", name).strip()
    assert 1 <= len(regex.findall(r"\X", name)) <= 24
    assert not {unicodedata.category(letter) for letter in name} & {"Cc", "Cs"}
    assert not {unicodedata.bidirectional(letter) for letter in name} & {"RLO", "LRO", "RLI", "LRI", "RLE"}


def shown(table):
    return [player["name"] for player in table.view()["players"]]


def test_names_that_read_alike_get_a_number():
    table = Table(name="Sofía")
    for number, name in enumerate(["Sofía", "SOFÍA", "So\u200dfía", "Sofía (2)", "Sofia"]):
        table.join(f"guest{number}", name=name)
    assert shown(table) == ["Sofía", "Sofía (2)", "SOFÍA (3)", "So\u200dfía (4)", "Sofía (2) (2)", "Sofia"]


def test_renaming_to_a_taken_name_gets_a_number_and_repeats_safely():
    table = Table("ana", "bea")
    assert [table.do("bea", "setName", name="ana")["name"] for _ in range(2)] == ["ana (2)"] * 2
    assert table.do("ana", "setName", name="Ana")["name"] == "Ana"


def test_a_name_is_free_again_when_its_seat_goes():
    table = Table("ana")
    table.do("ana", "leaveGame")
    table.join("other", name="ana")
    table.join("ana")
    assert shown(table) == [HOST, "ana", "ana (2)"]


def test_generated_names_differ_in_a_full_room_and_fit_the_limit():
    generated = [alias(7, number) for number in range(1, 5001)]
    assert len(set(generated)) == 5000
    assert all(names.clean(name) == name for name in generated)


def test_with_generated_names_no_typed_text_is_in_any_reply_event_or_view():
    table = Table.playing(name="Rude", generatedNames=True, tieWindowMs=1000, places=2)
    said = []
    for who in ("ana", "bea", "cruz"):
        said += [table.join(who, name="Rude"), table.do(who, "setName", name="Ruder")]
    table.host("kickPlayer", playerId="cruz")
    for who in ("ana", "bea"):
        table.all_but_claimed(who).do(who, "callBingo")
        said.append(table.view())
        table.wait(1000)
    said += [table.view("ana"), table.host("listPlayers"), table.host("listPlayers", banned=True)]
    assert table.view()["phase"] == "over"
    assert "Rude" not in repr([said, table.heard])
    assert table.host("listPlayers", query="rude")["total"] == 0


def test_turning_generated_names_on_redraws_every_screen_and_off_restores_the_typed_ones():
    table = Table("ana")
    table.host("configureRoom", generatedNames=True)
    assert table.heard[-1][1:3] == (None, "state")
    assert not {HOST, "ana"} & set(shown(table))
    table.host("configureRoom", generatedNames=False)
    assert shown(table) == [HOST, "ana"]


@pytest.mark.parametrize(
    "twins",
    [
        ("Sofía", "Ѕоfíа"),
        ("Ana", "Αna"),
        ("Bill", "BiII"),
        ("Bob", "B0b"),
        ("Ian", "lan", "IAN"),
        ("Emma", "Ernma"),
    ],
    ids=ascii,
)
def test_names_that_differ_only_by_look_alike_letters_are_twins(twins):
    table = Table(name=twins[0])
    for twin in twins[1:]:
        table.join(twin, name=twin)
    assert all(name.endswith(")") for name in shown(table)[1:])


def test_names_that_a_reader_can_tell_apart_are_not():
    different = ["Ana", "Anna", "Ina", "Ene", "Eñe", "李明", "李朋", "🐺", "🐱", "P1", "P2", "P10", "P11"]
    assert shown(Table(*different))[1:] == different


@pytest.mark.parametrize("name", ["x" * 24, "a" * 19 + " bbbb", FAMILY * 14, "a" + "\u0301" * 127], ids=len)
def test_every_name_that_is_handed_out_is_accepted_back(name):
    table = Table(name=names.clean(name))
    for number in range(11):
        table.join(str(number), name=names.clean(name))
    assert len(set(shown(table))) == 12
    for number, handed in enumerate(shown(table)[1:]):
        assert table.do(str(number), "setName", name=names.clean(handed))["name"] == handed
    assert all(names.clean(alias(7, n)) == alias(7, n) for n in range(4_000_000, 4_000_925))


@pytest.mark.parametrize(
    "name",
    [
        *("fuck", "xXfuckXx", "f u c k", "FUUUCK", "fuсk", "sh!t", "sh1t head", "$hit", "BigDick", "b1tch99"),
        *("puta", "ElPendejo", "mierda99", "Cabrón", "coño", "chinga tu madre", "concha de tu madre", "put4"),
    ],
)
def test_strangers_see_the_default_name_in_place_of_an_obscene_one(name):
    assert names.for_menu("abcd", name) == "Player_ABCD"


def test_real_names_and_our_own_pass_the_filter():
    real = "Cassandra,Dickens,Concepción,Concha,Hancock,Scunthorpe,Analía,Penélope,Peña,Wang Li,Titus"
    ours = [alias(7, number) for number in range(1, 926)]
    passing = [
        *real.split(","),
        "Phúc",
        "Shital",
        "Ana L.",
        "Ana 1",
        "P1",
        "P15",
        "Ana (455)",
        "A. S. Sánchez",
        "McCumber",
        "Ana 2",
        "李小龍",
        "مريم",
        *ours,
    ]
    assert [name for name in passing if names.for_menu("abcd", name) != name] == []
    assert not names.is_rude("b00b", "Player_B00B")


def test_a_room_filters_names_only_if_its_host_chooses():
    table = Table("puta")
    assert shown(table)[1] == "puta"
    table.host("configureRoom", filterNames=True)
    table.join("late", name="Shit")
    assert shown(table)[1:] == ["Player_PUTA", "Player_LATE"]
    assert table.reason("late", "setName", name="Mierda") == "name_rude"
