"""Messages from one gateway to another. Each is a verb, a space and a body, and may be lost."""

from iconix.store import keys
from iconix.store.redis.connection import Done, ignore
from iconix.store.redis.primaries import Primaries
from iconix.store.redis.subscriber import Receiver


class GatewayChannel:
    def __init__(self, primaries: Primaries) -> None:
        self.gateway_id = primaries.process_id
        self._redis = primaries.redis
        self._handlers: dict[bytes, Receiver] = {}
        primaries.channels.subscribe(keys.gateway(self.gateway_id), self._receive)

    def handle(self, verb: bytes, handler: Receiver) -> None:
        self._handlers[verb] = handler

    def send(self, gateway_id: str, verb: bytes, body: bytes, done: Done = ignore) -> None:
        """`done` gets 0 if no such gateway is listening."""
        self._redis.publish(keys.gateway(gateway_id), b"%b %b" % (verb, body), done)

    def _receive(self, message: bytes) -> None:
        verb, _, body = message.partition(b" ")
        if handler := self._handlers.get(verb):
            handler(body)
