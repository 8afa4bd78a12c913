"""Rooms in Redis: commits, timers, indexes, and who is connected."""
