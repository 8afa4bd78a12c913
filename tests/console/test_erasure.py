import gzip
import json

from iconix.store import erasures, keys
from iconix.store.redis import connect
from tests.console.operating import TOKEN, run
from tests.decks.studio.client import WORDS, content
from tests.store.test_saved_games import saved_game, upload_logo
from tests.support.party import Room
from tests.support.waiting import until


async def win_a_round(party, cluster, host, code, name):
    pupil = await party.connect(cluster.gateways[1])
    await pupil.ok("joinGame", lobbyCode=code, name=name)
    await host.ok("startGame", force=True)
    await pupil.next("gameStarted")
    await Room(code, [host, pupil]).cover_row(pupil)
    await pupil.ok("callBingo")
    await host.next("gameOver", winnerId=pupil.id)
    return pupil


async def all_of(host, session):
    parts = [await host.ok("getReport", session=session, part=part) for part in ("players", "winners")]
    return json.dumps(parts, ensure_ascii=False)


async def test_a_name_is_erased_everywhere_and_no_restore_brings_it_back(
    cluster, party, visitor, console, tmp_path
):
    drawn = content()
    drawn["cards"][0]["artist"] = "Zoe Quiroga"
    owner, path, deck = await visitor.make(drawn)
    host, code, _ = await saved_game(party, cluster, deck=deck["id"])
    await win_a_round(party, cluster, host, code, "Zoé Quiroga")
    await host.ok("newSession")
    await win_a_round(party, cluster, host, code, "Zoe Quiroga Paz")
    await host.ok("newSession")
    pupil = await win_a_round(party, cluster, host, code, "ZOE QUIROGA")
    await host.ok("reportAbuse", about="name", playerId=pupil.id)
    redis = {"REDIS_URL": cluster.redis.url}
    await run("backup", file := tmp_path / "backup.gz", **redis)

    assert sorted(each["kind"] for each in await console.find("zoe quir")) == [
        "credit",
        "report",
        "report",
        "room",
    ]
    pupil.skip()
    assert len((await console.ok("POST", "/names/erase", {"name": "zoe quiroga"}))["sightings"]) == 3
    assert "QUIROGA" not in str(await pupil.next("roomState"))
    assert [each["name"] for each in await console.find("zoe quir")] == ["Zoe Quiroga Paz"]
    assert await console.reports(room=code) == []
    assert "Quiroga" not in str([await owner.ok("GET", path), await console.ok("GET", "/log")])
    await until(
        "the edition in play",
        lambda: b"Quiroga" not in cluster.gateways[0].get(f"/decks/{deck['version']}/deck.json").body,
    )

    assert "not brought back: 3 names" in await run("restore", file, **redis)
    # Now as if Redis had lost both.
    await party.close()
    cluster.redis.client.delete(keys.room(code), keys.reports(code), f"iconix:{{studio}}:1:deck:{deck['id']}")
    assert "Restored: 1 saved game, 1 studio deck" in await run("restore", file, **redis)
    assert [each["name"] for each in await console.find("zoe quir")] == ["Zoe Quiroga Paz"]
    await console.ok("DELETE", f"/rooms/{code}")


async def test_what_hosts_and_owners_delete_stays_deleted(cluster, party, visitor, console, tmp_path):
    owner, path, _ = await visitor.make()
    host, code, _ = await saved_game(party, cluster)
    other, other_code, _ = await saved_game(party, cluster)
    for name in ("Ximena", "Yolanda"):
        pupil = await win_a_round(party, cluster, host, code, name)
        await pupil.refused("not_host", "erasePlayer", playerId=host.id)
        await host.ok("newSession")
    remote = {
        "ICONIX_SERVER": cluster.gateways[0].url,
        "ICONIX_ADMIN_TOKEN": TOKEN,
        "REDIS_URL": "redis://127.0.0.1:1",
    }
    await run("backup", file := tmp_path / "backup.gz", **remote)
    assert code in gzip.decompress(file.read_bytes()).decode()

    assert "Yolanda" in await all_of(host, 2)
    await host.ok("erasePlayer", session=2, playerId=pupil.id)
    assert "Yolanda" not in await all_of(host, 2)
    assert (await host.ok("getReport", session=2, part="winners"))["total"] == 1
    await host.ok("deleteReport", session=1)
    await other.ok("deleteRoom")
    await owner.ok("DELETE", path)

    said = (await run("restore", file, **remote)).partition("not brought back: ")[2]
    assert set(said.strip(".\n").split(", ")) == {"1 deck", "1 saved game", "1 report", "1 name"}
    assert await console.find("Ximena") + await console.find("Yolanda") == []
    await owner.refused(404, "not_found", "GET", path)
    await console.refused(404, "not_found", "GET", f"/rooms/{other_code}")


async def test_a_lost_game_comes_back_without_its_logo_its_deck_or_a_credit_that_were_taken_down(
    cluster, party, visitor, console, tmp_path
):
    (folder := tmp_path / "drawn").mkdir()
    (folder / "cards.csv").write_text("name,artist\n" + "\n".join(f"{word},Wilma Ortega" for word in WORDS))
    redis = {"REDIS_URL": cluster.redis.url}
    await run("deck", "add", folder, **redis)
    *_, deck = await visitor.make()
    host, code, host_key = await saved_game(party, cluster, deck=deck["id"])
    logo = (await upload_logo(cluster.gateways[0], host_key))[1]["logo"]
    await host.ok("describeRoom", logo=logo)
    await host.ok("startGame", force=True)
    await run("backup", file := tmp_path / "backup.gz", **redis)

    await console.ok("DELETE", f"/logos/{logo}")
    await console.ok("DELETE", f"/decks/{deck['id']}")
    assert len((await console.ok("POST", "/names/erase", {"name": "Wilma Ortega"}))["sightings"]) == 1
    await party.close()
    client = cluster.redis.client
    client.delete(keys.room(code), *client.keys("iconix:decks:1:*"))

    assert "1 logo" in await run("restore", file, **redis)
    room = (await console.ok("GET", f"/rooms/{code}"))["room"]
    assert (room["logo"], room["deck"], room["phase"]) == ("", "loteria", "lobby")
    shelf = [cluster.gateways[0].get(f"/decks/{path}").body for path in ("index.json", "drawn/deck.json")]
    assert [(b"drawn" in each, b"Wilma" in each) for each in shelf] == [(True, False)] * 2


async def test_visitors_deletions_cannot_push_out_an_operators(redis_server, monkeypatch):
    monkeypatch.setattr(erasures, "MOST", 3)
    async with connect.client(redis_server.url) as redis:
        await erasures.note(redis.execute_command, ["taken down"], by_operator=True)
        await erasures.note(redis.execute_command, [*"abcde", "taken down"])
        await erasures.trim(redis.execute_command)
        assert await redis.zrange(erasures.KEY, 0, -1) == [b"d", b"e", b"taken down"]
