"""What a round does by itself when its interval, or its tie window, runs out."""

from iconix.game.queries import beat
from iconix.game.round import calling, prizes
from iconix.game.state.draft import Draft
from iconix.game.state.room import Records


def due(room: Records) -> int | None:
    return beat.due(room.control, room.calls)


def go_on(draft: Draft) -> None:
    state, at = draft.call_state, due(draft) or draft.now
    if state == "tie":
        prizes.close_place(draft)
    elif state == "last_chance":
        prizes.finish(draft)
    else:
        # The last call has no beat to keep, and its lateness must not shorten the last chance.
        on_beat = draft.now - at <= beat.CATCH_UP_MS and draft.calls.answered + 1 < draft.control.deck.size
        step = calling.answer if state == "asking" else calling.call
        step(draft, at if on_beat else draft.now)
