"""The last release, taken from git's history and installed in `.releases` with the libraries that it pinned.

`python -m tools.last_release` installs it, and prints the path of its `iconix` command.
"""

import fcntl
import functools
import subprocess
import sys
import venv
from pathlib import Path

from iconix.errors import StartupError

# After a release, put its commit here, and the newest Python on which it installs.
COMMIT = "88b4819"
NEWEST_PYTHON = (3, 13)

ROOT = Path(__file__).resolve().parents[1]


@functools.cache
def folder() -> Path:
    """Its files. Raises `StartupError` where git does not have the release, or it cannot run."""
    if sys.version_info[:2] > NEWEST_PYTHON:
        raise StartupError(f"The last release, {COMMIT}, does not install on this Python: use an older one.")
    release = ROOT / ".releases" / COMMIT
    release.parent.mkdir(exist_ok=True)
    # Several test processes may want it at once.
    with release.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (release / ".installed").exists():
            _install(release)
            (release / ".installed").touch()
    return release


def _install(release: Path) -> None:
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise StartupError(
            f"The last release, {COMMIT}, is not in git's history here: run `git fetch --unshallow`."
        )
    release.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=release, check=True)
    venv.create(release / ".venv", clear=True, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", ".venv/bin/python", "--disable-pip-version-check"]
    install = ["install", "--quiet", "--no-compile", "--constraint", "constraints.txt", "."]
    subprocess.run([*pip, *install], cwd=release, check=True)


def command() -> str:
    """The release's `iconix`."""
    return str(folder() / ".venv/bin/iconix")


if __name__ == "__main__":
    try:
        print(command())
    except StartupError as error:
        sys.exit(str(error))
