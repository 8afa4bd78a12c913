"""The way through an outage of some partitions or all, or a lapse of this gateway's leases."""

from iconix.protocol.events import ServiceStatus
from iconix.store.redis.primaries import Partition, Primaries
from iconix.store.rooms.identities import Identities
from iconix.store.rooms.leases import Leases
from iconix_gateway.peers.peer import framed
from iconix_gateway.peers.standing import UNWELCOMED, Standing
from iconix_gateway.presence.connected import Connected
from iconix_gateway.rooms.local_rooms import LocalRooms
from iconix_gateway.rooms.membership import Membership


class Recovery:
    def __init__(
        self,
        primaries: Primaries,
        leases: Leases,
        identities: Identities,
        connected: Connected,
        local_rooms: LocalRooms,
        membership: Membership,
    ) -> None:
        self._primaries = primaries
        self._leases = leases
        self._identities = identities
        self._connected = connected
        self._local_rooms = local_rooms
        self._membership = membership

    def on_change(self, partitions: list[Partition], up: bool) -> None:
        """Someone in no room can make one for as long as any partition is up."""
        frame, changed = framed(ServiceStatus(available=up)), set(partitions)
        for peer in self._connected:
            affected = self._primaries.of(peer.code) in changed if peer.code else up == self._primaries.up
            if affected and peer.standing not in UNWELCOMED:
                peer.connection.post(frame)
        if up:
            self.recover(partitions)
            seated = ((s.id, s.code) for s in self._connected if s.code and s.standing is Standing.SEATED)
            self._identities.remind(seated, partitions)

    def recover(self, partitions: list[Partition]) -> None:
        """Trust nothing from before: Redis may have lost any of it."""
        self._leases.take_new(partitions)
        changed = set(partitions)
        for room in self._local_rooms:
            if room.partition in changed:
                room.replica.reload("recovery")
        for peer in self._connected:
            if peer.standing is Standing.UNSURE:
                peer.queue(self._membership.resume)
