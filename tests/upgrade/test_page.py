"""The last release's page against this tree's gateway, driven by that release's own test helper."""

import asyncio
import runpy
import subprocess
import sys
import zipfile

import pytest
from playwright.async_api import expect

from tests.browser.tab import Tab
from tests.support.process import Process, free_port
from tests.support.service import Service
from tools import last_release
from tools.chaos.faults import upgrade


@pytest.fixture
async def old_tabs(release, chromium):
    tabs = runpy.run_path(release / "tests/browser/tab.py")["Tabs"](chromium)
    yield tabs
    await tabs.close()
    assert tabs.faults == []


@pytest.mark.long
async def test_a_zip_that_is_already_on_itch_plays_a_round(old_tabs, start_cluster, party, tmp_path):
    port = free_port()
    site = f"http://127.0.0.1:{port}"
    cluster = start_cluster(gateways=1, env={"ICONIX_ALLOWED_ORIGINS": site})
    archive = tmp_path / "page.zip"
    subprocess.run([last_release.command(), "itch", cluster.gateways[0].url, "-o", archive], check=True)
    with zipfile.ZipFile(archive) as page:
        page.extractall(tmp_path)

    with Process([sys.executable, "-u", "-m", "http.server", "-b", "127.0.0.1", port], cwd=tmp_path) as host:
        host.start().wait_until("it listened", lambda: "Serving" in host.output)
        room = await party.lobby(cluster, 1, callSpeed=0)
        guest = await old_tabs.invited(site, room)
        await room.host.ok("startGame", force=True)
        await guest.call_row(room)
        await guest.mark_row()
        await expect(guest.marked).to_have_count(4)
        await guest.press("¡Bingo!")
        await guest.on("result")
        assert "Row 1" in (await room.host.next("gameOver"))["wins"]

        old_host = await old_tabs.open(site)
        joiner = await party.connect(cluster.gateways[0])
        await joiner.ok("joinGame", lobbyCode=await old_host.create(), name="Luis")
        await joiner.ok("ready", ready=True)
        await expect(old_host.players).to_have_text(["Ana", "Luis"])
        await old_host.press("Start Game")
        await joiner.next("newIcon")
        await old_host.has_calls(1)


async def test_an_open_tab_keeps_its_seat_through_the_upgrade_and_a_reload(old_tabs, start_cluster, party):
    cluster = start_cluster(gateways=0, callers=0)
    with Service("gateway", env=cluster.env, program=last_release.command()) as gateway:
        tab = await old_tabs.open(gateway.start().wait_ready())
        code = await tab.create()

        await asyncio.to_thread(upgrade, cluster, [gateway], 0)
        guest = await party.connect(gateway.wait_ready())
        await guest.ok("joinGame", lobbyCode=code, name="Luis")
        await expect(tab.players).to_have_text(["Ana", "Luis"])

        await tab.page.reload()
        await Tab(tab.page).on("lobby")
        await expect(Tab(tab.page).players).to_have_text(["Ana", "Luis"])
