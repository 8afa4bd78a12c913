"""Why the studio says no. A page words the code, and the remarks that name a file, row or limit."""

from typing import Any

import msgspec

from iconix.decks.model.remarks import Remark
from iconix.decks.studio.views import CodedRemarks, Owned

STATUSES = {
    "bad_request": 400,
    "wrong_key": 401,
    "passphrase": 401,
    "studio_off": 403,
    "wrong_origin": 403,
    "blocked": 403,
    "licence": 403,
    "numbers": 403,
    "not_found": 404,
    "too_slow": 408,
    "conflict": 409,
    "taken": 409,
    "no_claim": 409,
    "no_offer": 409,
    "call_closed": 409,
    "too_many_claims": 409,
    "too_many_offers": 409,
    "licence_changed": 409,
    "too_large": 413,
    "deck_full": 413,
    "storage_full": 413,
    "invalid": 422,
    "bad_file": 422,
    "bad_list": 422,
    "address_limit": 429,
    "busy": 429,
    "unavailable": 503,
}


class Refusal(msgspec.Struct, kw_only=True, rename="camel"):
    """`problems` are English sentences. `deck` comes with `conflict`, and is the deck as it is now."""

    code: str
    problems: list[str]
    remarks: CodedRemarks | msgspec.UnsetType = msgspec.UNSET
    limit: int | msgspec.UnsetType = msgspec.UNSET
    card: str | msgspec.UnsetType = msgspec.UNSET
    field: str | msgspec.UnsetType = msgspec.UNSET
    retry_after: int | msgspec.UnsetType = msgspec.UNSET
    deck: Owned | msgspec.UnsetType = msgspec.UNSET


class Refused(Exception):
    """A problem is a remark if the page should show it, and only a sentence if the code says it all."""

    def __init__(self, code: str, *problems: str | Remark, **details: Any) -> None:
        super().__init__(*problems)
        self.code = code
        self.status = STATUSES[code]
        self.body = Refusal(code=code, problems=[*map(str, problems)], **details)
        if remarks := [each for each in problems if isinstance(each, Remark)]:
            self.body.remarks = CodedRemarks(remarks, [])


def no_such_deck() -> Refused:
    return Refused("not_found", "There is no such deck. It may have been deleted, or have expired.")
