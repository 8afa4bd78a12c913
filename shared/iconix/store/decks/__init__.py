"""Decks in Redis: those that an operator added, and the studio's."""
