"""Added decks in Redis.

    iconix:decks:1:catalogue          hash: a deck's id -> the summary of the edition on offer
    iconix:decks:1:catalogue:2        the same for format 2, which a release that always deals 54 must not see
    iconix:decks:1:edition:{version}  hash: `deck.json` and each picture; expires once it is not on offer
    iconix:decks:1:holds              sorted set: every edition -> until when a room needs it (ms)
    iconix:decks:1:upload:{random}    an edition on its way in; expires
    iconix:decks:1:seeded             set: the editions that gateways have added from ICONIX_DECKS_DIR

The 1 is the format of these keys.
"""

import contextlib
import math
import secrets
from pathlib import Path

import msgspec
from redis.asyncio import Redis

from iconix.decks.model import limits
from iconix.decks.model.edition import FORMAT, LATEST_FORMAT, Edition, Manifest, Summary
from iconix.errors import StartupError, Unavailable
from iconix.store.decks.asking import Asker, for_lack_of_memory
from iconix.store.decks.pictures import PictureStore

PREFIX = f"iconix:decks:{FORMAT}:"
CATALOGUE = PREFIX + "catalogue"
_CATALOGUES = (CATALOGUE, f"{CATALOGUE}:{LATEST_FORMAT}")
EDITION = PREFIX + "edition:"
HOLDS = PREFIX + "holds"
SEEDED = PREFIX + "seeded"
MANIFEST = "deck.json"

# A withdrawn edition outlives this even with no hold: a room may have chosen it an instant ago.
GRACE_SECONDS = 600.0
_UPLOAD_SECONDS = 600
_ATTEMPTS = 12
# A picture may be on its way up a home connection.
_UPLOAD_DEADLINE = 60.0

_REWRITE, _OFFER, _KEEP, _PICTURE, _SIZE = (
    (Path(__file__).parent / "lua" / f"{name}.lua").read_text("utf-8")
    for name in ("rewrite", "offer", "keep", "picture", "size")
)


class DeckStorage:
    """Every method raises `Unavailable` when Redis fails."""

    def __init__(self, redis: Redis, pictures: PictureStore, *, grace_seconds: float = GRACE_SECONDS) -> None:
        self._pictures = pictures
        self._ask = Asker(redis).one
        self._uploading = Asker(redis, _UPLOAD_DEADLINE)
        self._grace = math.ceil(grace_seconds * 1000)

    async def add(self, edition: Edition) -> str:
        """Returns `added`, `replaced` or `unchanged`. Raises `StartupError` where there is no room.

        Pictures go up one by one, out of sight, so that Redis never pauses the games for a whole deck.
        """
        deck = edition.manifest
        upload = f"{PREFIX}upload:{secrets.token_hex(8)}"
        fields = {MANIFEST: msgspec.json.encode(deck)} | {n: p.body for n, p in edition.pictures.items()}
        offer = (deck.id, self._grace, deck.version, msgspec.json.encode(edition.summary), len(fields))
        try:
            async with self._pictures.writing("added", deck.version, fields) as values:
                for name, value in values.items():
                    await self._uploading.together(
                        ("HSET", upload, name, value), ("EXPIRE", upload, _UPLOAD_SECONDS)
                    )
                keys = [upload, EDITION + deck.version]
                outcome = await self._offer(keys, *offer, limits.DECKS, deck.format)
        except Unavailable as error:
            if for_lack_of_memory(error):
                raise StartupError(
                    "Redis has no memory for this deck: remove another, or add more."
                ) from None
            raise
        finally:
            with contextlib.suppress(Unavailable):
                await self._ask("UNLINK", upload)
        if outcome == b"full":
            raise StartupError(f"There are {limits.DECKS} decks already, which is the limit: remove one.")
        if outcome == b"incomplete":
            raise Unavailable
        return outcome.decode()

    async def remove(self, deck_id: str) -> bool:
        return await self._offer([], deck_id, self._grace, "") == b"removed"

    async def _offer(self, new_keys: list[str], *arguments: str | bytes | int) -> bytes:
        """A script must be told its keys, so the editions are listed first. It notices a newer one."""
        for _ in range(_ATTEMPTS):
            versions = await self._versions()
            keys = (*_CATALOGUES, HOLDS, *(EDITION + version for version in versions), *new_keys)
            outcome: bytes = await self._ask("EVAL", _OFFER, len(keys), *keys, " ".join(versions), *arguments)
            if outcome != b"changed":
                return outcome
        raise Unavailable

    async def _versions(self) -> list[str]:
        return [version.decode() for version in await self._ask("ZRANGE", HOLDS, 0, -1)]

    async def keep(self, version: str, seconds: float) -> None:
        await self._ask("EVAL", _KEEP, 2, HOLDS, EDITION + version, version, math.ceil(seconds * 1000))

    async def summary(self, deck_id: str) -> Summary | None:
        for catalogue in _CATALOGUES:
            if entry := await self._ask("HGET", catalogue, deck_id):
                return msgspec.json.decode(entry, type=Summary)
        return None

    async def summaries(self) -> list[Summary]:
        entries = [entry for catalogue in _CATALOGUES for entry in await self._ask("HVALS", catalogue)]
        # An earlier release's `iconix deck add` can leave an id in both. As in `summary`, the first counts.
        decks = {deck.id: deck for deck in (msgspec.json.decode(e, type=Summary) for e in entries[::-1])}
        return sorted(decks.values(), key=lambda deck: (deck.title.casefold(), deck.id))

    async def manifest(self, version: str) -> bytes | None:
        return await self._ask("HGET", EDITION + version, MANIFEST) or None

    async def manifests(self) -> list[Manifest]:
        """Of every edition, on offer or only held."""
        bodies = [await self.manifest(version) for version in await self._versions()]
        return [msgspec.json.decode(body, type=Manifest) for body in bodies if body]

    async def erase(self, version: str) -> None:
        """An edition that is no longer on offer, whatever holds it."""
        await self._uploading.together(("UNLINK", EDITION + version), ("ZREM", HOLDS, version))
        await self._pictures.sweep_soon("added", version)

    async def rewrite(self, deck: Manifest) -> None:
        """Replaces an edition's text, under the version that it has."""
        keys, texts = (EDITION + deck.version, *_CATALOGUES), map(msgspec.json.encode, (deck, deck.summary))
        await self._ask("EVAL", _REWRITE, len(keys), *keys, deck.id, deck.version, *texts)

    async def picture(self, name: str) -> bytes | None:
        editions = [EDITION + version for version in await self._versions()]
        value = await self._ask("EVAL", _PICTURE, len(editions), *editions, name) if editions else None
        return await self._pictures.read(value)

    async def seeded(self) -> set[str]:
        return {version.decode() for version in await self._ask("SMEMBERS", SEEDED)}

    async def seed(self, edition: Edition) -> None:
        """Adds it, and leaves a mark that only a loss of Redis's data takes away."""
        await self.add(edition)
        await self._ask("SADD", SEEDED, edition.manifest.version)

    async def stored_bytes(self) -> int:
        """The length of all editions together."""
        editions = [EDITION + version for version in await self._versions()]
        return sum(await self._uploading.together(*(("EVAL", _SIZE, 1, key) for key in editions)))
