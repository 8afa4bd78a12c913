"""Redis dies with input unread, so its sockets are reset and not closed."""

import asyncio
import socket
import struct

import pytest

from iconix.store.redis import servers

uvloop = pytest.importorskip("uvloop")


@pytest.mark.parametrize("read_timeout", [None, 2])
def test_a_write_to_a_reset_socket_is_an_outage_like_any_other(read_timeout):
    async def write_after_a_reset(listening):
        url = f"redis://127.0.0.1:{listening.getsockname()[1]}"
        connection = servers.pool(url, read_timeout=read_timeout).make_connection()
        await connection._connect()
        with listening.accept()[0] as theirs:
            theirs.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        with pytest.raises(ConnectionResetError):
            await connection._reader.read()
        await asyncio.sleep(0.01)

        with pytest.raises(servers.FAILURES):
            await connection.send_command("PING")

    with socket.create_server(("127.0.0.1", 0)) as listening:
        uvloop.run(write_after_a_reset(listening))
