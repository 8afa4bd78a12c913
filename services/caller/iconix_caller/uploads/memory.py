"""How much memory a decoder may have. A container that passes its limit may be ended whole."""

import logging
from pathlib import Path

import psutil

from iconix.settings import Settings

log = logging.getLogger(__name__)

# Resident memory includes the libraries' code, which the child's own cap does not count.
LIBRARY_BYTES = 50_000_000
# For the caller to grow during an upload.
SPARE_BYTES = 40_000_000
# With less, Python would not start and say what is wrong.
_LEAST_BYTES = 64_000_000
# Where a container finds its own limit, under cgroups 2 and 1.
_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))


def for_a_decoder(settings: Settings) -> int:
    """The setting, or its share of what this process leaves of the container's limit if that is less."""
    wanted = settings.decode_memory_mb * 1_000_000
    limits = [
        int(text) for file in _LIMITS if file.exists() and (text := file.read_text().strip()).isdecimal()
    ]
    if not limits:
        return wanted
    left = min(limits) - psutil.Process().memory_info().rss - SPARE_BYTES
    if (share := int(left // settings.decode_workers - LIBRARY_BYTES)) < wanted:
        advice = "Large pictures may be refused: give the container more memory."
        log.warning("decoder_memory_lowered", extra={"megabytes": share // 1_000_000, "advice": advice})
    return min(wanted, max(share, _LEAST_BYTES))
