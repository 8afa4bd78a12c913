"""Starting afresh in the same room: its lobby again, or a new session."""

from msgspec.structs import replace

from iconix.game.queries import history, permissions
from iconix.game.round import dealing
from iconix.game.seating import members
from iconix.game.state.actions import Actor, EndSession, Renew
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.state.results import PLAYED
from iconix.game.text import names
from iconix.protocol import commands
from iconix.protocol.events import room_ended
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Reply


def back_to_lobby(draft: Draft, _: Member, __: commands.BackToLobby) -> Reply:
    if draft.control.status != "lobby":
        dealing.to_lobby(draft)
    return DONE


def begin(draft: Draft, _: Member, command: commands.NewSession) -> Reply:
    if command.session in (None, draft.control.session):
        _start_afresh(draft)
    return DONE


def begin_with_report(draft: Draft, host: Member, action: Renew) -> Reply:
    """Outside a round's play, nothing that a report holds of rounds can change unless `control` does."""
    if draft.control != action.control or draft.control.status == "playing":
        raise Refusal("stale_round")
    return begin(draft, host, action.command)


def end_if_asleep(draft: Draft, _: Actor, __: EndSession) -> Reply:
    if draft.control.asleep:
        _start_afresh(draft, locked=draft.control.settings.locked)
    return DONE


def _start_afresh(draft: Draft, *, locked: bool = False) -> None:
    dealing.to_lobby(draft)
    last_played = max((played.ended_at for played in history.earlier_rounds(draft)), default=-1)
    draft.erase(*draft.fields(PLAYED))
    number = 0
    for member in sorted((member for member in draft.members() if member.number), key=lambda m: m.number):
        present = member.role == "seated" and member.away_since is None
        draft.discard_marks(member.id)
        member = replace(member, left_in=0, earlier_points=0)
        if member.role == "banned":
            # Only the ban goes on: not the typed name, nor a seat for an undo to bring back.
            nameless = replace(member, name=names.default(member.id), number=0, points=0, away_since=None)
            members.move(draft, member.id, nameless)
        elif permissions.is_host(draft, member.id) or member.bot or (present and member.sat_at > last_played):
            number += 1
            away_since = member.away_since if member.role == "seated" else None
            members.move(
                draft,
                member.id,
                replace(member, number=number, points=0, ready=member.bot, away_since=away_since),
            )
        elif member.role == "watching":
            members.move(draft, member.id, replace(member, name="", number=0, points=0, away_since=None))
        else:
            if present:
                draft.tell(room_ended("new_session"), to=member.id)
            members.move(draft, member.id, None)
    draft.put("roster", replace(draft.roster, numbered=number))
    control = draft.control
    draft.put(
        "control",
        replace(
            control,
            round=0,
            match_played=0,
            session=control.session + bool(control.round),
            rounds_before=control.rounds_before + control.round,
            settings=replace(control.settings, locked=locked),
        ),
    )
