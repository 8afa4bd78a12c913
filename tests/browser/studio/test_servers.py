"""The studio where the operator, or the site around it, has set limits."""

import zipfile

import pytest
from playwright.async_api import expect

from tests.browser import test_itch
from tests.browser.studio import maker
from tests.browser.studio.maker import WORDS, cards, field
from tests.browser.tab import NO_STORAGE, Tab
from tests.support.process import iconix

store = test_itch.store


@pytest.mark.long
async def test_a_passphrase_lost_data_itch_and_a_closed_studio_are_each_explained(
    start_cluster, tabs, store, tmp_path
):
    page, frames = store
    settings = {
        "ICONIX_STUDIO_PASSPHRASE": "año nuevo",
        "ICONIX_KEEPS_DATA": "false",
        "ICONIX_ALLOWED_ORIGINS": frames,
    }
    cluster = start_cluster(gateways=1, callers=0, env=settings)
    [gateway] = cluster.gateways

    tab = await tabs.open(gateway, "/#studio", script=NO_STORAGE)
    await tab.sees("This server does not keep data")
    await field(tab, "Paste your words").fill(", ".join(WORDS[:9]))
    await field(tab, "This server's passphrase").fill("guess")
    await tab.press("Make my deck")
    await tab.sees("That is not the passphrase.")
    await field(tab, "This server's passphrase").fill("año nuevo")
    await tab.press("Make my deck")
    await tab.sees("This browser will not remember your deck.")
    await tab.sees("This server does not keep data")
    await tab.axe()
    await tab.page.reload()
    await expect(cards(tab)).to_have_text(WORDS[:9])
    edit_link = tab.page.url.removeprefix(gateway.url)

    assert iconix("itch", gateway.url, cwd=tmp_path).returncode == 0
    with zipfile.ZipFile(tmp_path / "iconix-bingo-itch.zip") as archive:
        archive.extractall(tmp_path)
    outer = await tabs.open(page)
    framed = Tab(outer.page, outer.page.frames[1])
    await framed.press("Make a deck")
    await expect(framed.view.get_by_role("link", name="Open the studio")).to_have_attribute(
        "href", f"{gateway.url}/#studio"
    )

    closed = cluster.add_gateway(env={"ICONIX_STUDIO": "false"})
    tab = await tabs.open(closed, edit_link)
    await tab.sees("The studio is turned off")
    await tab.axe()
    await tab.press("Delete deck")
    await tab.press("Delete for good")
    await tab.sees("Make a deck")
    await expect(field(tab, "Paste your words")).to_have_count(0)
    assert await maker.stored(tab, edit_link) is None
