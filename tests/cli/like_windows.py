"""Runs `iconix` without what Windows lacks, to show that nothing asks for it."""

import asyncio
import os
import signal
import socket
import sys

# Libraries choose their code as they are imported, and must choose this machine's.
import arq.worker  # noqa: F401
import fastapi  # noqa: F401
import httptools  # noqa: F401
import psutil  # noqa: F401
import socketio  # noqa: F401
import uvicorn  # noqa: F401

from iconix_cli.main import main

# A job that a shell starts in the background is deaf to Ctrl-C, and on Windows it is not.
signal.signal(signal.SIGINT, signal.default_int_handler)
# From Python 3.14, asyncio chooses its kind of loop when it first makes one.
asyncio.new_event_loop().close()
sys.platform = "win32"
for module in ("fcntl", "resource", "uvloop", "pwd", "termios"):
    sys.modules[module] = None
for module, names in (
    (signal, ("SIGHUP", "SIGKILL", "SIGUSR1")),
    (os, ("fork", "nice", "sched_getaffinity")),
):
    for name in names:
        if hasattr(module, name):
            delattr(module, name)


def unsupported(*_):
    raise NotImplementedError


asyncio.SelectorEventLoop.add_signal_handler = unsupported
# Windows' event loop cannot accept on two copies of one socket.
socket.socket.dup = unsupported
sys.exit(main())
