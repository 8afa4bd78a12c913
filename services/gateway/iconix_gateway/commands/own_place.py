"""Commands that change the session as well as its room: its name, leaving, and the menu."""

from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import DONE, Named, Reply
from iconix.store.redis.primaries import Primaries
from iconix.store.rooms.identities import Identities
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.membership import Membership
from iconix_gateway.sessions.menu import Menu
from iconix_gateway.sessions.session import Session


class OwnPlace:
    def __init__(
        self,
        primaries: Primaries,
        identities: Identities,
        local_rooms: LocalRooms,
        membership: Membership,
        menu: Menu,
    ) -> None:
        self._primaries = primaries
        self._identities = identities
        self._local_rooms = local_rooms
        self._membership = membership
        self._menu = menu

    async def code(self, session: Session) -> str:
        """That of the session's room, or a refusal."""
        if session.code is None:
            # `unavailable` takes precedence.
            await self._primaries.check()
            raise Refusal("not_in_room")
        return session.code

    async def enter_menu(self, session: Session, _: commands.EnterMenu) -> Reply:
        if session.code is None:
            self._menu.add(session)
        return DONE

    async def leave(self, session: Session, code: str, command: commands.Leave) -> Reply:
        reply = await self._local_rooms.act(session, code, command)
        self._membership.leave(session)
        return reply

    async def rename(self, session: Session, command: commands.SetName) -> Reply:
        """A name given in a room is for that room alone."""
        if session.code is not None or command.code is not None:
            code = await self.code(session)
            reply = await self._local_rooms.act(session, code, command)
            if session.code == code:
                session.name_in_room = command.name
            return reply
        await self._identities.rename(session.id, command.name)
        session.name = command.name
        if session in self._menu:
            self._menu.add(session)
        return Named(name=command.name)
