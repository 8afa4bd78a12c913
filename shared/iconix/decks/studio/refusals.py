"""Why the studio says no. A page words the code, and the remarks that name a file, row or limit."""

from iconix.decks.model.remarks import Remark

STATUSES = {
    "bad_request": 400,
    "wrong_key": 401,
    "passphrase": 401,
    "studio_off": 403,
    "wrong_origin": 403,
    "not_found": 404,
    "too_slow": 408,
    "conflict": 409,
    "taken": 409,
    "no_claim": 409,
    "no_offer": 409,
    "call_closed": 409,
    "too_many_claims": 409,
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


class Refused(Exception):
    """`details` join the code and the problems in the answer."""

    def __init__(self, code: str, *problems: str | Remark, **details: object) -> None:
        super().__init__(*problems)
        self.code = code
        self.status = STATUSES[code]
        self.body = {"code": code, "problems": problems, **details}


def no_such_deck() -> Refused:
    return Refused("not_found", "There is no such deck. It may have been deleted, or have expired.")
