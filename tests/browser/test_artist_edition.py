"""A community's own deck, in the game."""

import re

from playwright.async_api import expect

from tests.browser.hosting.screens import choose_deck
from tests.browser.tab import DESKTOP
from tests.decks.folders import ROWS, write_deck
from tests.support.process import iconix
from tests.support.waiting import until


async def test_an_added_deck_plays_on_two_gateways_with_credit_and_its_own_bean(
    start_cluster, tabs, tmp_path
):
    cluster = start_cluster(callers=0)
    folder = write_deck(tmp_path / "club", title="Art <Club>", bean=True)
    host = await tabs.open(cluster.gateways[0], viewport=DESKTOP)
    guest = await tabs.open(cluster.gateways[1], f"/#code={await host.create()}")

    assert iconix("deck", "add", str(folder), env=cluster.env).returncode == 0
    await choose_deck(host, "Art <Club>")
    await host.page.get_by_label("Call speed").select_option("By hand")
    await guest.sees("Artist Edition by Sofía Núñez, O’Brien, Ann, =1+1")
    await host.press("Start anyway")
    card = await guest.card()
    await host.call_by_hand(card[:4])
    (last,) = await host.icons(".last-call")
    _, _, artist, english = ROWS[last]
    await expect(guest.page.locator(".call-name")).to_have_text(english)
    await expect(guest.page.locator(".call-artist")).to_have_text(f"Art by {artist}")
    await guest.mark_row()
    await expect(guest.page.locator(".bean").first).to_have_attribute(
        "data-picture", re.compile("/decks/pictures/")
    )
    pictures = guest.page.locator(".board img[src]")
    await expect(pictures).to_have_count(16 + 4)
    await pictures.evaluate_all("images => Promise.all(images.map(image => image.decode()))")
    await guest.press("¡Bingo!")
    await host.sees("won with: Row 1")
    await host.sees("Artist Edition by")

    # Replaced, the deck is offered again, and until then the room keeps its edition.
    again = write_deck(tmp_path / "later" / "club", title="Art Club II")
    assert iconix("deck", "add", str(again), env=cluster.env).returncode == 0
    await host.text("Change the next round").click()
    await host.press("Art <Club> Change")
    await host.press("Art Club II Newer version")
    await expect(host.button("Art Club II Change")).to_be_visible()


async def test_a_deck_that_fails_to_load_is_reported_and_asked_for_again(cluster, tabs, party):
    room = await party.playing(cluster, 1, deck="classic")
    tab = await tabs.blank()
    await tab.page.route("**/decks/**", lambda route: route.fulfill(status=503))
    await tab.page.goto(f"{cluster.gateways[0].url}/#code={room.code}")
    await expect(tab.trouble).to_contain_text("The pictures did not load")
    await expect(tab.cells.first).to_contain_text("Card ")

    await tab.page.unroute("**/decks/**")
    await tab.page.route(re.compile("/pictures"), lambda route: route.fulfill(status=503))
    await expect(tab.trouble).to_have_count(0)
    await expect(tab.page.locator(".board img")).to_have_count(16)
    await tab.page.unroute(re.compile("/pictures"))
    drawn = "images => images.every(image => image.naturalWidth > 0)"
    await until("the pictures", lambda: tab.page.locator(".board img").evaluate_all(drawn))
