"""The people at the menu, on this gateway and all the others."""

from itertools import islice
from time import monotonic

from iconix.game.text import names
from iconix.protocol.events import MenuUpdate
from iconix.protocol.shapes import Person
from iconix.store.rooms.leases import MenuShare
from iconix_gateway.peers.peer import Peer, framed
from iconix_gateway.transport.fan_out import FanOut

LISTED = 20
# The list is a nicety: a crowd at the menu gets it less often.
_DELIVERIES_PER_SECOND = 1000


class Menu:
    def __init__(self, *, with_names: bool) -> None:
        self._fan_out = FanOut()
        self._listed = LISTED if with_names else 0
        # The latest to arrive or change name is last, and is listed first.
        self._peers: dict[Peer, Person | None] = {}
        self._newcomers: set[Peer] = set()
        self._shown: MenuUpdate | None = None
        self._quiet_until = 0.0

    def __contains__(self, peer: Peer) -> bool:
        return peer in self._peers

    def add(self, peer: Peer) -> None:
        if not peer.closed:
            self._peers.pop(peer, None)
            self._peers[peer] = None
            self._newcomers.add(peer)

    def add_unasked(self, peer: Peer) -> None:
        """For one who is now in no room. A client that connected with `menu: false` must ask each time."""
        if peer.wants_menu:
            self.add(peer)

    def remove(self, peer: Peer) -> None:
        self._peers.pop(peer, None)
        self._newcomers.discard(peer)

    def share(self, gateway_id: str) -> MenuShare:
        latest = list(islice(reversed(self._peers), self._listed))
        return MenuShare(gateway_id, len(self._peers), [self._person(peer) for peer in latest])

    def _person(self, peer: Peer) -> Person:
        """Only those who are listed have their names checked, and each name once."""
        person = self._peers[peer] or Person(id=peer.id, name=names.for_menu(peer.id, peer.name))
        self._peers[peer] = person
        return person

    def show(self, merged: MenuShare) -> None:
        if not self._peers or monotonic() < self._quiet_until:
            return
        update = MenuUpdate(count=merged.at_menu, players=merged.listed[: self._listed])
        receivers = self._newcomers if update == self._shown else self._peers
        self._fan_out.send("menu", [peer.connection for peer in receivers], framed(update))
        self._quiet_until = monotonic() + len(receivers) / _DELIVERIES_PER_SECOND
        self._shown = update
        self._newcomers.clear()
