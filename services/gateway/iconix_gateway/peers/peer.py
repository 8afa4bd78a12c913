"""One client's connection: who it is, and its commands, taken one at a time in the order sent."""

import logging
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Protocol

from msgspec import Struct

from iconix.errors import Unavailable
from iconix.game.text import names
from iconix.protocol.commands import COMMANDS, Command, Leave
from iconix.protocol.events import Event, GameError, SeatTaken
from iconix.protocol.refusals import Refusal
from iconix.protocol.replies import Reply
from iconix.serving import spawn
from iconix.settings import Settings
from iconix.store.rooms import identities
from iconix.store.rooms.codec import to_json
from iconix_gateway import metrics
from iconix_gateway.admission.rate_limits import Bucket, Misses
from iconix_gateway.peers import parsing, standing
from iconix_gateway.peers.auth import Auth
from iconix_gateway.peers.standing import Change, Standing
from iconix_gateway.transport import packets
from iconix_gateway.transport.client_connection import ClientConnection

log = logging.getLogger(__name__)

# A client that goes this many times past the limits is not listening to `rate_limited`, and is cut off.
_FLOOD_FACTOR = 20


class Request(Struct, frozen=True, gc=False):
    command: Command
    ack: bytes
    arrived: float


Job = Callable[["Peer"], Awaitable[object]]


class Handler(Protocol):
    """What carries out a peer's commands."""

    def try_quickly(self, peer: "Peer", request: Request) -> bool:
        """True if it takes the request on. It then ends it later, with `finish` or `carry_out`."""

    async def handle(self, peer: "Peer", command: Command) -> Reply: ...
    def resend_state(self, peer: "Peer") -> None: ...


def framed(event: Event) -> packets.Frame:
    return packets.event(event.wire, to_json(event))


def _accepted(ack: bytes, reply: Reply) -> packets.Frame:
    rest = to_json(reply)[1:]
    return packets.acknowledgement(ack, b'{"ok":true' + (b"," if rest != b"}" else b"") + rest)


class Peer:
    """`code` is the room that it is in. `former_code` is the one that it is unsure of, or was kicked from."""

    def __init__(
        self,
        connection: ClientConnection,
        auth: Auth,
        settings: Settings,
        handler: Handler,
        part: Job,
    ) -> None:
        self.connection = connection
        self.client = connection.client
        self.id = identities.player_id(auth.token)
        self.name = names.default(self.id)
        self.name_in_room: str | None = None
        self.wants_menu, self.build = auth.wants_menu, auth.build
        self.stamp = 0
        self.standing = Standing.GREETING
        self.code: str | None = None
        self.former_code: str | None = None
        self.misses: Misses | None = None
        self.cheers: Bucket | None = None
        self.closed = False
        self.under_way: Request | None = None
        # Redis did not say whether its `leaveGame` took effect, and no reading of the room has since.
        self.may_have_left = False
        self._handler = handler
        self._part = part
        self._commands = Bucket(settings.commands_per_second, settings.command_burst)
        self._excess = Bucket(
            _FLOOD_FACTOR * settings.commands_per_second, _FLOOD_FACTOR * settings.command_burst
        )
        self._inbox: list[Request | Job] = []
        self._most_waiting = 2 * settings.command_burst
        self._busy = False

    def send(self, event: Event) -> None:
        self.connection.post(framed(event))

    def has_left(self) -> bool:
        return self.connection.closing

    @property
    def asked_to_leave(self) -> bool:
        """And has not been told that it has, though a reading of the room may already show it gone."""
        return self.may_have_left or (
            self.under_way is not None and isinstance(self.under_way.command, Leave)
        )

    def change(self, change: Change) -> None:
        before, self.standing = self.standing, standing.after(self.standing, change)
        if self.standing is Standing.SUPERSEDED and before is not Standing.SUPERSEDED:
            # Closed in the way after which a client does not reconnect, or the two would take turns for ever.
            self.send(SeatTaken())
            self.connection.post(packets.DISCONNECT)
            self.connection.end()

    def submit(self, incoming: packets.Incoming) -> None:
        now = monotonic()
        try:
            if not self._commands.spend(now):
                if not self._excess.spend(now):
                    self.connection.end()
                raise Refusal("too_fast")
            if len(self._inbox) >= self._most_waiting:
                raise Refusal("too_fast")
            command = parsing.command(incoming.name, incoming.payload)
        except Refusal as refusal:
            self._refuse(incoming.name, incoming.ack, now, refusal)
        else:
            self.queue(Request(command, incoming.ack, now))

    def close(self) -> None:
        """Commands that came before the end still take effect."""
        self.closed = True
        self.queue(self._part)

    def queue(self, work: Request | Job) -> None:
        if self._busy:
            self._inbox.append(work)
        else:
            self._begin(work)

    def refuse_waiting(self) -> None:
        waiting, self._inbox = self._inbox, [work for work in self._inbox if not isinstance(work, Request)]
        for work in waiting:
            if isinstance(work, Request):
                self._refuse(work.command.wire, work.ack, work.arrived, Refusal("unavailable"))

    def _next(self) -> None:
        self._busy = False
        if self._inbox:
            self._begin(self._inbox.pop(0))

    def _begin(self, work: Request | Job) -> None:
        self._busy = True
        if not isinstance(work, Request):
            spawn(self._do(work))
        elif not self._handler.try_quickly(self, work):
            self.carry_out(work)

    async def _do(self, job: Job) -> None:
        try:
            await job(self)
        except Exception:
            log.exception("peer_failed")
            self.connection.end()
        self._next()

    def carry_out(self, request: Request) -> None:
        spawn(self._carry_out(request))

    async def _carry_out(self, request: Request) -> None:
        outcome: Reply | Refusal
        self.change(Change.COMMAND)
        self.under_way = request
        try:
            outcome = await self._handler.handle(self, request.command)
        except Refusal as refusal:
            outcome = refusal.with_traceback(None)
        except Exception as error:
            if not isinstance(error, Unavailable):
                log.exception("command_failed", extra={"command": request.command.wire})
            outcome = Refusal("unavailable")
        self.under_way = None
        self.finish(request, outcome)

    def finish(self, request: Request, outcome: Reply | Refusal, event: Event | None = None) -> None:
        """`event` goes just ahead of a reply."""
        command, ack, arrived = request.command, request.ack, request.arrived
        if isinstance(outcome, Refusal):
            self._refuse(command.wire, ack, arrived, outcome)
            if outcome.code == "unavailable":
                self._handler.resend_state(self)
        else:
            if event:
                self.send(event)
            if ack:
                self.connection.post(_accepted(ack, outcome))
            metrics.command(command.wire, "ok", monotonic() - arrived)
        self._next()

    def _refuse(self, name: str, ack: bytes, arrived: float, refusal: Refusal) -> None:
        code, reason, message, wait = refusal.code, refusal.reason, refusal.message, refusal.retry_after_ms
        if ack:
            answer: dict[str, object] = {"ok": False, "code": code, "reason": reason, "message": message}
            answer |= {} if wait is None else {"retryAfterMs": wait}
            self.connection.post(packets.acknowledgement(ack, to_json(answer)))
        else:
            self.send(GameError(event=name, code=code, reason=reason, message=message, retry_after_ms=wait))
        metrics.command(name if name in COMMANDS else "unknown", code, monotonic() - arrived)
