"""What is asked of someone who enters: no ban, no lock, and whatever else the host has chosen."""

from iconix.game.queries import keys
from iconix.game.seating import members
from iconix.game.state.actions import Actor
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.text import names
from iconix.game.text.aliases import alias
from iconix.game.views import people
from iconix.protocol.refusals import Refusal


def take_moderator_key(draft: Draft, actor: Actor, key: str | None) -> bool:
    control = draft.control
    if key is None:
        return False
    if not keys.same(key, keys.moderator_key(control)):
        raise Refusal("bad_moderator_key")
    if people.is_banned(draft, draft.member(actor.id)):
        raise Refusal("banned")
    members.set_traits(draft, actor.id, moderator=control.moderator_salt)
    return True


def admit(draft: Draft, member: Member | None, *, passes_lock: bool) -> None:
    if people.is_banned(draft, member):
        raise Refusal("banned")
    if draft.control.settings.locked and not passes_lock:
        raise Refusal("room_locked")


def _stands_for_own_name(draft: Draft, member: Member, name: str) -> bool:
    """A client that comes back may have forgotten its name, or know it unnumbered, or only as generated."""
    return names.is_numbered(member.name, name) or name in (
        names.default(member.id),
        alias(draft.code, member.number),
    )


def name_of(draft: Draft, actor: Actor, member: Member | None, given: str | None) -> str:
    default, settings = names.default(actor.id), draft.control.settings
    name = given or actor.name
    if member and member.name and _stands_for_own_name(draft, member, name):
        name = member.name
    if settings.require_name and name == default:
        raise Refusal("name_required")
    if settings.require_name and settings.filter_names and names.is_rude(actor.id, name):
        raise Refusal("name_rude")
    return name


def browser_of(draft: Draft, actor: Actor, given: str | None) -> str:
    control = draft.control
    browser = keys.disguised(control, given) if given else ""
    if control.settings.one_seat:
        if not browser:
            raise Refusal(
                "bad_field", "This room gives a browser one seat, so joining needs the field browser."
            )
        for other in draft.members_as_known():
            if other.browser == browser and other.id != actor.id:
                if other.role == "banned":
                    raise Refusal("banned")
                # A seat that was given up still holds its board until the round ends.
                if other.role == "seated" or (control.status == "playing" and other.number):
                    raise Refusal("one_seat")
    return browser
