"""Rules of who is in a room."""
