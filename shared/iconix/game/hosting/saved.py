"""Saved games and their host keys. A key is the room's code and a secret, and only its hash is stored."""

from hashlib import sha256

from msgspec.structs import replace

from iconix.game.hosting import moderation
from iconix.game.queries import keys, permissions
from iconix.game.round import dealing
from iconix.game.seating import members, seats, sleep, vacancies
from iconix.game.state.actions import Actor
from iconix.game.state.control import Saved
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.state.room import Records
from iconix.game.text import codes, names
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Entered, HostKey, Reply

# A reply can be lost, so saving again gives a new key. The first, which is likely bookmarked, is always kept.
_LATER_KEYS_KEPT = 4


def code_in(host_key: str) -> str | None:
    """The room that a host key claims to open, or None if it cannot be a key."""
    code, _, secret = host_key.strip().partition("-")
    return codes.read(code) if secret else None


def _hashed(host_key: str) -> str:
    return sha256(host_key.strip().encode()).hexdigest()[:32]


def opens(room: Records, host_key: str) -> bool:
    saved, given = room.control.saved if room.exists else None, _hashed(host_key)
    return saved is not None and any(keys.same(given, key) for key in saved.keys)


def _saved(draft: Draft) -> Saved:
    saved = draft.control.saved
    if saved is None:
        raise Refusal("not_saved")
    return saved


def _store(draft: Draft, saved: Saved) -> None:
    draft.put("control", replace(draft.control, saved=saved))


def _with_new_key(draft: Draft, saved: Saved, kept: tuple[str, ...]) -> HostKey:
    host_key = f"{draft.code}-{draft.secret(16)}"
    _store(draft, replace(saved, keys=(*kept, _hashed(host_key))))
    return HostKey(host_key=host_key)


def save(draft: Draft, host: Member, command: commands.SaveRoom) -> Reply:
    if draft.control.saved is None:
        moderation.guard_typed_names(draft, host)
        _store(draft, Saved(owner=host.id))
        draft.tell("state")
    describe(draft, host, command)
    saved = _saved(draft)
    return _with_new_key(draft, saved, saved.keys[:1] + saved.keys[1:][1 - _LATER_KEYS_KEPT :])


def describe(draft: Draft, _: Member, command: commands.DescribeRoom) -> Reply:
    saved = _saved(draft)
    title = None if command.title is None else names.visible(command.title)
    given = {"title": title, "logo": command.logo, "starts_at": command.starts_at}
    described = replace(saved, **{name: value for name, value in given.items() if value is not None})
    if described != saved:
        _store(draft, described)
        draft.tell("state")
    return DONE


def replace_key(draft: Draft, _: Member, __: commands.ReplaceHostKey) -> Reply:
    return _with_new_key(draft, _saved(draft), ())


def delete(draft: Draft, _: Member, __: commands.DeleteRoom) -> Reply:
    _saved(draft)
    seats.end_room(draft, "deleted")
    return DONE


def open_room(draft: Draft, actor: Actor, command: commands.OpenRoom) -> Reply:
    if not opens(draft, command.host_key):
        raise Refusal("bad_host_key")
    # A round of picked calls may last for days.
    if sleep.has_slept_long(draft) and not draft.control.waits_long_for_host:
        dealing.to_lobby(draft)
    if not permissions.is_host(draft, actor.id):
        _relieve_host(draft, actor)
    _store(draft, replace(_saved(draft), owner=actor.id))
    sleep.wake(draft, by_key=True)
    if seat := draft.seat(actor.id):
        seats.connect(draft, seat, actor)
    else:
        # The key passes every lock, ban and limit.
        if not seats.has_room(draft):
            vacancies.free_a_seat(draft)
        seats.sit(draft, actor, command.name or actor.name)
        members.set_traits(draft, actor.id, banned=False)
    return Entered(code=draft.code)


def _relieve_host(draft: Draft, actor: Actor) -> None:
    """A host who is still there becomes a player, and one who is not gives up the seat."""
    control = draft.control
    has_board = draft.seat(actor.id) is not None or control.settings.host_plays
    draft.put("control", replace(control, host=actor.id, sitting_out=None if has_board else actor.id))
    if before := draft.seat(control.host):
        members.set_traits(draft, before.id, hosted=True)
        if before.away_since is not None:
            members.release(draft, replace(before, away_since=None))
        draft.tell("state", to=before.id)
