"""A deck's PDF, made with no room."""

import re

import pytest
from PIL import Image, ImageChops
from playwright.async_api import expect

from tests.browser.paper import download_pdf, ink, numbers_in
from tests.decks.folders import ROWS, svg, write_deck

A4 = pytest.approx((595.3, 841.9), abs=0.1)
LETTER = pytest.approx((612, 792), abs=0.1)


def colour_of(icon):
    return (30 + 60 * (icon % 4), 30 + 60 * (icon // 4 % 4), 30 + 60 * (icon // 16))


def cards_on(page):
    """The cards of a deck of flat colours, in reading order."""
    image = page.render(scale=0.5).to_pil().convert("RGB")
    middles = {}
    for icon in range(len(ROWS)):
        apart = ImageChops.difference(image, Image.new("RGB", image.size, colour_of(icon))).split()
        worst = ImageChops.lighter(ImageChops.lighter(*apart[:2]), apart[2])
        found = [at for at, value in enumerate(worst.tobytes()) if value < 6]
        if len(found) > 500:
            rows, columns = zip(*(divmod(at, image.width) for at in found), strict=True)
            middles[icon] = (sum(rows) / len(found), sum(columns) / len(found))
    top = min(row for row, _ in middles.values())
    return sorted(middles, key=lambda icon: (round((middles[icon][0] - top) / 40), middles[icon][1]))


async def choose(tab, *radios):
    for name in radios:
        await tab.page.get_by_role("radio", name=name, exact=True).check()


@pytest.mark.long
async def test_a_number_names_the_cards_on_its_paper_on_any_phone_and_a_second_print_has_no_twins(
    start_cluster, tabs, tmp_path
):
    folder = write_deck(tmp_path / "club")
    for icon, (file, *_) in enumerate(ROWS):
        (folder / file).write_bytes(svg(f'<rect width="100" height="100" fill="rgb{colour_of(icon)}"/>'))
    [gateway] = start_cluster(gateways=1, callers=0, env={"ICONIX_DECKS_DIR": folder}).gateways
    tab = await tabs.open(gateway, "/#print=club")
    await tab.page.get_by_label("How many").fill("501")
    await tab.sees("Choose from 1 to 500 boards")
    await expect(tab.button("Download PDF")).to_be_disabled()
    await tab.axe()
    await tab.page.get_by_label("How many").fill("1")
    await tab.page.get_by_label("Caller's checklist").uncheck()
    await choose(tab, "1", "A4")
    first = await download_pdf(tab)
    assert [page.get_size() for page in first] == [A4]

    await tab.page.reload()
    await tab.page.get_by_label("How many").fill("1")
    await tab.page.get_by_label("Caller's checklist").uncheck()
    await tab.sees("all different from the 1 that you have made")
    second = await download_pdf(tab)
    assert set(cards_on(first[0])) != set(cards_on(second[0]))

    caller = await tabs.open(gateway, "/#just-call=club")
    await expect(caller.page).to_have_url(re.compile("#just-call$"))
    await caller.press("Called cards")
    await choose(caller, "Check a board")
    for pdf in first, second:
        [number] = numbers_in(pdf)
        await caller.page.get_by_label("The number in the board's corner").fill(number.lower())
        await caller.press("Check")
        await caller.sees(number)
        assert await caller.icons(".checked-board") == cards_on(pdf[0])
    await caller.axe()


@pytest.mark.long
async def test_the_default_deck_saves_ink_and_six_boards_take_one_page(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], "/#print=tradicional")
    await tab.page.get_by_label("How many").fill("6")
    await tab.page.get_by_label("Caller's checklist").uncheck()
    await choose(tab, "6")
    [full] = await download_pdf(tab)
    await tab.page.get_by_label("Save ink").check()
    [pale] = pdf = await download_pdf(tab)
    assert [number.split("-")[0] for number in numbers_in(pdf)] == ["7", "8", "9", "10", "11", "12"]
    assert 0.02 < ink(pale) < ink(full) / 2.5


@pytest.mark.long
async def test_each_card_to_cut_out_has_its_back_behind_it(cluster, tabs):
    tab = await tabs.open(cluster.gateways[0], "/#print=tradicional")
    await choose(tab, "Cards to cut out")
    pdf = await download_pdf(tab)
    assert [page.get_size() for page in pdf] == [LETTER] * 12

    def coloured(page):
        _, saturation, brightness = page.render(scale=2).to_pil().convert("HSV").split()
        # The crop marks are dark.
        return ImageChops.darker(saturation, brightness).point(lambda value: value > 128)

    front, back = coloured(pdf[0]), coloured(pdf[1]).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert front.getbbox() == pytest.approx(back.getbbox(), abs=2)


async def test_a_page_from_before_a_deploy_says_to_reload_for_its_pdf(cluster, tabs):
    tab = await tabs.blank(service_workers="block")
    await tab.page.route("**/assets/pdf.*", lambda route: route.fulfill(status=404))
    await tab.page.goto(f"{cluster.gateways[0].url}/#print=tradicional")
    await tab.press("Download PDF")
    await expect(tab.error).to_contain_text("Reload the page")
