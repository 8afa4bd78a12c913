"""Lists, folders and zips read into decks, and decks written out again."""
