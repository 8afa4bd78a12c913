"""From an artist's file to a picture that is safe to send to players."""
