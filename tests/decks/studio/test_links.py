"""What a chat or a search engine gets for a deck's link."""

import io
from urllib.parse import urljoin
from xml.etree import ElementTree

from bs4 import BeautifulSoup
from PIL import Image

from iconix.decks.model.edition import Picture
from iconix.decks.pictures.link_request import Face
from iconix_gateway.http.links import previews
from tests.decks.studio.client import WORDS, content, png, zipped


async def page_at(visitor, path):
    answer = await visitor.ask("GET", path)
    page = BeautifulSoup(answer.body, "html.parser")
    return answer, page, {tag["property"]: tag["content"] for tag in page.select("meta[property]")}


async def test_a_shelf_decks_link_has_its_words_and_is_in_the_sitemap(visitor):
    answer, page, graph = await page_at(visitor, "/d/animals?lang=es")
    assert (graph["og:title"], page.li.text) == ("Animales", "perro: Ladra y mueve la cola.")
    assert b"noindex" not in answer.body and "X-Robots-Tag" not in answer.headers
    assert (
        urljoin("https://x.example/bingo/d/animals", page.a["href"])
        == "https://x.example/bingo/#deck=animals"
    )
    assert f"Sitemap: {visitor.url}/sitemap.xml" in (await visitor.ask("GET", "/robots.txt")).body.decode()
    sitemap = ElementTree.fromstring((await visitor.ask("GET", "/sitemap.xml")).body)
    assert graph["og:url"] in [url[0].text for url in sitemap]


async def test_an_unlisted_decks_link_shows_its_pictures_and_asks_not_to_be_indexed(visitor):
    title = '"><b>Ours & theirs'
    files = {"cards.csv": "\n".join(WORDS), "Word 1.png": png(250), "deck.toml": f"title = '{title}'"}
    owner, path, deck = await visitor.make(zipped(files))
    answer, page, graph = await page_at(visitor, f"/d/{deck['id']}")
    assert (graph["og:title"], page.h1.text, page.b) == (title, title, None)
    assert page.select_one("meta[name=robots]")["content"] == answer.headers["X-Robots-Tag"] == "noindex"
    assert deck["id"].encode() not in (await visitor.ask("GET", "/sitemap.xml")).body

    picture = graph["og:image"].removeprefix(visitor.url)
    image = Image.open(io.BytesIO((await visitor.ask("GET", picture)).body))
    assert (image.format, image.size) == ("JPEG", (1200, 630))
    assert max(abs(a - b) for a, b in zip(image.getpixel((600, 240)), (250, 90, 160), strict=True)) < 12
    await owner.ok("DELETE", path)
    assert (await visitor.ask("GET", f"/d/{deck['id']}")).status == 404


async def test_a_deck_of_words_in_any_script_has_a_picture_too(visitor):
    _, _, deck = await visitor.make(content(["كلب", "猫", "x" * 80, *WORDS]))
    assert (await visitor.ask("GET", f"/d/{deck['id']}.jpg")).body[:2] == b"\xff\xd8"


async def test_a_picture_that_cannot_be_drawn_is_logged_and_stops_nothing(caplog):
    damaged = Picture.of(b"<svg", "svg")
    assert await previews._drawn([Face("Sun", damaged.body, is_svg=True)]) is None
    assert caplog.messages == ["link_preview_not_drawn"]
