"""A room, as the records that Redis holds. Times are milliseconds on Redis's clock.

A room is split by who changes what, so that decisions that read different records never collide:

- `control` changes with the phase or the settings; nearly every decision reads it.
- `calls` changes with each call and pause.
- `roster` changes whenever a seat, a name or a watcher comes or goes.
- Each person has a `Member`, and each player `Marks`. Marks are the one record that is not published.

No dealt board is stored: `boards/derived.py` derives it from the room's key, the round and the seat's number.
A name such as `MEMBER` starts a field, and is followed by a player's id, a hash or a round's number.
Before adding a field, read `store/rooms/formats.py`.
"""
