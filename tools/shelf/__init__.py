"""The built-in decks that are worked out or taken from data, and the list of them all."""
