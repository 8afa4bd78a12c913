"""Real servers, set up or watched to stand in for what managed services are documented to do."""

import asyncio
import contextlib
import re
from urllib.parse import quote

import pytest

from iconix import serving
from iconix.errors import StartupError
from iconix.settings import Settings
from iconix.store import backup, keys, scripts
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from iconix.store.redis import connect
from iconix.store.redis.primaries import Primaries
from tests.conftest import UNHURRIED
from tests.decks.folders import write_deck
from tests.failures.test_redis_tls import certified
from tests.rules.table import CODE
from tests.store.driver import Driver
from tests.store.test_saved_games import saved_game
from tests.store.watching import Watch
from tests.support import story
from tests.support.process import free_port, iconix
from tests.support.redis_cluster import SLOTS, RedisCluster, room_slot
from tests.support.redis_server import RedisServer
from tests.support.waiting import until


def run_deck_commands(url, folder):
    for shade in (0, 1):
        done = iconix("deck", "add", write_deck(folder / "club", shade=shade), env={"REDIS_URL": url})
        assert done.returncode == 0, done.stderr


async def test_every_script_is_given_a_key_and_uses_no_other(redis_server, start_cluster, party, tmp_path):
    """ElastiCache Serverless refuses both."""
    with Watch(redis_server) as watch:
        services = start_cluster(gateways=1, env=UNHURRIED | {"REDIS_URL": redis_server.url})
        [gateway] = services.gateways
        run_deck_commands(redis_server.url, tmp_path)
        await story.play(party, services)
        await party.lobby(services, 1, deck="club")
        picture = gateway.get("/decks/club/deck.json").json()["cards"][0]["picture"]
        assert gateway.status("/" + picture.lstrip("/")) == 200
        async with connect.client(redis_server.url) as redis:
            decks = DeckStorage(redis, PictureStore(redis, None))
            await decks.rewrite((await decks.manifests())[0])
        host, *_ = await saved_game(party, services)
        await host.ok("startGame")
        await host.ok("newSession")
        await host.ok("erasePlayer", session=1, playerId=host.id)
        await backup.move(Settings(redis_url=redis_server.url, picture_store=tmp_path.as_uri()))
        await (await party.connect(gateway)).ok("quickPlay")
        await (visitor := await party.connect(gateway)).close()
        await party.connect(gateway, token=visitor.token)
        with contextlib.suppress(AssertionError):
            await until("the scripts that run by the clock", lambda: not watch.scripts_not_run(), timeout=15)
    assert watch.scripts_not_run() == set(), "Add a step above that runs each of these."
    assert watch.script_faults() == set()


def test_the_watch_sees_both_faults(redis_server):
    with Watch(redis_server) as watch:
        redis_server.client.eval("return 1", 0)
        redis_server.client.eval("redis.call('GET', KEYS[1]); redis.call('GET', 'b')", 1, "a")
    assert watch.script_faults() == {"no key for b'return 1'", "b'GET' b'b'"}
    assert "commit.lua" in watch.scripts_not_run()


async def test_a_cluster_that_looks_like_one_redis_plays_and_is_backed_up(
    start_cluster, party, redis_server, tmp_path
):
    """Azure's Enterprise policy: no CLUSTER command, but CROSSSLOT. Its tag may run to a key's last brace."""
    options = (
        "--cluster-enabled",
        "yes",
        "--cluster-port",
        free_port(),
        "--rename-command",
        "cluster",
        "hidden",
    )
    with RedisServer(*options).start() as proxy:
        proxy.client.execute_command("HIDDEN", "ADDSLOTSRANGE", 0, SLOTS - 1)
        await until("the slots", lambda: b"state:ok" in proxy.client.execute_command("HIDDEN", "INFO"))
        with Watch(proxy) as watch:
            services = start_cluster(gateways=1, env=UNHURRIED | {"REDIS_URL": proxy.url})
            host_key = await story.play(party, services)
            saved, _ = await backup.save(Settings(redis_url=proxy.url), file := tmp_path / "backup.gz")
            await party.close()
            assert not any(service.logged(level="warning") for service in services.services)
            services.close()
            proxy.client.flushall()
            restored = await backup.restore(Settings(redis_url=proxy.url), file)
        assert (
            [restored.added[role] for role in ("game", "reports", "deck")] == [saved["game"]] * 3 == [1] * 3
        )
        tagged = {word for _, words in watch.commands for word in words if re.match(rb"\{\w+\}iconix:", word)}
        assert {key.count(b"}") for key in tagged} == {1}
        # Callers would hear of a new timer only by looking, up to a minute late.
        assert {words[0].upper() for _, words in watch.commands} & {b"PUBLISH", b"SPUBLISH"} == {b"PUBLISH"}

    await backup.restore(Settings(redis_url=redis_server.url), file)
    assert redis_server.client.exists(keys.room(host_key[:6]), keys.reports(host_key[:6])) == 2


async def test_nodes_announced_by_address_may_have_a_certificate_for_the_urls_name(
    start_cluster, party, tmp_path
):
    """Azure's OSS policy."""
    tls, certificate = certified(tmp_path, "DNS:localhost")
    tls += ["--tls-cluster", "yes", "--tls-ca-cert-file", certificate, "--tls-port", port := free_port()]
    with RedisCluster(1, 0, *tls, "--cluster-announce-ip", "127.0.0.1"):
        url = f"rediss://localhost:{port}/0?ssl_ca_certs={quote(str(certificate))}"
        services = start_cluster(gateways=1, env=UNHURRIED | {"REDIS_URL": url})
        await story.play(party, services)
        assert services.gateways[0].logged(event="redis_available", primary=f"127.0.0.1:{port}")
        assert (await backup.save(Settings(redis_url=url), tmp_path / "backup.gz")).keys["game"] == 1
        with pytest.raises(StartupError, match="not trusted for that name"):
            await connect.check(url.replace("localhost", "127.0.0.1"))


async def test_a_node_that_is_named_with_no_host_is_on_the_host_that_was_asked(tmp_path):
    """As behind a balancer: CLUSTER SLOTS gives null, and a redirection reads `MOVED 1 :6379`."""
    with RedisCluster(2, 0, "--cluster-preferred-endpoint-type", "unknown-endpoint") as redis:
        assert await connect.check(redis.url)
        primaries = Primaries(redis.url)
        async with serving.background(primaries.maintain()):
            await until("the cluster", lambda: primaries.redis.clustered and primaries.of(CODE).up)
            driver, source = Driver(primaries, Settings()), redis.holder(CODE)
            room = await driver.lobby()
            [target] = [node for node in redis.nodes if node is not source]
            await asyncio.to_thread(redis.move_slots, [room_slot(CODE)], target)

            assert (await driver.load()).position == room.position
            assert set(primaries.redis.primaries) == {("127.0.0.1", node.port) for node in redis.nodes}
        assert (await backup.save(Settings(redis_url=redis.url), tmp_path / "backup.gz")).keys.total() == 0


@pytest.mark.parametrize(
    "stand_in", ["nil", "function() error('ERR not here') end"], ids=["absent", "raises"]
)
async def test_a_server_that_cannot_say_what_is_allowed_is_not_refused(redis_server, monkeypatch, stand_in):
    wrapper = f"local redis = setmetatable({{acl_check_cmd = {stand_in} or false}}, {{__index = redis}})\n"
    monkeypatch.setattr(scripts.RIGHTS, "source", wrapper.encode() + scripts.RIGHTS.source)
    assert await connect.check(redis_server.url)


async def test_nor_is_one_on_which_the_check_itself_fails(redis_server, monkeypatch):
    monkeypatch.setattr(scripts.RIGHTS, "source", b"return redis.error_reply('ERR something new')")
    assert await connect.check(redis_server.url)
