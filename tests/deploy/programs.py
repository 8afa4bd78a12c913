"""The real tools that read the deployment's files."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.process import ROOT, environment

PATH = os.pathsep.join(
    [str(ROOT / ".tools/bin"), str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"]
)
_FROM_CONDA = ("actionlint", "docker-compose", "helm", "kustomize", "minio", "shellcheck")


def program(name):
    found = shutil.which(name, path=PATH)
    if not found and name in _FROM_CONDA and not os.environ.get("CI"):
        pytest.skip(f"{name} is not on PATH, and there is no conda client to install it")
    assert found, f"This test needs {name}: `make install`, or else `make deploy-checks`, installs it."
    return found


def run(name, *words, env=None, cwd=ROOT, timeout=300, **options):
    """What the program prints on standard output. It must succeed."""
    done = subprocess.run(
        [program(name), *map(str, words)],
        env=environment({"PATH": PATH} | (env or {})),
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=timeout,
        **options,
    )
    assert done.returncode == 0, f"{name} failed:\n{done.stdout}{done.stderr}"
    return done.stdout
