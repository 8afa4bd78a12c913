"""From the studio to the shelf, by way of the operator."""

import pytest
from playwright.async_api import expect

from tests.decks.studio.client import WORDS, content

TOKEN = "a-token-for-the-tests"


@pytest.mark.long
async def test_an_offered_deck_comes_first_once_the_operator_accepts_it(start_cluster, tabs):
    [gateway] = start_cluster(gateways=1, callers=0, env={"ICONIX_ADMIN_TOKEN": TOKEN}).gateways
    owner = await tabs.blank()
    cards = [{"name": word, "artist": "Sofía"} for word in WORDS]
    made = await (await owner.page.request.post(f"{gateway.url}/decks", data=content(cards=cards))).json()
    await owner.page.goto(f"{gateway.url}/#studio={made['id']}.{made['editKey']}")
    await owner.press("Share")
    await owner.press("Offer for the shelf")
    await owner.sees("Nothing is listed until")
    await owner.axe()

    operator = await tabs.open(gateway, f"/admin#token={TOKEN}")
    await operator.page.get_by_role("link", name="Offers").click()
    await operator.press("Decline")
    await operator.page.get_by_label("A note to its maker").fill("Next week")
    await operator.page.get_by_role("dialog").get_by_role("button", name="Decline").click()
    await operator.sees("No deck is offered")
    await owner.page.keyboard.press("Escape")
    await owner.press("Share")
    await owner.sees("Next week")
    await owner.press("Offer for the shelf")
    await owner.sees("Nothing is listed until")

    await operator.page.reload()
    await operator.sees("Word 9")
    await operator.axe()
    await operator.press("Accept")
    await operator.page.get_by_label("Topic").select_option("Reading")
    await operator.page.get_by_role("dialog").get_by_role("button", name="Accept").click()
    await operator.sees("The deck is on the shelf")
    visitor = await tabs.open(gateway)
    await visitor.press("Reading")
    await expect(visitor.page.locator("a.cover").first).to_contain_text("Week 3 by Sofía")
