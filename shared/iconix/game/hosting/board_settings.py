"""Settings that must fit the deck's board. One that is asked for and cannot is refused; others give way."""

from collections.abc import Collection
from typing import get_args

from msgspec.structs import replace

from iconix.game.boards import goals, grids, patterns
from iconix.game.boards.grids import Layout
from iconix.protocol.refusals import Refusal
from iconix.protocol.room_settings import RoomSettings
from iconix.protocol.shapes import BoardSize, DeckRef

_DEFAULTS = RoomSettings()


def fitted(settings: RoomSettings, given: Collection[str], deck: DeckRef, before: Layout) -> RoomSettings:
    settings = replace(settings, board_size=_board_size(settings, given, deck, before))
    layout = grids.layout_of(deck, settings.board_size)
    if "pattern" not in given and "stages" not in given:
        if layout == grids.TICKET != before:
            settings = replace(settings, pattern=_DEFAULTS.pattern, stages=goals.HALL_PRIZES)
        elif before == grids.TICKET != layout:
            settings = replace(settings, pattern=_DEFAULTS.pattern, stages=())
    fault = _fault(settings, layout)
    if fault and any(name in given for name in ("pattern", "stages", "drawn_pattern")):
        raise Refusal(fault)
    if fault:
        settings = replace(settings, pattern=_DEFAULTS.pattern, stages=())
    if not _is_drawn_for(settings, layout):
        if "drawn_pattern" in given and settings.drawn_pattern:
            raise Refusal("bad_drawing")
        settings = replace(settings, drawn_pattern=())
    return replace(
        settings,
        pattern=tuple(dict.fromkeys(settings.pattern)),
        stages=tuple(tuple(dict.fromkeys(stage)) for stage in settings.stages),
    )


def _board_size(settings: RoomSettings, given: Collection[str], deck: DeckRef, before: Layout) -> BoardSize:
    asked = "board_size" in given
    if deck.balls:
        own = grids.layout_of(deck, settings.board_size)
        if asked and settings.board_size != own.side:
            raise Refusal("board_is_fixed")
        return 5 if own == grids.COLUMNS_OF_15 else _DEFAULTS.board_size
    sides: tuple[BoardSize, ...] = get_args(BoardSize)
    largest = max(side for side in sides if Layout(deck.size, side).picks <= deck.size)
    if asked and settings.board_size > largest:
        raise Refusal("deck_too_small")
    return min(_DEFAULTS.board_size if before.balls and not asked else settings.board_size, largest)


def _is_drawn_for(settings: RoomSettings, layout: Layout) -> bool:
    drawn = settings.drawn_pattern
    fits = layout.rows == layout.side and [len(row) for row in drawn] == [layout.side] * layout.side
    return fits and bool(grids.mask(drawn) & ~layout.free)


def _fault(settings: RoomSettings, layout: Layout) -> str | None:
    chosen = {pattern for goal in settings.stages or (settings.pattern,) for pattern in goal}
    unknown = chosen - patterns.on_board(layout.rows, layout.side).keys()
    if unknown and layout == grids.TICKET:
        return "ticket_patterns"
    return "bad_drawing" if unknown and not _is_drawn_for(settings, layout) else None
