"""Writing a room's members, so that the roster and the names stay true."""

from msgspec.structs import replace

from iconix.game.queries import history
from iconix.game.state.choices import CHOICES
from iconix.game.state.draft import Draft
from iconix.game.state.marks import NEAR
from iconix.game.state.people import MEMBER, NO_TRAITS, TRAITS, Member, Role
from iconix.game.text import names


def update(draft: Draft, member: Member) -> None:
    """Write a member whose role and name stay as they are."""
    draft.put(MEMBER + member.id, member)


def set_traits(draft: Draft, player: str, **changes: object) -> None:
    """The member is written too: that guards the traits, and has the gateways send a new roster."""
    before, member = draft.traits(player), draft.member(player)
    if (after := replace(before, **changes)) != before:
        draft.put(TRAITS + player, None if after == NO_TRAITS else after)
        if member:
            update(draft, member)


def move(draft: Draft, player: str, after: Member | None) -> None:
    """Write or delete a member whose role or name changes, and keep the roster true."""
    before, roster = draft.member(player), draft.roster
    if before and after and after.role != before.role == "seated" and history.has_played(draft, before):
        after = replace(after, left_in=draft.control.round)

    def gain(role: Role) -> int:
        return bool(after and after.role == role) - bool(before and before.role == role)

    roster = replace(
        roster,
        seated=roster.seated + gain("seated"),
        watching=roster.watching + gain("watching"),
        known=roster.known + bool(after) - bool(before),
        numbered=max(roster.numbered, after.number if after else 0),
    )
    draft.put("roster", roster)
    draft.put(MEMBER + player, after)
    if after is None:
        draft.erase(TRAITS + player, NEAR + player, *draft.choices(player).keepers, CHOICES + player)
        if draft.control.round:
            draft.discard_marks(player)
    if draft.taken_names is not None:
        if before and _holds_name(before):
            draft.taken_names.discard(names.likeness(before.name))
        if after and _holds_name(after):
            draft.taken_names.add(names.likeness(after.name))


def _holds_name(member: Member) -> bool:
    """A name is free again only if its owner left on purpose, with no points."""
    return member.number > 0 and (
        member.role == "seated" or member.away_since is not None or member.session_points > 0
    )


def free_name(draft: Draft, player: str, wanted: str) -> str:
    """`wanted`, with a suffix if it is like the name of anyone but the player."""
    if draft.taken_names is None:
        known = draft.members_as_known()
        draft.taken_names = {names.likeness(member.name) for member in known if _holds_name(member)}
    own = draft.member(player)
    if own and _holds_name(own):
        return names.unique(wanted, draft.taken_names - {names.likeness(own.name)})
    return names.unique(wanted, draft.taken_names)


def release(draft: Draft, member: Member) -> None:
    """Take someone out of the room, and remember what would be theirs again."""
    traits = draft.traits(member.id)
    played = member.number and (draft.control.round or member.away_since is not None)
    still_banned = traits.banned and member.role == "watching"
    left = replace(member, role="banned" if still_banned else "left", ready=False, lease="")
    move(draft, member.id, left if played or traits != NO_TRAITS else None)
    set_traits(draft, member.id, banned=False)
