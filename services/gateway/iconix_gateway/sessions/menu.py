"""The people at the menu, on this gateway and all the others."""

from itertools import islice
from time import monotonic

from iconix.game.text import names
from iconix.protocol.events import MenuUpdate
from iconix.protocol.shapes import Person
from iconix.store.rooms.leases import MenuShare
from iconix_gateway.sessions.session import Session, framed
from iconix_gateway.transport.fan_out import FanOut

LISTED = 20
# The list is a nicety: a crowd at the menu gets it less often.
_DELIVERIES_PER_SECOND = 1000


class Menu:
    def __init__(self, *, with_names: bool) -> None:
        self._fan_out = FanOut()
        self._listed = LISTED if with_names else 0
        # The latest to arrive or change name is last, and is listed first.
        self._sessions: dict[Session, Person | None] = {}
        self._newcomers: set[Session] = set()
        self._shown: MenuUpdate | None = None
        self._quiet_until = 0.0

    def __contains__(self, session: Session) -> bool:
        return session in self._sessions

    def add(self, session: Session) -> None:
        if not session.closed:
            self._sessions.pop(session, None)
            self._sessions[session] = None
            self._newcomers.add(session)

    def add_unasked(self, session: Session) -> None:
        """For one who is now in no room. A client that connected with `menu: false` must ask each time."""
        if session.wants_menu:
            self.add(session)

    def remove(self, session: Session) -> None:
        self._sessions.pop(session, None)
        self._newcomers.discard(session)

    def share(self, gateway_id: str) -> MenuShare:
        latest = list(islice(reversed(self._sessions), self._listed))
        return MenuShare(gateway_id, len(self._sessions), [self._person(session) for session in latest])

    def _person(self, session: Session) -> Person:
        """Only those who are listed have their names checked, and each name once."""
        person = self._sessions[session] or Person(
            id=session.id, name=names.for_menu(session.id, session.name)
        )
        self._sessions[session] = person
        return person

    def show(self, merged: MenuShare) -> None:
        if not self._sessions or monotonic() < self._quiet_until:
            return
        update = MenuUpdate(count=merged.at_menu, players=merged.listed[: self._listed])
        receivers = self._newcomers if update == self._shown else self._sessions
        self._fan_out.send("menu", [session.connection for session in receivers], framed(update))
        self._quiet_until = monotonic() + len(receivers) / _DELIVERIES_PER_SECOND
        self._shown = update
        self._newcomers.clear()
