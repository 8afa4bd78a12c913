"""A room's channel loses, repeats and delays messages. The guest's gateway must still tell the truth."""

import pytest

from tests.support.waiting import until


@pytest.fixture
async def game(rigs):
    """The host on one gateway, and a guest on another whose messages are held back."""
    there, here = rigs
    host = await there.host()
    guest = await here.guest(host)
    await host.ask("startGame", force=True)
    await until("the start", lambda: guest.seen("gameStarted"))
    guest.events.clear()
    here.held = []

    async def call(times):
        for _ in range(times):
            await host.ask("callNext")
        await until("the messages", lambda: len(here.held) == times)

    return here, host, guest, call


def calls(socket):
    return [call["number"] for call in socket.seen("newIcon")]


async def test_updates_in_an_unbroken_chain_are_passed_on_and_a_repeat_is_not(game):
    here, _, guest, call = game
    await call(3)

    here.release(0, 1, 1, 0, 2)
    await here.settle()

    assert (calls(guest), guest.seen("roomState")) == ([1, 2, 3], [])


async def test_a_gap_brings_a_snapshot_and_nothing_that_the_snapshot_holds(game):
    here, _, guest, call = game
    await call(4)

    # The fourth arrives while the room is being read.
    here.release(0, 2, 3)
    await here.settle()

    assert calls(guest) == [1]
    assert [len(state["calledIcons"]) for state in guest.seen("roomState")] == [4]


async def test_an_update_that_overtakes_the_reading_of_the_room_follows_the_snapshot(game):
    here, host, guest, call = game
    older = await here.rooms.load(host.code)
    await call(1)
    reading = []
    here.rooms.fetch = lambda _, done: reading.append(done)
    here.replica(host.code).reload("gap")

    here.release()
    reading.pop()(older)

    told = [name for name, _ in guest.events if name in ("roomState", "newIcon")]
    assert (told, calls(guest)) == (["roomState", "newIcon"], [1])


async def test_a_lost_last_update_is_made_good_once_its_position_is_known(game):
    here, host, guest, call = game
    await call(1)
    replica = here.replica(host.code)

    await replica.reach((await here.rooms.load(host.code)).position, replica.room.position)

    assert (calls(guest), len(guest.seen("roomState")[0]["calledIcons"])) == ([], 1)


async def test_a_lost_ending_is_told_as_a_lost_room(game):
    here, host, guest, _ = game
    await host.ask("leaveGame")

    here.replica(host.code).reload("position")
    await here.settle()

    assert [ending["reason"] for ending in guest.seen("gameEnded")] == ["room_lost"]


async def test_whoever_left_with_no_answer_from_redis_is_not_told_that_the_room_was_lost(game):
    here, host, guest, _ = game
    here.lost_replies = 1
    assert (await guest.ask("leaveGame"))["code"] == "unavailable"

    here.replica(host.code).reload("recovery")
    await here.settle()

    assert guest.seen("gameEnded") == []
    assert (await guest.ask("leaveGame"))["code"] == "not_in_room"

    await guest.ask("joinGame", lobbyCode=host.code)
    await host.ask("leaveGame")
    here.replica(host.code).reload("position")
    await here.settle()
    assert [ending["reason"] for ending in guest.seen("gameEnded")] == ["room_lost"]


async def test_the_managers_emit_reaches_its_room_on_every_gateway_once_and_no_other_room(rigs):
    host, stranger = await rigs[0].host(), await rigs[1].host()
    guest = await rigs[1].guest(host)
    position = rigs[1].replica(host.code).room.position

    await rigs[0].gateway.server.emit("wave", {"hand": "🖐"}, to=host.code)
    await until("the wave", lambda: host.seen("wave") and guest.seen("wave"))
    await rigs[1].settle()

    assert [each.seen("wave") for each in (host, guest, stranger)] == [[{"hand": "🖐"}]] * 2 + [[]]
    assert rigs[1].replica(host.code).room.position == position
    with pytest.raises(ValueError, match="one whole room"):
        await rigs[0].gateway.server.emit("wave", {})
