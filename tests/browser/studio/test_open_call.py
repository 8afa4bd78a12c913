"""A community draws a deck."""

import aiohttp
import pytest
from playwright.async_api import expect

from tests.browser.studio import maker
from tests.browser.studio.maker import field, look_again, photo
from tests.browser.tab import DESKTOP
from tests.decks.studio.client import Client, content, png


async def upload(artist, name):
    async with artist.page.expect_response("**/offers/*"):
        await maker.top(artist).locator(".deck-file-picture input").set_input_files(photo(name))


async def decide(owner, card, button):
    await owner.page.locator(".studio-offer", has_text=card).get_by_role("button", name=button).click()


@pytest.mark.long
async def test_three_contributors_draw_a_deck_and_its_round_credits_them(cluster, tabs):
    first, second = cluster.gateways
    owner = await maker.make_deck(tabs, first, viewport=DESKTOP)
    await owner.press("Open call")
    await owner.press("Open the call")
    await owner.sees("Choose a licence first.")
    await field(owner, "A note to your artists").fill("Big and bold")
    await owner.page.get_by_label("Licence").select_option("CC BY 4.0")
    await owner.press("Open the call")
    invite = "/#" + (await field(owner, "Link for artists").input_value()).partition("#")[2]
    await owner.axe()
    await maker.close(owner)

    ana, beto, chen = [await tabs.open(gateway, invite) for gateway in (second, first, second)]
    await ana.sees("Big and bold")
    await beto.press("apple Draw it")
    await maker.take_card(ana, "apple")
    await look_again(beto)
    await beto.sees("Someone has just taken this card.")
    await beto.press("Done")

    await ana.press("Draw")
    await maker.stroke(ana, "Red", (0.2, 0.5), (0.8, 0.5))
    await ana.page.reload()
    await ana.press("apple Yours")
    await ana.press("Draw")
    await ana.press("Use it")
    await expect(maker.top(ana).locator(".deck-preview img")).to_be_visible()
    await field(ana, "Sign it").fill("Ana")
    await ana.press("Send it in")
    await ana.sees("Tick the box to agree to the licence.")
    await ana.axe()
    await maker.send_in(ana, "Ana", "example.com/ana")
    for artist, name, card in ((beto, "Beto", "river"), (chen, "陈", "mountain")):
        await maker.take_card(artist, card)
        await upload(artist, f"{card}.jpg")
        await maker.send_in(artist, name)
    await expect(chen.page.locator(".draw-wall img")).to_have_count(1)
    await chen.axe()

    await look_again(owner)
    await owner.press("Review 3 pictures")
    await decide(owner, "river", "Decline")
    await field(owner, "A note for Beto").fill("More water, please")
    await owner.axe()
    await owner.press("Send it back")
    await decide(owner, "apple", "Approve")
    await expect(owner.page.locator(".studio-offer")).to_have_count(1)
    await decide(owner, "mountain", "Approve")

    await look_again(beto)
    await beto.sees("was sent back: More water, please")
    await beto.sees("2 of 9 drawn")
    await beto.press("river Try again")
    await upload(beto, "wetter.jpg")
    await maker.send_in(beto, "Beto")
    await look_again(owner)
    await owner.press("Review 1 picture")
    await decide(owner, "river", "Approve")
    await expect(ana.page.locator(".draw-wall .deck-caption")).to_have_text(["by Ana", "by Beto", "by 陈"])

    await owner.press("Play")
    await owner.press("Create Game")
    code = await owner.page.locator(".code").inner_text()
    await ana.page.goto(f"{second.url}/#code={code}")
    await maker.start_by_hand(owner, ana)
    await expect(ana.cells.locator(".card img:not([data-picture*='/decks/pictures/'])")).to_have_count(3)
    credits = {0: "Ana", 1: "Beto", 2: "陈"}
    for count in range(1, 10):
        await owner.press("Next card")
        await expect(ana.page.locator(".call-count")).to_have_text(f"{count} of 9")
        if artist := credits.pop((await ana.icons(".last-call"))[0], None):
            await ana.sees(f"Art by {artist}")
    assert credits == {}
    await maker.claim_first_row(ana, 3)

    await ana.press("See the cards")
    await expect(ana.page.locator(".deck-artists bdi")).to_have_text(
        ["Ana", "Beto", "陈", "Google Noto Emoji"]
    )
    await expect(ana.page.get_by_role("link", name="example.com")).to_have_attribute(
        "href", "https://example.com/ana"
    )
    await ana.axe()
    await ana.press("apple")
    await ana.page.keyboard.press("ArrowRight")
    await expect(maker.top(ana)).to_contain_text("by Beto")
    await ana.axe()
    await maker.close(ana)
    await ana.press("The game")
    await ana.on("result")


async def test_artists_who_share_a_tablet_each_get_their_own_credit_and_the_truth(cluster, tabs):
    gateway = cluster.gateways[0]
    async with aiohttp.ClientSession() as http:
        owner, path, deck = await Client(http, gateway.url).make(content(licence="CC0"))
        key = (await owner.ok("PUT", f"{path}/call", {}))["call"]["key"]
        tablet = await tabs.open(gateway, f"/#draw={deck['id']}.{key}")
        await maker.take_card(tablet, "Word 1")
        await upload(tablet, "one.jpg")
        await maker.send_in(tablet, "Ana", "example.com/ana")

        await maker.take_card(tablet, "Word 2")
        website = field(tablet, "Your website (optional)")
        await expect(website).to_have_value("", timeout=3000)
        await tablet.press("Sign as Ana")
        await expect(website).to_have_value("https://example.com/ana")
        await field(tablet, "Sign it").fill("Beto")
        await expect(website).to_have_value("")
        await upload(tablet, "two.jpg")
        await website.fill("example.com/wrong")
        await maker.send_in(tablet, "Beto", "no site")
        claims = (await owner.ok("GET", path))["call"]["claims"]
        assert [(c["artist"], c["link"]) for c in claims] == [
            ("Ana", "https://example.com/ana"),
            ("Beto", ""),
        ]

        await maker.take_card(tablet, "Word 3")
        deck["content"]["cards"][2]["picture"] = (await owner.ok("POST", f"{path}/pictures", png(1)))[
            "picture"
        ]
        await owner.ok("PUT", path, {"revision": deck["revision"], "content": deck["content"]})
        await look_again(tablet)
        await tablet.sees("This card now has another picture")
