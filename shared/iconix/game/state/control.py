"""The room as a whole: its host, its settings, and whether it is saved."""

from typing import Literal

from msgspec import field

from iconix.game.boards.grids import Layout, layout_of
from iconix.game.state.record import Record
from iconix.protocol.room_settings import RoomSettings
from iconix.protocol.shapes import DeckRef

# The phase but for a pause.
Status = Literal["lobby", "playing", "over"]


class Saved(Record, frozen=True, kw_only=True):
    """`keys` are hashes of the host keys. `owner` was the last to save the game or open it with one."""

    owner: str
    keys: tuple[str, ...] = ()
    title: str = ""
    logo: str = ""
    starts_at: int = 0


class Control(Record, frozen=True, kw_only=True):
    """`key` is the secret behind the boards. `sitting_out` hosts this round without one.

    `host` is "" at a public table, and in a saved game that its host has left. `rounds_before` counts the
    rounds of earlier sessions. The moderators' key is derived from `moderator_salt`. The store sets `format`.
    `maker` made the room, and is known from its first handover on. `match_played` counts the rounds of the
    present match that have ended.
    """

    format: int = 0
    status: Status = field(name="stage")
    round: int
    host: str
    settings: RoomSettings
    deck: DeckRef
    share_url: str
    key: str
    screen_key: str
    sitting_out: str | None = None
    saved: Saved | None = None
    asleep_since: int | None = None
    session: int = 1
    rounds_before: int = 0
    moderator_salt: str = ""
    public: bool = False
    maker: str = ""
    match_played: int = 0

    @property
    def asleep(self) -> bool:
        return self.asleep_since is not None

    @property
    def layout(self) -> Layout:
        return layout_of(self.deck, self.settings.board_size)

    @property
    def picked(self) -> bool:
        return self.settings.call_order == "picked"

    @property
    def waits_long_for_host(self) -> bool:
        """Picked calls come when they happen, and the host's phone may be in a pocket meanwhile."""
        return self.picked and self.status == "playing"

    @property
    def match_so_far(self) -> int:
        """The rounds that are played of the match to which a new round belongs."""
        return self.match_played if self.match_played < self.settings.match_rounds else 0
