import gzip
import io
import zipfile

import aiohttp
import pytest

from iconix.errors import StartupError
from iconix.settings import Settings
from iconix.store import backup
from iconix.store.backup import archive, restoring
from tests.store.driver import everything
from tests.store.test_saved_games import connect, play_a_session, saved_game, upload_logo
from tests.support.process import iconix
from tests.support.redis_cluster import RedisCluster
from tests.support.waiting import until


async def make_deck(gateway):
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as folder:
        folder.writestr("words/cards.csv", "name\n" + "\n".join(f"word {number}" for number in range(20)))
    headers = {"Content-Type": "application/zip"}
    async with aiohttp.request(
        "POST", f"{gateway.url}/decks", data=zipped.getvalue(), headers=headers
    ) as reply:
        assert reply.status == 201, await reply.text()
        return (await reply.json())["id"]


def add_deck(url, folder):
    folder.mkdir()
    (folder / "cards.csv").write_text("name\n" + "\n".join(f"thing {number}" for number in range(9)))
    done = iconix("deck", "add", folder, env={"REDIS_URL": url})
    assert done.returncode == 0, done.stderr


async def test_games_and_decks_move_from_one_redis_to_a_cluster_and_back(
    start_cluster, party, tmp_path, redis_server, monkeypatch
):
    old = start_cluster()
    deck = await make_deck(old.gateways[0])
    add_deck(old.redis.url, tmp_path / "things")
    host, code, host_key = await saved_game(party, old, deck=deck)
    [card] = (await host.ok("printCards", count=1))["cards"]
    await play_a_session(party, old, host, code, "Ana")
    await host.ok("newSession")
    logo = (await upload_logo(old.gateways[0], host_key))[1]["logo"]
    await host.ok("describeRoom", logo=logo)
    unsaved = await party.lobby(old, 1)
    counts, _ = await backup.save(Settings(redis_url=old.redis.url), file := tmp_path / "backup.gz")
    assert [counts[role] for role in ("game", "reports", "logo", "deck", "edition")] == [1] * 5
    assert file.stat().st_mode & 0o077 == 0
    await party.close()
    old.close()

    with RedisCluster(3) as redis:
        new = start_cluster(gateways=1, env={"REDIS_URL": redis.url, "ICONIX_HOST_GRACE_SECONDS": 0})
        gateway = new.gateways[0]
        made_there = await make_deck(gateway)
        add_deck(redis.url, tmp_path / "others")
        with monkeypatch.context() as cut_short, pytest.raises(TypeError):
            cut_short.setattr(restoring, "_take_up", None)
            await backup.restore(Settings(redis_url=redis.url), file)
        first, second = [
            await backup.restore(Settings(redis_url=redis.url, host_grace_seconds=0), file) for _ in range(2)
        ]
        assert (first.present["game"], second.added.total(), second.present.total()) == (1, 0, 3)

        visitor = await connect(party, gateway)
        await visitor.refused("not_found", "joinGame", lobbyCode=unsaved.code)
        await visitor.ok("joinGame", lobbyCode=code)
        # Its host was connected when the backup was made.
        await visitor.next("roomState", asleep=True)
        teacher = await connect(party, gateway)
        await teacher.ok("openRoom", hostKey=host_key)
        assert "Ana" in str(await teacher.ok("getReport", session=1))
        await teacher.ok("startGame", force=True)
        assert (await teacher.ok("checkCard", cardId=card["id"]))["card"] == card["card"]
        for path in (
            f"/logos/{logo}",
            *(f"/decks/{id}/deck.json" for id in (deck, made_there, "things", "others")),
        ):
            assert gateway.status(path) == 200, path
        await until("the budget", lambda: any(node.keys("*{saved}:costs") for node in redis.nodes))

        await backup.save(Settings(redis_url=redis.url), file)
        new.close()
    assert (await backup.restore(Settings(redis_url=redis_server.url), file)).added.total() == 7
    costs = redis_server.client.hgetall("iconix:{studio}:1:costs")
    assert (int(costs.pop(b"total")), len(costs)) == (sum(map(int, costs.values())), 2)


def whole(path, key="iconix:decks:1:catalogue"):
    with archive.writing(path) as add:
        add(archive.Entry(key, "hash", 0, {"a": b"1"}))
    return path.read_bytes()


DAMAGE = {
    "empty": (lambda path: b"", "not a whole backup"),
    "text": (lambda path: b"hello", "not a whole backup"),
    "cut short": (lambda path: whole(path)[:-9], "not a whole backup"),
    "no end": (
        lambda path: gzip.compress(gzip.decompress(whole(path)).rsplit(b"{", 1)[0]),
        "not a whole backup",
    ),
    "later": (lambda path: gzip.compress(b'{"type":"iconix backup","format":2}\n'), "later release"),
    "another key": (lambda path: whole(path, "iconix:leases"), "more than saved games"),
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_bad_file_is_named_and_changes_nothing(redis_server, tmp_path, damage):
    make, sentence = DAMAGE[damage]
    (file := tmp_path / "backup.gz").write_bytes(make(file))
    with pytest.raises(StartupError, match=sentence):
        await backup.restore(Settings(redis_url=redis_server.url), file)
    assert everything(redis_server.client) == {}
