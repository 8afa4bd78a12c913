import aiohttp
import pytest

from tests.conftest import UNHURRIED
from tests.console.operating import TOKEN, Console
from tests.decks.studio.client import Client
from tests.support.cluster import Cluster


@pytest.fixture(scope="session")
def _watched_cluster():
    env = {**UNHURRIED, "ICONIX_ADMIN_TOKEN": TOKEN, "ICONIX_PROXY_HOPS": 1}
    with Cluster(env=env) as cluster:
        yield cluster


@pytest.fixture
def cluster(_watched_cluster):
    """Two gateways with the console on, which believe X-Forwarded-For. Other tests use them too."""
    yield _watched_cluster
    assert [line for each in _watched_cluster.services for line in each.logged(level="error")] == []


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def visitor(http, cluster):
    return Client(http, cluster.gateways[0].url)


@pytest.fixture
def console(http, cluster):
    """At the second gateway."""
    return Console(http, f"{cluster.gateways[1].url}/admin/api", TOKEN)
