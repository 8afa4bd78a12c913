"""One connected client: its standing, its limits, and its commands in order."""
