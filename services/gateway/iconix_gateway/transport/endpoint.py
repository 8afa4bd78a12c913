"""Requests to `/socket.io/`: a handshake waits its turn, and a poll goes to its connection's gateway."""

import gzip
import re
from functools import partial

from iconix.settings import Settings
from iconix.store.redis.gateway_channel import GatewayChannel
from iconix_gateway.admission.capacity import Capacity
from iconix_gateway.admission.queue import AdmissionQueue, Lane
from iconix_gateway.admission.refusals import Refusals
from iconix_gateway.http import client_info
from iconix_gateway.http.compression import takes_gzip
from iconix_gateway.http.origin_check import OriginCheck
from iconix_gateway.transport import answers
from iconix_gateway.transport.answers import CLOSING, Answer, Respond, text
from iconix_gateway.transport.poll_relay import Poll, PollRelay
from iconix_gateway.transport.request import Request
from iconix_gateway.transport.server import Server

# In a request's state, a list: the one turn that its socket has waited for, until a handshake takes it.
TURNS = "turns"

Fields = dict[bytes, bytes]

_SID = re.compile(rb"([0-9a-f]{8})\.[\w-]{20}")
_SAFETY = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]
_WORTH_GZIP_BYTES = 1024

_STRANGER = text(403, b"Pages at this origin may not connect. See ICONIX_ALLOWED_ORIGINS.")
_NO_JSONP = text(400, b"JSONP is not offered.")
_WRONG_VERSION = text(400, b"Only version 4 of Engine.IO is spoken here.")
_WRONG_TRANSPORT = text(400, b"The transport is polling, or websocket with an upgrade.")
_WRONG_METHOD = text(400, b"A handshake or a poll is a GET, and packets are sent by POST.")
_TOO_LARGE = text(413, b"The message is too large.", CLOSING)
_NOT_BUSY = Answer(204, [], b"")


def fields_of(query: bytes) -> Fields:
    """No value that is read from it is ever escaped."""
    return dict(pair.partition(b"=")[::2] for pair in query.split(b"&"))


def lane_of(fields: Fields) -> Lane:
    return Lane.RETURNING if b"seat" in fields else Lane.NEW


def _respond(request: Request, answer: Answer) -> None:
    headers, body = answer.headers + _SAFETY, answer.body
    if answer is not _STRANGER and (origin := client_info.header(request.scope, b"origin")):
        headers.append((b"access-control-allow-origin", origin.encode("latin-1")))
        headers.append((b"access-control-allow-credentials", b"true"))
    if len(body) >= _WORTH_GZIP_BYTES and takes_gzip(client_info.header(request.scope, b"accept-encoding")):
        body = gzip.compress(body, 1)
        headers.append((b"content-encoding", b"gzip"))
    request.respond(Answer(answer.status, headers, body))


class _Handshake:
    __slots__ = ("_request", "admit")
    people = 1

    def __init__(self, request: Request, admit: "partial[None]") -> None:
        self._request, self.admit = request, admit

    @property
    def gone(self) -> bool:
        return self._request.over

    def refuse(self, retry_after: int) -> None:
        _respond(self._request, answers.busy(retry_after))


class Endpoint:
    def __init__(
        self,
        settings: Settings,
        server: Server,
        channel: GatewayChannel,
        capacity: Capacity,
        queue: AdmissionQueue,
        refusals: Refusals,
    ) -> None:
        self.accepting = True
        self.settings = settings
        self._server = server
        self._id = channel.gateway_id
        self._capacity = capacity
        self.queue = queue
        self._refusals = refusals
        self._origins = OriginCheck(settings)
        self._relay = PollRelay(channel, self._serve_relayed, self._end_polling)

    def handle(self, request: Request) -> None:
        fields, method = fields_of(request.scope["query_string"]), request.scope.get("method", "GET")
        sid = fields.get(b"sid")
        if not self._origins.allows(request.scope):
            _respond(request, _STRANGER)
        elif method == "OPTIONS":
            _respond(request, _preflight(request))
        elif b"j" in fields:
            _respond(request, _NO_JSONP)
        elif fields.get(b"transport") != (b"websocket" if request.wants_websocket else b"polling"):
            _respond(request, _WRONG_TRANSPORT)
        elif method != "GET" and (method != "POST" or not sid):
            _respond(request, _WRONG_METHOD)
        elif sid:
            self._continue(request, method, sid)
        elif fields.get(b"EIO") != b"4":
            _respond(request, _WRONG_VERSION)
        else:
            self._begin(request, fields)

    # Handshakes

    def turns_away(self, fields: Fields, address: str | None) -> int | None:
        """For how many seconds, if a handshake may not even wait, or a probe would have had to."""
        lane = lane_of(fields)
        if not self.accepting:
            # Another gateway will take the client.
            return 1
        if cause := self._capacity.against_connection(address, returning=lane is Lane.RETURNING):
            self._refusals.note(cause)
        crowded = b"probe" in fields and self.queue.is_crowded(lane)
        return self.queue.retry_after(lane) if cause or crowded else None

    def _begin(self, request: Request, fields: Fields) -> None:
        if seconds := self.turns_away(fields, client_info.address(self.settings, request.scope)):
            _respond(request, answers.busy(seconds))
        elif b"probe" in fields:
            _respond(request, _NOT_BUSY)
        elif turns := request.scope["state"].get(TURNS):
            turns.pop()
            self._open(request, fields)
        else:
            self.queue.offer(lane_of(fields), _Handshake(request, partial(self._open, request, fields)))

    def _open(self, request: Request, fields: Fields) -> None:
        client = client_info.describe(self.settings, request.scope)
        if seconds := self.turns_away(fields, client.address):
            _respond(request, answers.busy(seconds))
            return
        connection = self._server.open(client)
        terms = self._server.terms(connection, may_upgrade=not request.wants_websocket)
        if request.wants_websocket:
            connection.use_websocket(request.accept_websocket(connection, self.settings, terms))
        else:
            connection.use_polling(self.settings.max_backlog_bytes)
            connection.post(terms)
            connection.poll(partial(_respond, request))

    # Later requests of a polling connection

    def _continue(self, request: Request, method: str, raw_sid: bytes) -> None:
        named = _SID.fullmatch(raw_sid)
        if named is None:
            _respond(request, answers.GONE)
            return
        owner, sid = named[1].decode(), raw_sid.decode()
        if request.wants_websocket:
            connection = self._server.connections.get(sid)
            if not (connection and self.accepting and connection.try_upgrade(request, self.settings)):
                _respond(request, answers.GONE)
        elif request.body is None:
            self._abandon(owner, sid)
            _respond(request, _TOO_LARGE)
        else:
            request.on_hang_up = partial(self._abandon, owner, sid)
            if owner == self._id:
                self._serve(sid, method, request.body, partial(_respond, request))
            else:
                poll = Poll(method, request.scope["query_string"], [], request.body)
                self._relay.ask(owner, poll, partial(_respond, request))

    def _serve(self, sid: str, method: str, body: bytes, respond: Respond) -> None:
        connection = self._server.connections.get(sid)
        if connection is None:
            respond(answers.GONE)
        elif method == "GET":
            connection.poll(respond)
        else:
            connection.take_payload(body, respond)

    def _serve_relayed(self, poll: Poll, respond: Respond) -> None:
        self._serve(fields_of(poll.query).get(b"sid", b"").decode("latin-1"), poll.method, poll.body, respond)

    def _abandon(self, owner: str, sid: str) -> None:
        """A request was lost, so the connection could only go on with a hole in it."""
        if owner == self._id:
            self._end_polling(sid)
        else:
            self._relay.abandon(owner, sid)

    def _end_polling(self, sid: str) -> None:
        if (connection := self._server.connections.get(sid)) and connection.transport == "polling":
            connection.end()


def _preflight(request: Request) -> Answer:
    asked = client_info.header(request.scope, b"access-control-request-headers") or ""
    methods = (b"access-control-allow-methods", b"GET, POST")
    return text(200, b"ok", methods, (b"access-control-allow-headers", asked.encode("latin-1")))
