"""The gateway's metrics. Every label has a small, fixed set of values."""

from functools import cache

from prometheus_client import Counter, Gauge, Histogram

from iconix.metrics import SECONDS
from iconix.protocol import commands
from iconix.store.rooms.effects import PHASES

CONNECTIONS = Gauge("iconix_connections", "Open client connections.", ["transport"])
ROOMS = Gauge("iconix_rooms", "Rooms. One gateway reports them all, and the others 0.", ["phase"])
COMMANDS = Counter("iconix_commands", "Commands, by `ok` or the refusal's code.", ["event", "outcome"])
DURATION = Histogram(
    "iconix_command_duration_seconds", "From a command's arrival to its answer.", ["event"], buckets=SECONDS
)
OVERDUE = Gauge(
    "iconix_oldest_overdue_timer_seconds", "How long the oldest due timer has waited for a caller."
)
RESYNCS = Counter("iconix_resyncs", "Rooms that were read again, with a new `roomState` for all.", ["cause"])
RELAYED = Counter("iconix_relayed_polls", "Polling requests passed to another gateway.", ["outcome"])
SLOW_READERS = Counter("iconix_slow_readers_dropped", "Clients dropped for not reading.")
BUSY = Gauge("iconix_gateway_busy_ratio", "The share of the last second in which the event loop had work.")
CAPACITY = Gauge("iconix_connection_capacity", "How many connections this gateway can hold.")
CAPACITY_USED = Gauge(
    "iconix_connection_capacity_used", "How much of that it holds, or of its sockets if more."
)
WAITING = Gauge("iconix_admission_waiting", "Handshakes and commands that wait to be let in.", ["lane"])
REFUSALS = Counter("iconix_admission_refusals", "Sockets, handshakes and commands turned away.", ["cause"])
ROOM_MESSAGES = Counter("iconix_room_messages", "Messages received on rooms' channels.")
SUBSCRIBED = Gauge("iconix_subscribed_rooms", "Rooms whose channel this gateway follows.")
MEMORY_USED = Gauge("iconix_redis_memory_used_bytes", "Redis's used memory.")
MEMORY_MAX = Gauge("iconix_redis_memory_max_bytes", "Redis's `maxmemory`, or 0 for none.")

# `rate()` misses the first increment of a series that did not exist before it.
for _cause in ("gap", "position", "recovery"):
    RESYNCS.labels(_cause)
for _outcome in ("ok", "failed"):
    RELAYED.labels(_outcome)
for _phase in PHASES:
    ROOMS.labels(_phase)
for _event in commands.COMMANDS:
    COMMANDS.labels(_event, "ok")
    COMMANDS.labels(_event, "unavailable")
    DURATION.labels(_event)


@cache
def _series(event: str, outcome: str) -> tuple[Counter, Histogram]:
    return COMMANDS.labels(event, outcome), DURATION.labels(event)


def command(event: str, outcome: str, seconds: float) -> None:
    count, duration = _series(event, outcome)
    count.inc()
    duration.observe(seconds)


def memory(used: int, allowed: int) -> None:
    MEMORY_USED.set(used)
    MEMORY_MAX.set(allowed)
