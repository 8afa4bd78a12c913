"""What a phone with an empty cache asks for between an invite and a round, and a deck of photos to try."""

import io
import json
import random
import zipfile
from dataclasses import dataclass, field

from PIL import Image

from tests.support.waiting import PATIENCE, until
from tests.support.web import post

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "locale": "en-US"}
_DRAWN = """() => {
    const pictures = [...document.querySelectorAll(".board .card img")];
    return pictures.length >= 16 && pictures.every((picture) => picture.naturalWidth > 0);
}"""


def photo(seed):
    """Noise with detail at every scale, as a photo has. Stored, it takes about 45 KB."""
    dice, picture = random.Random(seed), Image.new("RGB", (768, 576))
    for width, share in ((4, 1), (16, 0.3), (64, 0.17), (256, 0.09), (768, 0.04)):
        size = width, width * 3 // 4
        noise = Image.frombytes("RGB", size, dice.randbytes(3 * size[0] * size[1]))
        noise = noise if width <= 16 else noise.getchannel(0).convert("RGB")
        picture = Image.blend(picture, noise.resize(picture.size, Image.Resampling.BICUBIC), share)
    return picture


def upload_photos(url, count=54):
    """Makes a deck in the studio, and returns the answer."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number in range(1, count + 1):
            with archive.open(f"Photo {number}.jpg", "w") as file:
                photo(number).save(file, "JPEG", quality=90)
    status, text = post(f"{url}/decks", packed.getvalue(), "application/zip", timeout=6 * PATIENCE)
    assert status == 201, text
    return json.loads(text)


@dataclass
class Visit:
    """Paths, in the order asked for. `early` of them came before the socket."""

    paths: list[str] = field(default_factory=list)
    early: int = 0
    sockets: int = 0
    bytes: int = 0

    @property
    def requests(self):
        return len(self.paths) + self.sockets


async def record(page, url, code, start=None):
    """Follows an invite until a board is drawn and nothing more is on its way. `start` ends a lobby."""
    visit, requests, finished = Visit(), [], []

    def asked(request):
        if request.url.startswith("http"):
            requests.append(request)
            visit.paths.append(request.url.removeprefix(url).partition("#")[0])

    def connected(_):
        visit.early, visit.sockets = visit.early or len(requests), visit.sockets + 1

    page.on("request", asked)
    page.on("requestfinished", finished.append)
    page.on("websocket", connected)
    await page.goto(f"{url}/#code={code}")
    if start:
        await page.locator(".screen.lobby").wait_for()
        await until("the pictures", lambda: any("/pictures" in path for path in visit.paths))
        await start()
    await until("the board", lambda: page.evaluate(_DRAWN))
    await page.get_by_role("grid").get_by_role("button").first.click()
    await until("the last file", lambda: all(each in finished for each in requests))
    for request in requests:
        sizes = await request.sizes()
        visit.bytes += sizes["responseHeadersSize"] + sizes["responseBodySize"]
    return visit
