"""What all records have in common."""

from msgspec import Struct


class Record(Struct, frozen=True, kw_only=True, gc=False, omit_defaults=True):
    pass
