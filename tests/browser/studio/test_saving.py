"""Nothing that a maker has done is lost, or written over unasked."""

import zipfile

from playwright.async_api import expect

from tests.browser.studio import maker
from tests.browser.studio.maker import WORDS, cards


async def test_words_and_a_drawing_made_offline_outlast_the_tab(cluster, tabs):
    tab = await maker.make_deck(tabs, cluster.gateways[0])
    edit_link = await maker.link(tab, "Secret edit link")
    await tab.page.context.set_offline(True)
    await maker.change(tab, "apple", Name="pear")
    await tab.press("Edit river")
    await tab.press("Picture")
    await tab.press("Draw")
    await maker.stroke(tab, "Blue", (0.2, 0.2), (0.8, 0.8))
    await tab.press("Use it")
    await tab.sees("Waiting for a connection")
    await tab.press("Done")
    await maker.add_words(tab, "comet")
    await tab.sees("Offline: kept here")

    later = await tabs.blank(beside=tab)
    await tab.page.close()
    await later.page.context.set_offline(False)
    await later.page.goto(f"{cluster.gateways[0].url}/#mine")
    await later.page.locator(".my-decks li a").click()
    await expect(later.button("Edit river").locator("img[src*='/decks/']")).to_be_visible()
    await expect(cards(later)).to_have_count(10)
    await maker.saved(later)
    pear, river, *_ = (await maker.stored(later, edit_link))["cards"]
    assert pear["name"] == "pear"
    assert river["picture"]


async def test_two_tabs_keep_each_others_edits_and_ask_where_they_clash(cluster, tabs):
    one = await maker.make_deck(tabs, cluster.gateways[0])
    edit_link = await maker.link(one, "Secret edit link")
    other = await tabs.open(cluster.gateways[1], edit_link)
    await expect(cards(other)).to_have_count(9)

    await other.page.context.set_offline(True)
    await maker.change(other, "apple", Name="manzana")
    await maker.change(other, "river", Name="río")
    await maker.change(one, "apple", Name="pomme")
    await maker.change(one, "mountain", Name="montagne")
    await maker.saved(one)
    # The clash comes to light in the middle of a sentence.
    await other.press("Edit butterfly")
    await maker.field(other, "Clue").fill("It")
    await other.page.context.set_offline(False)
    await expect(other.page.get_by_text("Changed in two places").first).to_be_attached()
    await other.page.keyboard.type(" has wings")
    await expect(maker.field(other, "Clue")).to_have_value("It has wings", timeout=3000)
    await other.press("Done")
    await other.press("Choose")
    await maker.close(other)
    await other.press("Choose")

    await expect(other.page.locator(".studio-clash bdi")).to_have_text(["pomme", "manzana"])
    await other.axe()
    assert (await maker.stored(one, edit_link))["cards"][0]["name"] == "pomme"
    await other.press("Keep mine")
    await maker.saved(other)
    await maker.look_again(one)
    for tab in (one, other):
        await expect(cards(tab)).to_have_text(["manzana", "río", "montagne", *WORDS[3:9]])

    stranger = await tabs.open(cluster.gateways[0], edit_link.partition(".")[0])
    await stranger.sees("Only its secret edit link opens it")


async def test_a_stuck_upload_can_be_cancelled_and_a_lost_deck_saved_again(cluster, tabs):
    tab = await maker.make_deck(tabs, cluster.gateways[0])
    edit_link = await maker.link(tab, "Secret edit link")
    await tab.page.route("**/imports?*", lambda route: route.abort())
    await maker.choose(tab, maker.photo("apple.jpg"))
    await tab.sees("Waiting for a connection")
    await tab.press("Cancel")
    await maker.saved(tab)

    deck, key = edit_link.removeprefix("/#studio=").split(".")
    await tab.page.request.delete(
        f"{cluster.gateways[1].url}/decks/{deck}", headers={"Authorization": f"Bearer {key}"}
    )
    await maker.change(tab, "apple", Name="pear")
    await tab.press("Save as a new deck")
    await maker.saved(tab)
    content = await maker.stored(tab, await maker.link(tab, "Secret edit link"))
    assert [card["name"] for card in content["cards"]] == ["pear", *WORDS[1:9]]


async def test_an_export_holds_the_edits_that_could_not_be_saved(cluster, tabs):
    tab = await maker.make_deck(tabs, cluster.gateways[0])
    full = {"status": 413, "json": {"code": "storage_full", "problems": []}}
    await tab.page.route(
        "**/decks/*",
        lambda route: route.fulfill(**full) if route.request.method == "PUT" else route.continue_(),
    )
    await maker.change(tab, "apple", Name="pear")
    await tab.sees("Not saved")
    async with tab.page.expect_download() as export:
        await tab.page.get_by_role("button", name="Export as zip").last.click()
    with zipfile.ZipFile(await (await export.value).path()) as archive:
        [table] = [name for name in archive.namelist() if name.endswith("cards.csv")]
        assert b"pear" in archive.read(table)


async def test_a_zip_that_gives_nothing_leaves_no_empty_deck(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], "/#studio")
    await maker.choose(tab, maker.file("broken.zip", b"PK nonsense"))
    await tab.sees("is not a zip file")
    async with tab.page.expect_response(lambda answer: answer.request.method == "DELETE") as deletion:
        await tab.press("My things")
    assert (await deletion.value).status == 204
    await tab.sees("The decks that you make are listed here.")
