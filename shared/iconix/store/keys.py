"""Every key and channel, but the decks'. Nothing that a player typed is part of one.

A partition is a share of the rooms, with timers and indexes of its own. Its keys are the names below with its
hash tag in front, which keeps them in one slot of a cluster. One Redis is one partition, whose tag is empty.
"""

import re
from binascii import crc_hqx
from hashlib import blake2b
from itertools import count

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

# Part of the stored format: another number would look for every room in the wrong place.
_CLUSTER_PARTITIONS = 64


def _spread_tags() -> tuple[str, ...]:
    """One tag in each 64th of the slots, so that primaries with equal ranges hold equally many."""
    tags: dict[int, str] = {}
    for number in count():
        tag = f"{{{number}}}"
        tags.setdefault(key_slot(tag.encode()) * _CLUSTER_PARTITIONS // REDIS_CLUSTER_HASH_SLOTS, tag)
        if len(tags) == _CLUSTER_PARTITIONS:
            break
    return tuple(tag for _, tag in sorted(tags.items()))


CLUSTER_TAGS = _spread_tags()
DECKS_TAG = "{decks}"


class SoleTag(str):
    """A tag for a cluster behind a proxy. In `tag + name`, the name's own braces become parentheses.

    Redis Enterprise may hash all from a key's first brace to its last, so there a key has only one pair.
    """

    def __add__(self, name: str) -> str:
        return f"{self}{name.replace('{', '(').replace('}', ')')}"


def beside_decks(tag: str, name: str) -> str:
    """The key that the decks' client knows as `name`, on the Redis that has a partition with this tag."""
    return type(tag)(tag and DECKS_TAG) + name


def untagged(key: str) -> str:
    """The name that a key has on one Redis."""
    return re.sub(r"^\{\w+\}", "", key).replace("(", "{").replace(")", "}")


def partition_number(code: str, partitions: int) -> int:
    return crc_hqx(code.encode(), 0) % partitions


# In every partition.

# Sorted set: "CODE timer" by due time. On the channel of this name, callers hear of new due times.
TIMERS = "iconix:timers"
PROBE = "iconix:probe"


def room(code: str) -> str:
    """A hash of the room's records and its position, and also the name of its channel."""
    return f"iconix:{{{code}}}:room"


def reports(code: str) -> str:
    """A hash of a saved game's reports of earlier sessions."""
    return f"iconix:{{{code}}}:reports"


def phase(name: str) -> str:
    """A set of the rooms in a phase."""
    return f"iconix:phase:{name}"


def leased_rooms(lease: str) -> str:
    """A set of the rooms in which a lease may hold seats."""
    return f"iconix:lease:{lease}"


# In the first partition only.

# Sorted set: gateways' leases by expiry.
LEASES = "iconix:leases"
# Hash: each gateway's share of the menu, by its lease.
MENU_SHARES = "iconix:reports"
# The shares merged, for a moment.
MENU = "iconix:menu"
# Hash: when Redis was last in use, when it will have been so for long enough to judge absences, and until
# when a gateway has excused them.
STEADY = "iconix:steady"


# In no partition: a cluster spreads these by their whole names.


def identity(player: str) -> str:
    """A hash of a player's name, room and newest connection."""
    return f"iconix:player:{player}"


def gateway(gateway_id: str) -> str:
    """A gateway's own channel."""
    return f"iconix:gateway:{gateway_id}"


def allowance(kind: str, address: str) -> str:
    """What an address has used of a limit."""
    return f"iconix:limit:{kind}:{blake2b(address.encode(), digest_size=10).hexdigest()}"


# Hash: what operators have told every gateway, and also the name of its channel. Hash: who is connected.
ORDERS = "iconix:console:orders"
CENSUS = "iconix:console:census"
# Sorted set: public tables by their free seats. Only a hint: see `table_index.py`.
TABLES = "iconix:tables"
# Hash: what each saved game takes, and their total. Sorted set: when each expires. See `saved_budget.py`.
SAVED_COSTS = "iconix:{saved}:costs"
SAVED_ENDS = "iconix:{saved}:ends"


def logos(shelf: str) -> str:
    """A hash of a saved game's logo, and of one uploaded to replace it."""
    return f"iconix:logos:1:{shelf}"


def logo_shelf(room_key: str) -> str:
    """A public name for a saved game's logos, which gives away neither its code nor its cards."""
    return blake2b(room_key.encode(), person=b"iconix logos", digest_size=12).hexdigest()
