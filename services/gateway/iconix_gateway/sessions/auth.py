"""What a client says of itself as it connects."""

from typing import NamedTuple

from iconix.store.rooms import identities


class Auth(NamedTuple):
    """`returning` says that the client brought the token. `version` is its protocol's."""

    token: str
    returning: bool
    wants_menu: bool
    version: int


def read(sent: object) -> Auth:
    fields = sent if isinstance(sent, dict) else {}
    returning = identities.is_token(fields.get("token"))
    version = fields.get("version")
    return Auth(
        token=fields["token"] if returning else identities.new_token(),
        returning=returning,
        wants_menu=fields.get("menu") is not False,
        version=version if type(version) is int and version > 1 else 1,
    )
