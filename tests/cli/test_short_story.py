"""`make stories` runs this with other servers first on PATH, and with `STORY_PROGRAM` on another Python."""

import os
from types import SimpleNamespace

import redis

from tests.conftest import UNHURRIED
from tests.support import story
from tests.support.process import ICONIX
from tests.support.service import Service


async def test_the_first_command_plays_the_short_story(party, tmp_path_factory):
    folder, program = tmp_path_factory.mktemp("play"), os.environ.get("STORY_PROGRAM", ICONIX)
    with Service("play", "--data-dir", folder, env=UNHURRIED, program=program) as game:
        await story.play(party, SimpleNamespace(gateways=[game.start().wait_ready()]))

        if wanted := os.environ.get("STORY_SERVER"):
            with redis.Redis(unix_socket_path=str(folder / "redis.sock")) as server:
                assert server.info("server")["executable"].startswith(f"{wanted}/")
        assert game.logged(level="error") == []
        await party.close()
        game.interrupt()
