import pytest

from tests.conftest import UNHURRIED
from tests.support.cluster import Cluster


@pytest.fixture(scope="session")
def _gateways():
    with Cluster(gateways=2, callers=0, env=UNHURRIED | {"ICONIX_MAX_BACKLOG_BYTES": 65536}) as cluster:
        yield cluster.gateways


@pytest.fixture
def gateways(_gateways):
    """Two on the same Redis."""

    def errors():
        return [line for gateway in _gateways for line in gateway.logged(level="error")]

    before = errors()
    yield _gateways
    assert [line for line in errors() if line not in before] == []


@pytest.fixture
def gateway(gateways):
    return gateways[0]
