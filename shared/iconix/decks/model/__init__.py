"""What a deck is, and what it may hold."""
