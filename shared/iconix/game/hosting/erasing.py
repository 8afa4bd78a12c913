"""What an operator takes out of a room, and the erasing of a name from a room or a report."""

from collections.abc import Collection, Iterable, Iterator

from msgspec.structs import replace

from iconix.game.hosting import setup
from iconix.game.hosting.reports import SessionReport
from iconix.game.round import dealing
from iconix.game.seating import members, seats
from iconix.game.state.actions import Actor, Close, EraseNames, RemoveLogo, ReplaceDeck
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.state.results import CLAIMS, PLAYED, Claims, Played, Results, Win
from iconix.game.state.room import Records
from iconix.game.text import names
from iconix.protocol import commands
from iconix.protocol.replies import DONE, Reply

# A player's id, and a name that they typed.
Typed = tuple[str, str]


def _with_wins(room: Records) -> Iterator[tuple[str, Results | Claims | Played]]:
    for field in ("results", *room.fields(CLAIMS), *room.fields(PLAYED)):
        if isinstance(record := room.get(field), Results | Claims | Played):
            yield field, record


def _wins(record: Results | Claims | Played) -> tuple[Win, ...]:
    return record.claims if isinstance(record, Results) else record.wins


def _typed(people: Iterable[Member | Win]) -> set[Typed]:
    humans = (each for each in people if not (each.bot or (isinstance(each, Win) and each.paper)))
    return {(each.id, each.name) for each in humans if each.name not in ("", names.default(each.id))}


def names_in_room(room: Records) -> set[Typed]:
    """A win keeps the name that its player had then, and outlives the member."""
    return _typed(room.members()).union(*(_typed(_wins(record)) for _, record in _with_wins(room)))


def names_in_report(report: SessionReport) -> set[Typed]:
    typed = {(each.id, each.typed_name) for each in report.entrants if each.typed_name}
    return typed.union(*(_typed(played.wins) for played in report.rounds))


def _nameless(wins: tuple[Win, ...], players: Collection[str]) -> tuple[Win, ...]:
    return tuple(replace(win, name=names.default(win.id)) if win.id in players else win for win in wins)


def report_without(report: SessionReport, players: Collection[str]) -> SessionReport:
    """Their wins stay, with no name, so that the others' places still make sense."""
    return replace(
        report,
        entrants=[each for each in report.entrants if each.id not in players],
        rounds=[replace(played, wins=_nameless(played.wins, players)) for played in report.rounds],
    )


def _erase_names(draft: Draft, players: Collection[str]) -> Reply:
    for player in players:
        if (member := draft.member(player)) and member.name and not member.bot:
            members.move(draft, player, replace(member, name=names.default(player)))
            members.set_traits(draft, player, allowed_name="")
    for field, record in list(_with_wins(draft)):
        if (wins := _nameless(_wins(record), players)) != _wins(record):
            part = "claims" if isinstance(record, Results) else "wins"
            draft.put(field, replace(record, **{part: wins}))
    draft.tell("state")
    return DONE


def erase_names(draft: Draft, _: Actor, action: EraseNames) -> Reply:
    return _erase_names(draft, action.players)


def erase_player(draft: Draft, _: Member, command: commands.ErasePlayer) -> Reply:
    """An earlier session's report is not in the room, which then only says who may ask."""
    present = command.session in (None, draft.control.session)
    return _erase_names(draft, [command.player_id]) if present else DONE


def close(draft: Draft, _: Actor, __: Close) -> Reply:
    seats.end_room(draft, "closed")
    return DONE


def remove_logo(draft: Draft, _: Actor, action: RemoveLogo) -> Reply:
    control = draft.control
    if control.saved and control.saved.logo == action.logo:
        draft.put("control", replace(control, saved=replace(control.saved, logo="")))
        draft.tell("state")
    return DONE


def replace_deck(draft: Draft, _: Actor, action: ReplaceDeck) -> Reply:
    """Pages have the pictures already, so only a new deck takes them off the screens."""
    if draft.control.status != "lobby" and draft.terms.deck.id == action.gone:
        dealing.to_lobby(draft)
    if draft.control.deck.id == action.gone:
        setup.take_deck(draft, action.deck)
    return DONE
