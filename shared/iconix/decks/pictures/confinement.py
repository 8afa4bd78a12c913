"""The limits that a child process puts on itself before it opens a stranger's file."""

import contextlib
import sys
from pathlib import Path


def confine(memory: int, seconds: int) -> None:
    """Where the system has no such limits, its parent's own watch is all there is."""
    if sys.platform != "win32":
        import resource

        caps = {resource.RLIMIT_DATA: memory, resource.RLIMIT_CPU: seconds, resource.RLIMIT_CORE: 0}
        for kind, most in caps.items():
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))
        # If the machine runs out of memory first, Linux should end this process and not its parent.
        with contextlib.suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
