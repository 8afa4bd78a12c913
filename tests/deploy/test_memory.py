"""The caller and its decoders together stay under a container's limit."""

from types import SimpleNamespace

import pytest

from iconix.settings import Settings
from iconix_caller.uploads import memory
from tests.deploy.manifests import OVERLAYS, of_kind

MB = 1_000_000
# Idle it takes about half of this.
BUSY_CALLER = 150 * MB


@pytest.fixture
def allowed(tmp_path, monkeypatch):
    """What a decoder gets in a container whose cgroup has that limit."""

    def under(limit, **settings):
        (tmp_path / "memory.max").write_text(f"{limit}\n")
        return memory.for_a_decoder(Settings(**settings))

    monkeypatch.setattr(memory, "_LIMITS", (tmp_path / "absent", tmp_path / "memory.max"))
    monkeypatch.setattr("psutil.Process.memory_info", lambda _: SimpleNamespace(rss=BUSY_CALLER))
    return under


@pytest.mark.parametrize(
    ("limit", "workers", "each"),
    [("max", 1, 320 * MB), (2000 * MB, 1, 320 * MB), (500 * MB, 1, 260 * MB), (500 * MB, 2, 105 * MB)],
)
def test_decoders_share_what_the_caller_leaves(allowed, limit, workers, each):
    assert allowed(limit, decode_workers=workers) == each


@pytest.mark.parametrize("name", OVERLAYS)
def test_a_pod_has_room_for_a_busy_caller_and_a_decoder_of_full_size(allowed, name):
    [caller] = [each for each in of_kind(name, "Deployment") if each["metadata"]["name"] == "iconix-caller"]
    limit = caller["spec"]["template"]["spec"]["containers"][0]["resources"]["limits"]["memory"]
    assert allowed(int(limit.removesuffix("Mi")) * 2**20) == Settings().decode_memory_mb * MB
