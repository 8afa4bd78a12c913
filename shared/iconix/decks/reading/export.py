"""A deck written out as the folder that would be read back into it."""

import csv
import io
import json

from iconix.decks.model import crops, shared_pictures
from iconix.decks.model.content import Content, Draft
from iconix.decks.model.details import slug
from iconix.decks.model.edition import LATEST_FORMAT
from iconix.decks.reading.table import FORMULA

_STEM_LENGTH = 24


def folder_name(content: Content) -> str:
    return slug(content.title) or "deck"


def folder(content: Content) -> tuple[dict[str, bytes], dict[str, str]]:
    """The text files' contents, and the path of the picture that belongs in each other file."""
    cards = [card for card in content.cards if card != Draft(id=card.id)]
    rows = [
        (f"{n}", f"{n:03} {slug(card.name)[:_STEM_LENGTH]}".strip(), card) for n, card in enumerate(cards, 1)
    ]
    if bean := content.bean:
        rows.append(("", "bean", Draft(picture=bean.picture, artist=bean.artist, link=bean.link)))
    names = sorted({code for card in cards for code in card.names})
    clues = sorted({code for card in cards for each in card.all_clues for code in each.clues})

    text = io.StringIO()
    table = csv.writer(text)
    header = ["number", "file", "name", "clue", "artist", "link", "crop"]
    table.writerow([*header, *(f"name:{code}" for code in names), *(f"clue:{code}" for code in clues)])
    pictures = {}
    for number, stem, card in rows:
        file = shared_pictures.id_of(card.picture) or ""
        if card.picture and not file:
            file = f"{stem}.{card.picture.rpartition('.')[2]}"
            pictures[file] = card.picture
        # A row for each clue: rows with one answer are read as one card.
        for each in card.all_clues:
            cells = [card.name, each.clue, card.artist, card.link, crops.write(card.crop)]
            cells += [card.names.get(code, "") for code in names] + [
                each.clues.get(code, "") for code in clues
            ]
            table.writerow([number, file, *(f"'{cell}" if FORMULA.match(cell) else cell for cell in cells)])
    # Without the mark at its start, Excel takes UTF-8 for a Western code page.
    return {"cards.csv": text.getvalue().encode("utf-8-sig"), "deck.toml": _details(content)}, pictures


def _details(content: Content) -> bytes:
    def line(key: str, value: str) -> str:
        # For tidied text, a JSON string is a TOML string.
        return f"{key} = {json.dumps(value, ensure_ascii=False)}"

    values = {"title": content.title, "licence": content.licence, "language": content.language}
    lines = [f"format = {LATEST_FORMAT}", *(line(key, value) for key, value in values.items() if value)]
    if content.titles:
        lines += ["", "[titles]", *(line(code, title) for code, title in content.titles.items())]
    return "\n".join([*lines, ""]).encode()
