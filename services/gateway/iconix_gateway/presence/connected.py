"""The peers on this gateway, one for each player: a newer connection of a token supersedes the older."""

from collections.abc import Iterator

from iconix.store.redis.gateway_channel import GatewayChannel
from iconix.store.rooms.identities import Identities, Known
from iconix_gateway.peers.peer import Peer
from iconix_gateway.peers.standing import Change


class Connected:
    def __init__(self, identities: Identities, channel: GatewayChannel) -> None:
        self._identities = identities
        self._peers: dict[str, Peer] = {}
        # Word of a newer connection can overtake the reply to a peer's own hello. Its stamp waits here.
        self._unstamped: dict[str, dict[Peer, int]] = {}
        channel.handle(b"taken", self._on_taken)

    def __iter__(self) -> Iterator[Peer]:
        return iter(self._peers.values())

    def add_new(self, peer: Peer) -> None:
        """A peer whose token was made this moment."""
        peer.stamp = self._identities.introduce(peer.id, peer.connection.opened_at)
        self._peers[peer.id] = peer

    async def add_returning(self, peer: Peer) -> Known | None:
        """None if the token has a connection that was opened later."""
        rivals = self._unstamped.setdefault(peer.id, {})
        rivals[peer] = 0
        try:
            known = await self._identities.hello(peer.id, peer.connection.opened_at)
            older = self._peers.get(peer.id)
            # Redis may have lost its record of that one.
            if known is None or (older and older.stamp > known.stamp):
                return None
            peer.stamp, peer.name = known.stamp, known.name or peer.name
            if older:
                older.change(Change.SUPERSEDE)
            self._peers[peer.id] = peer
            if rivals[peer] > peer.stamp:
                peer.change(Change.SUPERSEDE)
            return known
        finally:
            del rivals[peer]
            if not rivals:
                del self._unstamped[peer.id]

    def remove(self, peer: Peer) -> None:
        if self._peers.get(peer.id) is peer:
            del self._peers[peer.id]

    def _on_taken(self, message: bytes) -> None:
        """A token has connected again, on any gateway."""
        player, stamp = message.decode().split()
        rivals = self._unstamped.get(player, {})
        rivals.update({rival: max(newest, int(stamp)) for rival, newest in rivals.items()})
        peer = self._peers.get(player)
        if peer and peer.stamp < int(stamp):
            peer.change(Change.SUPERSEDE)
