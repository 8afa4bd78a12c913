"""Writes to WebSockets at the end of a turn of the event loop.

All that one socket is sent in a turn shares a system call, and the kernel's work does not keep pushing
Python's out of the processor's caches.
"""

import asyncio
from typing import Protocol


class Sender(Protocol):
    def flush(self) -> None: ...


class Outbox:
    def __init__(self) -> None:
        self._waiting: list[Sender] = []

    def add(self, sender: Sender) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(sender)

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for sender in waiting:
            try:
                sender.flush()
            except Exception as error:
                asyncio.get_running_loop().call_exception_handler({"message": "output", "exception": error})
