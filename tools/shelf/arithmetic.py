"""Sums and tables. A board has the answers, and each round calls one of an answer's sums."""

from collections.abc import Iterable, Iterator
from itertools import product

from tools.shelf.folders import Deck


def _rows(sums: Iterable[tuple[int, str]]) -> list[dict[str, str]]:
    """An answer's first sum is the one that a deck's page and a checklist show."""
    return [{"name": str(answer), "clue": clue} for answer, clue in sorted(sums, key=lambda each: each[0])]


def decks() -> Iterator[Deck]:
    yield Deck(
        "adding",
        ["Sums to 25", "Sumas hasta 25", "Somas até 25", "Additions jusqu’à 25"],
        "maths",
        ["12", "7", "20"],
        _rows((a + b, f"{a} + {b}") for a, b in product(range(1, 16), range(1, 11)) if a >= b),
    )
    yield Deck(
        "taking-away",
        ["Taking away", "Restas", "Subtrações", "Soustractions"],
        "maths",
        ["9", "15", "4"],
        _rows((a - b, f"{a} − {b}") for a, b in product(range(25, 0, -1), range(1, 10)) if a >= b),
    )
    yield Deck(
        "tables-2-5-10",
        ["2, 5 and 10 times tables", "Tablas del 2, 5 y 10", "Tabuadas do 2, 5 e 10", "Tables de 2, 5 et 10"],
        "maths",
        ["25", "12", "100"],
        _rows((a * b, f"{a} × {b}") for a, b in product(range(1, 13), (2, 5, 10))),
    )
    yield Deck(
        "times-tables",
        ["Times tables", "Tablas de multiplicar", "Tabuada", "Tables de multiplication"],
        "maths",
        ["56", "24", "81"],
        _rows((a * b, f"{a} × {b}") for a, b in sorted(product(range(2, 11), repeat=2), key=max)),
    )
