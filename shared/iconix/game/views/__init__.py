"""What people may see of a room."""
