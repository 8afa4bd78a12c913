"""What a deck may hold. docs/decks.md states the same figures."""

# The traditional deck's size, and the only one that format 1 has.
CARDS = 54
FEWEST_CARDS = 9
MOST_CARDS = 200
DECKS = 100
FOLDER_ENTRIES = 2000
TEXT_FILE_BYTES = 1_000_000
PICTURE_BYTES = 25_000_000
# A "108 MP" phone camera writes 12000 x 9000.
PICTURE_PIXELS = 120_000_000
SVG_ELEMENTS = 100_000
SVG_DEPTH = 100
SVG_EMBEDDED_PICTURES = 200
# What each player downloads for one picture, at most.
SERVED_SVG_BYTES = 2_000_000
SERVED_SIDE = 768
NAME_LENGTH = 80
CLUE_LENGTH = 300
LINK_LENGTH = 300
LICENCE_LENGTH = 300
LANGUAGES = 20
TOPICS = 5
TOPIC_LENGTH = 30
COVER_CARDS = 3
# A list may be far longer than a deck: its maker chooses from it.
LIST_ROWS = 5000
LIST_COLUMNS = 100

# The studio's own.
ZIP_BYTES = 250_000_000
UNPACKED_BYTES = 500_000_000
# A deck's pictures as players get them, and all its words as JSON.
DECK_BYTES = 40_000_000
# An SVG once cleaned: a gateway unpacks it for an export, and for a client without gzip.
STUDIO_SVG_BYTES = 5_000_000
CONTENT_BYTES = 500_000
# Any other JSON. The longest is an offer, at 8 KB if every character is escaped.
REQUEST_BYTES = 10_000
NOTE_LENGTH = 300
CLAIMS_PER_ARTIST = 3
