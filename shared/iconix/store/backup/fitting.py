"""Whether Redis has the memory for what a restore would add."""

from collections import Counter

from redis.exceptions import ResponseError

from iconix.decks.studio.upkeep import in_memory
from iconix.errors import StartupError
from iconix.store.backup import places
from iconix.store.backup.archive import Entry
from iconix.store.decks.capacity import NEARLY_FULL
from iconix.store.decks.pictures import is_picture


class Need:
    def __init__(self, database: places.Database) -> None:
        self._database = database
        # By a cluster's node, or under "" for one Redis.
        self._bytes: Counter[str] = Counter()
        self._picture_bytes = 0

    @property
    def total(self) -> int:
        return self._bytes.total()

    def add(self, entry: Entry) -> None:
        database, node = self._database, ""
        if database.slot_map.clustered:
            node = database.redis.get_node_from_key(database.placed(entry.key)).name
        for field, value in entry.members.items():
            if places.role(entry.key) not in places.PICTURE_KINDS or not is_picture(field):
                self._bytes[node] += in_memory(len(value))
            elif database.pictures.bucket:
                self._bytes[node] += in_memory(0)
            else:
                self._bytes[node] += in_memory(len(value))
                self._picture_bytes += in_memory(len(value)) - in_memory(0)

    async def require_room(self) -> bool:
        """Raises `StartupError` if there is too little. False if Redis will not say."""
        redis = self._database.redis
        for node, needed in self._bytes.items():
            try:
                where = {"target_nodes": redis.get_node(node_name=node)} if node else {}
                memory = await redis.info("memory", **where)
            except ResponseError:
                return False
            if "maxmemory" not in memory:
                return False
            free = max(0, memory["maxmemory"] * NEARLY_FULL - memory["used_memory"])
            if memory["maxmemory"] and needed > free:
                least, at = (needed + memory["used_memory"]) / NEARLY_FULL, node and f" at {node}"
                elsewhere = ", or set ICONIX_PICTURE_STORE" * (needed - self._picture_bytes < free)
                raise StartupError(
                    f"Nothing was restored. It needs {needed / 1e6:.1f} MB, and Redis{at} has "
                    f"{free / 1e6:.1f} MB beside what games need: raise its maxmemory to "
                    f"{least / 1e6 + 1:.0f} MB{elsewhere}."
                )
        return True
