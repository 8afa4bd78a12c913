"""One log line for an outage, however many attempts it lasts."""

import logging

from iconix import metrics
from iconix.store.redis import connect
from iconix.store.redis.servers import Node

log = logging.getLogger(__name__)

_ADVICE = {
    "OutOfMemoryError": "Redis is full: raise maxmemory, or remove decks.",
    "ReadOnlyError": "Redis is a replica: REDIS_URL must name the primary.",
    "ClusterDownError": "Some slots have no primary. With cluster-require-full-coverage no, the rest go on.",
}


class OutageLog:
    def __init__(self, url: str, node: Node | None = None) -> None:
        self._url = url
        self._where = {"primary": f"{node[0]}:{node[1]}"} if node else {}
        self._reported: str | None = None

    def failed(self, error: BaseException) -> None:
        metrics.REDIS_ERRORS.inc()
        cause = type(error).__name__
        if self._reported != cause:
            self._reported = cause
            advice = connect.explain(self._url, error) or _ADVICE.get(cause)
            fields = {"cause": cause, **self._where} | ({"advice": advice} if advice else {})
            log.warning("redis_unavailable", extra=fields)

    def ended(self) -> None:
        self._reported = None
        log.info("redis_available", extra=self._where)
