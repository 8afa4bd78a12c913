"""The pictures that all decks share, and the way from a word to one of them."""
