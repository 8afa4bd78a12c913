"""A backup holds the pictures wherever they are, and a restore makes nothing by halves."""

import asyncio

import pytest
from redis.exceptions import ResponseError

from iconix.decks.reading.folder import read_deck
from iconix.errors import StartupError
from iconix.settings import Settings
from iconix.store import backup
from iconix.store.backup.fitting import Need
from iconix.store.backup.placing import Placing
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from iconix.store.decks.studio import DECK, StudioStore
from tests.decks.picture_store.place import bodies, make_deck, photos
from tests.support.process import iconix


async def backed_up(redis, redis_server, file, url=None):
    """Six decks of a megabyte each, and then an empty Redis."""
    decks = StudioStore(redis, PictureStore(redis, url))
    made = [await make_deck(decks, photos(10, 100_000)) for _ in range(6)]
    pictures = [await bodies(decks, deck) for deck in made]
    await backup.save(Settings(redis_url=redis_server.url, picture_store=url), file)
    redis_server.client.flushall()
    return made, pictures


async def test_pictures_go_from_s3_to_redis_and_on_to_a_folder(redis, redis_server, s3, disk, tmp_path):
    made, pictures = await backed_up(redis, redis_server, file := tmp_path / "backup", s3.url)
    s3.files.delete(s3.pictures())
    for url, outside in [(None, 0), (disk.url, 60 * 100_004)]:
        redis_server.client.flushall()
        await backup.restore(settings := Settings(redis_url=redis_server.url, picture_store=url), file)
        decks = StudioStore(redis, PictureStore(redis, url))
        assert [await bodies(decks, deck) for deck in made] == pictures
        assert (await decks.usage_outside(), (await decks.usage())[1] > 6_000_000) == (outside, not outside)
        assert (await backup.save(settings, file)).lost_pictures == 0
    disk.files.delete(disk.pictures()[0])
    saved = await backup.save(settings, file)
    assert (saved.keys["deck"], saved.lost_pictures) == (6, 1)


async def test_a_restore_that_would_not_fit_says_so_first(redis, redis_server, disk, tmp_path):
    await backed_up(redis, redis_server, file := tmp_path / "backup")
    redis_server.client.config_set("maxmemory", 6_000_000)
    env = {"REDIS_URL": redis_server.url}

    refused = await asyncio.to_thread(iconix, "restore", file, env=env)
    assert (refused.returncode, redis_server.keys()) == (1, [])
    assert "Nothing was restored. It needs 7.6 MB" in refused.stderr
    assert "or set ICONIX_PICTURE_STORE" in refused.stderr

    env["ICONIX_PICTURE_STORE"] = disk.url
    dry = await asyncio.to_thread(iconix, "restore", "--dry-run", file, env=env)
    assert "Would restore: 0 saved games, 6 studio decks" in dry.stdout
    assert "which fits" in dry.stdout
    assert (redis_server.keys(), disk.pictures()) == ([], [])
    await backup.restore(Settings.from_env(env), file)
    assert len(disk.pictures()) == 60


async def test_a_redis_that_fills_unforeseen_has_only_whole_listed_decks(
    redis, redis_server, tmp_path, monkeypatch
):
    made, pictures = await backed_up(redis, redis_server, file := tmp_path / "backup")
    in_use = redis_server.client.info("memory")["used_memory"]
    redis_server.client.config_set("maxmemory", in_use + 4_500_000)
    monkeypatch.setattr(Need, "add", lambda *_: None)
    with pytest.raises(StartupError, match="is full"):
        await backup.restore(Settings(redis_url=redis_server.url), file)
    listed = await (decks := StudioStore(redis, PictureStore(redis, None))).costs()
    assert 0 < len(listed) < 6
    assert {key.decode() for key in await redis.keys(DECK + "*")} == {DECK + each for each in listed}

    redis_server.client.config_set("maxmemory", 0)
    await backup.restore(Settings(redis_url=redis_server.url), file)
    assert [await bodies(decks, deck) for deck in made] == pictures
    assert (await decks.usage())[1] == sum((await decks.costs()).values())


async def test_an_edition_is_kept_for_good_only_once_it_is_listed(
    redis, redis_server, folder, tmp_path, monkeypatch
):
    await DeckStorage(redis, PictureStore(redis, None)).add(read_deck(folder)[0])
    await backup.save(settings := Settings(redis_url=redis_server.url), file := tmp_path / "backup")
    redis_server.client.flushall()

    async def fail(*_):
        raise ResponseError

    with monkeypatch.context() as cut_short, pytest.raises(StartupError):
        cut_short.setattr(Placing, "merge", fail)
        await backup.restore(settings, file)
    [edition] = redis_server.client.keys("iconix:decks:*")
    assert redis_server.client.ttl(edition) > 0
    await backup.restore(settings, file)
    assert (
        redis_server.client.ttl(edition),
        len(await DeckStorage(redis, PictureStore(redis, None)).summaries()),
    ) == (-1, 1)
