"""The sessions on this gateway, one for each player: a newer connection of a token supersedes the older."""

from collections.abc import Iterator

from iconix.store.redis.gateway_channel import GatewayChannel
from iconix.store.rooms.identities import Identities, Known
from iconix_gateway.sessions.session import Session
from iconix_gateway.sessions.standing import Change


class Connected:
    def __init__(self, identities: Identities, channel: GatewayChannel) -> None:
        self._identities = identities
        self._sessions: dict[str, Session] = {}
        # Word of a newer connection can overtake the reply to a session's own hello. Its stamp waits here.
        self._unstamped: dict[str, dict[Session, int]] = {}
        channel.handle(b"taken", self._on_taken)

    def __iter__(self) -> Iterator[Session]:
        return iter(self._sessions.values())

    def add_new(self, session: Session) -> None:
        """A session whose token was made this moment."""
        session.stamp = self._identities.introduce(session.id, session.connection.opened_at)
        self._sessions[session.id] = session

    async def add_returning(self, session: Session) -> Known | None:
        """None if the token has a connection that was opened later."""
        rivals = self._unstamped.setdefault(session.id, {})
        rivals[session] = 0
        try:
            known = await self._identities.hello(session.id, session.connection.opened_at)
            older = self._sessions.get(session.id)
            # Redis may have lost its record of that one.
            if known is None or (older and older.stamp > known.stamp):
                return None
            session.stamp, session.name = known.stamp, known.name or session.name
            if older:
                older.change(Change.SUPERSEDE)
            self._sessions[session.id] = session
            if rivals[session] > session.stamp:
                session.change(Change.SUPERSEDE)
            return known
        finally:
            del rivals[session]
            if not rivals:
                del self._unstamped[session.id]

    def remove(self, session: Session) -> None:
        if self._sessions.get(session.id) is session:
            del self._sessions[session.id]

    def _on_taken(self, message: bytes) -> None:
        """A token has connected again, on any gateway."""
        player, stamp = message.decode().split()
        rivals = self._unstamped.get(player, {})
        rivals.update({rival: max(newest, int(stamp)) for rival, newest in rivals.items()})
        session = self._sessions.get(player)
        if session and session.stamp < int(stamp):
            session.change(Change.SUPERSEDE)
