import os
import secrets

import aiohttp
import pytest
from obstore.store import LocalStore

from tests.decks.picture_store.place import Place
from tests.support.s3_server import S3Server


@pytest.fixture(scope="session")
def s3_server():
    with S3Server() as server:
        yield server.start()


@pytest.fixture
def s3(s3_server, monkeypatch):
    """A prefix of the test's own. This process and its children have the server's keys, and no others."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    for name, value in s3_server.settings.items():
        monkeypatch.setenv(name, value)
    url = f"s3://bingo/{secrets.token_hex(4)}/pictures"
    yield Place(url, s3_server.client(url))
    s3_server.thaw()


@pytest.fixture
def disk(tmp_path):
    return Place((tmp_path / "the pictures").as_uri(), LocalStore(tmp_path / "the pictures", mkdir=True))


@pytest.fixture(params=["s3", "disk"])
def place(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session
