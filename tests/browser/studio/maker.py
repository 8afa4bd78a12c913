"""The studio and an open call, used as their makers and artists would."""

import io
import random

from PIL import Image
from playwright.async_api import expect

WORDS = [
    *["apple", "river", "mountain", "butterfly", "library", "thunder", "bicycle", "garden", "ocean"],
    *["window", "jirafa", "árbol", "photosynthesis", "ice cream", "star", "bridge", "pencil", "forest"],
    *["island", "clock", "水", "mirror", "candle", "<b>bold</b>"],
]


def photo(name, size=(400, 300), kind="JPEG", **options):
    """A file to choose. Each name gives another picture."""
    blotches = Image.frombytes("RGB", (4, 3), random.Random(name).randbytes(36))
    saved = io.BytesIO()
    blotches.resize(size, Image.Resampling.BICUBIC).save(saved, kind, **options)
    return file(name, saved.getvalue(), f"image/{kind.lower()}")


def file(name, data, kind="application/octet-stream"):
    return {"name": name, "mimeType": kind, "buffer": data}


def top(tab):
    """The dialog that lies over the others."""
    return tab.page.locator("dialog").last


def field(tab, label):
    return tab.page.get_by_label(label, exact=True)


def cards(tab):
    return tab.page.locator("[data-card] .card-name")


async def close(tab):
    await top(tab).get_by_role("button", name="Close", exact=True).click()


async def saved(tab):
    await expect(tab.page.locator(".studio-standing .saved")).to_be_visible()


async def make_deck(tabs, server, words=WORDS[:9], **options):
    """A tab in the editor of a new deck."""
    tab = await tabs.open(server, "/#studio", **options)
    await field(tab, "Paste your words").fill("\n".join(words))
    await tab.press("Make my deck")
    await expect(cards(tab)).to_have_count(len(words))
    return tab


async def link(tab, label):
    """One of the links under Share, from its path on."""
    await tab.press("Share")
    address = await field(tab, label).input_value()
    await close(tab)
    return "/" + address.split("/", 3)[3]


async def change(tab, card, **fields):
    await tab.press(f"Edit {card}")
    if fields.keys() - {"Name", "Clue"}:
        await tab.text("More").click()
    for label, text in fields.items():
        await field(tab, label).fill(text)
    await tab.press("Done")


async def drag(tab, *points):
    await tab.page.mouse.move(*points[0])
    await tab.page.mouse.down()
    for point in points[1:]:
        await tab.page.mouse.move(*point, steps=2)
    await tab.page.mouse.up()


async def within(locator, x=0.5, y=0.5):
    box = await locator.bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


async def stroke(tab, colour, *points):
    """Draws through points that are given as shares of the paper."""
    await tab.page.get_by_role("radio", name=colour, exact=True).check()
    await drag(tab, *[await within(tab.page.locator("canvas"), *point) for point in points])


async def take_card(tab, card):
    await tab.press(f"{card} Draw it")
    await tab.press("I'll draw this one")
    await expect(field(tab, "Sign it")).to_be_visible()


async def send_in(tab, artist, website=""):
    await expect(top(tab).locator(".deck-preview img")).to_be_visible()
    await field(tab, "Sign it").fill(artist)
    await field(tab, "Your website (optional)").fill(website)
    await tab.page.get_by_label("This is my own work").check()
    await tab.press("Send it in")
    await tab.sees("Sent! It goes on the wall")
    await tab.press("Done")


async def look_again(tab):
    """As on coming back to the tab, which spares the wait for its next look."""
    await tab.page.evaluate("dispatchEvent(new Event('focus'))")


async def choose(tab, *files):
    if await tab.button("Add").count():
        await tab.press("Add")
    await tab.page.locator(".deck-file-files input").set_input_files(files)


async def add_words(tab, text):
    await tab.press("Add")
    await field(tab, "Paste your words").fill(text)
    await tab.press("Add them")


async def stored(tab, address):
    """What the server has, asked with the key of an edit link."""
    deck, key = address.removeprefix("/#studio=").split(".")
    origin = tab.page.url.partition("/#")[0]
    reply = await tab.page.request.get(f"{origin}/decks/{deck}", headers={"Authorization": f"Bearer {key}"})
    return (await reply.json()).get("content")


async def claim_first_row(player, side):
    for cell in range(side):
        await player.cells.nth(cell).click()
    await player.press("¡Bingo!")
    await player.on("result")


async def start_by_hand(host, guest):
    await host.page.get_by_label("Call speed").select_option("0")
    await guest.press("Ready")
    await host.sees("Everyone is ready")
    await host.press("Start Game")
