"""A player's connection, kept as the page keeps it.

It comes back with its token after any drop, repeats what got no answer, and waits as long as a busy server
asks. A slow answer is waited for: connecting again would only add to the server's load.
"""

import asyncio
import random
import time

from iconix_cli.bots.connection import Connection, Json, OnReply, retry_after
from iconix_cli.bots.tally import Tally
from iconix_cli.bots.target import Target
from iconix_cli.bots.websocket import End

_PASSING = ("unavailable", "rate_limited")
# During a deploy, a gateway of 0.1.0 refuses most rooms to a client that does not say this.
_FOR_OLDER_GATEWAYS = {"version": 2}


class Client:
    connection_kind = Connection

    def __init__(self, target: Target, tally: Tally, dice: random.Random) -> None:
        self.target = target
        self.tally = tally
        self.dice = dice
        self.online = asyncio.Event()
        self.token: str | None = None
        self.seated = False
        self.told_to_wait = False
        self.connection: Connection | None = None

    async def stay_connected(self) -> None:
        """Runs until it is cancelled."""
        failures = 0
        while True:
            self.connection = self.new_connection()
            try:
                end = await self.connection.run()
            finally:
                failures = 0 if self.online.is_set() else failures + 1
                self.online.clear()
            if end.retry_after is not None:
                self.tally.turned_away += 1
                self.told_to_wait = True
            await self.back_off(end, failures)

    async def back_off(self, end: End, failures: int) -> None:
        await asyncio.sleep(self.reconnect_delay(end, failures))

    def new_connection(self) -> Connection:
        # A busy gateway lets those who hold a seat in first.
        target = self.target.with_query("seat=1") if self.seated else self.target
        return self.connection_kind(target, self.auth() | _FOR_OLDER_GATEWAYS, self.receive)

    def auth(self) -> Json:
        return {"menu": False, "token": self.token} if self.token else {"menu": False}

    def reconnect_delay(self, end: End, failures: int) -> float:
        """With jitter, so that a crowd does not return as one."""
        if end.retry_after is not None:
            return end.retry_after * self.dice.uniform(1, 1.5)
        return (1 << min(failures, 3)) / 2 * self.dice.uniform(0.5, 1.5)

    def resend_delay(self, refusal: Json) -> float:
        return (retry_after(refusal) or 1) * self.dice.uniform(1, 1.5)

    def received_at(self) -> float:
        """When the event that is being handled arrived."""
        return time.monotonic()

    def drop(self) -> None:
        """Lose the connection, as a phone does."""
        if self.connection:
            self.connection.close(End("dropped on purpose"))

    def receive(self, event: str, data: Json) -> None:
        if event == "welcome":
            self.tally.reconnects += self.token is not None
            self.token = data["token"]
            self.online.set()

    def send(self, event: str, data: Json, on_reply: OnReply | None = None) -> None:
        if self.connection and self.online.is_set():
            self.connection.send(event, data, on_reply)
        elif on_reply:
            on_reply(None)

    async def ask(self, event: str, data: Json) -> Json | None:
        answer: asyncio.Future[Json | None] = asyncio.get_running_loop().create_future()
        self.send(event, data, lambda reply: None if answer.done() else answer.set_result(reply))
        reply = await answer
        if reply and not reply["ok"]:
            self.tally.refusals[reply["code"]] += 1
            self.told_to_wait |= reply.get("reason") == "busy"
        return reply

    async def insist(self, event: str, data: Json) -> Json:
        """Repeats a command until it is accepted or refused for good, so it must be safe to repeat."""
        while True:
            await self.online.wait()
            reply = await self.ask(event, data)
            if reply and reply.get("code") not in _PASSING:
                return reply
            await asyncio.sleep(self.resend_delay(reply or {}))
