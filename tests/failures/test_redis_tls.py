import subprocess
from urllib.parse import quote

import pytest

from iconix.settings import Settings
from iconix.store import backup
from tests.support.process import free_port, iconix
from tests.support.redis_cluster import RedisCluster
from tests.support.redis_server import RedisServer

PASSWORD = "p@ss:w/o#r?d %41+é"


def certified(folder, name):
    """Redis's options for a new certificate, and its file."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    names = ["-subj", "/CN=localhost", "-addext", f"subjectAltName={name}"]
    subprocess.run(
        [*request.split(), *names, "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    return ["--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"], certificate


@pytest.fixture(scope="module")
def secured(tmp_path_factory):
    """Makes URLs of a Redis whose certificate names localhost, and not 127.0.0.1."""
    tls, certificate = certified(tmp_path_factory.mktemp("tls"), "DNS:localhost")
    tls += ["--tls-port", port := free_port()]

    def url(host="localhost", password=PASSWORD, trusted=True):
        query = f"?ssl_ca_certs={quote(str(certificate))}" if trusted else ""
        return f"rediss://:{quote(password, safe='')}@{host}:{port}/0{query}"

    with RedisServer(*tls, password=PASSWORD) as server:
        server.start()
        yield url


async def test_both_services_work_over_tls_with_special_characters_in_the_password(
    secured, start_cluster, party
):
    cluster = start_cluster(gateways=1, env={"REDIS_URL": secured()})

    host = (await party.playing(cluster, 1, callSpeed=1000)).host

    await host.next("newIcon", number=1)
    assert not any("p@ss" in service.output or "p%40ss" in service.output for service in cluster.services)


async def test_a_cluster_works_over_tls(start_cluster, party, tmp_path):
    tls, certificate = certified(tmp_path, "IP:127.0.0.1")
    tls += ["--tls-cluster", "yes", "--tls-ca-cert-file", certificate, "--tls-port", port := free_port()]
    with RedisCluster(1, 0, *tls, password="a-secret"):
        url = f"rediss://:a-secret@127.0.0.1:{port}/0?ssl_ca_certs={quote(str(certificate))}"
        cluster = start_cluster(gateways=1, env={"REDIS_URL": url})
        await (await party.playing(cluster, 1, callSpeed=1000)).host.next("newIcon", number=1)
        assert cluster.gateways[0].logged(event="redis_available", primary=f"127.0.0.1:{port}")
        assert (await backup.save(Settings(redis_url=url), tmp_path / "backup.gz")).keys.total() == 0


@pytest.mark.parametrize(
    ("command", "wrong", "sentence"),
    [
        ("gateway", {"host": "127.0.0.1"}, "is not trusted for that name"),
        ("caller", {"host": "127.0.0.1"}, "is not trusted for that name"),
        ("caller", {"trusted": False}, "is not trusted"),
        ("caller", {"password": "p@ssword"}, "refused the login"),
    ],
)
def test_a_redis_that_cannot_be_trusted_or_entered_stops_the_service(secured, command, wrong, sentence):
    ended = iconix(command, "--host", "127.0.0.1", "--port", free_port(), env={"REDIS_URL": secured(**wrong)})

    assert ended.returncode == 1
    assert sentence in ended.stderr
    assert not any(text in ended.stderr for text in ("Traceback", "p@ss", "p%40ss"))
