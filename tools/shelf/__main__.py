"""`python -m tools.shelf` writes the generated decks, and then shelf.json. Run it after changing any deck.

`--facts` also writes the flags and the elements again, which needs `npm`.
"""

import sys

from iconix.decks.reading import shipped
from tools.shelf import arithmetic, clocks, elements, flags, fractions, listing

if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--facts"]):
        sys.exit(__doc__)
    for source in [arithmetic, clocks, fractions, *([flags, elements] if sys.argv[1:] else [])]:
        for deck in source.decks():
            deck.write(shipped.FOLDER / deck.id)
    shipped.LISTING.write_bytes(listing.listed())
