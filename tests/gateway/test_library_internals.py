"""The libraries' undocumented names that we override or call. A lost one could fail silently."""

import asyncio
import inspect
import tomllib

import engineio
import pytest
import socketio
import uvicorn
from arq import Worker, func
from redis.asyncio import Connection
from uvicorn.protocols.http import httptools_impl
from uvicorn.server import ServerState
from websockets import frames

from iconix import web
from iconix_caller import worker
from iconix_gateway.transport import manager, server
from iconix_gateway.transport.bounded_socket import BoundedSocket
from iconix_gateway.transport.file_socket import FileSocket
from iconix_gateway.transport.http_socket import HttpSocket
from tests.support.process import ROOT

HTTP = httptools_impl.HttpToolsProtocol
PARSER_CALLBACKS = "on_message_begin on_headers_complete on_body on_message_complete"

# Our classes, the library's that they extend, and the methods that they override.
OVERRIDDEN = [
    (BoundedSocket, HTTP, "on_message_begin on_headers_complete on_response_complete"),
    (FileSocket, HTTP, "on_message_begin on_headers_complete on_message_complete"),
    (HttpSocket, HTTP, f"handle_websocket_upgrade {PARSER_CALLBACKS}"),
    (server.Server, socketio.AsyncServer, "_engineio_server_class"),
    (server._Engine, engineio.AsyncServer, "send"),
    (manager.RoomManager, socketio.AsyncRedisManager, "basic_enter_room _publish"),
    (web._Server, uvicorn.Server, "capture_signals main_loop"),
    (worker._Worker, Worker, "finish_job"),
]


def http_protocol():
    protocol = HTTP(uvicorn.Config(lambda: None, log_config=None, ws="none"), ServerState(), {})
    protocol.on_message_begin()
    return protocol


USED = {
    "arq": (
        lambda: Worker([func(asyncio.sleep)], handle_signals=False),
        "_poll_iteration start_jobs heart_beat tasks",
    ),
    "redis": (Connection, "_writer _parser _parser.parse_error"),
    "python-socketio": (socketio.AsyncServer, "_handle_eio_message _handle_eio_disconnect environ eio"),
    "python-engineio": (engineio.AsyncServer, "sockets"),
    "uvicorn": (
        http_protocol,
        "client connections cycle expect_100_continue headers parser scope send_400_response transport url",
    ),
    "websockets": (lambda: frames, "apply_mask"),
}


@pytest.mark.parametrize(
    ("ours", "theirs", "names"), OVERRIDDEN, ids=lambda value: getattr(value, "__name__", "")
)
def test_each_method_that_we_override_is_still_there_and_still_called(ours, theirs, names):
    source = "".join(inspect.getsource(inspect.getmodule(base)) for base in theirs.__mro__[:-1])
    if theirs is engineio.AsyncServer:
        source = inspect.getsource(socketio.AsyncServer)
    for name in names.split():
        assert name in vars(ours)
        assert inspect.iscoroutinefunction(getattr(theirs, name)) == inspect.iscoroutinefunction(
            vars(ours)[name]
        )
        assert f".{name}" in source or name in PARSER_CALLBACKS.split(), name


@pytest.mark.parametrize("library", USED)
async def test_each_name_that_we_use_is_still_there(library):
    make, names = USED[library]
    for name in names.split():
        found = make()
        for step in name.split("."):
            assert hasattr(found, step), name
            found = getattr(found, step)


@pytest.mark.parametrize("library", USED)
def test_each_such_library_has_an_upper_bound(library):
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]

    (requirement,) = [each for each in dependencies if each.startswith((f"{library}>", f"{library}["))]
    assert "<" in requirement
