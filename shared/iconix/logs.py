"""One JSON line for each event of note. A record's message is the event's name, and `extra` its fields.

Nothing that a player typed and no secret goes into a field.
"""

import json
import logging
import sys
import traceback
from collections.abc import Hashable
from datetime import UTC, datetime
from time import monotonic

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class _JsonLines(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self._service,
        }
        if record.name.startswith("iconix"):
            line["event"] = record.getMessage()
        else:
            # A library's arguments may quote a request, so only its template is kept.
            line |= {"event": "library_message", "library": record.name, "text": str(record.msg)[:200]}
        line |= {name: value for name, value in vars(record).items() if name not in _BUILT_IN}
        if record.exc_info and record.exc_info[0]:
            # An exception's text may quote a payload; where it was raised cannot.
            line["error"] = record.exc_info[0].__name__
            line["trace"] = "".join(traceback.format_tb(record.exc_info[2]))
        return json.dumps(line, default=str)


class Throttle:
    """For a line that could come thousands of times a second. Its kinds must be few."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._quiet_until: dict[Hashable, float] = {}

    def allows(self, kind: Hashable = None) -> bool:
        if allowed := monotonic() >= self._quiet_until.get(kind, 0):
            self._quiet_until[kind] = monotonic() + self._seconds
        return allowed


def configure(level: str, service: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_JsonLines(service))
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    for package in ("iconix", "iconix_gateway", "iconix_caller", "iconix_cli"):
        logging.getLogger(package).setLevel(level.upper())
