"""The zip for itch.io, served as itch.io serves it: under a path, in a frame, from another origin."""

import zipfile

import pytest
from aiohttp import web
from playwright.async_api import expect

from iconix_cli.main import main
from tests.browser.tab import NO_STORAGE, Tab
from tests.support.process import free_port, iconix

DENY = NO_STORAGE + "document.execCommand = () => false;"


@pytest.fixture
async def store(tmp_path):
    """The store's page and the game's files, on two origins. The zip is to be unpacked in `tmp_path`."""
    port = free_port()
    frames = f"http://localhost:{port}"
    frame = (
        f'<iframe src="{frames}/html/12345/index.html" width="340" height="600" allow="autoplay"></iframe>'
    )

    async def page(_):
        return web.Response(text=frame, content_type="text/html")

    app = web.Application()
    app.add_routes([web.get("/game", page), web.static("/html/12345", tmp_path)])
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    yield f"http://127.0.0.1:{port}/game", frames
    await runner.cleanup()


async def test_the_zip_plays_in_a_frame_with_no_storage_and_no_clipboard(
    start_cluster, tabs, party, lay_wire, store, tmp_path
):
    page, frames = store
    cluster = start_cluster(gateways=1, callers=0, env={"ICONIX_ALLOWED_ORIGINS": frames})
    wire = await lay_wire(cluster.gateways)
    assert iconix("itch", f"{wire.url}/", cwd=tmp_path).returncode == 0
    with zipfile.ZipFile(tmp_path / "iconix-bingo-itch.zip") as archive:
        archive.extractall(tmp_path)

    outer, missing = await tabs.blank(script=DENY), []
    outer.page.on("response", lambda reply: reply.status == 404 and missing.append(reply.url))
    await outer.page.goto(page)
    tab = Tab(outer.page, outer.page.frames[1])
    code = await tab.create()
    await tab.press("Copy link")
    await tab.sees("Select the link and copy it.")
    assert await tab.view.evaluate("getSelection().toString()") == f"{wire.url}/#code={code}"
    await expect(tab.view.locator(".qr path[d]")).to_be_attached()
    await tab.press("Exit to Menu")

    room = await party.playing(cluster, 1)
    await tab.join(room.code)
    card = await tab.card()
    wire.cut()
    await expect(tab.trouble).to_be_visible()
    wire.mend()
    await tab.call_row(room)
    assert await tab.card() == card
    await tab.mark_row()
    await tab.view.locator(".board img").evaluate_all(
        "images => Promise.all(images.map(each => each.decode()))"
    )
    await tab.press("¡Bingo!")
    await tab.sees("Luis won with: Row 1")
    assert [url for url in missing if not url.endswith("/favicon.ico")] == []


@pytest.mark.long
async def test_a_clubs_zip_opens_on_its_deck(start_cluster, tabs, store, tmp_path):
    page, frames = store
    [gateway] = start_cluster(gateways=1, callers=0, env={"ICONIX_ALLOWED_ORIGINS": frames}).gateways
    assert "only the id" in iconix("itch", gateway.url, "--deck", "id.key", cwd=tmp_path).stderr
    assert iconix("itch", gateway.url, "--deck", "halloween", cwd=tmp_path).returncode == 0
    with zipfile.ZipFile(tmp_path / "iconix-bingo-itch.zip") as archive:
        archive.extractall(tmp_path)
    outer = await tabs.blank(script=DENY)
    await outer.page.goto(page)
    tab = Tab(outer.page, outer.page.frames[1])
    await expect(tab.view.get_by_role("heading", name="Halloween")).to_be_visible()
    await tab.press("Play")
    await expect(tab.cells).to_have_count(16)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["bingo.example.com"], "an address like"),
        (["https://me:hunter2@bingo.example.com"], "no password"),
        (['https://bingo.example.com"><script>'], "an address like"),
        (["http://bingo.example.com"], "must use https"),
        (["https://bingo.example.com", "-o", "missing/game.zip"], "Cannot write"),
    ],
)
def test_a_bad_request_for_a_zip_names_its_cause_and_writes_nothing(
    words, cause, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert main(["itch", *words]) == 1
    complaint = capsys.readouterr().err
    assert cause in complaint
    assert "hunter2" not in complaint
    assert list(tmp_path.iterdir()) == []
