import msgspec
import pytest

from iconix.decks.studio.state import Complaint
from iconix.store.console import complaints
from iconix.store.console.models import OpenComplaint
from iconix.store.decks.pictures import PictureStore
from iconix.store.redis import connect
from tests.console.operating import TOKEN, coming_from, run
from tests.decks.studio.client import WORDS, content, png, zipped
from tests.store.test_saved_games import saved_game, upload_logo
from tests.support.waiting import until


async def gone_everywhere(cluster, *paths):
    def statuses():
        return {gateway.status(path) for gateway in cluster.gateways for path in paths}

    await until("every gateway to obey", lambda: statuses() == {404})


def served_everywhere(cluster, *paths):
    assert {gateway.status(path) for gateway in cluster.gateways for path in paths} == {200}


async def test_a_report_keeps_the_edition_seen_and_a_takedown_covers_every_edition(
    cluster, party, visitor, console, tmp_path
):
    files = {"Rude/cards.csv": "\n".join(["Rude word", *WORDS]), "Rude/Rude word.png": png(1)}
    owner, path, deck = await visitor.make(zipped(files))
    host, *_ = await saved_game(party, cluster, deck=deck["id"])
    await host.ok("startGame", force=True)
    flowers = content([f"Flower {n}" for n in range(9)], title="Flowers")
    edited = await owner.ok("PUT", path, {"revision": deck["revision"], "content": flowers})
    await visitor.ok("POST", f"{path}/reports", {"reason": "offensive", "version": deck["version"]})
    await visitor.ok("POST", f"{path}/reports", {}, headers=coming_from("192.0.2.3"))

    unsure, sure = await console.reports(deck=deck["id"])
    assert (sure["versions"], set(unsure["versions"])) == (
        [deck["version"]],
        {deck["version"], edited["version"]},
    )
    remote = {
        "ICONIX_SERVER": cluster.gateways[0].url,
        "ICONIX_ADMIN_TOKEN": TOKEN,
        "REDIS_URL": "redis://127.0.0.1:1",
    }
    shown = await run("deck", "inspect", deck["id"][:8], "--sheet", tmp_path / "sheet.html", **remote)
    assert shown.index("Flower 8") < shown.index("An earlier edition, reported") < shown.index("Rude word")
    assert (tmp_path / "sheet.html").read_text("utf-8").count("<img") == 1

    paths = [f"/decks/{each['version']}/deck.json" for each in (deck, edited)]
    paths.append(deck["content"]["cards"][0]["picture"])
    served_everywhere(cluster, *paths)
    host.skip()
    await console.ok("DELETE", f"/decks/{deck['id']}")
    await gone_everywhere(cluster, *paths)
    assert (await host.next("roomState", phase="lobby"))["deck"]["id"] == "loteria"
    await host.ok("startGame", force=True)
    assert await console.reports(deck=deck["id"]) == []
    assert (await console.ok("GET", "/log"))["acts"][0]["act"] == "deck_taken_down"


async def test_a_deck_added_over_the_api_is_taken_down_too(cluster, party, console, tmp_path):
    (folder := tmp_path / "club").mkdir()
    (folder / "cards.csv").write_text("\n".join(WORDS))
    (folder / "Word 1.png").write_bytes(png(77))
    server = "--server", cluster.gateways[0].url
    assert "bearer" in await run("deck", "add", folder, *server, status=1, ICONIX_ADMIN_TOKEN="not-the-token")
    assert "with the id club" in await run("deck", "add", folder, *server, ICONIX_ADMIN_TOKEN=TOKEN)
    [edition] = (await console.ok("GET", "/decks/club"))["editions"]
    await party.lobby(cluster, 1, deck="club")
    served_everywhere(
        cluster, *(paths := [f"/decks/{edition['version']}/deck.json", edition["cards"][0]["picture"]])
    )
    await console.ok("DELETE", "/decks/club")
    await gone_everywhere(cluster, *paths)
    await console.refused(404, "not_found", "DELETE", "/decks/club")
    await console.refused(422, "invalid", "DELETE", "/decks/loteria")


async def test_a_reported_logo_is_kept_as_evidence_and_taken_down(cluster, party, console):
    host, code, host_key = await saved_game(party, cluster)
    pupil = await party.connect(cluster.gateways[1])
    await pupil.refused("not_in_room", "reportAbuse", about="room")
    await pupil.ok("joinGame", lobbyCode=code)
    await pupil.refused("bad_request", "reportAbuse", about="logo")
    for colour in ("red", "green", "blue"):
        logo = (await upload_logo(cluster.gateways[0], host_key, colour))[1]["logo"]
        await host.ok("describeRoom", logo=logo)
        await pupil.next("roomState", lambda state, logo=logo: state["saved"].get("logo") == logo)
        if colour != "green":
            await pupil.ok("reportAbuse", about="logo", reason="offensive")
    _, replaced = await console.reports(room=code)
    assert cluster.gateways[0].status(f"/logos/{replaced['logo']}") == 404
    assert (await console.ask("GET", f"/logos/{replaced['logo']}")).headers["Content-Type"] == "image/webp"

    assert (await console.at(cluster.gateways[0]).ask("GET", f"/logos/{logo}")).status == 200
    await console.ok("DELETE", f"/logos/{logo}")
    await pupil.next("roomState", lambda state: not state["saved"].get("logo"))
    await gone_everywhere(cluster, f"/logos/{logo}")

    await console.ok("DELETE", f"/rooms/{code.lower()}")
    for player in (host, pupil):
        await player.next("gameEnded", reason="closed")
    await console.refused(404, "not_found", "GET", f"/logos/{replaced['logo']}")
    await console.refused(404, "not_found", "DELETE", f"/rooms/{code}")


async def test_a_blocked_address_can_do_nothing_until_the_block_is_lifted(cluster, party, visitor, console):
    school = coming_from("2001:db8::7")
    room = await party.lobby(cluster, 1)
    pupils = [await party.connect(cluster.gateways[n % 2], headers=school) for n in range(8)]
    await pupils[1].ok("joinGame", lobbyCode=room.code, name="Troll")
    await room.host.next("playerUpdate", count=2)
    await room.host.ok("reportAbuse", about="name", playerId=pupils[1].id)
    [report] = await console.reports(room=room.code)
    assert (report["names"], "2001" in str(report)) == (["Troll"], False)

    async def shared():
        return (await console.ok("GET", "/addresses/2001:db8::99"))["connections"] == 8

    await until("the census", shared)
    await console.refused(409, "conflict", "PUT", block := f"/blocks/{report['address']}", {"minutes": 5})
    await console.ok("PUT", block, {"minutes": 5, "evenIfShared": True})
    # It follows the block on the same channel.
    await console.ok("PUT", "/notice", {"text": "<b>Back at 18:00</b>"})
    for pupil in pupils[:2]:
        await pupil.next("notice", text="<b>Back at 18:00</b>")
        assert (await pupil.ask("setName", name="Troll again"))["reason"] == "blocked"
    await visitor.refused(403, "blocked", "POST", "/decks", content(), headers=school)
    await room.host.ok("setName", name="Not blocked")
    now = await console.ok("GET", "/overview")
    assert (now["gateways"], [each["address"] for each in now["blocks"]]) == (2, [report["address"]])
    assert room.code in [each["code"] for each in now["rooms"]]

    late = await party.connect(cluster.gateways[0])
    await late.next("notice", text="<b>Back at 18:00</b>")
    await console.ok("DELETE", block, headers=school)
    await console.ok("PUT", "/notice", {"text": ""})
    await pupils[0].next("notice", text="")
    await pupils[0].ok("createGame")
    await console.refused(422, "invalid", "PUT", "/blocks/nonsense", {"minutes": 5})


async def test_storage_is_listed_by_uploader(visitor, console):
    made = [await visitor.ok("POST", "/decks", content(), headers=coming_from("192.0.2.9")) for _ in range(2)]
    address = (await console.ok("GET", "/addresses/192.0.2.9"))["address"]
    storage = await console.ok("GET", "/storage")
    theirs = [deck for deck in storage["decks"] if deck["uploader"] == address]
    assert {deck["id"] for deck in theirs} == {deck["id"] for deck in made}
    assert {"address": address, "decks": 2, "size": sum(deck["size"] for deck in theirs)} in storage[
        "uploaders"
    ]


@pytest.mark.long
async def test_a_report_that_the_last_release_kept_in_its_deck_joins_the_queue(cluster, visitor, console):
    *_, deck = await visitor.make()
    key = f"iconix:{{studio}}:1:deck:{deck['id']}"
    record = msgspec.json.decode(cluster.redis.client.hget(key, "record"))
    record["complaints"] = [Complaint(reason="personal", note="my photo", by="abc", at=1)]
    cluster.redis.client.hset(key, "record", msgspec.json.encode(record))
    await console.ok("GET", "/decks")
    [report] = await console.reports(deck=deck["id"])
    assert (report["note"], report["versions"]) == ("my photo", [deck["version"]])

    def alerting():
        return cluster.gateways[0].metric("iconix_open_reports", kind="deck", deck=deck["id"][:8])

    await until("the metric to name the deck", alerting, timeout=30)
    await console.ok("DELETE", f"/reports/{report['id']}")
    await console.ok("GET", "/decks")
    await until("the metric to clear", lambda: not alerting(), timeout=30)


async def test_a_flood_of_reports_pushes_out_only_its_own(redis_server, monkeypatch):
    monkeypatch.setattr(complaints, "MOST", 5)
    async with connect.client(redis_server.url) as redis:
        queue = complaints.Complaints(redis, PictureStore(redis, None))
        for number, sender in enumerate(["pupil", *["flood"] * 9]):
            await queue.add(OpenComplaint(kind="room", reason="other", room=str(number), sender=sender))
        assert sorted(each.sender for each in await queue.listed()) == [*["flood"] * 4, "pupil"]
