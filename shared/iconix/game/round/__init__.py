"""Rules of a round, from the deal to the result."""
