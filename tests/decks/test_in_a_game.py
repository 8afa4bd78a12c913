"""An added deck, through real gateways and the real page."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from iconix.store.decks import storage
from tests.decks.folders import NAMES, ROWS, manifest, write_deck
from tests.support.process import iconix
from tests.support.waiting import PATIENCE

SOON = {"timeout": PATIENCE * 1000}
ALL_LOADED = "[...document.querySelectorAll('.board img')].every(image => image.naturalWidth > 0)"


@pytest.fixture
async def pages(chromium):
    async with (
        await chromium.new_context(locale="en-US", reduced_motion="reduce") as english,
        await chromium.new_context(locale="es-MX", reduced_motion="reduce") as spanish,
    ):
        yield await english.new_page(), await spanish.new_page()


@pytest.mark.long
async def test_a_round_on_two_gateways_keeps_its_deck_through_replacement_and_removal(
    start_cluster, party, pages, tmp_path
):
    cluster = start_cluster(env={"ICONIX_DECKS_DIR": write_deck(tmp_path / "at-start", title="At start")})
    folder = write_deck(tmp_path / "club", bean=True, shade=1)
    deck = manifest(folder)
    host, guest = pages

    async def command(*words):
        done = await asyncio.to_thread(iconix, "deck", *words, env=cluster.env)
        assert done.returncode == 0, done.stderr

    await command("add", folder)
    await host.goto(cluster.gateways[0].url)
    await host.get_by_role("button", name="Create Game").click()
    await host.locator(".chosen-deck").click()
    await expect(host.get_by_role("button", name="At start")).to_be_attached(**SOON)
    await host.get_by_role("button", name="Art Club").click()
    await host.get_by_label("Call speed").select_option("0")
    await expect(host.get_by_text("Artist Edition by")).to_contain_text("Sofía Núñez", **SOON)
    code = (await host.locator("input[readonly]").input_value()).rpartition("=")[2]

    await command("add", write_deck(folder, shade=2))
    await command("remove", "club")
    stranger = await party.connect(cluster.gateways[0])
    await stranger.refused("bad_request", "createGame", name="Too late", deck="club")
    # The room could last a day, far longer than a withdrawn edition's own grace.
    assert cluster.redis.client.ttl(storage.EDITION + deck.version) > 80_000

    # This gateway has not served the deck before, so all of it must come from Redis.
    await guest.goto(f"{cluster.gateways[1].url}/#code={code}")
    ready = guest.locator("button[aria-pressed].large")
    await ready.click()
    await expect(ready).to_have_attribute("aria-pressed", "true", **SOON)
    await host.get_by_role("button", name="Start Game").click()
    cards = guest.locator(".board .card")
    await expect(cards.locator("img")).to_have_count(16, **SOON)
    icons = await cards.evaluate_all("cards => cards.map(card => +card.dataset.icon)")
    assert await cards.locator(".card-name").all_text_contents() == [NAMES[icon] for icon in icons]
    rows = [icons[start : start + 4] for start in range(0, 16, 4)]

    called = []
    while not (full := [row for row in rows if set(row) <= set(called)]):
        await host.get_by_role("button", name="Next card").click()
        await expect(guest.locator(".call-count")).to_contain_text(
            re.compile(rf"\b{len(called) + 1} "), **SOON
        )
        called.append(int(await guest.locator(".last-call [data-icon]").get_attribute("data-icon")))
        assert ROWS[called[-1]][2] in await guest.locator(".call-artist").text_content()
    await expect(host.locator(".call-name")).to_have_text(ROWS[called[-1]][3], **SOON)

    for icon in full[0]:
        await guest.locator(f".board button:has([data-icon='{icon}'])").click()
    await expect(guest.locator(f".board img[data-picture$='{deck.bean}']")).to_have_count(4, **SOON)
    await guest.wait_for_function(f"() => {ALL_LOADED}")
    await guest.get_by_role("button", name="¡Bingo!").click()
    await expect(host.locator(".announcement")).to_contain_text("won with: Row", **SOON)
