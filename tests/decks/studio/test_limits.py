"""What keeps a public server safe: the budget, the limits, expiry, and the operator's switches."""

import asyncio
import contextlib
import io
import os
import socket
import zipfile

import psutil
import pytest
from PIL import Image

from iconix import web
from iconix.decks.model import limits
from iconix.decks.model.content import Content, Draft
from iconix.decks.model.edition import Picture
from iconix.decks.reading.folder import read_deck
from iconix.decks.studio import editing, upkeep
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import HOUR, Change, Deck
from iconix.settings import Settings
from iconix.store.decks import handover
from iconix.store.decks import studio as store
from iconix.store.decks.capacity import Gauge
from iconix.store.decks.editions import StudioEditions
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from iconix.store.decks.studio import Allowance, StudioStore
from iconix.store.redis import connect
from iconix_caller.uploads import relay
from iconix_gateway.http.api import bodies
from iconix_gateway.http.studio import uploading
from iconix_gateway.http.studio.routes import Studio
from iconix_gateway.http.studio.spool import Spool, SpooledFile
from tests.decks.folders import encoded, svg
from tests.decks.studio.client import WORDS, Client, content, png, zipped
from tests.support.waiting import until


def noise(size):
    """Like a WebP it starts with R: a value that starts with @ is an address in the picture store."""
    return Picture.of(b"R" + os.urandom(size - 1), "webp")


def filling(size):
    return lambda change: editing.add_pictures(change, [noise(size)])


async def test_writers_at_once_cannot_overrun_the_budget_and_deleting_gives_it_all_back(redis, redis_server):
    stores = [StudioStore(redis, PictureStore(redis, None)) for _ in range(4)]

    async def write(n):
        with contextlib.suppress(Refused):
            # Just past a size that Redis's allocator has, where it wastes most.
            return await stores[n % 4].create(
                "key", HOUR, filling(66_000), Allowance(f"{n}", 2_000_000, 0, shares=False)
            )

    made = list(filter(None, await asyncio.gather(*map(write, range(40)))))
    really = sum(redis_server.client.memory_usage(key, samples=0) for key in redis_server.keys())  # noqa: SIM118
    assert 1_200_000 < really <= (await stores[0].usage())[1] <= 2_000_000
    for deck in made:
        await stores[0].change(deck.id, editing.delete)
    assert await stores[0].usage() == (0, 0)
    assert all(redis_server.client.ttl(key) > 0 for key in redis_server.keys())  # noqa: SIM118


@pytest.mark.parametrize("outside", [False, True], ids=["Redis", "a picture store"])
async def test_two_addresses_leave_a_quarter_of_the_space_for_as_long_as_their_decks_last(
    redis, redis_server, tmp_path, outside
):
    decks = StudioStore(redis, PictureStore(redis, tmp_path.as_uri() if outside else None))
    budgets = (10**9, 4_000_000) if outside else (4_000_000, 0)

    async def fill(address):
        made = []
        with pytest.raises(Refused, match="The decks made at one address may take"):
            while True:
                made.append(
                    await decks.create("key", 100 * HOUR, filling(100_000), Allowance(address, *budgets))
                )
        return made

    first, _ = await fill("one"), await fill("two")
    assert 2_700_000 < (await decks.usage_outside() if outside else (await decks.usage())[1]) <= 3_000_000
    assert redis_server.client.ttl(store.HELD) > 99 * 3600
    assert await fill("a family")
    # It is the maker's share that grows and shrinks, whoever asks.
    with pytest.raises(Refused, match="at one address"):
        await decks.change(first[0].id, filling(100_000), Allowance("a fourth", *budgets))
    for deck in first:
        await decks.change(deck.id, editing.delete)
    assert len(await fill("one")) > len(first) / 2


async def test_a_passphrase_lets_one_address_have_it_all(configured):
    async with configured(deck_storage_mb=0.03) as visitor:
        await visitor.refused(429, "address_limit", "POST", "/decks", content())
    async with configured(deck_storage_mb=0.03, studio_passphrase="open") as visitor:
        await visitor.ok("POST", "/decks", content(), {"X-Passphrase": "open"})


async def test_a_full_server_still_plays_exports_reports_and_deletes(configured, redis):
    async with configured() as visitor:
        owner, path, deck = await visitor.make()
    async with configured(deck_storage_mb=0.03) as visitor:
        await visitor.refused(413, "storage_full", "POST", "/decks", content())
    async with configured(deck_storage_mb=0) as visitor:
        owner = visitor.holding(owner.key)
        await owner.refused(413, "storage_full", "POST", f"{path}/pictures", png(1))
        assert (await visitor.ok("GET", "/decks/studio.json"))["full"]
        assert await StudioEditions(redis, PictureStore(redis, None)).choose(deck["id"])
        assert (await owner.ask("GET", f"{path}.zip")).status == 200
        await visitor.ok("POST", f"{path}/reports", {"reason": "other"})
        await owner.ok("DELETE", path)


async def test_the_budget_follows_redis_and_counts_added_decks(redis, redis_server, folder):
    async def measured(client=redis):
        return await Gauge(client, PictureStore(client, None), Settings()).measure()

    redis_server.client.config_set("save", "")
    redis_server.client.config_set("appendonly", "no")
    assert ((await measured()).budget, (await measured()).keeps_data) == (100_000_000, False)
    redis_server.client.config_set("maxmemory", 25_000_000)
    redis_server.client.config_set("save", "3600 1")
    await DeckStorage(redis, PictureStore(redis, None)).add(read_deck(folder)[0])
    capacity = await measured()
    assert (capacity.budget, capacity.keeps_data) == (10_000_000, True)
    assert 9_900_000 < capacity.allowance("a").budget < 9_990_000
    redis_server.client.setrange("rooms", 20_000_000, "x")
    assert (await measured()).allowance("a").budget == 0

    redis_server.client.execute_command("ACL SETUSER careful on >secret ~* +@all -@dangerous")
    async with connect.client(redis_server.url.replace("//", "//careful:secret@")) as careful:
        assert (await measured(careful)).budget == 10_000_000


def test_a_deck_expires_once_unused_but_a_rooms_edition_outlives_it():
    change = Change(Deck(id="d", key_hash="", idle_ms=100 * HOUR, expires_at=100 * HOUR), now=0)
    kept, removed = noise(10), noise(20)
    editing.add_pictures(change, [kept, removed])
    cards = [Draft(name=word) for word in WORDS]
    editing.save(
        change, Content(cards=[Draft(name="A", picture=change.deck.picture_path(kept.name)), *cards])
    )
    version = change.deck.edition.version

    def at(hours):
        change.now = hours * HOUR
        upkeep.lapse(change)
        return change.deck.gone, change.deck.picture_bytes

    assert [at(0), at(90)] == [(False, 30), (False, 10)]
    editing.hold(change, version, change.deck.content.pictures, 200 * HOUR)
    assert [at(189), at(190), at(289), at(301)] == [(False, 10), (True, 10), (True, 10), (True, 0)]
    assert upkeep.cost(change.deck) == 0


async def test_an_expired_deck_leaves_the_budget(redis, redis_server):
    decks = StudioStore(redis, PictureStore(redis, None))
    deck = await decks.create("key", 50, filling(1000), Allowance("a", 10**9, 10**9))
    await until("it expired", lambda: not redis_server.client.exists(store.DECK + deck.id))
    await decks.clear_lapsed()
    assert (await decks.usage(), redis_server.client.exists(store.COSTS, store.DUE)) == ((0, 0), 0)


async def test_the_studio_can_be_behind_a_passphrase_or_off(configured):
    async with configured(studio_passphrase="ábrete sésamo", decks_per_address=1) as visitor:
        for wrong in ({}, {"X-Passphrase": "abrete"}):
            await visitor.refused(401, "passphrase", "POST", "/decks", content(), wrong)
        right = {"X-Passphrase": "%C3%A1brete%20s%C3%A9samo"}
        deck = await visitor.ok("POST", "/decks", content(), right)
        refusal = await visitor.refused(429, "address_limit", "POST", "/decks", content(), right)
        assert "1 new decks an hour" in refusal["problems"][0]
    async with configured(studio=False, keeps_data=False, public_url="http://bingo.example/") as visitor:
        about = await visitor.ok("GET", "/decks/studio.json")
        assert (about["open"], about["keepsData"], about["idleDays"]) == (False, False, 180)
        assert about["publicUrl"] == "http://bingo.example/"
        owner, path = visitor.holding(deck["editKey"]), f"/decks/{deck['id']}"
        for method, where in [
            ("POST", "/decks"),
            ("POST", "/decks/lists"),
            ("PUT", path),
            ("POST", f"{path}/pictures"),
            ("PUT", f"{path}/call"),
        ]:
            await owner.refused(403, "studio_off", method, where, {})
        assert (await owner.ask("GET", f"{path}.zip")).status == 200
        await owner.ok("DELETE", path)


async def test_a_body_past_its_limit_or_stalled_is_refused_before_its_end(configured, monkeypatch):
    monkeypatch.setattr(bodies, "_PAUSE_SECONDS", 0.2)
    async with configured() as visitor:
        for header, body, status in [
            (f"Content-Length: {limits.TEXT_FILE_BYTES + 1}", b"", b"413"),
            ("Transfer-Encoding: chunked", b"ffffff\r\n" + b"x" * 1_000_001, b"413"),
            ("Content-Length: 9", b"x", b"408"),
        ]:
            reader, writer = await asyncio.open_connection(*visitor.url.removeprefix("http://").split(":"))
            with contextlib.closing(writer):
                writer.write(f"POST /decks/lists HTTP/1.1\r\nHost: x\r\n{header}\r\n\r\n".encode() + body)
                assert status in await reader.readline()


async def test_an_export_that_is_never_read_gives_up_its_file(monkeypatch):
    monkeypatch.setattr(uploading, "_UNREAD_SECONDS", 0.05)
    closed = []

    async def never(*_):
        await asyncio.Future()

    stream = uploading.ClosingStream(iter([b"PK"]), "application/zip", lambda: closed.append(True))
    await stream({"type": "http"}, never, never)
    assert closed == [True]


def test_one_address_cannot_take_all_of_a_gateways_room_for_uploads():
    spool = Spool()
    with contextlib.closing(SpooledFile(spool, "a")) as file:
        file.reserve(limits.ZIP_BYTES)
        with pytest.raises(Refused, match="250 MB"):
            file.reserve(1)
        spool.take("b", 1, limits.ZIP_BYTES)
    spool.take("a", 1, limits.ZIP_BYTES)


async def test_the_decoder_is_held_to_its_memory_and_time_and_the_next_upload_is_read(
    configured, monkeypatch
):
    async with configured(decode_memory_mb=100) as visitor:
        owner, path, _ = await visitor.make()
        upload = ("POST", f"{path}/pictures?name=big.png")
        refusal = await owner.refused(422, "bad_file", *upload, encoded(Image.new("1", (10_000, 11_000))))
        assert refusal["problems"] == [
            "big.png: needs more memory to decode than is allowed here. Scale it down."
        ]
        with monkeypatch.context() as patch:
            patch.setitem(relay.WALL_SECONDS, "picture", 0)
            assert "more than 0 s" in (await owner.refused(422, "bad_file", *upload, png(1)))["problems"][0]
        await owner.ok(*upload, png(1))


async def test_the_decoder_is_held_to_its_cpu_time(configured, monkeypatch):
    monkeypatch.setitem(relay.CPU_SECONDS, "deck", 1)
    slow = {f"{n}.svg": svg(f'<path id="p{n}" style="fill:red"/>' * 90_000) for n in range(20)}
    async with configured() as visitor:
        refusal = await visitor.refused(422, "bad_file", "POST", "/decks", zipped(slow))
        assert "takes more than 1 s to read" in refusal["problems"][0]


async def test_an_a4_page_with_transparency_at_600_dpi_fits_the_usual_memory(configured):
    async with configured() as visitor:
        owner, path, _ = await visitor.make()
        page = encoded(Image.new("RGBA", (4961, 7016), (255, 0, 0, 128)), compress_level=1)
        served = await visitor.ask("GET", (await owner.ok("POST", f"{path}/pictures", page))["picture"])
        assert Image.open(io.BytesIO(served.body)).getcolors() == [(543 * 768, (255, 0, 0, 128))]


async def test_a_gateway_that_stops_tells_its_uploaders_to_try_again(redis, redis_server, http):
    studio, sock = Studio(Settings(), redis), socket.create_server(("127.0.0.1", 0))
    async with web.served(web.application(studio.router), sock):
        visitor = Client(http, f"http://127.0.0.1:{sock.getsockname()[1]}")
        upload = asyncio.create_task(visitor.refused(503, "unavailable", "POST", "/decks", b"PK"))
        await until("it was queued", lambda: redis_server.client.llen(handover.SLOW))
        studio.stop()
        assert "restarting" in (await upload)["problems"][0]


async def test_an_address_with_many_uploads_leaves_room_in_the_queue_and_takes_its_tickets_away(
    redis, redis_server
):
    gateway = handover.Handover(redis)
    uploads = [handover.Upload(address, "deck", f"{n}", 1, None) for n, address in enumerate("aaaaaaab")]
    tasks = [asyncio.create_task(gateway.decode(upload, lambda _: None)) for upload in uploads]
    await until(
        "the other address was queued",
        lambda: b'"name":"7"' in b"".join(redis_server.client.lrange(handover.SLOW, 0, -1)),
    )
    assert redis_server.client.llen(handover.SLOW) <= 4
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    assert redis_server.keys() == []


async def test_an_upload_outlives_the_caller_that_was_decoding_it(start_cluster, http, tmp_path):
    cluster = start_cluster(gateways=1, env={"TMPDIR": tmp_path})
    files = {f"{word}.png": png(n) for n, word in enumerate(WORDS)} | {"notes.txt": os.urandom(3_000_000)}
    upload = asyncio.create_task(
        Client(http, cluster.gateways[0].url).make(zipped(files, zipfile.ZIP_STORED))
    )
    caller = psutil.Process(cluster.callers[0].pid)
    await until("a decoder of low priority", lambda: any(c.nice() > caller.nice() for c in caller.children()))
    [decoder] = caller.children()
    assert "REDIS_URL" not in decoder.environ()
    cluster.callers[0].kill()
    [stale] = tmp_path.glob("iconix-upload-*")
    os.utime(stale, (0, 0))
    await asyncio.to_thread(cluster.add_caller)
    *_, deck = await upload
    assert len(deck["content"]["cards"]) == 9
    assert cluster.gateways[0].logged(event="upload_lost_its_caller")
    await until("old files were cleared", lambda: not stale.exists())
