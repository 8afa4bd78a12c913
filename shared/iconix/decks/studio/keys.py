"""A studio deck's id and its secrets. Only a secret's hash is ever stored."""

import hashlib
import hmac
import re
import secrets

from iconix.decks.model.text import tidy

DECK_ID = re.compile(r"[0-9a-f]{32}")
VERSION = re.compile(rf"(?P<deck>{DECK_ID.pattern})-[0-9a-f]{{20}}")


def new_id() -> str:
    return secrets.token_hex(16)


def new_edit_key() -> str:
    return secrets.token_hex(20)


def call_key(edit_key: str, serial: int) -> str:
    """Derived, so that the owner can see the contributor link again although it is not stored."""
    return hmac.new(edit_key.encode(), b"open call %d" % serial, "sha256").hexdigest()[:32]


def hashed(secret: str) -> str:
    """The secrets are long and random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()[:40]


def matches(secret: str, stored: str) -> bool:
    return hmac.compare_digest(hashed(secret), stored)


def is_passphrase(given: str, wanted: str) -> bool:
    return matches(tidy(given), hashed(tidy(wanted)))


def address_tag(address: str) -> str:
    """What an operator sees of an address. That is as limits count it, so for IPv6 a whole /64."""
    return hashlib.blake2b(address.encode(), person=b"iconix address", digest_size=6).hexdigest()
