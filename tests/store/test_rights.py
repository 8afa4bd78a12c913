"""Redis users with few rights, and other set-ups that cannot work."""

import pytest

from iconix.errors import StartupError, Unavailable
from iconix.game.state.room import Room
from iconix.store import keys
from iconix.store.redis import connect, rights
from tests.rules.table import CODE, HOST
from tests.store.driver import everything
from tests.store.test_backup import add_deck, make_deck
from tests.store.test_saved_games import play_a_session, saved_game, upload_logo
from tests.support.redis_cluster import RedisCluster
from tests.support.redis_server import RedisServer
from tests.support.waiting import until


def as_user(rules, *servers):
    for server in servers:
        server.client.execute_command("ACL SETUSER", "game", "reset", "on", ">secret", *rules.split())
    return servers[0].url.replace("//", "//game:secret@")


@pytest.mark.parametrize("clustered", [False, True], ids=["one Redis", "cluster"])
async def test_everything_works_with_the_least_rights(start_cluster, party, tmp_path, clustered):
    with RedisCluster(2) if clustered else RedisServer().start() as redis:
        servers = redis.nodes if clustered else [redis]
        url = as_user(rights.least(clustered=clustered), *servers)
        services = start_cluster(gateways=1, env={"REDIS_URL": url})
        [gateway] = services.gateways
        services.gateways = [gateway, gateway]
        add_deck(url, tmp_path / "things")
        host, code, host_key = await saved_game(
            party, services, callSpeed=1000, deck=await make_deck(gateway)
        )
        pupil = await play_a_session(party, services, host, code, "Ana")
        await pupil.has_heard(1)
        await host.ok("newSession")
        assert gateway.status(f"/logos/{(await upload_logo(gateway, host_key))[1]['logo']}") == 200
        await host.ok("deleteRoom")
        await pupil.ok("quickPlay")
        await party.close()
        services.close()

        denied = {entry["object"] for server in servers for entry in server.client.acl_log(100)}
        # Each of these is only tried.
        assert denied <= {"info", "config|get", "cluster|slots", "client|setinfo"}


async def test_a_user_with_all_but_the_dangerous_commands_hears_calls(start_cluster, party, redis_server):
    env = {"REDIS_URL": as_user("~* &* +@all -@dangerous", redis_server)}
    services = start_cluster(gateways=1, env=env)
    await (await party.playing(services, 1, callSpeed=1000)).host.has_heard(1)
    assert not any(service.logged(level="warning") for service in services.services)


@pytest.mark.parametrize(
    ("rules", "advice"),
    [
        ("~* resetchannels +@all", "&iconix:*"),
        ("~other:* &* +@all", "~iconix:*"),
        ("~* &* +@all -sadd -script", "+sadd +script|load"),
        ("~* &* +@all -@scripting", "+eval"),
        ("~* &* +@all -time", "+time"),
    ],
)
async def test_a_missing_right_is_named_at_the_start(redis_server, rules, advice):
    with pytest.raises(StartupError) as caught:
        await connect.check(as_user(rules, redis_server))
    assert advice in str(caught.value)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(("taken", "advice"), [("resetchannels", "&iconix:*"), ("-sadd", "+sadd")])
async def test_a_right_that_is_taken_away_is_named_in_the_log_and_leaves_no_half_room(
    driver, redis_server, caplog, taken, advice
):
    redis_server.client.execute_command("ACL SETUSER", "default", taken)
    with pytest.raises(Unavailable):
        await driver.rooms.commit(driver.draft(Room(CODE), HOST, "createGame"))
    assert everything(redis_server.client) == {}
    await until("the advice", lambda: any(advice in getattr(line, "advice", "") for line in caplog.records))
    assert CODE not in str([vars(line) for line in caplog.records])


async def test_a_cluster_that_cannot_work_as_it_is_named_says_why():
    with RedisCluster(1) as redis:
        # A cluster of Valkey 9 can have more databases, so it only says that this one is not there.
        with pytest.raises(StartupError, match=r"only database 0|has no database 3"):
            await connect.check(redis.url.removesuffix("0") + "3")
        with pytest.raises(StartupError, match=r"needs \+cluster\|slots"):
            await connect.check(as_user("~* &* +@all -cluster", *redis.nodes))
        with pytest.raises(StartupError, match=r"~\*iconix:\*"):
            await connect.check(as_user("~iconix:* &* +@all", *redis.nodes))
        assert await connect.check(redis.url)
        assert not redis.nodes[0].keys(f"*{keys.PROBE}")
