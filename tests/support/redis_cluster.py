"""A real Redis Cluster on loopback."""

import contextlib

import redis

from iconix.store import keys
from iconix.store.redis.slots import slot
from tests.support.process import free_port
from tests.support.redis_server import RedisServer
from tests.support.waiting import wait_for

SLOTS = 16384


def room_slot(code):
    return slot(keys.CLUSTER_TAGS[keys.partition_number(code, len(keys.CLUSTER_TAGS))])


def _ask(node, *words):
    """Past redis-py's parsers of CLUSTER's replies."""
    return node.client.execute_command("CLUSTER", *words)


class RedisCluster:
    """`replicas` is for each primary. `nodes` are `RedisServer`s, primaries first. Methods block."""

    def __init__(self, primaries=3, replicas=0, *options, password=None, node_timeout_ms=1500):
        self.nodes = []
        self._password = password
        self._options = [
            *("--cluster-enabled", "yes", "--cluster-node-timeout", node_timeout_ms),
            *("--cluster-require-full-coverage", "no", "--repl-diskless-sync-delay", 0),
            *("--cluster-replica-validity-factor", 0, "--cluster-allow-replica-migration", "no"),
            *(["--masterauth", password] if password else []),
            *options,
        ]
        try:
            for number in range(primaries):
                first, after = (SLOTS * each // primaries for each in (number, number + 1))
                node = self._start()
                _ask(node, "ADDSLOTSRANGE", first, after - 1)
                _ask(node, "SET-CONFIG-EPOCH", number + 1)
            followers = [(self._start(), primary) for primary in self.nodes[:primaries] * replicas]
            self._meet()
            for replica, primary in followers:
                _ask(replica, "REPLICATE", _ask(primary, "MYID"))
            self.wait_settled()
        except BaseException:
            self.close()
            raise
        self.url = self.nodes[0].url

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        for node in self.nodes:
            node.close()

    def _start(self):
        bus = free_port()
        node = RedisServer(*self._options, "--cluster-port", bus, password=self._password)
        node.bus = bus
        self.nodes.append(node)
        return node.start()

    def _meet(self):
        for number, node in enumerate(self.running):
            for other in self.running[:number]:
                _ask(node, "MEET", "127.0.0.1", other.port, other.bus)
        ids = [_ask(node, "MYID") for node in self.running]
        wait_for(
            "the nodes to meet", lambda: all(id in _ask(node, "NODES") for node in self.running for id in ids)
        )

    @property
    def running(self):
        return [node for node in self.nodes if node.running and not node._frozen]

    @property
    def primaries(self):
        return [node for node in self.running if node.client.role()[0] == b"master"]

    def wait_settled(self):
        """Until the running nodes agree on who holds and who copies each slot, and the copies are made."""

        def settled():
            replicas = [node for node in self.running if node not in self.primaries]
            maps = {str([(*held[:2], held[2][1]) for held in _ask(node, "SLOTS")]) for node in self.running}
            return (
                len(maps) == 1
                and all(b"cluster_state:ok" in _ask(node, "INFO") for node in self.running)
                and all(replica.client.role()[3] == b"connected" for replica in replicas)
                and all(_ask(node, "NODES").count(b"slave ") >= len(replicas) for node in self.running)
            )

        wait_for("the cluster to settle", settled)

    def holder_of_slot(self, number):
        [port] = [held[2][1] for held in _ask(self.running[0], "SLOTS") if held[0] <= number <= held[1]]
        return next(node for node in self.nodes if node.port == port)

    def holder(self, code):
        """The primary of a room."""
        return self.holder_of_slot(room_slot(code))

    def replica_of(self, primary):
        return next((node for node in self.running if node.client.role()[2:3] == [primary.port]), None)

    def fail_over(self, primary):
        """A planned failover to one of its replicas, which is returned."""
        replica = self.replica_of(primary)
        _ask(replica, "FAILOVER")
        wait_for("the promotion", lambda: replica.client.role()[0] == b"master")
        return replica

    def add_primary(self):
        """With no slots."""
        node = self._start()
        self._meet()
        self.wait_settled()
        return node

    def begin_move(self, number, source, target):
        _ask(target, "SETSLOT", number, "IMPORTING", _ask(source, "MYID"))
        _ask(source, "SETSLOT", number, "MIGRATING", _ask(target, "MYID"))

    def move_slots(self, numbers, target, midway=lambda: None):
        """As `redis-cli --cluster reshard` does. `midway` is called after each batch of keys."""
        login = ["AUTH", self._password] if self._password else []
        for number in numbers:
            if (source := self.holder_of_slot(number)) is target:
                continue
            self.begin_move(number, source, target)
            while batch := _ask(source, "GETKEYSINSLOT", number, 2):
                words = "127.0.0.1", target.port, "", 0, 5000, *login, "KEYS", *batch
                source.client.execute_command("MIGRATE", *words)
                midway()
            for node in dict.fromkeys([target, source, *self.primaries]):
                # A source that has already heard of losing its last slot may have become a replica.
                with contextlib.suppress(redis.ResponseError):
                    _ask(node, "SETSLOT", number, "NODE", _ask(target, "MYID"))
