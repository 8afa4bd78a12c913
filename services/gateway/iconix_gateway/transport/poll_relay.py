"""Long-polling without sticky routing: a request reaches its connection's gateway through Redis.

Releases run side by side in a deploy, so the form of these messages is fixed.
"""

import asyncio
import itertools
from collections.abc import Callable
from functools import partial

import msgspec

from iconix.store.redis.gateway_channel import GatewayChannel
from iconix_gateway import metrics
from iconix_gateway.transport import answers
from iconix_gateway.transport.answers import Answer, Headers, Respond

# While it holds a poll, the owner says so at every check but the first: within two seconds, then each second.
_CHECK_SECONDS = 1
# So many checks with no word mean that the owner, or the path to it, is gone.
_SILENT_CHECKS = 4


class Poll(msgspec.Struct, frozen=True, gc=False):
    method: str
    query: bytes
    headers: Headers
    body: bytes


_encode = msgspec.msgpack.encode
_decode_poll = msgspec.msgpack.Decoder(tuple[str, int, Poll]).decode
_decode_answer = msgspec.msgpack.Decoder(tuple[int, Answer | None]).decode
_RELAYED, _FAILED = metrics.RELAYED.labels("ok"), metrics.RELAYED.labels("failed")


class PollRelay:
    def __init__(
        self,
        channel: GatewayChannel,
        serve: Callable[[Poll, Respond], None],
        abandoned: Callable[[str], None],
    ) -> None:
        self._channel = channel
        self._serve = serve
        self._numbers = itertools.count()
        self._checks = 0
        self._checking = False
        # Each with the check after which it was last spoken of.
        self._asked: dict[int, tuple[Respond, int]] = {}
        self._held: dict[tuple[str, int], int] = {}
        channel.handle(b"poll", lambda message: self._hold(*_decode_poll(message)))
        channel.handle(b"answer", lambda message: self._hear(*_decode_answer(message)))
        channel.handle(b"abandoned", lambda sid: abandoned(sid.decode()))

    # The gateway that has the request

    def ask(self, owner: str, poll: Poll, respond: Respond) -> None:
        number = next(self._numbers)
        self._asked[number] = respond, self._checks
        message = _encode((self._channel.gateway_id, number, poll))
        self._channel.send(owner, b"poll", message, partial(self._sent, number))
        self._check_later()

    def abandon(self, owner: str, sid: str) -> None:
        self._channel.send(owner, b"abandoned", sid.encode())

    def _sent(self, number: int, listeners: object) -> None:
        if not listeners or isinstance(listeners, Exception):
            self._give_up(number)

    def _hear(self, number: int, answer: Answer | None) -> None:
        if asked := self._asked.pop(number, None):
            if answer is None:
                self._asked[number] = asked[0], self._checks
            else:
                _RELAYED.inc()
                asked[0](answer)

    def _give_up(self, number: int) -> None:
        if asked := self._asked.pop(number, None):
            _FAILED.inc()
            asked[0](answers.GONE)

    # The gateway that has the connection

    def _hold(self, asker: str, number: int, poll: Poll) -> None:
        self._held[asker, number] = self._checks
        self._serve(poll, partial(self._answer, asker, number))
        self._check_later()

    def _answer(self, asker: str, number: int, answer: Answer | None) -> None:
        if answer is not None:
            del self._held[asker, number]
        self._channel.send(asker, b"answer", _encode((number, answer)))

    # Both

    def _check_later(self) -> None:
        if not self._checking and (self._asked or self._held):
            self._checking = True
            asyncio.get_running_loop().call_later(_CHECK_SECONDS, self._check)

    def _check(self) -> None:
        self._checks, self._checking = self._checks + 1, False
        for (asker, number), since in self._held.items():
            if self._checks - since > 1:
                self._answer(asker, number, None)
        for number in [n for n, (_, heard) in self._asked.items() if self._checks - heard >= _SILENT_CHECKS]:
            self._give_up(number)
        self._check_later()
