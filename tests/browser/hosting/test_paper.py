"""Printed cards, in an artist's deck."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    PRINTER,
    call_a_row_of_each,
    check,
    code_of,
    hosting,
    print_cards,
    seat,
)
from tests.decks.folders import ARTISTS, ROWS, write_deck


async def pages(tab, paper):
    return len(re.findall(rb"/Type /Page\b", await tab.page.pdf(format=paper)))


@pytest.mark.long
async def test_a_card_printed_in_the_rooms_deck_is_checked_and_wins(start_cluster, tabs, party, tmp_path):
    cluster = start_cluster(gateways=1, env={"ICONIX_DECKS_DIR": write_deck(tmp_path / "club")})
    host = await hosting(tabs, cluster.gateways[0], "Classroom", script=PRINTER)
    pupil = await seat(party, cluster.gateways[0], await code_of(host))
    await host.press("Set up")
    await host.page.get_by_role("radio", name="Art Club").check()
    await host.page.get_by_label("Places").select_option("1")
    await host.page.get_by_label("Tie window").select_option("0")
    await host.press("Close")
    for artist in ARTISTS:
        await expect(host.page.locator(".credit")).to_contain_text(artist)

    await host.press("Print cards")
    await host.page.get_by_label("How many cards").fill("201")
    await host.press("Print")
    await expect(host.error).to_contain_text("from 1 to 200")
    await host.axe()
    await host.page.get_by_label("How many cards").fill("5")
    cards = await print_cards(host, 5 * 16 + 54)
    assert await pages(host, "A4") == await pages(host, "Letter") == 3
    await expect(host.page.locator(".call-sheet .card-name")).to_have_text([row[3] for row in ROWS])
    for icons, credit in zip(
        cards.values(), await host.page.locator(".sheets .credit").all_text_contents(), strict=False
    ):
        assert all(ROWS[icon][2] in credit for icon in icons)
    await host.press("Close")
    await host.sees("with 6 boards in play")

    await host.page.reload()
    await host.press("Print cards")
    await host.page.get_by_role("radio", name="Large, 1 a page").check()
    cards |= await print_cards(host, 4 * 16)
    assert await pages(host, "Letter") == 4
    assert len({frozenset(icons) for icons in cards.values()}) == 9
    await host.press("Close")

    await host.press("Start anyway")
    card_id = next(iter(cards))
    await host.press("Check a card")
    await check(host, "AAAA")
    await expect(host.error).to_contain_text("No printed board of this room has that id")
    await check(host, card_id)
    await host.sees(f"{card_id} has no ¡Bingo! yet")
    await expect(host.button("Award the win")).to_have_count(0)
    await host.press("Close")

    await pupil.has_heard(len(await call_a_row_of_each(host, [cards[card_id]])))
    _, _, artist, name = ROWS[pupil.called[-1]]
    await expect(host.page.locator(".call-name")).to_have_text(name)
    await expect(host.page.locator(".call-artist")).to_have_text(f"Art by {artist}")

    await host.page.keyboard.press("c")
    await check(host, card_id.lower())
    await host.sees(f"{card_id} has ¡Bingo!")
    assert await host.icons("dialog") == cards[card_id]
    await host.axe()
    await host.press("Award the win")
    await expect(host.page.locator(".podium")).to_contain_text(f"Paper board {card_id}")
    assert (await pupil.next("gameOver"))["winnerId"] == card_id


async def test_timed_calls_wait_while_a_card_is_checked(cluster, tabs, party):
    host = await hosting(tabs, cluster.gateways[0], "Friends", script=PRINTER)
    guest = await seat(party, cluster.gateways[1], await code_of(host))
    await host.text("More options").click()
    await host.press("Print cards")
    await print_cards(host, 4 * 16 + 54)
    await host.press("Close")
    await host.press("Start anyway")

    await host.press("Check a card")
    await guest.next("gamePaused")
    assert guest.seen("gameResumed") == []
    await host.press("Close")
    await guest.next("gameResumed")
