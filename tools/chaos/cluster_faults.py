"""What can be done to a Redis Cluster. Each fault gets the nodes in the order in which to choose a victim."""

import random
import time
from typing import Any

from iconix.store import keys
from iconix.store.redis.slots import slot
from tests.support.cluster import Cluster
from tests.support.waiting import wait_for
from tools.chaos.faults import Fault, cut_pubsub, fill

_PARTITIONS_A_MOVE = 6
_PAUSE_MS = 60_000


def _primaries(cluster: Cluster, nodes: list[Any]) -> list[Any]:
    primaries = cluster.redis.primaries
    return [node for node in nodes if node in primaries]


def _replicated(cluster: Cluster, nodes: list[Any]) -> Any:
    """The first primary that has a replica."""
    return next(node for node in _primaries(cluster, nodes) if cluster.redis.replica_of(node))


def _kill_primary(cluster: Cluster, nodes: list[Any], seconds: float) -> None:
    """It stays away for `seconds` after its replica has taken over.

    Replication is asynchronous, and a write that the replica never got is not promised. So the primary
    first stops taking writes, as if the crash had come a moment before, and the replica catches up.
    """
    victim = _replicated(cluster, nodes)
    replica = cluster.redis.replica_of(victim)
    victim.client.client_pause(_PAUSE_MS, all=False)
    written = victim.client.role()[1]
    wait_for("the replica to catch up", lambda: replica.client.role()[4] >= written)
    victim.kill()
    wait_for("the promotion", lambda: replica in cluster.redis.primaries)
    time.sleep(seconds)
    victim.start()
    _rejoin(cluster, victim)


def _rejoin(cluster: Cluster, node: Any) -> None:
    wait_for("it to become a replica", lambda: node not in cluster.redis.primaries)
    cluster.redis.wait_settled()


def _kill_replica(cluster: Cluster, nodes: list[Any], seconds: float) -> None:
    victim = cluster.redis.replica_of(_replicated(cluster, nodes))
    victim.kill()
    time.sleep(seconds)
    victim.start()
    _rejoin(cluster, victim)


def _fail_over(cluster: Cluster, nodes: list[Any], _: float) -> None:
    victim = _replicated(cluster, nodes)
    cluster.redis.fail_over(victim)
    _rejoin(cluster, victim)


def _reshard(cluster: Cluster, nodes: list[Any], seconds: float) -> None:
    """Some partitions, and the leases' and the decks' slots, move slowly. The first move is to a new node."""
    redis, primaries = cluster.redis, _primaries(cluster, nodes)
    target = redis.add_primary() if all(map(redis.replica_of, primaries)) else primaries[0]
    tags = random.Random(seconds).sample(keys.CLUSTER_TAGS, _PARTITIONS_A_MOVE)
    slots = [slot(tag) for tag in dict.fromkeys([*tags, keys.CLUSTER_TAGS[0], keys.DECKS_TAG])]
    redis.move_slots(slots, target, lambda: time.sleep(seconds / 50))
    redis.wait_settled()


def _fill_primary(cluster: Cluster, nodes: list[Any], seconds: float) -> None:
    fill(cluster, _primaries(cluster, nodes), seconds)


CLUSTER_FAULTS = (
    Fault("kill a primary", "redis", _kill_primary, 8),
    Fault("kill a replica", "redis", _kill_replica, 4),
    Fault("fail over", "redis", _fail_over),
    Fault("reshard", "redis", _reshard, 6),
    Fault("fill a primary", "redis", _fill_primary, 8),
    Fault("cut pub/sub", "redis", cut_pubsub, 4),
)
