"""Printed boards, in an artist's deck."""

import pytest
from playwright.async_api import expect

from tests.browser.hosting.screens import (
    call_a_row_of_each,
    cards_of,
    check,
    choose,
    choose_deck,
    code_of,
    hosting,
    print_boards,
    seat,
)
from tests.decks.folders import ARTISTS, ROWS, write_deck


@pytest.mark.long
async def test_a_board_printed_in_the_rooms_deck_is_checked_and_wins(start_cluster, tabs, party, tmp_path):
    cluster = start_cluster(gateways=1, env={"ICONIX_DECKS_DIR": write_deck(tmp_path / "club")})
    host = await hosting(tabs, cluster.gateways[0], "Classroom")
    pupil = await seat(party, cluster.gateways[0], await code_of(host))
    await host.press("Set up")
    await choose_deck(host, "Art Club")
    await choose(host, {"A call shows first": "card"})
    await host.page.get_by_label("Places").select_option("1")
    await host.press("Close")
    for artist in ARTISTS:
        await expect(host.page.locator(".credit")).to_contain_text(artist)

    [card_id, *_] = await print_boards(host, 5)
    await host.sees("with 6 boards in play")

    await host.press("Start anyway")
    cards = await cards_of(host, card_id)
    await host.press("Check a board")
    await check(host, "AAAA")
    await expect(host.error).to_contain_text("No printed board of this deck has that number")
    await check(host, card_id)
    await host.sees(f"{card_id} has no ¡Bingo! yet")
    await expect(host.button("Award the win")).to_have_count(0)
    await host.press("Close")

    await pupil.has_heard(len(await call_a_row_of_each(host, [cards])))
    _, _, artist, name = ROWS[pupil.called[-1]]
    await expect(host.page.locator(".call-name")).to_have_text(name)
    await expect(host.page.locator(".call-artist")).to_have_text(f"Art by {artist}")

    await host.page.keyboard.press("c")
    await check(host, card_id.lower())
    await host.sees(f"{card_id} has ¡Bingo!")
    assert await host.icons("dialog") == cards
    await host.axe()
    await host.press("Award the win")
    await expect(host.page.locator(".podium")).to_contain_text(f"Paper board {card_id}")
    assert (await pupil.next("gameOver"))["winnerId"] == card_id


async def test_timed_calls_wait_while_a_board_is_checked(cluster, tabs, party):
    host = await hosting(tabs, cluster.gateways[0], "Friends")
    guest = await seat(party, cluster.gateways[1], await code_of(host))
    await host.text("More options").click()
    await print_boards(host)
    await host.press("Start anyway")

    await host.press("Check a board")
    await guest.next("gamePaused")
    assert guest.seen("gameResumed") == []
    await host.press("Close")
    await guest.next("gameResumed")
