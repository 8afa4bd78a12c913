"""Who may do what. No rule compares the sender with the host to decide that."""

from msgspec.structs import asdict

from iconix.game.boards.grids import Layout
from iconix.game.state.control import Control
from iconix.game.state.people import Member
from iconix.game.state.room import Records
from iconix.game.text import codes
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal

_FOR_THE_HOST = {kind for kind in commands.COMMANDS.values() if issubclass(kind, commands.HostCommand)}
_FOR_WATCHERS_TOO = {
    commands.Complain,
    commands.Leave,
    commands.SetName,
    commands.ListScores,
    commands.ListWinners,
}
_FOR_MODERATORS_TOO = {commands.Kick, commands.Unban, commands.HideName, commands.ListPlayers}
_FOR_MODERATORS_WHO_PICK = {commands.CallNext, commands.TakeBackCall, commands.ShowAnswer}
# In a saved game. A host by handover runs the session, but does not get the game.
_FOR_THE_OWNER = {
    *(commands.SaveRoom, commands.DescribeRoom, commands.ReplaceHostKey, commands.DeleteRoom),
    *(commands.ListReports, commands.DeleteReport, commands.ErasePlayer),
}
_WHILE_ASLEEP = {commands.Complain, commands.Leave, commands.SetName, commands.SetAvatar}


def sender(room: Records, player: str, command: commands.RoomCommand, stamp: int | None = None) -> Member:
    """The checks that all commands about the sender's room share, in their order of precedence.

    `stamp` is that of the sender's connection, which has no say once a newer one holds the seat.
    """
    member, control, kind = room.member(player), room.get("control"), type(command)
    if member is None or not isinstance(control, Control) or (stamp is not None and member.stamp > stamp):
        raise Refusal("not_in_room")
    if isinstance(command, commands.Mark):
        _require_cell(control.layout, command)
    if command.code is not None and command.code != room.code and codes.read(command.code) != room.code:
        raise Refusal("not_in_room")
    if member.role != "seated" or kind in _FOR_THE_HOST:
        _require_more_than_a_seat(room, member, command)
    if command.round is not None and command.round != control.round:
        raise Refusal("stale_round")
    if control.asleep_since is not None and kind not in _WHILE_ASLEEP:
        raise Refusal("asleep")
    return member


def _require_cell(layout: Layout, mark: commands.Mark) -> None:
    """Only the room knows its board, but a wrong field comes before every refusal about the room."""
    if mark.row >= layout.rows or mark.col >= layout.side:
        field, count = ("row", layout.rows) if mark.row >= layout.rows else ("col", layout.side)
        raise Refusal("bad_field", f"The field {field} must be a whole number from 0 to {count - 1}.")


def _require_more_than_a_seat(room: Records, member: Member, command: commands.RoomCommand) -> None:
    """For the host's commands, and for senders with no seat."""
    saved, kind, seated = room.control.saved, type(command), member.role == "seated"
    if not seated and member.role != "watching":
        raise Refusal("not_in_room")
    if not isinstance(command, commands.HostCommand):
        if kind not in _FOR_WATCHERS_TOO:
            raise Refusal("not_in_room")
    elif is_host(room, member.id):
        if saved and not is_owner(room, member.id) and _needs_owner(room, command):
            raise Refusal("not_owner")
    elif not is_moderator(room, member.id):
        raise Refusal("not_host" if seated else "not_in_room")
    elif kind not in _FOR_MODERATORS_TOO and not _only_locks(command) and not _picks(room, command):
        raise Refusal("not_host")


def _picks(room: Records, command: commands.HostCommand) -> bool:
    return room.control.picked and type(command) in _FOR_MODERATORS_WHO_PICK


def _needs_owner(room: Records, command: commands.HostCommand) -> bool:
    if isinstance(command, commands.GetReport):
        return command.session not in (None, room.control.session)
    return type(command) in _FOR_THE_OWNER


def _only_locks(command: commands.HostCommand) -> bool:
    given = {name for name, value in asdict(command).items() if value is not None}
    return isinstance(command, commands.Configure) and given <= {"locked", "code", "round"}


def is_host(room: Records, player: str) -> bool:
    return bool(player) and player == room.control.host


def is_owner(room: Records, player: str) -> bool:
    """Whether this host is the one to whom players gave their names, and not a host by handover."""
    control = room.control
    return player == (control.saved.owner if control.saved else control.maker or control.host)


def is_moderator(room: Records, player: str) -> bool:
    salt = room.control.moderator_salt
    return bool(salt) and room.traits(player).moderator == salt


def outranks(room: Records, player: str, other: str) -> bool:
    """Whether a host or a moderator may remove the other, or hide their name."""
    return is_host(room, player) or not (is_host(room, other) or is_moderator(room, other))
