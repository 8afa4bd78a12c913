"""What is deleted in `iconix play` leaves its data folder too."""

import asyncio
import contextlib

import pytest
import redis

from iconix.store import keys
from tests.support.waiting import until


def on_disk(folder):
    found = b""
    for file in folder.rglob("*.aof"):
        # A rewrite may just have removed it.
        with contextlib.suppress(FileNotFoundError):
            found += file.read_bytes()
    return found


@pytest.mark.parametrize("then", ["plays on", "stops at once"])
async def test_a_deleted_report_and_its_names_leave_the_disk(play, party, tmp_path_factory, then):
    folder = tmp_path_factory.mktemp("data")
    game = play("--data-dir", folder)
    host, pupil = [await party.connect(game) for _ in range(2)]
    code = (await host.ok("createGame", callSpeed=0))["lobbyCode"]
    await host.ok("saveRoom", title="Fifth grade")
    await pupil.ok("joinGame", lobbyCode=code, name="Guadalupe Quintanilla")
    await host.ok("startGame", force=True)
    await pupil.next("gameStarted")
    await pupil.mark([(1, 2)])
    await host.ok("newSession")
    with redis.Redis(unix_socket_path=str(folder / "redis.sock")) as server:
        report = server.hget(keys.reports(code), "1")
        await until("the report to be written", lambda: report in on_disk(folder))
        await pupil.close()
        # As happens an hour after its owner has gone.
        server.pexpire(keys.identity(pupil.id), 1)

    def erased():
        return (
            b"Fifth grade" in (data := on_disk(folder)) and report not in data and b"Quintanilla" not in data
        )

    await host.ok("deleteReport", session=1)
    if then == "stops at once":
        await asyncio.to_thread(game.interrupt)
        assert erased()
    else:
        await until("the file to be rewritten", erased)
