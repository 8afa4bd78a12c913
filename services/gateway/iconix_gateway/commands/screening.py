"""What the operator's settings and orders ask of a command before it is carried out."""

from iconix.decks.studio import keys
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Created, Entered, Reply
from iconix.settings import Settings
from iconix.store.console import addresses
from iconix.store.rooms import allowances, effects
from iconix.store.rooms.commits import Rooms
from iconix_gateway.commands.dispatch import Dispatch
from iconix_gateway.peers.peer import Peer, Request
from iconix_gateway.presence.obeying import Obeying

_WRONG_PASSPHRASES_A_MINUTE = 30


class Screening:
    def __init__(self, settings: Settings, rooms: Rooms, obeying: Obeying, dispatch: Dispatch) -> None:
        self._settings = settings
        self._rooms = rooms
        self._obeying = obeying
        self._dispatch = dispatch

    def try_quickly(self, peer: Peer, request: Request) -> bool:
        return not self._obeying.blocks(peer.client.address) and self._dispatch.try_quickly(peer, request)

    def resend_state(self, peer: Peer) -> None:
        self._dispatch.resend_state(peer)

    async def handle(self, peer: Peer, command: commands.Command) -> Reply:
        address = peer.client.address
        if self._obeying.blocks(address) and not isinstance(command, commands.Leave):
            raise Refusal("blocked")
        if isinstance(command, commands.Create):
            await self._require_staff(address, command.passphrase or "")
        reply = await self._dispatch.handle(peer, command)
        if self._settings.admin_token and isinstance(reply, Created | Entered):
            life = effects.outliving(self._rooms.idle_ms)
            addresses.note_player(self._rooms.primaries, peer.id, address, life)
        return reply

    async def _require_staff(self, address: str, given: str) -> None:
        if not (wanted := self._settings.staff_passphrase):
            return
        right = keys.is_passphrase(given, wanted)
        # Past the limit the right one is refused too, or guessing would still learn something.
        if given and not await allowances.spend(
            self._rooms.primaries, "staff", address, _WRONG_PASSPHRASES_A_MINUTE, cost=int(not right)
        ):
            raise Refusal("too_many_passphrases")
        if not right:
            raise Refusal("staff_only")
