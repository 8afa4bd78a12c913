"""Rules of running a room: settings, moderation, sessions, saved games and public tables."""
