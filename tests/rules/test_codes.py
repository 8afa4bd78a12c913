from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iconix.game.text import codes


def test_drawn_codes_have_six_characters_and_no_vowel_or_look_alike():
    random = Random(0)
    drawn = [codes.draw(random) for _ in range(500)]
    assert all(len(code) == 6 and codes.read(code) == code for code in drawn)
    letters = set("".join(drawn))
    assert not letters & set("AEIOUY01")
    assert not any(set(pair) <= letters for pair in ("2Z", "5S", "8B", "6G", "DQ"))


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "cfg347",
            " CFG 347\n",
            "cfg-347",
            "C\u2013F\u2014G\u00a0347",
            "ＣＦＧ３４７",
            "#CFG347",
            "\u200eCFG347",
        ),
        "https://bingo.example/#code=CFG347",
        "http://192.168.1.5:3000/?utm_source=chat#code=cfg347",
        "bingo.example/#code=CFG347&lang=es",
        "https://bingo.example/%23code%3DCFG347",
        "Come and play (https://bingo.example/#code=CFG347). See you!",
    ],
    ids=ascii,
)
def test_a_code_is_read_however_it_was_typed_or_pasted(typed):
    assert codes.read(typed) == "CFG347"


@pytest.mark.parametrize(
    "typed", ["", "CFG34", "CFG3477", "AEIOU1", "https://bingo.example/", "https://bingo.example/#code=", "*"]
)
def test_what_cannot_be_a_code_is_none(typed):
    assert codes.read(typed) is None


@given(st.text())
def test_nothing_but_a_code_comes_out(text):
    for typed in (text, f"#code={text}"):
        code = codes.read(typed)
        assert code is None or (len(code) == 6 and set(code) <= set(codes.ALPHABET))
