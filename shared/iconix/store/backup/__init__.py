"""Saved games and decks as a file, which any Redis or cluster can be given. Games may go on meanwhile."""

from iconix.store.backup.moving import move
from iconix.store.backup.restoring import restore
from iconix.store.backup.saving import save

__all__ = ["move", "restore", "save"]
