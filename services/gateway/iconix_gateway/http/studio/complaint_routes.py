"""How anyone who has a deck's link complains of it. Complaints about rooms come over the socket."""

from typing import Annotated

import msgspec

from iconix.decks.model import limits
from iconix.decks.model.text import tidy
from iconix.decks.studio.keys import address_tag
from iconix.protocol.shapes import ComplaintReason
from iconix.store.console.models import OpenComplaint
from iconix_gateway.http.api.bodies import json_body
from iconix_gateway.http.api.dependencies import Address, the
from iconix_gateway.http.api.routing import api_router
from iconix_gateway.http.studio import metrics
from iconix_gateway.http.studio.access import COMPLAINT, InStudio
from iconix_gateway.http.studio.intake import Intake

router = api_router("/decks")


class DeckComplaint(msgspec.Struct, kw_only=True):
    """`version` is the edition that its sender saw. Without it, every edition is kept as evidence."""

    reason: ComplaintReason = "other"
    note: Annotated[str, msgspec.Meta(max_length=limits.NOTE_LENGTH)] = ""
    version: Annotated[str, msgspec.Meta(max_length=100)] = ""


@router.post("/{deck}/reports", dependencies=[COMPLAINT], status_code=204)
async def complain(
    studio: InStudio,
    intake: Annotated[Intake, the(Intake)],
    deck: str,
    address: Address,
    sent: Annotated[DeckComplaint, json_body(DeckComplaint)],
) -> None:
    found = await studio.store.read(deck)
    complaint = OpenComplaint(
        kind="deck",
        reason=sent.reason,
        note=tidy(sent.note),
        sender=address_tag(address),
        address=found.uploader,
        title=found.content.title,
        deck=found.id,
        versions=await intake.complaints.hold_editions(found, sent.version),
    )
    await intake.take(complaint)
    metrics.COMPLAINTS.inc()
