"""Making a deck, and what its edit key allows."""

import asyncio
import contextlib
import logging
from functools import partial
from pathlib import PurePath

import msgspec
from fastapi import Request, Response
from msgspec.structs import replace

from iconix.decks.model import limits
from iconix.decks.model.content import Content
from iconix.decks.model.edition import Picture
from iconix.decks.studio import editing, keys, upkeep, views
from iconix.decks.studio.checking import checked
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import Change, Deck
from iconix.errors import Unavailable
from iconix.store.decks.handover import Decoded
from iconix.store.decks.studio import Rule
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.endpoints import answer, bearer, parsed
from iconix_gateway.http.studio.uploading import Outcome, Uploading, file_name, is_short_list, only_picture

log = logging.getLogger(__name__)

# Pictures go into Redis a few at a time, so that it never pauses the games for a whole deck.
_BATCH_BYTES = 500_000
# If the gateway dies while it fills a new deck, the deck expires after this.
_FILLING_MS = 600_000
_DECK_TEXT = (limits.CONTENT_BYTES, "The deck's text")


class _Save(msgspec.Struct):
    revision: int
    content: Content


class OwnerRoutes:
    def __init__(self, context: Context, uploading: Uploading) -> None:
        self._context = context
        self._uploading = uploading

    async def create(self, request: Request) -> Response:
        context, edit_key = self._context, keys.new_edit_key()
        await context.admit_maker(request)
        if "json" not in request.headers.get("content-type", "").lower():
            return await self._uploading.take(
                request, "deck", lambda zip_: self._from_zip(request, edit_key, zip_)
            )
        content = await asyncio.to_thread(checked, await parsed(request, Content, *_DECK_TEXT))
        allowance = await context.allowance(request)
        deck = await context.store.create(
            edit_key, context.idle_ms, lambda c: editing.save(c, content), allowance
        )
        return answer(_made(deck, edit_key), 201)

    async def read(self, request: Request) -> Response:
        deck = await self._context.owned(request)
        # A full Redis must not stand between an owner and the export.
        with contextlib.suppress(Refused):
            deck = await self._context.as_owner(request)
        return answer(views.owned(deck, bearer(request)))

    async def save(self, request: Request) -> Response:
        await self._context.admit_owner(request)
        sent = await parsed(request, _Save, *_DECK_TEXT)
        content = await asyncio.to_thread(checked, sent.content)

        def save(change: Change) -> None:
            if content == change.deck.content:
                return
            if sent.revision != change.deck.revision:
                text = "The deck was changed somewhere else, such as in another tab. Nothing was overwritten."
                raise Refused("conflict", text, deck=views.owned(change.deck, bearer(request)))
            editing.save(change, content)

        return answer(views.owned(await self._context.as_owner(request, save), bearer(request)))

    async def delete(self, request: Request) -> Response:
        await self._context.as_owner(request, editing.delete)
        return Response(status_code=204)

    async def add_picture(self, request: Request) -> Response:
        async def use(decoded: Decoded) -> Outcome:
            picture = only_picture(decoded)
            deck = await self._context.as_owner(
                request, lambda change: editing.add_pictures(change, [picture])
            )
            return 201, {"picture": deck.picture_path(picture.name), "notes": decoded.result.notes}

        self._context.require_open()
        await self._context.owned(request)
        return await self._uploading.take(request, "picture", use)

    async def import_zip(self, request: Request) -> Response:
        async def use(decoded: Decoded) -> Outcome:
            result, deck = decoded.result, await self._context.owned(request)
            if not result.content.cards:
                raise Refused("bad_file", *result.problems)
            for rule in await self._storing(deck, decoded.pictures):
                await self._context.as_owner(request, rule)
            content = result.content.with_pictures_at(deck.picture_path(""))
            return 200, {"content": content, "problems": result.problems, "notes": result.notes}

        self._context.require_open()
        await self._context.owned(request)
        return await self._uploading.take(request, "cards", use)

    async def read_list(self, request: Request) -> Response:
        self._context.require_open()
        if not is_short_list(request):
            await self._context.require_passphrase(request)
        return await self._read_list(request)

    async def read_list_for_deck(self, request: Request) -> Response:
        self._context.require_open()
        await self._context.owned(request)
        return await self._read_list(request)

    async def _read_list(self, request: Request) -> Response:
        async def use(decoded: Decoded) -> Outcome:
            result = decoded.result
            if not result.content.cards:
                raise Refused("bad_list", *result.problems)
            listed = zip(result.content.cards, result.files, strict=True)
            cards = [msgspec.to_builtins(card) | {"file": file} for card, file in listed]
            return 200, {"cards": cards, "problems": result.problems, "notes": result.notes}

        return await self._uploading.take(request, "list", use)

    async def _from_zip(self, request: Request, edit_key: str, decoded: Decoded) -> Outcome:
        context, result = self._context, decoded.result
        if result.problems:
            raise Refused("bad_file", *result.problems)
        title = (
            result.content.title or (result.folder or PurePath(file_name(request)).stem)[: limits.NAME_LENGTH]
        )
        content = await asyncio.to_thread(checked, replace(result.content, title=title))
        rules, allowance = await self._storing(None, decoded.pictures), await context.allowance(request)

        def finish(change: Change) -> None:
            editing.save(change, content.with_pictures_at(change.deck.picture_path("")))
            editing.use(change, context.idle_ms)

        deck = await context.store.create(edit_key, _FILLING_MS, lambda _: None, allowance)
        try:
            for rule in [*rules, finish]:
                deck = await context.store.change(deck.id, rule, allowance)
        except BaseException:
            with contextlib.suppress(Refused, Unavailable):
                await context.store.change(deck.id, editing.delete, allowance)
            raise
        return 201, _made(deck, edit_key) | {"notes": result.notes}

    async def _storing(self, deck: Deck | None, pictures: list[Picture]) -> list[Rule]:
        """The changes that store these pictures, if there is room for them all."""
        new = [len(each.body) for each in pictures if not (deck and deck.has_picture(each.name))]
        editing.require_room(sum(new) + (deck.picture_bytes if deck else 0))
        await self._context.require_room(sum(map(upkeep.in_memory, new)))
        batches: dict[int, list[Picture]] = {}
        size = 0
        for picture in pictures:
            size += len(picture.body)
            batches.setdefault(size // _BATCH_BYTES, []).append(picture)
        return [partial(editing.add_pictures, pictures=batch) for batch in batches.values()]


def _made(deck: Deck, edit_key: str) -> views.View:
    log.info("studio_deck_made", extra={"cards": len(deck.content.cards)})
    return views.owned(deck, edit_key) | {"editKey": edit_key}
