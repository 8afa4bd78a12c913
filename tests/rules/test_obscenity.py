import pytest

from iconix.game.text import obscenity


@pytest.mark.parametrize(
    "name",
    [
        *("maricon", "Maricón", "MARICONES", "elmaricon", "zorra", "LaZorra", "z0rra", "zorrrrra", "Zorras"),
        *("joto", "puto", "pútá", "sudaca", "malparido", "hijodeputa", "conchetumadre", "imbecil", "perra 7"),
        *("whore", "fag", "asssss", "blow job", "Sluts", "ｓｈｉｔ", "🖕🏽"),
    ],
)
def test_slurs_are_found_however_they_are_spelt(name):
    assert obscenity.found_in(name)


def test_near_misses_are_not():
    names = (
        "Zorro,Zorrilla,Mari Conde,MariConchi,Maricarmen,Mariposa,cono,Año,Peña,Concha,Bonner,Spices,"
        "Cummings,Assad,Pollard,Fanny,Martillo,xX Ana Xx,M.F.,Computadora,Diputado,Vergara,Jota,Марина,Ελένη"
    )
    assert [name for name in names.split(",") if obscenity.found_in(name)] == []


@pytest.mark.parametrize("name", ["SH\u0406T", "shi\u0442", "fuc\u043a"])
def test_another_scripts_look_alike_hides_nothing(name):
    assert obscenity.found_in(name)
