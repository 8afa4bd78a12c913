"""Gateways, a caller and the commands, on a real S3 server."""

import asyncio

import pytest

from tests.decks.folders import write_deck
from tests.decks.studio.client import WORDS, Client, content, png, zipped
from tests.store.test_saved_games import saved_game, upload_logo
from tests.support.process import iconix
from tests.support.waiting import until


async def run(*words, env):
    done = await asyncio.to_thread(iconix, *words, env=env)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "primaries", [0, pytest.param(2, marks=pytest.mark.long)], ids=["one Redis", "cluster"]
)
async def test_pictures_move_to_s3_during_a_round_which_outlasts_the_store(
    start_cluster, party, http, s3, s3_server, tmp_path, primaries
):
    services = start_cluster(gateways=1, primaries=primaries)
    [before] = services.gateways
    services.gateways.append(before)
    _, path, deck = await Client(http, before.url).make(
        zipped({f"{w}.png": png(n) for n, w in enumerate(WORDS)})
    )
    await run("deck", "add", write_deck(tmp_path / "club"), env=services.env)
    _, _, host_key = await saved_game(party, services)
    paths = [card["picture"] for card in deck["content"]["cards"]]
    paths += [card["picture"] for card in before.get("/decks/club/deck.json").json()["cards"]]
    paths.append("/logos/" + (await upload_logo(before, host_key))[1]["logo"])
    pictures = [before.get(each).body for each in paths]

    services.env["ICONIX_PICTURE_STORE"] = s3.url
    gateway = await asyncio.to_thread(services.add_gateway)
    services.callers[0].kill()
    await asyncio.to_thread(services.add_caller)
    services.gateways[:2] = [gateway, gateway]
    before.close()
    room = await party.playing(services, 2, deck=deck["id"], boardSize=3)
    await room.call()
    assert f"Moved {len(paths)} pictures" in await run("move-pictures", env=services.env)
    assert "Moved 0 pictures" in await run("move-pictures", env=services.env)
    assert len(s3.pictures()) == len(paths)
    assert [gateway.get(each).body for each in paths] == pictures

    owner = Client(http, gateway.url, deck["editKey"])
    s3_server.freeze()
    upload = asyncio.create_task(owner.ask("POST", f"{path}/pictures", png(99)))
    await room.cover_row(room.guests[0])
    await room.guests[0].ok("callBingo")
    await owner.make(content())
    answer = await upload
    assert (answer.status, answer.json()["code"], answer.headers["Retry-After"]) == (503, "unavailable", "5")
    assert gateway.get(paths[0]).body == pictures[0]
    s3_server.thaw()
    await owner.ok("POST", f"{path}/pictures", png(99))
    assert (await owner.ask("GET", f"{path}.zip")).status == 200

    await run("deck", "remove", deck["id"], "--purge", env=services.env)
    await until("its files went", lambda: not any(deck["id"] in each for each in s3.pictures()), timeout=20)
    assert len(s3.pictures()) == len(paths) - len(WORDS)
