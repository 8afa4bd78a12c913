"""The table of transitions, and the races that move a peer through it."""

import asyncio
import itertools

import pytest

from iconix.game.decide import decide
from iconix.game.state.actions import NOBODY, Sweep
from iconix.protocol import commands
from iconix_gateway.peers.standing import TRANSITIONS, UNWELCOMED, Change, Standing, after
from tests.support.waiting import until


def test_every_standing_has_a_row_and_can_be_reached():
    reached = {Standing.GREETING}
    for _ in Standing:
        reached |= {after(standing, change) for standing in reached for change in Change}

    assert reached == set(Standing) == TRANSITIONS.keys()


def test_only_a_welcome_ends_the_greeting_and_nothing_undoes_a_newer_connection():
    for changes in itertools.product(Change, repeat=4):
        standing = Standing.GREETING
        for change in changes:
            standing = after(standing, change)

        assert (standing in UNWELCOMED) == (Change.WELCOME not in changes)
        assert (standing is Standing.SUPERSEDED) == ({Change.WELCOME, Change.SUPERSEDE} <= set(changes))


async def test_a_peer_superseded_before_its_welcome_is_welcomed_and_then_told(rig):
    host = await rig.host()

    older, newer = rig.open(token=host.token), rig.open(token=host.token)
    await until("the seat", lambda: newer.seen("roomState"))
    await rig.settle()

    assert [name for name, _ in older.events] == ["welcome", "seatTaken"]
    assert (older.closing, newer.closing) == (True, False)
    assert (await newer.ask("startGame"))["ok"]
    assert newer.seen("gameStarted")


async def test_a_join_with_no_answer_gets_its_seat_when_redis_is_back(rig):
    host, guest = await rig.host(), await rig.connect()
    rig.lost_replies = 1

    assert (await guest.ask("joinGame", lobbyCode=host.code))["code"] == "unavailable"
    assert (guest.peer.standing, guest.seen("roomState")) == (Standing.UNSURE, [])

    rig.recover()
    await until("the room", lambda: guest.seen("roomState"))
    assert guest.peer.standing is Standing.SEATED


async def test_a_join_with_no_answer_that_took_no_seat_leaves_the_peer_outside(rig):
    host, guest = await rig.host(locked=True), await rig.connect()
    rig.lost_replies = 1
    await guest.ask("joinGame", lobbyCode=host.code)

    rig.recover()

    await until("the answer", lambda: guest.peer.standing is Standing.OUTSIDE)
    assert guest.seen("roomState") == []


async def test_a_connection_that_closed_while_unsure_is_not_seated_after_the_outage(rig):
    host, guest = await rig.host(), await rig.connect()
    rig.lost_replies = 1
    await guest.ask("joinGame", lobbyCode=host.code)
    lease = rig.partition.lease

    guest.peer.closed = True
    rig.recover()
    await rig.settle()

    # Under the old lease, which a caller sweeps, the seat will show as away.
    assert (await rig.rooms.load(host.code)).member(guest.peer.id).lease == lease != rig.partition.lease


async def test_a_seated_connection_that_is_closing_does_not_claim_its_seat_again(rig):
    host = await rig.host()
    guest, lease = await rig.guest(host), rig.partition.lease

    guest.peer.closed = True
    rig.recover()
    await rig.settle()

    room = await rig.rooms.load(host.code)
    assert [room.member(each.peer.id).lease for each in (host, guest)] == [rig.partition.lease, lease]


async def test_a_flip_whose_outcome_is_unknown_is_not_made_again(rig):
    host = await rig.host()
    await host.ask("startGame")
    rig.lost_replies = 1

    assert (await host.ask("markNumber", row=0, col=0))["code"] == "unavailable"
    await rig.settle()

    assert (await rig.rooms.load(host.code)).marked(host.peer.id) == 1


async def test_a_kick_counts_as_heard_once_the_client_sends_anything(rig):
    host = await rig.host()
    guest = await rig.guest(host)

    await host.ask("kickPlayer", playerId=guest.peer.id)
    assert guest.peer.standing is Standing.KICKED_UNHEARD
    await guest.ask("enterMenu")
    assert guest.peer.standing is Standing.KICKED


async def test_a_room_is_let_go_when_its_last_peer_goes_whatever_its_standing(rig):
    host = await rig.host()
    kicked, watcher = await rig.guest(host), await rig.connect()
    await watcher.ask("watchGame", lobbyCode=host.code)
    await host.ask("kickPlayer", playerId=kicked.peer.id)

    for socket in (host, watcher, kicked):
        assert rig.gateway._local_rooms.get(host.code)
        socket.end()
        await rig.settle()

    assert rig.gateway._local_rooms.get(host.code) is None


@pytest.mark.parametrize("heard", [True, False], ids=["by the channel", "on reading the room again"])
async def test_a_seat_that_was_freed_while_its_gateway_was_frozen_is_taken_again(rigs, heard):
    there, here = rigs
    host = await there.host()
    guest = await here.guest(host)
    await host.ask("startGame", force=True)
    await host.ask("saveRoom")
    await until("the card", lambda: guest.seen("init"))
    # A caller sweeps the frozen gateway's seats, and the game falls asleep, which frees the absent ones.
    draft = there.rooms.draft(await there.rooms.load(host.code))
    decide(draft, NOBODY, Sweep(draft.member(guest.peer.id).lease))
    decide(draft, there.gateway._local_rooms.get(host.code).actor(host.peer), commands.Leave())
    assert draft.seat(guest.peer.id) is None
    here.held = None if heard else []
    await there.rooms.commit(draft)

    if not heard:
        here.held = None
        here.replica(host.code).reload("recovery")

    await until("the room", lambda: any(state.get("asleep") for state in guest.seen("roomState")))
    assert all(state["seat"] for state in guest.seen("roomState"))
    assert (guest.seen("gameEnded"), guest.peer.standing) == ([], Standing.SEATED)


async def test_someone_whose_leave_shows_only_when_the_room_is_read_again_has_not_lost_it(rig):
    host = await rig.host()
    guest = await rig.guest(host)
    submit = rig.rooms.submit

    def submit_and_fall_behind(draft, done, **options):
        submit(draft, done, **options)
        rig.rooms.submit, rig.replica(host.code).current = submit, False

    rig.rooms.submit = submit_and_fall_behind

    assert (await guest.ask("leaveGame"))["ok"]
    assert (guest.seen("gameEnded"), guest.peer.standing) == ([], Standing.OUTSIDE)


@pytest.mark.parametrize("where", [0, 1], ids=["on the same gateway", "on another"])
@pytest.mark.parametrize("forgotten", [False, True], ids=["", "after a failover lost the token's record"])
async def test_a_connection_that_was_given_up_in_an_outage_cannot_take_the_seat_afterwards(
    rigs, _redis, where, forgotten
):
    host = await rigs[0].host()
    host.end()
    await rigs[0].settle()
    identities, outage = rigs[where].gateway._greeting._connected._identities, asyncio.Event()
    hello = identities.hello

    async def hello_after_the_outage(*args):
        identities.hello = hello
        await outage.wait()
        return await hello(*args)

    identities.hello = hello_after_the_outage
    # A poll that is lost on its way tells the connection's gateway nothing, so it looks open.
    abandoned = rigs[where].open(token=host.token)
    abandoned.connection.opened_at -= 1
    await until("its wait", lambda: identities.hello == hello)
    present = await rigs[0].connect(token=host.token)
    if forgotten:
        _redis.client.delete(f"iconix:player:{host.id}")

    outage.set()
    await until("its answer", lambda: abandoned.closing or abandoned.seen("welcome"))
    for rig in rigs:
        await rig.settle()

    assert (present.seen("seatTaken"), abandoned.seen("roomState")) == ([], [])
    assert (await present.ask("startGame"))["ok"]
