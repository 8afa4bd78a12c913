"""The formats in which rooms are stored. No other module knows of any but the newest.

| Format | Written by | Differs in |
| --- | --- | --- |
| 1 | Releases ce5bc53 and 88b4819 | A round that ce5bc53 dealt has no `terms`. |
| 2 | 88b4819, and this one | |
| 3 | This one, for a room that uses something which 88b4819 would get wrong | |

Processes of two releases share Redis during a deploy. Each keeps the fields that it does not know, passes
over unknown kinds of record and timer, and refuses a room of a later format. So what the older one may safely
ignore needs nothing here, and anything else needs a line in `_needed`.
"""

from msgspec.structs import asdict, replace

from iconix.game.boards.derived import MAX_SEAT
from iconix.game.state.control import Control
from iconix.game.state.deal import Deal, chosen_terms
from iconix.game.state.draft import Draft
from iconix.game.state.room import Room
from iconix.protocol.room_settings import RoomSettings

NEWEST = 3
_OLDEST_WRITTEN = 2

_SETTINGS_OF_FORMAT_2 = {
    *("pattern", "call_speed", "deck", "locked", "host_plays", "generated_names", "tie_window_ms", "places"),
    *("hints", "hide_code", "board_size", "boards", "stages", "call_by", "answer_after_ms", "call_language"),
    *("card_language", "board_shows", "filter_names", "require_name", "one_seat", "cheers", "shout"),
}
_DEFAULTS = asdict(RoomSettings())


def _needed(control: Control) -> int:
    chosen = {name for name, value in asdict(control.settings).items() if value != _DEFAULTS[name]}
    if control.public:
        # An older process plays a table's rounds rightly, and only fails to count them.
        chosen.discard("match_rounds")
    patterns = {*control.settings.pattern, *(each for stage in control.settings.stages for each in stage)}
    is_new = control.deck.balls or patterns & {"two_rows", "drawn"} or chosen - _SETTINGS_OF_FORMAT_2
    return NEWEST if is_new else _OLDEST_WRITTEN


def migrate(room: Room) -> None:
    """Bring a copy up to date, each time that its `control` or its `deal` has been read."""
    deal = room.get("deal")
    if isinstance(deal, Deal) and deal.terms is None and room.exists:
        # Nobody counts as a latecomer, since who was dealt in is not known.
        terms = replace(chosen_terms(room.control), numbered=MAX_SEAT)
        room.set("deal", replace(deal, terms=terms), room.revisions["deal"])


def stamp(draft: Draft) -> None:
    """For a draft that writes `control`: give the room the format that it needs. None ever goes back."""
    control, before = draft.control, draft.room.get("control")
    # What `migrate` derived from the old `control` could not be derived from the new one.
    if isinstance(before, Control) and before.format < _OLDEST_WRITTEN and (deal := draft.get("deal")):
        draft.put("deal", deal)
    draft.put("control", replace(control, format=max(control.format, _needed(control))))
