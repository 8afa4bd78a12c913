"""Reading a list into cards. No deck changes."""

from typing import Annotated

import msgspec
from fastapi import Response
from msgspec.structs import asdict

from iconix.decks.studio.refusals import Refused
from iconix.decks.tables.shapes import Choices
from iconix.store.decks.handover import Decoded
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.studio.access import KEYLESS_LIST, OPEN, AsOwner
from iconix_gateway.http.studio.models import Listed, ListedCard, said
from iconix_gateway.http.studio.uploading import Check, File

router = api_router("/decks")


@router.post("/lists", response_model=Listed)
async def read_list(
    check: Annotated[Check | None, KEYLESS_LIST], file: File, choices: str = "{}"
) -> Response:
    """`choices` is a `Choices` in JSON: what a person has decided, having seen an earlier answer's table."""
    file.before_workbook = check
    try:
        file.choices = msgspec.json.decode(choices, type=Choices)
    except msgspec.DecodeError as error:
        raise Refused("bad_request", f"choices: {error}") from None

    async def use(decoded: Decoded) -> Listed:
        result = decoded.result
        # A choice that leaves no card is shown, so that it can be taken back.
        if result.table is None or (not result.content.cards and file.choices == Choices()):
            raise Refused("bad_list", *result.problems)
        rows = zip(result.content.cards, result.files, strict=True)
        cards = [ListedCard(**asdict(card), file=name) for card, name in rows]
        return Listed(cards=cards, table=result.table, **said(result.problems, result.notes))

    return await file.read("list", use)


@router.post("/{deck}/lists", dependencies=[OPEN], response_model=Listed)
async def read_list_as_owner(_: AsOwner, file: File, choices: str = "{}") -> Response:
    """The edit key stands in for the passphrase."""
    return await read_list(None, file, choices)
