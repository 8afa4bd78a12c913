"""What follows from a room's records. Nothing here writes."""
