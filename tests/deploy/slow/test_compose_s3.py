"""Compose's `s3` profile without Docker: its command, and the manual's settings, on loopback."""

import contextlib
import re

from obstore.exceptions import BaseError
from obstore.store import S3Store

from tests.deploy.manifests import compose
from tests.deploy.programs import program
from tests.support.cluster import Cluster
from tests.support.process import ROOT, Process, free_port
from tests.support.visit import upload_photos
from tests.support.web import get


def test_the_manuals_settings_put_pictures_in_the_profiles_store(tmp_path):
    dotenv = re.search(r"COMPOSE_PROFILES=s3[^`]+", (ROOT / "docs/deploy.md").read_text())[0]
    services = compose(dotenv)["services"]
    store, env = services["s3"], dict(services["caller"]["environment"])
    assert "s3" not in compose()["services"]
    assert {name for name in services if "store" in services[name]["networks"]} == {"s3", "gateway", "caller"}
    assert (env.pop("REDIS_URL"), env["AWS_ENDPOINT_URL"]) == ("redis://redis:6379/0", "http://s3:8333")

    ports = {
        f"{part}.port{kind}": free_port()
        for part in ("master", "volume", "filer", "s3")
        for kind in ("", ".grpc")
    }
    env["AWS_ENDPOINT_URL"] = endpoint = f"http://127.0.0.1:{ports['s3.port']}"
    # Of a flag that is given twice, the last counts.
    moved = ports | {"dir": tmp_path, "ip": "127.0.0.1", "ip.bind": "127.0.0.1", "s3.port.iceberg": 0}
    argv = [program(*store["entrypoint"]), *store["command"], *(f"-{k}={v}" for k, v in moved.items())]
    with Process(argv, env=store["environment"] | {"HOME": tmp_path}, cwd=tmp_path) as weed:
        weed.start().wait_until("it served", lambda: get(f"{endpoint}/healthz")[0] == 200)
        login = {name.lower(): value for name, value in env.items() if name.startswith("AWS_")}
        files = S3Store.from_url(
            env["ICONIX_PICTURE_STORE"], config=login, client_options={"allow_http": True}
        )

        def stored():
            with contextlib.suppress(BaseError):
                return [each["path"] for each in files.list().collect()]

        with Cluster(gateways=1, env=env) as cluster:
            weed.wait_until("the caller made the bucket", stored, 120)
            [gateway] = cluster.gateways

            def takes_uploads():
                with contextlib.suppress(AssertionError):
                    return upload_photos(gateway.url, 9)

            # A SeaweedFS that has just started holds writes back for some seconds.
            weed.wait_until("it took an upload", takes_uploads, 120)
            deck = upload_photos(gateway.url)
            cards = deck["content"]["cards"]
            assert {gateway.status(card["picture"]) for card in cards} == {200}
        paths = [path for path in stored() if deck["id"] in path]
        assert len(paths) == 54
        assert get(f"{endpoint}/iconix/pictures/{paths[0]}")[0] == 403
