"""The console and the picture store with the least rights, on one Redis and on a cluster."""

import pytest

from iconix.store import keys
from iconix.store.redis import rights
from tests.console.operating import TOKEN, Console, run
from tests.console.test_erasure import win_a_round
from tests.console.test_takedowns import gone_everywhere
from tests.decks.studio.client import WORDS, Client, png, zipped
from tests.store.test_rights import as_user
from tests.store.test_saved_games import saved_game, upload_logo
from tests.support.redis_cluster import RedisCluster
from tests.support.redis_server import RedisServer
from tests.support.waiting import until


@pytest.mark.long
@pytest.mark.parametrize("clustered", [False, True], ids=["one Redis", "cluster"])
async def test_every_remedy_works_and_outlasts_a_restore(start_cluster, party, http, tmp_path, clustered):
    with RedisCluster(2) if clustered else RedisServer().start() as redis:
        servers, store = redis.nodes if clustered else [redis], tmp_path / "pictures"
        env = {"ICONIX_ADMIN_TOKEN": TOKEN, "ICONIX_PICTURE_STORE": store.as_uri()}
        cluster = start_cluster(env=env | {"REDIS_URL": as_user(rights.least(clustered=clustered), *servers)})
        first, second = cluster.gateways
        visitor, console = Client(http, first.url), Console(http, f"{second.url}/admin/api", TOKEN)
        _, path, deck = await visitor.make(zipped({f"{word}.png": png(n) for n, word in enumerate(WORDS)}))
        host, code, host_key = await saved_game(party, cluster)
        logo = (await upload_logo(first, host_key))[1]["logo"]
        await host.ok("describeRoom", logo=logo)
        await win_a_round(party, cluster, host, code, "Zoe")
        await host.ok("newSession")
        pupil = await win_a_round(party, cluster, host, code, "Zoe")
        await pupil.ok("reportAbuse", about="logo")
        await visitor.ok("POST", f"{path}/reports", {})
        await run("backup", file := tmp_path / "backup", REDIS_URL=redis.url, **env)

        assert len(await console.reports()) == 2
        for page in ("/overview", "/storage", "/decks", f"/rooms/{code}"):
            await console.ok("GET", page)
        await console.ok("PUT", "/blocks/192.0.2.1", {"minutes": 1})
        await console.ok("PUT", "/notice", {"text": "Soon"})
        await host.next("notice", text="Soon")
        assert len((await console.ok("POST", "/names/erase", {"name": "Zoe"}))["sightings"]) == 2
        await console.ok("DELETE", f"/logos/{logo}")
        await console.ok("DELETE", f"/decks/{deck['id']}")
        await gone_everywhere(cluster, f"/logos/{logo}", f"/decks/{deck['version']}/deck.json")
        await until("their files to go", lambda: not list(store.rglob("*.webp")), timeout=90)
        assert (await console.reports(), len((await console.ok("GET", "/log"))["acts"])) == ([], 5)

        await party.close()
        for server in servers:
            for key in server.keys(f"*{keys.room(code)}") + server.keys(f"*{keys.reports(code)}"):
                server.client.delete(key)
        said = await run("restore", file, REDIS_URL=redis.url, **env)
        assert "Restored: 1 saved game, 0 studio decks" in said
        assert set(said.partition("back: ")[2].strip(".\n").split(", ")) == {"1 deck", "1 logo", "2 names"}
        assert (await console.find("Zoe"), list(store.rglob("*.webp"))) == ([], [])
        cluster.close()
