"""What a client says of itself as it connects."""

from typing import NamedTuple

from iconix.store.rooms import identities


class Auth(NamedTuple):
    """`returning` says that the client brought the token. Only the game's own page has a `build`."""

    token: str
    returning: bool
    wants_menu: bool
    build: object


def read(sent: object) -> Auth:
    fields = sent if isinstance(sent, dict) else {}
    returning = identities.is_token(fields.get("token"))
    return Auth(
        token=fields["token"] if returning else identities.new_token(),
        returning=returning,
        wants_menu=fields.get("menu") is not False,
        build=fields.get("build"),
    )
