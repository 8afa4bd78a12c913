"""Making a deck, and what its edit key allows."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import Annotated

from fastapi import Response
from msgspec.structs import asdict, replace

from iconix.decks.model import limits
from iconix.decks.model.content import Content
from iconix.decks.model.edition import Picture
from iconix.decks.model.remarks import Remark
from iconix.decks.studio import editing, keys, views
from iconix.decks.studio.checking import checked
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import Change, Deck
from iconix.decks.studio.views import Owned
from iconix.errors import Unavailable
from iconix.store.decks.handover import Decoded
from iconix.store.decks.studio import Rule
from iconix_gateway.http.api.bodies import JsonBody, json_body
from iconix_gateway.http.api.dependencies import the
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.studio import exporting
from iconix_gateway.http.studio.access import CHANGE, NEW_DECK, OPEN, AsOwner, InStudio, Text
from iconix_gateway.http.studio.context import Context
from iconix_gateway.http.studio.models import AddedPicture, Imported, Made, Save, said
from iconix_gateway.http.studio.spool import SpooledFile
from iconix_gateway.http.studio.uploading import File, Sent, Uploading, only_picture

log = logging.getLogger(__name__)
router = api_router("/decks")

# Pictures go into Redis a few at a time, so that it never pauses the games for a whole deck.
_BATCH_BYTES = 500_000
# If the gateway dies while it fills a new deck, the deck expires after this.
_FILLING_MS = 600_000
_DECK_TEXT = (limits.CONTENT_BYTES, "The deck's text")
_CONTENT = JsonBody(Content, *_DECK_TEXT)


@router.post(
    "",
    dependencies=[NEW_DECK],
    status_code=201,
    response_model=Made,
    openapi_extra={"requestBody": {"content": _CONTENT.openapi_content}},
)
async def make_deck(studio: InStudio, file: File, content_type: Text = "") -> Made | Response:
    """From its content, or from a zip of its folder."""
    if "json" not in content_type.lower():
        return await file.read("deck", partial(_from_zip, studio, file))
    content, edit_key = await asyncio.to_thread(checked, await _CONTENT(file.request)), keys.new_edit_key()
    allowance = await studio.allowance(file.address)
    deck = await studio.store.create(edit_key, studio.idle_ms, lambda c: editing.save(c, content), allowance)
    return _made(deck, edit_key)


@router.post("/{deck}/exports", response_class=Response)
async def export_unsaved(
    owner: AsOwner,
    uploading: Annotated[Uploading, the(Uploading)],
    sent: Annotated[Content, json_body(Content, *_DECK_TEXT)],
) -> Response:
    """The zip of content that could not be saved, such as on a full server. The deck is unchanged."""
    content = await asyncio.to_thread(checked, sent)
    editing.require_pictures(owner.deck, content)
    file = SpooledFile(uploading.spool, owner.address)
    return await exporting.studio_deck(replace(owner.deck, content=content), owner.studio.store, file)


@router.get("/{deck}")
async def open_deck(owner: AsOwner) -> Owned:
    """Puts off its expiry."""
    # A full Redis must not stand between an owner and the export.
    with contextlib.suppress(Refused):
        return await owner.change(lambda _: None)
    return views.owned(owner.deck, owner.key)


@router.put("/{deck}", dependencies=[CHANGE])
async def save(owner: AsOwner, sent: Annotated[Save, json_body(Save, *_DECK_TEXT)]) -> Owned:
    content = await asyncio.to_thread(checked, sent.content)

    def rule(change: Change) -> None:
        if content == change.deck.content:
            return
        if sent.revision != change.deck.revision:
            text = "The deck was changed somewhere else, such as in another tab. Nothing was overwritten."
            raise Refused("conflict", text, deck=views.owned(change.deck, owner.key))
        editing.save(change, content)

    return await owner.change(rule)


@router.delete("/{deck}", status_code=204)
async def delete(owner: AsOwner) -> None:
    await owner.change(editing.delete)


@router.post("/{deck}/pictures", dependencies=[OPEN], status_code=201, response_model=AddedPicture)
async def add_picture(owner: AsOwner, file: File) -> Response:
    async def use(decoded: Decoded) -> AddedPicture:
        picture = only_picture(decoded)
        await owner.change(lambda change: editing.add_pictures(change, [picture]))
        return AddedPicture(picture=owner.deck.picture_path(picture.name), **said([], decoded.result.notes))

    return await file.read("picture", use)


@router.post("/{deck}/imports", dependencies=[OPEN], response_model=Imported)
async def import_zip(owner: AsOwner, file: File) -> Response:
    """Stores the zip's pictures, and gives its cards to merge and save."""

    async def use(decoded: Decoded) -> Imported:
        result, deck = decoded.result, await owner.studio.store.read(owner.deck.id)
        if not result.content.cards:
            raise Refused("bad_file", *result.problems)
        for rule in await _storing(owner.studio, deck, decoded.pictures):
            await owner.change(rule)
        content = result.content.with_pictures_at(deck.picture_path(""))
        return Imported(content=content, **said(result.problems, result.notes))

    return await file.read("cards", use)


async def _from_zip(studio: Context, file: Sent, decoded: Decoded) -> Made:
    result = decoded.result
    if result.problems:
        raise Refused("bad_file", *result.problems)
    title = result.content.title or (result.folder or PurePath(file.name).stem)[: limits.NAME_LENGTH]
    content = await asyncio.to_thread(checked, replace(result.content, title=title))
    return await make_with_pictures(studio, file.address, content, decoded.pictures, result.notes)


async def make_with_pictures(
    studio: Context, address: str, content: Content, pictures: list[Picture], notes: Sequence[Remark] = ()
) -> Made:
    """A new deck with its own copy of each picture, or no deck at all. `content` has been checked."""
    rules, allowance = await _storing(studio, None, pictures), await studio.allowance(address)

    def finish(change: Change) -> None:
        editing.save(change, content.with_pictures_at(change.deck.picture_path("")))
        editing.use(change, studio.idle_ms)

    edit_key = keys.new_edit_key()
    deck = await studio.store.create(edit_key, _FILLING_MS, lambda _: None, allowance)
    try:
        for rule in [*rules, finish]:
            deck = await studio.store.change(deck.id, rule, allowance)
    except BaseException:
        with contextlib.suppress(Refused, Unavailable):
            await studio.store.change(deck.id, editing.delete, allowance)
        raise
    return _made(deck, edit_key, notes)


async def _storing(studio: Context, deck: Deck | None, pictures: list[Picture]) -> list[Rule]:
    """The changes that store these pictures, if there is room for them all."""
    new = [len(each.body) for each in pictures if not (deck and deck.has_picture(each.name))]
    editing.require_room(sum(new) + (deck.picture_bytes if deck else 0))
    await studio.require_room(*new)
    batches: dict[int, list[Picture]] = {}
    size = 0
    for picture in pictures:
        size += len(picture.body)
        batches.setdefault(size // _BATCH_BYTES, []).append(picture)
    return [partial(editing.add_pictures, pictures=batch) for batch in batches.values()]


def _made(deck: Deck, edit_key: str, notes: Sequence[Remark] = ()) -> Made:
    log.info("studio_deck_made", extra={"cards": len(deck.content.cards)})
    return Made(**asdict(views.owned(deck, edit_key)), edit_key=edit_key, **said([], [*notes]))
