"""`iconix probe` behind a real nginx, well set and badly."""

import asyncio
import contextlib

import pytest

from iconix.store import keys
from tests.deploy.test_proxies import nginx
from tests.support.cluster import Cluster
from tests.support.process import free_port, iconix
from tests.support.service import Service
from tests.support.waiting import until
from tests.support.web import get

STAFF = {"ICONIX_STAFF_PASSPHRASE": "tiza azul"}
HOST_CHANGED = {"proxy_set_header Host $http_host;": "", "proxy_set_header X-Forwarded-Host $http_host;": ""}


def first(location):
    return {"# For a sub-path,": f"{location}\n#"}


@pytest.fixture(scope="module")
def school():
    with Cluster(gateways=1, env=STAFF | {"ICONIX_TRUSTED_PROXIES": "127.0.0.1"}) as cluster:
        yield cluster


@contextlib.contextmanager
def behind_nginx(school, folder, edits, path=""):
    with nginx(folder, school.gateways[0], port := free_port(), path) as proxy:
        text = (folder / "nginx.conf").read_text()
        for old, new in edits.items():
            assert old in text
            text = text.replace(old, new)
        (folder / "nginx.conf").write_text(text)
        url = f"http://127.0.0.1:{port}{path}"
        proxy.start().wait_until("it answered", lambda: get(f"{url}/healthz")[0] == 200)
        yield url


@pytest.mark.parametrize(
    ("edits", "transport"),
    [({}, "WebSocket\n"), ({"proxy_set_header Upgrade $http_upgrade;": ""}, "long-polling only")],
    ids=["WebSockets", "none"],
)
def test_it_wins_a_round_under_a_path_and_leaves_no_room(school, tmp_path, edits, transport):
    with behind_nginx(school, tmp_path, edits, "/bingo") as url:
        done = iconix("probe", url, env=STAFF)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert f"connection  {transport}" in done.stdout
    assert school.redis.keys(keys.room("*")) == []


@pytest.mark.parametrize(
    ("edits", "env", "verdict"),
    [
        (
            first("location = / { default_type text/html; return 200 Welcome; }"),
            STAFF,
            "page The page there is not",
        ),
        (first("location ~ /RoomScreens { return 404; }"), STAFF, "scripts http"),
        (first(r"location ~ \.js$ { default_type text/html; return 200 Login; }"), STAFF, "scripts http"),
        (HOST_CHANGED, STAFF, "connection The gateway answers HTTP 403 to its own page. A proxy may be"),
        ({}, {}, "join createGame was refused: Hosting here needs the staff passphrase. Set ICONIX_STAFF"),
        (first(r"location ~ \.bin$ { default_type application/octet-stream; return 200 x; }"), STAFF, "deck"),
    ],
    ids=["another site", "a lost script", "a login page", "Host changed", "no passphrase", "broken pictures"],
)
def test_it_fails_where_a_browser_would_and_names_the_step(school, tmp_path, edits, env, verdict):
    with behind_nginx(school, tmp_path, edits) as url:
        done = iconix("probe", url, env=env)
    assert (done.returncode, done.stderr) == (1, "")
    assert " ".join(done.stdout.splitlines()[-1].split()).startswith(f"FAILED {verdict}")


@pytest.mark.long
async def test_it_exports_each_result_and_misses_a_dead_caller(start_cluster):
    cluster = start_cluster(gateways=1)
    with Service("probe", cluster.gateways[0].url, "--every", 1).start() as probe:
        await until("its port", lambda: probe.status("/healthz") == 200)
        await until("a round", lambda: probe.metric("iconix_probe_success"))
        assert b"iconix_redis_up" not in probe.get("/metrics").body
        cluster.callers[0].kill()
        await until("a miss", lambda: probe.metric("iconix_probe_runs_total", outcome="call"), timeout=30)
        assert probe.metric("iconix_probe_success") == 0
        assert "caller" in probe.logged(event="probe_failed", step="call")[0]["cause"]
        cluster.gateways[0].kill()
        await until("no page", lambda: probe.metric("iconix_probe_runs_total", outcome="page"), timeout=30)
        probe.term()
        assert await asyncio.to_thread(probe.wait) == 0
