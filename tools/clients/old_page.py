"""A bot that connects as the first release's page does, which is still on itch.io and in open tabs.

That page knows nothing of a busy server. It answers slowness by connecting again, and after one slow
handshake it starts every connection with long-polling.
"""

from iconix_cli.bots.bot import Bot
from iconix_cli.bots.connection import SILENT, Connection, Json, OnReply
from iconix_cli.bots.websocket import End
from tools.clients.lean_websocket import LeanConnection
from tools.clients.polling import UpgradingConnection

_HANDSHAKE_SECONDS, _ANSWER_SECONDS = 6, 12


class OldPage(Bot):
    fell_back_to_polling = False
    _on_other_transport = False
    _attempts = 0

    def new_connection(self) -> Connection:
        polls = self.fell_back_to_polling != self._on_other_transport
        connection = (UpgradingConnection if polls else LeanConnection)(
            self.target, self.auth(), self.receive
        )
        connection.patience = _HANDSHAKE_SECONDS
        return connection

    def reconnect_delay(self, end: End, failures: int) -> float:
        """socket.io-client's, with `tryAllTransports` and a back-off from 0.5 to 5 seconds."""
        opened = self.connection is not None and self.connection.opened
        self.fell_back_to_polling |= end is SILENT and not opened
        self._on_other_transport = not (opened or end is SILENT or self._on_other_transport)
        if self._on_other_transport:
            return 0
        self._attempts = 1 if opened else min(self._attempts + 1, 10)
        return min(5, (1 << self._attempts) / 4 * self.dice.uniform(0.5, 1.5))

    def resend_delay(self, refusal: Json) -> float:
        return 1

    def send(self, event: str, data: Json, on_reply: OnReply | None = None) -> None:
        if on_reply is None:
            super().send(event, data)
            return
        impatience = self._loop.call_later(_ANSWER_SECONDS, self.drop)

        def answered(reply: Json | None) -> None:
            impatience.cancel()
            on_reply(reply)

        super().send(event, data, answered)
