"""What the game needs from PyPI.

`python -m tools.dependencies lowest` prints constraints for the lowest versions that pyproject.toml allows.
`python -m tools.dependencies wheels` checks that the installed versions need no compiler on any platform.
"""

import subprocess
import sys
import tempfile
import tomllib
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
_GLIBC = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 29))]
_MUSL = ["musllinux_1_1", "musllinux_1_2"]
# `sys_platform`, and the tags that a wheel may have. For macOS, pip adds the earlier releases itself.
PLATFORMS = {
    "Linux x86 glibc": ("linux", [f"{tag}_x86_64" for tag in _GLIBC]),
    "Linux ARM glibc": ("linux", [f"{tag}_aarch64" for tag in _GLIBC]),
    "Linux x86 musl": ("linux", [f"{tag}_x86_64" for tag in _MUSL]),
    "Linux ARM musl": ("linux", [f"{tag}_aarch64" for tag in _MUSL]),
    "macOS x86": ("darwin", ["macosx_14_0_x86_64"]),
    "macOS ARM": ("darwin", ["macosx_14_0_arm64"]),
    "Windows": ("win32", ["win_amd64"]),
}


def _direct() -> list[Requirement]:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    return [Requirement(line) for line in project["dependencies"]]


def lowest() -> list[str]:
    return [
        f"{each.name}=={bound.version}"
        for each in _direct()
        for bound in each.specifier
        if bound.operator == ">="
    ]


def _needed(system: str) -> list[Distribution]:
    """pip would judge the markers by this machine, whatever platform it was asked for."""
    found: dict[str, Distribution] = {}
    waiting = [(requirement, "") for requirement in _direct()]
    while waiting:
        wanted, extra = waiting.pop()
        if not wanted.marker or wanted.marker.evaluate({"sys_platform": system, "extra": extra}):
            installed = distribution(wanted.name)
            found[installed.name] = installed
            waiting += [
                (Requirement(line), extra)
                for line in installed.requires or ()
                for extra in wanted.extras or [""]
            ]
    return list(found.values())


def _lacking_wheel(packages: list[Distribution], python: str, tags: list[str]) -> str | None:
    """pip's complaint about the first."""
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        pip += ["--no-deps", "--only-binary=:all:", f"--dest={folder}", f"--python-version={python}"]
        pip += [f"--platform={tag}" for tag in tags] + [f"{each.name}=={each.version}" for each in packages]
        done = subprocess.run(pip, capture_output=True, text=True)
    return done.stderr.strip().splitlines()[-1] if done.returncode else None


def wheels(pythons: list[str]) -> bool:
    complete = True
    for python in pythons:
        for number, (name, (system, tags)) in enumerate(PLATFORMS.items()):
            # A wheel for every platform needs looking for only once.
            packages = [
                each
                for each in _needed(system)
                if not number or "-none-any" not in (each.read_text("WHEEL") or "")
            ]
            complaint = _lacking_wheel(packages, python, tags)
            print(f"Python {python}, {name}: {complaint or 'ok'}", flush=True)
            complete &= not complaint
    return complete


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["lowest"]:
            print(*lowest(), sep="\n")
        case ["wheels", *pythons]:
            sys.exit(not wheels(pythons or list(PYTHONS)))
        case _:
            sys.exit(__doc__)
