"""Public tables: no host, no typed text, and one round after another for as long as a person is there."""

from msgspec.structs import replace

from iconix.game.boards import goals
from iconix.game.boards.grids import Layout
from iconix.game.hosting import setup
from iconix.game.round import bots, dealing
from iconix.game.seating import seats
from iconix.game.state.actions import Actor, OpenTable
from iconix.game.state.draft import Draft
from iconix.game.state.room import Records
from iconix.game.text import names
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Entered, Reply
from iconix.protocol.room_settings import RoomSettings

# Bots make up so many players at each deal.
_FILLED_TO = 4
_MATCH_ROUNDS = 3
_SETTINGS = RoomSettings(call_speed=3000, generated_names=True, hints=True)


def free_seats(room: Records) -> int | None:
    """How many more people `quickPlay` would seat here. None if it is no public table."""
    if not room.exists or not room.control.public:
        return None
    people = [seat for seat in room.seats() if not seat.bot]
    return seats.TABLE_SEATS - len(people) if any(seat.away_since is None for seat in people) else 0


def open_table(draft: Draft, actor: Actor, action: OpenTable) -> Reply:
    side = 4 if action.deck.size >= Layout().picks else 3
    setup.create(
        draft, "", replace(_SETTINGS, deck=action.deck.id, board_size=side), action.deck, action.share_url
    )
    seats.sit(draft, actor, names.default(actor.id))
    next_round(draft)
    return Entered(code=draft.code)


def quick_play(draft: Draft, actor: Actor, _: commands.QuickPlay) -> Reply:
    free = free_seats(draft)
    if free is None:
        raise Refusal("no_such_room")
    if not free and draft.seat(actor.id) is None:
        raise Refusal("room_full")
    return seats.join(draft, actor, commands.Join(code=draft.code, name=names.default(actor.id)))


def next_round(draft: Draft) -> None:
    dealing.put_round_away(draft)
    present, wanted = bots.seated(draft), max(0, _FILLED_TO - len(seats.people_at(draft)))
    bots.remove(draft, present[wanted:])
    for _ in range(wanted - len(present)):
        bots.seat_one(draft)
    control = draft.control
    pattern = goals.ROTATION[control.round % len(goals.ROTATION)]
    settings = replace(control.settings, pattern=pattern, match_rounds=_MATCH_ROUNDS)
    draft.put("control", replace(control, settings=settings))
    dealing.deal(draft)
