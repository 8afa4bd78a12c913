"""One card draws any deck: words in any script, and paintings."""

from playwright.async_api import expect

from tests.browser.tab import DESKTOP, PHONE
from tests.support.waiting import until

NAMES = [
    "a",
    "7 × 1 1/2",
    "photosynthesis",
    "El Niño pequeño",
    "Donaudampfschifffahrtsgesellschaftskapitän",
    "The Declaration of Independence is signed in Philadelphia by the thirteen states",
    "W" * 80,
    "mother-in-law",
    "Zażółć gęślą jaźń",
    "достопримечательность",
    "السلام عليكم ورحمة الله",
    "नमस्ते दुनिया",
    "猫",
    "吾輩は猫である。名前はまだ無い。",
    "ประเทศไทยมีช้างมากมาย",
    "🐙 octopus",
]

# For each name: how large its type is, how many lines it takes, and whether any of them leaves its card.
SETTING = """names => names.map((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    const [text, card] = [range.getBoundingClientRect(), name.parentNode.getBoundingClientRect()];
    const margins = [text.x - card.x, card.right - text.right, text.y - card.y, card.bottom - text.bottom];
    const lines = new Set([...range.getClientRects()].map((line) => Math.round(line.bottom / 4))).size;
    return [name.textContent, parseFloat(getComputedStyle(name).fontSize), lines, Math.min(...margins)];
})"""


async def test_names_fit_their_cards_in_any_script_and_a_painting_fills_its_own(cluster, tabs, party):
    room = await party.playing(cluster, 1)
    tab = await tabs.invited(cluster.gateways[0], room)
    icons = await tab.card()

    async def redraw(**fields):
        """Reloads with the names above on this tab's cards."""

        async def answer(route):
            deck = await (await route.fetch()).json()
            for icon, name in zip(icons, NAMES, strict=True):
                deck["cards"][icon] |= {"name": name, "names": {}, **fields}
            await route.fulfill(json=deck)

        await tab.page.route("**/deck.json", answer)
        await tab.page.reload()
        await expect(tab.page.locator(".board .card-name")).to_have_text(NAMES)
        await tab.page.evaluate("document.fonts.ready")

    async def settings():
        return {
            name: rest for name, *rest in await tab.page.locator(".board .card-name").evaluate_all(SETTING)
        }

    await redraw(picture=None)
    for viewport in (PHONE, DESKTOP):
        await tab.page.set_viewport_size(viewport)
        set_as = await settings()
        assert {name for name, (_, _, margin) in set_as.items() if margin < 2} == set()
        assert set_as["a"][0] > 28
        assert set_as["photosynthesis"][0] > 10
        assert set_as["El Niño pequeño"][0] > 13
        assert {name for name, (size, _, _) in set_as.items() if size < 6} <= {"W" * 80}

    await expect(tab.page.locator(".board .card-number")).to_have_count(0)
    syllables = "word => [...word.childNodes].map((node) => node.textContent || '-').join('')"
    long_word = tab.cells.nth(2).locator(".long-word")

    async def hyphenated():
        return await long_word.evaluate(syllables) == "pho-to-syn-the-sis"

    await until("the English patterns", hyphenated)
    over, _, under = [
        await part.bounding_box() for part in await tab.page.locator(".board .fraction > *").all()
    ]
    assert over["y"] + over["height"] <= under["y"] + 1
    await tab.cells.nth(5).click()
    bean, words = [await tab.cells.nth(5).locator(part).bounding_box() for part in (".bean", ".card-name")]
    assert bean["y"] + 0.75 * bean["height"] < words["y"] + 1

    await redraw(crop={"x": 20, "y": 80, "zoom": 100})
    cell = tab.cells.first
    assert await cell.locator("img").bounding_box() == await cell.bounding_box()
    await expect(cell.locator("img")).to_have_css("object-position", "20% 80%")
    assert {name for name, (_, _, margin) in (await settings()).items() if margin < 2} == set()
