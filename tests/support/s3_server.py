"""MinIO on loopback, with one empty bucket."""

import shutil
import tempfile
from pathlib import Path

from obstore.store import S3Store

from tests.deploy.programs import program
from tests.support.process import Process, free_port
from tests.support.web import get

_USER, _PASSWORD = "iconix-test", "iconix-test-secret"


class S3Server(Process):
    """`settings` has all that a client needs, so that none looks for a cloud's credentials."""

    def __init__(self):
        minio, address = program("minio"), f"127.0.0.1:{free_port()}"
        self._folder = Path(tempfile.mkdtemp(prefix="iconix-s3-"))
        (self._folder / "data/bingo").mkdir(parents=True)
        self.endpoint = f"http://{address}"
        self.settings = {
            "AWS_ENDPOINT_URL": self.endpoint,
            "AWS_ACCESS_KEY_ID": _USER,
            "AWS_SECRET_ACCESS_KEY": _PASSWORD,
            "AWS_REGION": "us-east-1",
        }
        env = {"MINIO_ROOT_USER": _USER, "MINIO_ROOT_PASSWORD": _PASSWORD, "HOME": self._folder}
        env |= {"MINIO_BROWSER": "off", "MINIO_UPDATE": "off", "MINIO_CI_CD": "on"}
        super().__init__([minio, "server", "--quiet", "--address", address, self._folder / "data"], env=env)

    def start(self):
        super().start().wait_until("it serves its bucket", self._is_ready)
        return self

    def _is_ready(self):
        return get(f"{self.endpoint}/minio/health/cluster")[0] == 200

    def client(self, url):
        login = {"endpoint": self.endpoint, "access_key_id": _USER, "secret_access_key": _PASSWORD}
        return S3Store.from_url(url, client_options={"allow_http": True}, **login)

    def close(self):
        super().close()
        shutil.rmtree(self._folder, ignore_errors=True)
