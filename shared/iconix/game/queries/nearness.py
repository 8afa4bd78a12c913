"""How near the players are to the goal.

Marks are not published, and must stay cheap. So a client says when it has come nearer, the rules check that
against its marks, and a crowd learns only a count, which rides on the next call.
"""

from iconix.game.state.marks import NEAR, Near, Progress
from iconix.game.state.room import Records
from iconix.protocol.shapes import Rival

# Up to so many seats, each rival is shown.
FEW = 12


def _is_current(room: Records, record: Near | Progress) -> bool:
    return (record.round, record.stage) == (room.control.round, room.calls.stage)


def missing(room: Records, player: str) -> int | None:
    near = room.get(NEAR + player)
    return near.missing if isinstance(near, Near) and _is_current(room, near) else None


def progress(room: Records) -> Progress:
    # Unguarded, so that a crowd's progress never makes a call late.
    record = room.peek("progress")
    if isinstance(record, Progress) and _is_current(room, record):
        return record
    return Progress(round=room.control.round, stage=room.calls.stage)


def of_bots(room: Records) -> tuple[Rival, ...]:
    """They are seen to mark a card by the time of the next."""
    if not room.deal.bots:
        return ()
    marked, stage = room.calls.answered - 1, room.calls.stage - 1
    return tuple(
        Rival(id=bot.id, missing=sum(call > max(0, marked) for call in bot.stages[stage]))
        for bot in room.deal.bots
    )


def one_away(room: Records) -> int:
    people = progress(room).one_away if room.peek("progress") else 0
    return people + [bot.missing for bot in of_bots(room)].count(1)


def rivals(room: Records) -> tuple[Rival, ...]:
    if room.roster.seated > FEW:
        return ()
    players = [field.removeprefix(NEAR) for field in room.fields(NEAR)]
    told = ((player, missing(room, player)) for player in players if room.seat(player))
    return (*(Rival(id=player, missing=count) for player, count in told if count is not None), *of_bots(room))
