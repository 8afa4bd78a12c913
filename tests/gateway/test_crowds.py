"""A large room on one gateway, with the sizes that count as a crowd made small."""

import asyncio

import pytest

from iconix.protocol import commands
from iconix_gateway.admission import queue
from iconix_gateway.rooms import broadcast, roster
from iconix_gateway.transport import fan_out, packets
from tests.support.waiting import until


@pytest.fixture
async def crowd(rig, monkeypatch):
    monkeypatch.setattr(fan_out, "SLICE", 3)
    monkeypatch.setattr(fan_out, "_AT_ONCE", 1)
    monkeypatch.setattr(broadcast, "_MADE_AT_ONCE", 3)
    monkeypatch.setattr(roster, "CROWD", 12)
    monkeypatch.setattr(roster, "_GAP_SECONDS", 0.01)
    host = await rig.host()
    guests = [await rig.guest(host) for _ in range(20)]
    await until("the roster", lambda: all(last_roster(each)["count"] == 21 for each in (host, *guests)))
    return host, guests


def last_roster(socket):
    return [data for name, data in socket.events if name in ("playerUpdate", "roomState")][-1]


def heard(sockets, event):
    return sum(bool(socket.seen(event)) for socket in sockets)


async def test_a_small_room_does_not_wait_for_a_crowds_fan_out(rig, crowd):
    host, guests = crowd
    small = await rig.host()

    for each in (host, small):
        rig.gateway.manager.send_to_room(each.code, packets.event("wave", b"{}"))

    assert (heard([small], "wave"), heard(guests, "wave")) == (1, 0)
    await asyncio.sleep(0)
    assert 0 < heard([host, *guests], "wave") <= 3
    await until("the rest", lambda: heard(guests, "wave") == 20)


async def test_in_a_crowd_the_players_hear_before_the_watchers(rig, crowd):
    host, guests = crowd
    watchers = [await rig.connect() for _ in range(20)]
    for watcher in watchers:
        await watcher.ask("watchGame", lobbyCode=host.code)
    await until("the roster", lambda: last_roster(host)["watcherCount"] == 20)
    await until("all to be sent", lambda: not any(each.connection.deferred for each in guests + watchers))

    # The second comes while most watchers are still owed the first.
    for event in ("cheer", "wave"):
        rig.gateway.manager.send_to_room(host.code, packets.event(event, b"{}"))
        while heard(watchers, event) == 0:
            await asyncio.sleep(0)
        assert heard([host, *guests], event) == 21

    await until("the watchers", lambda: heard(watchers, "wave") == 20)


async def test_one_rooms_watchers_do_not_wait_for_another_rooms_players(rig, crowd):
    host, guests = crowd
    other, watchers = await rig.host(), [await rig.connect() for _ in range(4)]
    for watcher in watchers:
        await watcher.ask("watchGame", lobbyCode=other.code)

    for each in (host, other):
        rig.gateway.manager.send_to_room(each.code, packets.event("wave", b"{}"))
    while heard(watchers, "wave") < 4:
        await asyncio.sleep(0)

    assert heard(guests, "wave") < 10


async def test_cards_and_snapshots_made_in_slices_keep_their_place_among_the_events(crowd):
    host, guests = crowd
    for guest in guests:
        guest.events.clear()

    sent = [("startGame", {"force": True}), ("callNext", {}), ("configureRoom", {"generatedNames": True})]
    await asyncio.gather(*(host.ask(event, **fields) for event, fields in [*sent, ("callNext", {})]))
    await until("the second call", lambda: all(len(guest.seen("newIcon")) == 2 for guest in guests))

    for guest in guests:
        order = [name for name, _ in guest.events if name != "playerUpdate"]
        assert order == ["init", "gameStarted", "newIcon", "roomConfigured", "roomState", "newIcon"]
        (state,) = guest.seen("roomState")
        assert (len(state["calledIcons"]), state["card"]) == (1, guest.seen("init")[0]["card"])


async def test_a_crowd_gets_a_short_roster_and_its_host_the_whole(crowd):
    host, guests = crowd

    assert len(last_roster(host)["players"]) == 21
    assert {len(last_roster(guest)["players"]) for guest in guests} == {roster.CROWD_LISTED}


async def test_who_is_connected_reaches_a_crowd_a_few_at_a_time_and_in_the_end_all_of_it(
    rig, crowd, monkeypatch
):
    host, (leaver, *guests) = crowd
    size = len(packets.event("playerUpdate", str(guests[0].seen("playerUpdate")[-1]).encode()))
    monkeypatch.setattr(roster, "_CROWD_BYTES_PER_SECOND", 4 * size)
    portions, send = [], rig.gateway.manager.fan_out.send
    rig.gateway.manager.fan_out.send = lambda *args: (portions.append(len(args[1])), send(*args))

    leaver.end()

    await until(
        "all", lambda: not any(last_roster(each)["players"][1]["connected"] for each in (host, *guests))
    )
    assert 0 < max(portions) <= 4


async def test_a_claim_is_decided_before_the_joins_that_were_waiting(rig):
    host = await rig.host()
    await host.ask("startGame")
    newcomers = [await rig.connect() for _ in range(5)]
    room, answered = rig.gateway._local_rooms.get(host.code), []
    join, claim = commands.Join(code=host.code), commands.Claim()

    waiting = [room.commits.submit(room.actor(each.peer), join) for each in newcomers]
    waiting.append(room.commits.submit(room.actor(host.peer), claim))
    for future in waiting:
        future.add_done_callback(answered.append)
    await asyncio.gather(*waiting, return_exceptions=True)

    assert answered == waiting[-1:] + waiting[:-1]


async def test_a_busy_gateway_refuses_a_way_in_and_serves_those_inside(rig, monkeypatch):
    monkeypatch.setitem(
        queue.TERMS, queue.Lane.ENTERING, queue.TERMS[queue.Lane.ENTERING]._replace(patience=0)
    )
    host, newcomer = await rig.host(), await rig.connect()
    rig.gateway._load.busy = 1

    for event in ("createGame", "joinGame", "watchGame"):
        reply = await newcomer.ask(event, lobbyCode=host.code)
        assert (reply["code"], reply["reason"], reply["retryAfterMs"]) == ("rate_limited", "busy", 5000)
    assert (await host.ask("startGame"))["ok"]
    back = await rig.connect(token=host.token)
    assert back.seen("welcome")[0]["lobbyCode"] == host.code
    assert len((await rig.rooms.load(host.code)).seats()) == 1
