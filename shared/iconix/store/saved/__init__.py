"""What a saved game keeps beside its room, and the budget for it."""
