"""Boards by themselves: their shapes, their patterns, and how they are derived from a key."""
