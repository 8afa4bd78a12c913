"""What a WebSocket writes, and when."""

import asyncio
from unittest.mock import Mock

from iconix.settings import Settings
from iconix_gateway.transport import packets
from iconix_gateway.transport.outbox import Outbox
from iconix_gateway.transport.websocket import WebSocket

CALL, REPLY = packets.frame(b"call"), packets.frame(b"reply")


def websocket(outbox):
    return WebSocket(Mock(is_closing=lambda: False), Mock(), Settings(), Mock(), outbox)


def written(socket):
    return [call.args[0] for call in socket.transport.write.call_args_list]


async def test_what_a_socket_is_sent_in_one_turn_shares_a_write_and_the_next_turn_has_its_own():
    socket = websocket(Outbox())

    for frames in ([CALL, REPLY], [CALL]):
        for frame in frames:
            socket.write(frame)
        await asyncio.sleep(0)

    assert written(socket) == [CALL + REPLY, CALL]


async def test_what_is_unsent_goes_ahead_of_the_closing_frame():
    socket = websocket(Outbox())

    socket.write(CALL)
    socket.finish()
    await asyncio.sleep(0)

    assert written(socket) == [CALL, b"\x88\x02\x03\xe8"]


async def test_one_sockets_fault_is_reported_and_costs_the_others_nothing():
    outbox, reported = Outbox(), []
    broken, sound = websocket(outbox), websocket(outbox)
    broken.transport.write.side_effect = RuntimeError
    asyncio.get_running_loop().set_exception_handler(lambda _, context: reported.append(context["message"]))

    broken.write(CALL)
    sound.write(CALL)
    await asyncio.sleep(0)

    assert (written(sound), reported) == ([CALL], ["output"])


async def test_a_backlog_of_many_frames_is_joined_once():
    class Counted(bytes):
        def __radd__(self, _):
            raise AssertionError("Adding each frame to the rest takes quadratic time.")

    socket = websocket(Outbox())

    for _ in range(3):
        socket.write(Counted(CALL))
    await asyncio.sleep(0)

    assert written(socket) == [3 * CALL]


async def test_in_a_long_turn_the_first_sockets_do_not_wait_for_the_last():
    outbox = Outbox()
    sockets = [websocket(outbox) for _ in range(100)]

    for socket in sockets:
        socket.write(CALL)
        socket.write(REPLY)

    assert (written(sockets[0]), written(sockets[-1])) == ([CALL + REPLY], [])
    await asyncio.sleep(0)
    assert [written(socket) for socket in sockets] == [[CALL + REPLY]] * 100
