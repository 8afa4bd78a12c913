"""What a peer is told when its room changes under it."""

from tests.gateway.rig import Rig
from tests.support.waiting import until


async def test_an_undone_kick_brings_a_page_back_by_itself_even_after_a_reload(rigs):
    host = await rigs[0].host()
    stayed, reloaded = [await rigs[1].guest(host) for _ in range(2)]
    await host.ask("configureRoom", locked=True)
    for guest in (stayed, reloaded):
        await host.ask("kickPlayer", playerId=guest.peer.id)
    reloaded = await rigs[1].connect(token=reloaded.token)
    await stayed.ask("enterMenu")
    await host.ask("startGame", force=True)
    for guest in (stayed, reloaded):
        guest.events.clear()
        await host.ask("unbanPlayer", playerId=guest.peer.id)

    await until("the room", lambda: stayed.seen("roomState") and reloaded.seen("roomState"))

    assert all(guest.seen("roomState")[0]["card"] for guest in (stayed, reloaded))


async def test_a_cheer_reaches_every_gateway_with_no_commit_and_a_flood_of_them_does_not(rigs):
    host = await rigs[0].host()
    guest, before = await rigs[1].guest(host), rigs[1].commits

    replies = [await guest.ask("cheer", cheer="clap") for _ in range(20)]

    sent = sum(reply["ok"] for reply in replies)
    await until("the cheers", lambda: len(host.seen("cheered")) == len(guest.seen("cheered")) == sent)
    assert (4 <= sent < 20, rigs[1].commits) == (True, before)


async def test_a_large_room_hears_a_sample_of_its_cheers_and_each_sender_their_own(rig):
    host = await rig.host()
    guests = [await rig.guest(host) for _ in range(20)]

    for reply in [guest.ask("cheer", cheer="wow") for guest in guests]:
        assert (await reply)["ok"]
    await until("a cheer", lambda: host.seen("cheered"))
    await rig.settle()

    assert len(host.seen("cheered")) < 5
    assert all(guest.peer.id in [cheer["id"] for cheer in guest.seen("cheered")] for guest in guests)


async def test_the_welcome_says_when_public_tables_are_off(redis_server):
    async with Rig.running(redis_server.url, public_tables=False) as rig:
        assert (await rig.connect()).seen("welcome")[0]["publicTables"] is False
