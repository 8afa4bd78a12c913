"""The traditional deck must match shop-bought boards, and its verses must work as riddles."""

import re

import pytest

from iconix.decks.reading import shipped

NAMES = """
    El Gallo, El Diablito, La Dama, El Catrín, El Paraguas, La Sirena,
    La Escalera, La Botella, El Barril, El Árbol, El Melón, El Valiente,
    El Gorrito, La Muerte, La Pera, La Bandera, El Bandolón, El Violoncello,
    La Garza, El Pájaro, La Mano, La Bota, La Luna, El Cotorro,
    El Borracho, El Aguacate, El Corazón, La Sandía, El Tambor, El Camarón,
    Las Jaras, El Músico, La Araña, El Soldado, La Estrella, El Cazo,
    El Mundo, La Mariposa, El Nopal, El Alacrán, La Rosa, La Calavera,
    La Campana, El Cantarito, El Venado, El Sol, La Corona, La Chalupa,
    El Pino, El Pescado, La Palma, La Maceta, El Arpa, La Rana
"""


@pytest.fixture(scope="module")
def cards():
    return shipped.edition("tradicional").manifest.cards


def test_the_cards_come_in_the_traditional_order(cards):
    assert [card.name for card in cards] == [name.strip() for name in NAMES.split(",")]


def test_every_picture_fills_its_card_and_is_credited_as_model_drawn(cards):
    assert all(card.picture and card.crop and "model-drawn" in card.artist for card in cards)


def test_every_card_has_its_own_couplet_in_each_language(cards):
    verses = [verse for card in cards for verse in (card.clue, card.clues["en"])]
    assert len(set(verses)) == 2 * 54
    assert [verse for verse in verses if len(verse.splitlines()) != 2] == []


def test_no_verse_gives_its_card_away(cards):
    for card in cards:
        for name, verse in ((card.name, card.clue), (card.names["en"], card.clues["en"])):
            assert name.split()[-1].lower() not in re.findall(r"\w+", verse.lower())
