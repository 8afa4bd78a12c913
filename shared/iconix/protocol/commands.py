"""What a client may ask. A field's description completes the sentence "FIELD must be ..." in a refusal."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from msgspec import Meta, defstruct, field
from msgspec.structs import fields

from iconix.protocol import replies
from iconix.protocol.room_settings import WHEN, BoardCount, CallSpeed, RoomSettings
from iconix.protocol.shapes import (
    EMPTY,
    MAX_BOARDS,
    MAX_BOTS,
    MAX_CARDS,
    MAX_PAPER_BOARDS,
    Cheer,
    ComplaintReason,
    Flag,
    Shape,
    between,
    one_of,
)

Text = Annotated[str, Meta(description="text")]
Url = Annotated[str, Meta(max_length=2048, description="a URL of at most 2048 characters")]
RoomCode = Annotated[str, Meta(min_length=1, description="a room's code or invite link")]
PlayerId = Annotated[str, Meta(min_length=1, max_length=64, description="a player's id")]
BoardId = Annotated[str, Meta(min_length=1, max_length=64, description="the id on a printed board")]
Index = Annotated[int, Meta(ge=0, le=8, description="a whole number from 0, and less than the board's size")]
Count = Annotated[int, Meta(ge=0, le=2**31, description="a whole number, 0 or more")]
# One more than the deck holds is what a client sends after the last call. It is answered as any other
# `callNext` then.
CallNumber = Annotated[int, Meta(ge=1, le=MAX_CARDS + 1, description="the number of the next call, from 1")]
PageSize = Annotated[int, between(1, 100)]
Query = Annotated[str, Meta(max_length=100, description="text of at most 100 characters")]
PaperCount = Annotated[int, between(1, MAX_PAPER_BOARDS)]
ReportSize = PaperCount
Key = Annotated[str, Meta(min_length=1, max_length=200, description="text of 1 to 200 characters")]
Logo = Annotated[str, Meta(max_length=200, pattern=r"^[\w./-]*\Z", description="the id of an uploaded logo")]
Moment = Annotated[int, Meta(ge=0, le=2**43, description="a time in milliseconds since 1970")]
BoardIndex = Annotated[int, Meta(ge=0, lt=MAX_BOARDS, description="the number of a board, from 0")]
BotCount = Annotated[int, between(1, MAX_BOTS)]
Card = Annotated[int, Meta(ge=0, lt=MAX_CARDS, description="a card of the deck")]
_Rows = list[list[Annotated[int, Meta(ge=EMPTY, lt=MAX_CARDS)]]]
Board = Annotated[_Rows, Meta(min_length=3, max_length=5, description="a list of 3 to 5 rows of cards")]
Boards = Annotated[
    list[_Rows],
    Meta(max_length=MAX_BOARDS, description="a list of at most 4 boards, each a list of rows of cards"),
]


class Command(Shape, frozen=True, kw_only=True):
    wire: ClassVar[str]
    reply: ClassVar[type[replies.Reply]] = replies.Reply


class RoomCommand(Command, frozen=True, kw_only=True):
    """A command about the sender's room. `lobbyCode` and `round` must match it where they are given."""

    code: RoomCode | None = field(default=None, name="lobbyCode")
    round: Count | None = None


class HostCommand(RoomCommand, frozen=True, kw_only=True):
    """A command for the host. `game/queries/permissions.py` says which a moderator may send too."""


class ClientInfo(Command, frozen=True, kw_only=True):
    """Answered by `autoJoin` if `url` is an invite to a live room."""

    wire = "clientInfo"
    socket_id: Text | None = None
    url: Text | None = None


class EnterMenu(Command, frozen=True, kw_only=True):
    """List the sender at the menu, which a client skips by connecting with `auth: {menu: false}`."""

    wire = "enterMenu"


class SetName(RoomCommand, frozen=True, kw_only=True):
    """Choose a name, in a room or out of one. The reply has it as others will see it.

    With `askHost`, a name that the room filters is not refused, but held until the host allows it.
    """

    wire = "setName"
    reply = replies.Named
    name: Text
    ask_host: Flag | None = None


if TYPE_CHECKING:

    class _SettingsCommand(HostCommand, frozen=True, kw_only=True):
        deck: str | None = None

else:
    # Each setting, as a field that may be left out.
    _FIELDS = [(setting.name, setting.type | None, None) for setting in fields(RoomSettings)]
    _SettingsCommand = defstruct("SettingsCommand", _FIELDS, bases=(HostCommand,), frozen=True, kw_only=True)


class Configure(_SettingsCommand, frozen=True, kw_only=True):
    """Change the settings that are given."""

    wire = "configureRoom"

    def given(self) -> dict[str, Any]:
        return {name: value for name in WHEN if (value := getattr(self, name)) is not None}


class Create(Configure, frozen=True, kw_only=True):
    """Make a room and host it. `shareUrl` is the invite's base if the operator listed its origin.

    `passphrase` is needed where `welcome` says `site.staffOnly`.
    """

    wire = "createGame"
    reply = replies.Created
    passphrase: Key | None = None
    name: Text | None = None
    share_url: Url | None = None


class Join(Command, frozen=True, kw_only=True):
    """Take a seat. The code may be in any case, with spaces or dashes, or inside a link.

    `browser` is a random id that a browser keeps, for `oneSeat`. A `moderatorKey` makes a moderator.
    `askHost` is as in `setName`.
    """

    wire = "joinGame"
    reply = replies.Entered
    code: RoomCode = field(name="lobbyCode")
    name: Text | None = None
    ask_host: Flag | None = None
    browser: Key | None = None
    moderator_key: Key | None = None


class Watch(Command, frozen=True, kw_only=True):
    """Follow a room without a seat; send it again after a reconnect. The host's `screenKey` passes a lock."""

    wire = "watchGame"
    reply = replies.Entered
    code: RoomCode = field(name="lobbyCode")
    screen_key: Text | None = None
    moderator_key: Key | None = None


class QuickPlay(Command, frozen=True, kw_only=True):
    """Take a seat at a public table: one that has people and room, or else a new one."""

    wire = "quickPlay"
    reply = replies.Entered


class OpenRoom(Command, frozen=True, kw_only=True):
    """Open a saved game, and host it."""

    wire = "openRoom"
    reply = replies.Entered
    host_key: Key
    name: Text | None = None


class Leave(RoomCommand, frozen=True, kw_only=True):
    """Give up the seat, or stop watching. When its host leaves a room ends, and a saved game sleeps."""

    wire = "leaveGame"


class Ready(RoomCommand, frozen=True, kw_only=True):
    """Say whether the sender is ready. Without `ready`, it toggles."""

    wire = "ready"
    reply = replies.Readied
    ready: Flag | None = None


class Start(HostCommand, frozen=True, kw_only=True):
    """Deal the first round once every connected guest is ready, or at once with `force`."""

    wire = "startGame"
    call_speed: CallSpeed | None = None
    force: Flag | None = None


class Restart(HostCommand, frozen=True, kw_only=True):
    """Deal the next round. With `round` (the one that ends) it is safe to repeat."""

    wire = "restartGame"
    call_speed: CallSpeed | None = None


class Mark(RoomCommand, frozen=True, kw_only=True):
    """Mark a cell (`toggle: true`), unmark it (`false`) or flip it (left out)."""

    wire = "markNumber"
    reply = replies.Marked
    row: Index
    col: Index
    marked: Flag | None = field(default=None, name="toggle")
    board: BoardIndex | None = None


class Pause(HostCommand, frozen=True, kw_only=True):
    """Stop the calls. With `afterTie` it is accepted in a tie window, and the pause follows the window."""

    wire = "pauseGame"
    after_tie: Flag | None = None


class Resume(HostCommand, frozen=True, kw_only=True):
    """Continue the interrupted interval."""

    wire = "resumeGame"


class Review(HostCommand, frozen=True, kw_only=True):
    """Pause, and list the calls so far."""

    wire = "reviewCards"
    reply = replies.Reviewed


class CallNext(HostCommand, frozen=True, kw_only=True):
    """Call a card now and restart the interval. A `number` that is already called changes nothing.

    With `hold`, a round that is called by hand waits for `endRound` after its last card. Where calls are
    picked, the host or a moderator gives the `icon`, and one that is already called changes nothing.
    """

    wire = "callNext"
    number: CallNumber | None = None
    hold: Flag | None = None
    card: Card | None = field(default=None, name="icon")


class TakeBackCall(HostCommand, frozen=True, kw_only=True):
    """Undo a picked call; a moderator may too. Marks stay. An `icon` that is not called changes nothing.

    If a win rests on it, it is refused until the host adds `withWins`. That win then goes, and a prize that
    is left unwon is played for again with all later ones.
    """

    wire = "takeBackCall"
    card: Card = field(name="icon")
    with_wins: Flag | None = None


class ShowAnswer(HostCommand, frozen=True, kw_only=True):
    """Show the answer to the open clue. With no clue open, or another `number`, it changes nothing."""

    wire = "showAnswer"
    number: CallNumber | None = None


class EndRound(HostCommand, frozen=True, kw_only=True):
    """End a round whose last card has been called."""

    wire = "endRound"


class BackToLobby(HostCommand, frozen=True, kw_only=True):
    """Leave the round or its result for the lobby. Seats and points stay, and `round` keeps its number."""

    wire = "backToLobby"


class NewSession(HostCommand, frozen=True, kw_only=True):
    """Make a fresh, unlocked lobby with no points. Those who have played leave; those who came since stay.

    With `session` (the one that ends) it is safe to repeat.
    """

    wire = "newSession"
    session: Count | None = None


class Claim(RoomCommand, frozen=True, kw_only=True):
    """Call "¡Bingo!". A player wins one place a stage; claiming that `stage` again gives the same reply."""

    wire = "callBingo"
    reply = replies.Claimed
    stage: Count | None = None


class ShowProgress(RoomCommand, frozen=True, kw_only=True):
    """Let the room know how near the sender's marks are to a win."""

    wire = "showProgress"


class ChooseBoards(RoomCommand, frozen=True, kw_only=True):
    """Keep these `boards` from the next round on (`[]` for dealt ones), and play `count` in all."""

    wire = "chooseBoards"
    reply = replies.Chosen
    boards: Boards | None = None
    count: BoardCount | None = None


class SetAvatar(RoomCommand, frozen=True, kw_only=True):
    """Be shown as this card."""

    wire = "setAvatar"
    card: Card = field(name="icon")


class SendCheer(RoomCommand, frozen=True, kw_only=True):
    """Send the room a cheer. It is not stored, and may be dropped."""

    wire = "cheer"
    cheer: Annotated[Cheer, one_of(Cheer)]


class ListScores(RoomCommand, frozen=True, kw_only=True):
    """A page of the whole scoreboard, and the sender's own line."""

    wire = "listScores"
    reply = replies.ScorePage
    offset: Count | None = None
    limit: PageSize | None = None


class ListWinners(RoomCommand, frozen=True, kw_only=True):
    """A page of all the winners of this round's decided places."""

    wire = "listWinners"
    reply = replies.WinnerPage
    offset: Count | None = None
    limit: PageSize | None = None


class Kick(HostCommand, frozen=True, kw_only=True):
    """Remove a player, and keep that token out."""

    wire = "kickPlayer"
    player_id: PlayerId


class Unban(HostCommand, frozen=True, kw_only=True):
    """Undo a kick. The seat is back as it was, also in a locked room."""

    wire = "unbanPlayer"
    player_id: PlayerId


class HideName(HostCommand, frozen=True, kw_only=True):
    """Show a player under a generated name, or with `hidden: false` under their own again."""

    wire = "hideName"
    player_id: PlayerId
    hidden: Flag | None = None


class AllowName(HostCommand, frozen=True, kw_only=True):
    """Let a player's `name` pass the filter. `listPlayers` gives the host each `heldNames`, by id."""

    wire = "allowName"
    player_id: PlayerId
    name: Text


class InviteModerators(HostCommand, frozen=True, kw_only=True):
    """The key with which `joinGame` or `watchGame` makes a moderator."""

    wire = "inviteModerators"
    reply = replies.ModeratorKey


class WithdrawModerators(HostCommand, frozen=True, kw_only=True):
    """The key stops working, and those who used it are moderators no more."""

    wire = "withdrawModerators"


class AddBots(HostCommand, frozen=True, kw_only=True):
    """Seat so many more players that the server plays, up to 20 in the room."""

    wire = "addBots"
    count: BotCount


class RemoveBots(HostCommand, frozen=True, kw_only=True):
    """Remove every bot. `kickPlayer` removes one."""

    wire = "removeBots"


class TransferHost(HostCommand, frozen=True, kw_only=True):
    """Make another seated player the host. Both get a new `roomState`."""

    wire = "transferHost"
    player_id: PlayerId


class ListPlayers(HostCommand, frozen=True, kw_only=True):
    """A page of the seats, or with `banned` of the kicked. `query` ignores case and accents."""

    wire = "listPlayers"
    reply = replies.PlayerPage
    query: Query | None = None
    offset: Count | None = None
    limit: PageSize | None = None
    banned: Flag | None = None


class PrintBoards(HostCommand, frozen=True, kw_only=True):
    """The room's first `count` printed boards, made where they do not exist yet."""

    wire = "printCards"
    reply = replies.Printed
    count: PaperCount


class CheckBoard(HostCommand, frozen=True, kw_only=True):
    """Compare a printed board with the calls. It changes nothing. `inPlay` is false for another deck's.

    `card` is the board itself, for one that `printCards` did not give. `cardId` is then only its label.
    """

    wire = "checkCard"
    reply = replies.Checked
    board_id: BoardId = field(name="cardId")
    board: Board | None = field(name="card", default=None)


class AwardBoard(HostCommand, frozen=True, kw_only=True):
    """Call "¡Bingo!" for a printed board, named as in `checkCard`. It can join a tie until the next call."""

    wire = "awardCard"
    reply = replies.Claimed
    board_id: BoardId = field(name="cardId")
    board: Board | None = field(name="card", default=None)


class UndoAward(HostCommand, frozen=True, kw_only=True):
    """Take back a printed board's last win, or that of `stage`. A prize left unwon is played for again."""

    wire = "undoAward"
    board_id: BoardId = field(name="cardId")
    stage: Count | None = None


class DescribeRoom(HostCommand, frozen=True, kw_only=True):
    """Change a saved game's title, logo or start time. `""` or 0 clears one."""

    wire = "describeRoom"
    title: Query | None = None
    logo: Logo | None = None
    starts_at: Moment | None = None


class SaveRoom(DescribeRoom, frozen=True, kw_only=True):
    """Keep the room when its host is gone. Saving again gives another key, and the first still works."""

    wire = "saveRoom"
    reply = replies.HostKey


class ReplaceHostKey(HostCommand, frozen=True, kw_only=True):
    """A new key for a saved game. All its earlier ones stop working."""

    wire = "replaceHostKey"
    reply = replies.HostKey


class DeleteRoom(HostCommand, frozen=True, kw_only=True):
    """End a saved game for good, with its reports."""

    wire = "deleteRoom"


class GetReport(HostCommand, frozen=True, kw_only=True):
    """A page of one `part` of a session's report: by default 100 players of the present session.

    `query` matches either name of a player, or a claim code. `ofRound` narrows it to one round.
    """

    wire = "getReport"
    reply = replies.ReportPage
    session: Count | None = None
    part: (
        Annotated[Literal["players", "winners", "cards"], Meta(description="players, winners or cards")]
        | None
    ) = None
    query: Query | None = None
    of_round: Count | None = None
    offset: Count | None = None
    limit: ReportSize | None = None


class ListReports(HostCommand, frozen=True, kw_only=True):
    """The earlier sessions of a saved game, newest first."""

    wire = "listReports"
    reply = replies.ReportList


class DeleteReport(HostCommand, frozen=True, kw_only=True):
    """Delete an earlier session's report."""

    wire = "deleteReport"
    session: Count


class ErasePlayer(HostCommand, frozen=True, kw_only=True):
    """Erase a player from an earlier session's report, or their name from the present session."""

    wire = "erasePlayer"
    player_id: PlayerId
    session: Count | None = None


class Complain(RoomCommand, frozen=True, kw_only=True):
    """Report the room, its logo, or the name of `playerId` to whoever runs the server."""

    wire = "reportAbuse"
    about: Annotated[Literal["room", "name", "logo"], Meta(description="room, name or logo")]
    player_id: PlayerId | None = None
    reason: Annotated[ComplaintReason, Meta(description="offensive, copyright, personal or other")] | None = (
        None
    )
    note: Annotated[str, Meta(max_length=300, description="text of at most 300 characters")] | None = None


COMMANDS: dict[str, type[Command]] = {
    kind.wire: kind
    for kind in list(globals().values())
    if isinstance(kind, type) and issubclass(kind, Command) and "wire" in vars(kind)
}
