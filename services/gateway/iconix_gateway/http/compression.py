"""Whether a client takes gzip."""

from functools import lru_cache


@lru_cache(maxsize=32)
def takes_gzip(accept_encoding: str | None) -> bool:
    for choice in (accept_encoding or "").lower().replace(" ", "").split(","):
        coding, _, weight = choice.partition(";q=")
        if coding == "gzip":
            return not weight or bool(weight.strip("0."))
    return False
