"""shelf.json: the built-in decks' summaries, in the order of the shelf."""

import msgspec

from iconix.decks.reading import shipped
from iconix.decks.reading.folder import read_deck

# The first rows show the shelf's range. Each topic's decks then follow one another.
ORDER = """
tradicional animals times-tables halloween food flags 75-ball clocks first-words christmas
fruit-and-vegetables farm sea body clothes home school transport weather feelings jobs sports
alphabet sight-words abecedario silabas
adding taking-away tables-2-5-10 fractions clocks-quarters
flags-europe flags-americas elements
birthday spring lunar-new-year
90-ball loteria classic
"""


def listed() -> bytes:
    """A line for each deck."""
    ids = ORDER.split()
    if unplaced := {folder.name for folder in shipped.FOLDER.iterdir() if folder.is_dir()} - set(ids):
        raise SystemExit(f"Give {', '.join(sorted(unplaced))} a place in ORDER, in tools/shelf/listing.py.")
    editions = [read_deck(shipped.FOLDER / deck_id, built_in=True)[0] for deck_id in ids]
    lines = [msgspec.json.encode(shipped.Listed(each.summary, sorted(each.pictures))) for each in editions]
    return b"[\n" + b",\n".join(lines) + b"\n]\n"
