"""A bot that writes everything down, and sometimes cheats so that the server has claims to refuse."""

import dataclasses
import time
from typing import Any

from iconix_cli.bots.bot import Bot
from iconix_cli.bots.connection import Json, OnReply
from tools.chaos.history import Entry

_BLUFFERS = 0.2
_BLUFFS_A_CALL = 0.2


class Witness(Bot):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.entries: list[Entry] = []
        self.habits = dataclasses.replace(self.habits, acknowledged=self.dice.random() < 0.5)
        self._bluffer = self.dice.random() < _BLUFFERS

    def receive(self, event: str, data: Json) -> None:
        self.entries.append(Entry(time.time(), "event", event, data))
        super().receive(event, data)
        if self._bluffer and self.habits.marks:
            if event == "gameStarted":
                for cell, card in enumerate(self.board.cards[: self.board.side]):
                    if card >= 0:
                        self.mark(cell)
            elif event == "newIcon" and self.dice.random() < _BLUFFS_A_CALL:
                self.send("callBingo", {"round": self.board.round}, lambda _: None)

    def send(self, event: str, data: Json, on_reply: OnReply | None = None) -> None:
        def noted(reply: Json | None) -> None:
            if reply and reply["ok"]:
                self.entries.append(Entry(time.time(), "accepted", event, data | reply))
            if on_reply:
                on_reply(reply)

        if self.online.is_set():
            self.entries.append(Entry(time.time(), "sent", event, data))
        super().send(event, data, noted if on_reply else None)
