"""The page with its scripts and styles, and a deck with its pictures."""

import asyncio
import re
import struct
from urllib.parse import urljoin

import msgspec
from bs4 import BeautifulSoup

from iconix.decks.model.edition import Manifest
from iconix_cli.probe.fetching import Failure, Fetched, Fetcher

# A script's name for another, which has a hash of its content.
_IMPORT = re.compile(rb"""["'`](\./[\w.-]+\.[\w-]{8}\.js)["'`]""")
_MOST_FILES = 200
_AT_ONCE = 6
_PART_HEAD = struct.Struct(">HI")


def files_of(page: Fetched) -> list[str]:
    document = BeautifulSoup(page.body.decode(errors="replace"), "html.parser")
    if not document.select("script[type=module][src*='assets/']"):
        raise Failure("The page there is not the game's.")
    links = document.select("script[src], link[rel=stylesheet][href]")
    return [urljoin(page.url, str(each.get("src") or each["href"])) for each in links]


async def load_files(fetcher: Fetcher, first: list[str]) -> int:
    """With all that they import, since a later screen may need any of it. Gives their number."""
    known, done = list(first), 0
    while batch := known[done : min(done + _AT_ONCE, _MOST_FILES)]:
        fetching = (fetcher.fetch(url, "css" if url.endswith(".css") else "javascript") for url in batch)
        for file in await asyncio.gather(*fetching):
            imported = {urljoin(file.url, name.decode()) for name in _IMPORT.findall(file.body)}
            known += sorted(imported.difference(known))
        done += len(batch)
    return done


async def load_deck(fetcher: Fetcher, address: str, version: str) -> int:
    """Gives the number of its pictures."""
    text = await fetcher.fetch(f"{address}/decks/{version}/deck.json", "json")
    wanted = len(msgspec.json.decode(text.body, type=Manifest).pictures)
    bundle = (await fetcher.fetch(f"{address}/decks/{version}/pictures-small.bin", "octet-stream")).body
    count = end = 0
    while end + _PART_HEAD.size <= len(bundle):
        end, count = end + _PART_HEAD.size + _PART_HEAD.unpack_from(bundle, end)[1], count + 1
    if (count, end) != (wanted, len(bundle)):
        raise Failure("The deck's pictures did not arrive whole.")
    return count
