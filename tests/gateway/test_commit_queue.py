import asyncio

from iconix.errors import Unavailable
from iconix.protocol.refusals import Refusal
from tests.rules.table import action
from tests.support.waiting import until


def submit(rig, code, socket, event, **fields):
    room = rig.gateway._local_rooms.get(code)
    return room.commits.submit(room.actor(socket.peer), action(event, **fields))


async def test_all_that_wait_share_one_commit_in_their_order_and_a_refusal_spoils_none(rig):
    host = await rig.host()
    guest, before = await rig.guest(host), rig.commits

    first, refused, last = await asyncio.gather(
        submit(rig, host.code, guest, "setName", name="Ana"),
        submit(rig, host.code, guest, "startGame"),
        submit(rig, host.code, host, "setName", name="Ana"),
        return_exceptions=True,
    )

    assert (first.name, last.name, rig.commits - before) == ("Ana", "Ana (2)", 1)
    assert isinstance(refused, Refusal)


async def test_an_action_that_loses_its_race_is_decided_again_on_the_newer_room(rigs):
    there, here = rigs
    host = await there.host()
    guest = await here.guest(host)
    here.held, before = [], here.commits
    await host.ask("setName", name="Ana")

    naming = guest.ask("setName", name="Ana")
    await until("the first attempt", lambda: here.commits > before and here.held)
    here.release()

    assert ((await naming)["name"], here.commits - before) == ("Ana (2)", 2)


async def test_a_refusal_from_a_stale_copy_is_never_given(rigs):
    there, here = rigs
    host = await there.host()
    guest = await here.guest(host)
    here.held = []
    await host.ask("startGame", force=True)

    assert (await guest.ask("markNumber", row=0, col=0))["ok"]


async def test_a_batch_with_no_answer_is_not_repeated_and_the_queue_goes_on(rig):
    host = await rig.host()
    guest = await rig.guest(host)
    rig.lost_replies = 1

    toggles = [submit(rig, host.code, each, "ready") for each in (host, guest)]

    assert [type(outcome) for outcome in await asyncio.gather(*toggles, return_exceptions=True)] == [
        Unavailable
    ] * 2
    assert (await guest.ask("ready"))["ready"] is False
