"""A real HAProxy in front of some gateways, with no sticky routing unless it is asked for."""

import os
import shutil
import tempfile
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from iconix.errors import StartupError
from tests.support.process import Process, free_port

_CONFIGURATION = """
global
    maxconn 6000
    # With so few files it would not reuse its connections to the servers, as the deployment's does.
    tune.pool-low-fd-ratio 80
    tune.pool-high-fd-ratio 90
defaults
    mode http
    timeout client 75s
    timeout server 75s
    timeout connect 2s
    balance roundrobin
    retries 3
    option redispatch 1
    {checks}
frontend players
    bind 127.0.0.1:{port}
    option forwardfor
    {firewall}
    use_backend alive if {{ nbsrv(ready) eq 0 }}
    default_backend ready
backend ready
    option httpchk GET /readyz
    {cookie}
{servers}
backend alive
    option httpchk GET /healthz
{servers}
"""
_NO_WEBSOCKETS = "http-request deny if { req.hdr(upgrade) -m found }"


def find_haproxy() -> str:
    # Debian keeps it off an ordinary user's PATH.
    program = shutil.which("haproxy", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if program is None:
        raise StartupError("This needs haproxy on PATH: `make programs` installs it.")
    return program


@contextmanager
def balancer(
    ports: Sequence[int], *, websockets: bool = True, sticky: bool = False, checked: bool = True
) -> Iterator[str]:
    """Yields its URL. Each request goes to the next gateway or, if `sticky`, to the one in its cookie."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    servers = "\n".join(f"    server gateway{each} 127.0.0.1:{each} cookie {each}" for each in ports)
    firewall = "" if websockets else _NO_WEBSOCKETS
    checks = "default-server check inter 500ms fall 2 rise 1" if checked else ""
    cookie = "cookie gateway insert indirect" if sticky else ""
    with tempfile.TemporaryDirectory(prefix="iconix-haproxy-") as folder:
        configuration = Path(folder, "haproxy.cfg")
        configuration.write_text(
            _CONFIGURATION.format(port=port, servers=servers, firewall=firewall, cookie=cookie, checks=checks)
        )
        with Process([find_haproxy(), "-db", "-f", configuration]) as haproxy:
            haproxy.start().wait_until("it answered", lambda: _answers(url))
            yield url


def _answers(url: str) -> bool:
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/healthz", timeout=5):
            return True
    except OSError:
        return False
