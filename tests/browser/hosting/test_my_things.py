"""A teacher's decks and games outlast her browser's storage, and a deploy."""

from playwright.async_api import expect

from tests.browser.studio import maker
from tests.browser.tab import DESKTOP


async def saved_file(tab):
    async with tab.page.expect_download() as saving:
        await tab.press("Save as a file")
    return await (await saving.value).path()


async def test_a_kept_link_or_a_backup_brings_things_back_to_an_empty_browser(cluster, tabs):
    gateway = cluster.gateways[0]
    tab = await maker.make_deck(tabs, gateway)
    await tab.sees("Keep your link.")
    edit_link = (await saved_file(tab)).read_text().split()[-1]
    await tab.sees("its link opens this on any device")

    await tab.page.goto(gateway.url)
    await tab.create()
    # As after a deploy, no more of this page's scripts can be had.
    await tab.page.route("**/assets/*.js", lambda route: route.fulfill(status=404))
    await tab.page.get_by_text("More options").click()
    await tab.press("Save game")
    await tab.sees("Keep your link.")
    await tab.press("Close")
    await tab.press("Report")
    await expect(tab.page.get_by_role("dialog", name="Report")).to_be_visible()
    await tab.page.unroute("**/assets/*.js")

    await tab.page.goto(f"{gateway.url}/#saved-games")
    await tab.sees("1 of these is only in this browser.")
    await tab.axe()
    backup = await saved_file(tab)
    await tab.sees("You have a link for all of these.")

    later = await tabs.open(gateway, "/#mine", viewport=DESKTOP)
    await later.page.get_by_label("Restore from a file").set_input_files(backup)
    await later.sees("It holds 1 deck and 1 saved game.")
    await later.press("Restore")
    await later.press("Open: Traditional Lotería")
    await expect(later.button("Start Game")).to_be_visible()

    phone = await tabs.open(backup.read_text().split()[-1])
    await phone.press("Restore")
    await expect(phone.page).to_have_url(f"{gateway.url}/#mine")
    await phone.page.locator(".my-decks li a").click()
    await expect(maker.cards(phone)).to_have_count(9)

    by_link = await tabs.open(edit_link)
    await expect(maker.cards(by_link)).to_have_count(9)
    await expect(by_link.page.locator(".keep-link")).to_have_count(0)
