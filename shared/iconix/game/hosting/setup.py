"""Opening a room, and its settings."""

from msgspec.structs import replace

from iconix.game.boards.grids import CLASSIC, Layout
from iconix.game.hosting import board_settings, moderation
from iconix.game.queries import beat
from iconix.game.round import calling, paper
from iconix.game.seating import seats
from iconix.game.state.actions import Actor, Adjust, Open
from iconix.game.state.control import Control
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.protocol.commands import Configure
from iconix.protocol.events import RoomConfigured
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Created, Reply
from iconix.protocol.room_settings import WHEN, BetweenRounds, RoomSettings
from iconix.protocol.shapes import DeckRef

_SHOWN_IN_SNAPSHOTS = ("generated_names", "filter_names", "shows_host_board", "match_rounds")


def _merged(settings: RoomSettings, command: Configure, deck: DeckRef, before: Layout) -> RoomSettings:
    given = command.given()
    return board_settings.fitted(replace(settings, **given), given, deck, before)


def _fixed_in_a_round(settings: RoomSettings) -> object:
    """The order of a goal's patterns is no change."""
    stages = tuple(tuple(sorted(stage)) for stage in settings.stages)
    settings = replace(settings, pattern=tuple(sorted(settings.pattern)), stages=stages)
    return [getattr(settings, name) for name, when in WHEN.items() if isinstance(when, BetweenRounds)]


def create(draft: Draft, host: str, settings: RoomSettings, deck: DeckRef, share_url: str) -> None:
    """Refuses with `already_in_room` if the code is in use; the gateway then draws another."""
    if draft.exists or draft.ended:
        raise Refusal("already_in_room")
    control = Control(
        status="lobby",
        round=0,
        host=host,
        settings=settings,
        deck=deck,
        share_url=share_url,
        key=draft.secret(32),
        screen_key=draft.secret(12),
        public=not host,
    )
    draft.put("control", control)


def open_room(draft: Draft, actor: Actor, action: Open) -> Reply:
    create(
        draft,
        actor.id,
        _merged(RoomSettings(), action.command, action.deck, CLASSIC),
        action.deck,
        action.share_url,
    )
    seats.sit(draft, actor, action.command.name or actor.name)
    return Created(code=draft.code, share_url=action.share_url)


def _deck(control: Control, action: Adjust) -> DeckRef:
    """Choosing the room's own deck again takes its newest edition, but never in a round."""
    chosen = action.command.deck
    if chosen in (None, control.settings.deck):
        return action.deck if action.deck and chosen and control.status != "playing" else control.deck
    if action.deck is None:
        raise Refusal("unknown_deck")
    return action.deck


def adjust(draft: Draft, host: Member, action: Adjust) -> Reply:
    control, calls = draft.control, draft.calls
    deck = _deck(control, action)
    before, after = control.settings, _merged(control.settings, action.command, deck, control.layout)
    if control.status == "playing" and _fixed_in_a_round(after) != _fixed_in_a_round(before):
        raise Refusal("between_rounds")
    if before.generated_names and not after.generated_names:
        moderation.guard_typed_names(draft, host)
    changed = replace(control, settings=after, deck=deck)
    if changed != control:
        draft.put("control", changed)
        paper.follow_deck(draft, control)
    wait_before, wait_after = beat.interval(control, calls), beat.interval(changed, calls)
    if control.status == "playing" and wait_after != wait_before:
        # The time since the last call counts towards the new interval, but never makes a call overdue.
        elapsed = min(calls.elapsed(draft.now), wait_after or 0) if wait_before else 0
        calls = calls.with_interval(draft.now, elapsed)
        calling.set_calls(draft, calls)
    wait = beat.remaining(changed, calls, draft.now)
    draft.tell(RoomConfigured(settings=after, deck=deck, next_call_in_ms=wait))
    if any(getattr(before, name) != getattr(after, name) for name in _SHOWN_IN_SNAPSHOTS):
        draft.tell("state")
    elif "paper" in draft.writes:
        draft.tell("state", to=control.host)
    return DONE


def take_deck(draft: Draft, deck: DeckRef) -> None:
    """Between rounds, with no host asking."""
    control = draft.control
    settings = _merged(replace(control.settings, deck=deck.id), Configure(), deck, control.layout)
    draft.put("control", replace(control, settings=settings, deck=deck))
    paper.follow_deck(draft, control)
    draft.tell("state")
