"""What is asked of someone who enters: no ban, no lock, and whatever else the host has chosen."""

from iconix.game.queries import keys
from iconix.game.seating import members
from iconix.game.state.actions import Actor
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.text import names
from iconix.game.views import people
from iconix.protocol import commands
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


def admit(draft: Draft, member: Member | None, *, passes_lock: bool) -> bool:
    """Says whether they come in only to wait: a lock that was left on keeps nobody from a sleeping game."""
    if people.is_banned(draft, member):
        raise Refusal("banned")
    stopped = draft.control.settings.locked and not passes_lock
    if stopped and not draft.control.asleep:
        raise Refusal("room_locked")
    return stopped


def _stands_for_own_name(draft: Draft, member: Member, name: str) -> bool:
    """A client that comes back may have forgotten its name, or know it unnumbered, or only as generated."""
    return names.is_numbered(member.name, name) or name in (
        names.default(member.id),
        people.generated_name(draft.control, member.number),
    )


def name_of(draft: Draft, actor: Actor, member: Member | None, command: commands.Join) -> str:
    default, settings = names.default(actor.id), draft.control.settings
    name = command.name or actor.name
    if member and member.name and _stands_for_own_name(draft, member, name):
        name = member.name
    if settings.require_name and name == default:
        raise Refusal("name_required")
    if settings.require_name and not command.ask_host:
        pass_filter(draft, actor.id, name)
    return name


def pass_filter(draft: Draft, player: str, name: str) -> None:
    if (
        draft.control.settings.filter_names
        and names.is_rude(player, name)
        and name != draft.traits(player).allowed_name
    ):
        raise Refusal("name_rude")


def names_are_private(draft: Draft) -> bool:
    settings = draft.control.settings
    return settings.require_name and settings.generated_names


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
