"""Deck folders for tests."""

import csv
import io
from pathlib import Path

import pytest
from PIL import Image

from iconix.decks.model.report import DeckError
from iconix.decks.reading.folder import read_deck
from iconix.decks.reading.table import rows_of
from iconix.decks.tables import reader

SAMPLES = Path(__file__).parent / "samples"
HEADER = ["file", "name", "artist", "en"]
_FIRST = [
    ["árbol.svg", "El Árbol", "Sofía Núñez", "Tree"],
    ["piñata.svg", 'La "Piñata"; grande', "O’Brien, Ann", "Piñata"],
    ["bold.svg", "<b>Bold</b> & co", "=1+1", "Bold"],
]
ROWS = _FIRST + [[f"card-{n}.svg", f"Carta {n}", f"Artista {n % 3}", f"Card {n}"] for n in range(4, 55)]
NAMES = [row[1] for row in ROWS]
ARTISTS = ["Sofía Núñez", "O’Brien, Ann", "=1+1", "Artista 1", "Artista 2", "Artista 0"]


def svg(body, attributes='viewBox="0 0 100 100"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {attributes}>{body}</svg>".encode()


def drawing(number):
    return svg(f'<circle cx="50" cy="50" r="45" fill="hsl({number * 47}, 70%, 50%)"/>')


def encoded(image, kind="PNG", **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def table(rows=ROWS, header=HEADER, **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n"} | dialect).writerows([header, *rows])
    return out.getvalue()


def write_deck(folder, *, title="Art Club", bean=False, shade=0):
    """A good deck, whose id is the folder's name. Another `shade` gives other pictures."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, row in enumerate(ROWS):
        (folder / row[0]).write_bytes(drawing(number + 100 * shade))
    (folder / "cards.csv").write_text(table(), "utf-8")
    (folder / "deck.toml").write_text(f'format = 1\ntitle = "{title}"\nlicence = "CC BY 4.0"\n', "utf-8")
    if bean:
        (folder / "bean.png").write_bytes(encoded(Image.new("RGB", (32, 32), "brown")))
    return folder


def manifest(folder):
    return read_deck(folder)[0].manifest


def problems(folder):
    with pytest.raises(DeckError) as refusal:
        read_deck(folder)
    return [*map(str, refusal.value.report.problems)]


def read_table(data, name, report):
    """The rows of a folder's list."""
    return rows_of(reader.read(data, name, report), name, report)
