"""Who is refused before the server has read, or worked on, what they send."""

import asyncio
import contextlib
import json

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say
from iconix.store.decks.rates import Rate
from iconix_gateway.http.studio import access
from tests.decks.studio.client import WORDS, content

ARTIST = "a" * 16


async def status_with_no_body_sent(client, method, path, length):
    head = f"{method} {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n"
    head += f"Authorization: Bearer {client.key}\r\nX-Artist: {ARTIST}\r\n\r\n"
    reader, writer = await asyncio.open_connection(*client.url.removeprefix("http://").split(":"))
    with contextlib.closing(writer):
        writer.write(head.encode())
        return int((await asyncio.wait_for(reader.readline(), 10)).split()[1])


async def test_the_key_the_rate_and_the_size_are_checked_before_a_body_is_read(configured, monkeypatch):
    async with configured() as visitor:
        owner, path, _ = await visitor.make(content(licence="CC0"))
        artist = visitor.holding((await owner.ok("PUT", f"{path}/call", {}))["call"]["key"], ARTIST)
        keyed = [
            (owner, "PUT", f"{path}/call"),
            (owner, "POST", f"{path}/cards/c0/approval"),
            (owner, "POST", f"{path}/cards/c0/refusal"),
            (artist, "PUT", f"{path}/cards/c0/offer"),
        ]
        small = [*keyed, (visitor, "POST", f"{path}/reports")]
        for _, *request in keyed:
            assert await status_with_no_body_sent(visitor, *request, 100) == 401, request
        for request in small:
            assert await status_with_no_body_sent(*request, limits.REQUEST_BYTES + 1) == 413, request
        monkeypatch.setattr(access, "_CHANGES", Rate(Say.changes, 0))
        monkeypatch.setattr(access, "_COMPLAINTS", Rate(Say.complaints, 0))
        for request in small:
            assert await status_with_no_body_sent(*request, 100) == 429, request


def test_the_longest_offer_fits_however_it_is_escaped():
    lengths = {"artist": limits.NAME_LENGTH, "link": limits.LINK_LENGTH, "licence": limits.LICENCE_LENGTH}
    offer = {field: "🐓" * length for field, length in lengths.items()}
    assert len(json.dumps(offer | {"crop": {"x": 50, "y": 50, "zoom": 100}})) < limits.REQUEST_BYTES


async def test_behind_a_passphrase_a_long_list_needs_it_or_an_edit_key(configured, monkeypatch):
    monkeypatch.setattr(access, "_WRONG_PASSPHRASES", Rate(Say.wrong_passphrases, 2))
    short = "\n".join(WORDS).encode()
    long, right = short + b"\n" * 4000, {"X-Passphrase": "sesame"}

    async def of_no_stated_length():
        yield long

    async with configured(studio_passphrase="sesame") as visitor:
        listed = await visitor.ok("POST", "/decks/lists", short)
        # The page asks whenever its typist pauses, and that must not use up the guesses.
        for body in (long, b"PK\3\4 a workbook", of_no_stated_length()):
            await visitor.refused(401, "passphrase", "POST", "/decks/lists", body)
        await visitor.refused(401, "passphrase", "POST", "/decks/lists", long, {"X-Passphrase": "guess"})
        assert await visitor.ok("POST", "/decks/lists", long, right) == listed
        deck = await visitor.ok("POST", "/decks", content(), right)
        path = f"/decks/{deck['id']}/lists"
        await visitor.refused(401, "wrong_key", "POST", path, long)
        assert await visitor.holding(deck["editKey"]).ok("POST", path, long) == listed
        await visitor.refused(401, "passphrase", "POST", "/decks/lists", long, {"X-Passphrase": "another"})
        await visitor.refused(429, "address_limit", "POST", "/decks/lists", long, right)
