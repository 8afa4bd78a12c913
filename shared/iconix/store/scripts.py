"""The Lua scripts in `lua/`. Each one's reply starts with Redis's time."""

from hashlib import sha1
from importlib.resources import files

_FOLDER = files("iconix.store") / "lua"


class Script:
    def __init__(self, name: str) -> None:
        self.source = (_FOLDER / "prelude.lua").read_bytes() + (_FOLDER / f"{name}.lua").read_bytes()
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest()


ABSENCES = Script("absences")
ALLOWANCE = Script("allowance")
COMMIT = Script("commit")
DUE = Script("due")
GOODBYE = Script("goodbye")
HEARTBEAT = Script("heartbeat")
HELLO = Script("hello")
POSITIONS = Script("positions")
SAVED_BUDGET = Script("saved_budget")
SURVEY = Script("survey")
SWAP = Script("swap")
TABLE = Script("table")

# Each connection loads these.
ALL = (
    ABSENCES,
    ALLOWANCE,
    COMMIT,
    DUE,
    GOODBYE,
    HEARTBEAT,
    HELLO,
    POSITIONS,
    SAVED_BUDGET,
    SURVEY,
    SWAP,
    TABLE,
)

RIGHTS = Script("rights")
