"""The commands' words and mistakes. tests/store/test_backup.py has what a backup holds."""

import asyncio

import pytest

from tests.decks.folders import write_deck
from tests.support.process import free_port, iconix
from tests.support.redis_server import RedisServer


async def test_a_saved_game_opens_with_its_host_link_on_another_redis(start_cluster, party, tmp_path):
    old, new, file = (
        start_cluster(gateways=1, callers=0),
        start_cluster(gateways=1, callers=0),
        tmp_path / "b",
    )
    host = await party.connect(old.gateways[0], auth={"version": 2})
    code = (await host.ok("createGame"))["lobbyCode"]
    key = (await host.ok("saveRoom"))["hostKey"]

    saved = await asyncio.to_thread(iconix, "backup", file, env=old.env)
    first, again = [await asyncio.to_thread(iconix, "restore", file, env=new.env) for _ in range(2)]

    assert [(done.returncode, done.stderr) for done in (saved, first, again)] == [(0, "")] * 3
    assert "1 saved game, 0 studio decks" in saved.stdout
    assert first.stdout.startswith("Restored: 1 saved game,")
    assert "left as they are: 1 saved game," in again.stdout
    owner = await party.connect(new.gateways[0], auth={"version": 2})
    assert (await owner.ok("openRoom", hostKey=key))["lobbyCode"] == code


def test_a_folder_keeps_the_newest_backups_and_an_emptied_server_pushes_none_out(redis_server, tmp_path):
    env, folder = {"REDIS_URL": redis_server.url}, tmp_path / "backups"
    folder.mkdir()
    for name in ("iconix-20200101-000000.backup", "iconix-20200102-000000.backup", "iconix-mine.backup"):
        (folder / name).write_text("Old")
    iconix("deck", "add", write_deck(tmp_path / "club"), env=env)

    assert iconix("backup", "--keep", 2, folder, env=env).returncode == 0
    older, newest, mine = sorted(folder.iterdir())
    assert (older.name, mine.name) == ("iconix-20200102-000000.backup", "iconix-mine.backup")

    newest = newest.rename(folder / "iconix-20200103-000000.backup")
    redis_server.client.flushall()
    assert "still the newest" in iconix("backup", "--keep", 1, folder, env=env).stdout
    assert sorted(folder.iterdir()) == [older, newest, mine]
    assert "1 deck edition." in iconix("restore", folder, env=env).stdout


@pytest.fixture(scope="module")
def redis_url():
    with RedisServer() as server:
        yield server.start().url


@pytest.mark.parametrize(
    ("words", "answers", "cause"),
    [
        ("backup missing/file", True, "Cannot write missing/file: No such file"),
        ("backup folder", True, "Cannot write folder"),
        ("backup notes.txt", False, "does not answer"),
        ("restore folder", True, "folder has no backup"),
        ("backup notes.txt --server ftp://x", True, "--server must be an http"),
        ("restore missing", True, "Cannot read missing: No such file"),
        ("restore notes.txt", True, "notes.txt is not a whole backup"),
    ],
)
def test_a_mistake_is_named_and_loses_nothing(words, answers, cause, redis_url, tmp_path):
    url = redis_url if answers else f"redis://127.0.0.1:{free_port()}"
    (tmp_path / "folder").mkdir()
    (tmp_path / "notes.txt").write_text("Mine")

    done = iconix(*words.split(), env={"REDIS_URL": url}, cwd=tmp_path)

    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["folder", "notes.txt"]
    assert (tmp_path / "notes.txt").read_text() == "Mine"
