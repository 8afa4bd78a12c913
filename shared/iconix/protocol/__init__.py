"""The wire, defined once. `tools/generate_protocol.py` writes the client's types and the reference from it.

The wire's older names (`markNumber`, `lobbyCode`, `icon` for a card, `card` for a board) stop here;
the rest of the code uses the game's.
"""
