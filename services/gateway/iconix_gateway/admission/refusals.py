"""The record of people turned away: for operators, and so that no host is blamed for being kept out."""

import logging
import math
from time import monotonic
from typing import Literal, get_args

from iconix.logs import Throttle
from iconix_gateway import metrics

log = logging.getLogger(__name__)

Cause = Literal["load", "connections", "address"]

_LOG_SECONDS = 10
# Longer than the gap between one client's attempts.
_RECENT_SECONDS = 5


class Refusals:
    def __init__(self) -> None:
        self._counts = {cause: metrics.REFUSALS.labels(cause) for cause in get_args(Cause)}
        self._last = -math.inf
        self._log_throttle = Throttle(_LOG_SECONDS)

    def note(self, cause: Cause) -> None:
        self._counts[cause].inc()
        # One address with too many sockets says nothing of the gateway.
        if cause != "address":
            self._last = monotonic()
        if self._log_throttle.allows():
            log.warning("turning_away", extra={"cause": cause})

    @property
    def recent(self) -> bool:
        return monotonic() - self._last < _RECENT_SECONDS
