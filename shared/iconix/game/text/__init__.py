"""What people type and read out: names and codes."""
