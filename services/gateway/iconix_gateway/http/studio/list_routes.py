"""Reading a list into cards. No deck changes."""

from fastapi import Response
from msgspec.structs import asdict

from iconix.decks.studio.refusals import Refused
from iconix.store.decks.handover import Decoded
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.studio.access import KEYLESS_LIST, OPEN, AsOwner
from iconix_gateway.http.studio.models import Listed, ListedCard, said
from iconix_gateway.http.studio.uploading import File

router = api_router("/decks")


@router.post("/lists", dependencies=[KEYLESS_LIST], response_model=Listed)
async def read_list(file: File) -> Response:
    async def use(decoded: Decoded) -> Listed:
        result = decoded.result
        if not result.content.cards:
            raise Refused("bad_list", *result.problems)
        rows = zip(result.content.cards, result.files, strict=True)
        cards = [ListedCard(**asdict(card), file=name) for card, name in rows]
        return Listed(cards=cards, **said(result.problems, result.notes))

    return await file.read("list", use)


@router.post("/{deck}/lists", dependencies=[OPEN], response_model=Listed)
async def read_list_as_owner(_: AsOwner, file: File) -> Response:
    """The edit key stands in for the passphrase."""
    return await read_list(file)
