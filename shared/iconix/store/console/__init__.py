"""What the people who run a server see and do, from the console or the command line."""
