import base64
import io

import pytest
from PIL import Image, ImageChops

from iconix.decks.model.edition import Edition, Picture
from iconix.decks.pictures.preparing import prepare
from iconix.decks.reading import shipped
from iconix.decks.reading.folder import read_deck
from iconix.decks.reading.sheet import contact_sheet
from iconix.store.decks.pictures import PictureStore
from iconix.store.decks.storage import DeckStorage
from tests.decks.folders import NAMES, manifest, svg

ACTIVE = svg(
    "<style>@import url(/reached/import);</style>"
    '<filter id="f"><feImage href="/reached/image"/></filter><circle r="50" filter="url(#f)"/>'
    "<script>document.documentElement.id = 'ran'</script>"
)
EDITORS = [
    svg(
        "<style><![CDATA[.a{fill:url(#g);stroke:#000} g>.b{fill:rgb(0,99,0);opacity:.5}]]></style>"
        '<linearGradient id="s"><stop style="stop-color:red"/><stop offset="1" stop-color="blue"/>'
        '</linearGradient><radialGradient id="g" xlink:href="#s"/><rect class="a" width="60" height="60"/>'
        '<g transform="rotate(9) translate(20,20)"><circle class="b" cx="40" cy="40" r="30"/></g>'
    ),
    svg(
        '<switch><foreignObject requiredExtensions="urn:editor"/><g>'
        '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>'
        '<mask id="m" style="mask-type:alpha"><circle cx="50" cy="50" r="40"/></mask>'
        '<pattern id="p" width="9" height="9" patternUnits="userSpaceOnUse"><path d="M0 0h5v5z"/></pattern>'
        '<rect width="99" height="99" fill="url(\'#p\')" mask="url(#m)" style="filter:url(#f)"/></g></switch>'
    ),
    svg('<text y="50" style="font:bold 20px serif">a <tspan fill="red">&lt;ñ</tspan><desc>x</desc> z</text>'),
]


@pytest.fixture
async def page(chromium):
    async with await chromium.new_context(viewport={"width": 1000, "height": 1200}) as context:
        yield await context.new_page()


async def test_cleaning_does_not_change_how_a_picture_looks(page):
    originals = EDITORS + [
        path.read_bytes()
        for path in sorted(shipped.FOLDER.glob("*/*.svg"))
        if path.parent.name in shipped.RESERVED_IDS
    ]

    async def drawn(pictures):
        sources = [base64.b64encode(data).decode() for data in pictures]
        await page.set_content(
            "".join(f'<img width=90 src="data:image/svg+xml;base64,{s}">' for s in sources)
        )
        assert await page.evaluate("[...document.images].filter(image => image.naturalWidth).length") == len(
            originals
        )
        return Image.open(io.BytesIO(await page.screenshot(full_page=True))).convert("RGB")

    before, after = await drawn(originals), await drawn(prepare(data)[0].data for data in originals)
    assert ImageChops.difference(before, after).getbbox() is None


@pytest.mark.parametrize(("safeguard", "harmless"), [("cleaning", True), ("headers", True), (None, False)])
async def test_either_safeguard_alone_keeps_an_svg_harmless_at_its_own_url(
    page, site, redis, folder, safeguard, harmless
):
    picture = prepare(ACTIVE)[0] if safeguard == "cleaning" else Picture.of(ACTIVE, "svg")
    await DeckStorage(redis, PictureStore(redis, None)).add(Edition.of(manifest(folder), [picture]))
    reached = []

    async def answer(route):
        if "/reached/" in route.request.url:
            reached.append(route.request.url)
            await route.fulfill(status=404)
        elif safeguard == "headers":
            await route.continue_()
        else:
            await route.fulfill(body=picture.data, content_type=picture.media_type)

    await page.route("**/*", answer)
    await page.goto(site.url + picture.path)
    assert await page.locator("circle").count() == 1
    ran = await page.evaluate("document.documentElement.id") == "ran"
    assert (ran, bool(reached)) == (not harmless, not harmless)


async def test_the_contact_sheet_shows_every_picture_and_names_as_text(page, folder):
    await page.set_content(contact_sheet(read_deck(folder)[0]))
    assert await page.evaluate("[...document.images].filter(image => image.naturalWidth).length") == 54
    assert await page.locator("b").all_inner_texts() == [f"{n}. {name}" for n, name in enumerate(NAMES, 1)]
