"""Which address `iconix play` offers to phones, and how it prints it."""

import io
import re
import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from iconix.settings import Settings
from iconix_cli.play import banner, network
from iconix_cli.play.network import Links

HOME = Links("http://localhost:3000/", ["http://192.168.1.5:3000/"])


@pytest.mark.parametrize(
    ("interfaces", "offered"),
    [
        ({"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "wlan0": "10.1.2.3"}, ["10.1.2.3"]),
        ({"en1": "203.0.113.9", "utun3": "10.8.0.2", "en0": "192.168.1.5"}, ["192.168.1.5", "203.0.113.9"]),
        ({"vEthernet (WSL)": "192.168.80.1", "Wi-Fi": "172.20.10.2"}, ["172.20.10.2"]),
        ({"down": "192.168.1.5", "eth0": "169.254.7.7", "tailscale0": "100.64.0.9"}, ["100.64.0.9"]),
        ({}, []),
    ],
)
def test_the_likeliest_address_comes_first(monkeypatch, interfaces, offered):
    addresses = {
        name: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=address),
        ]
        for name, address in ({"lo": "127.0.0.1"} | interfaces).items()
    }
    states = {name: SimpleNamespace(isup=name != "down", flags="") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    for everywhere in ("::", "0.0.0.0"):
        assert network.links(everywhere, 80) == ("http://localhost:80/", [f"http://{a}:80/" for a in offered])


def test_a_chosen_host_is_the_only_address():
    assert network.links("10.0.0.7", 80).lan == ["http://10.0.0.7:80/"]
    assert network.links("::1", 80) == ("http://[::1]:80/", [])


def test_invites_point_at_the_local_network_unless_the_operator_knows_better():
    assert network.invite_page(Settings(), HOME) == "http://192.168.1.5:3000/"
    assert (
        network.invite_page(Settings(public_url="https://bingo.example/"), HOME) == "https://bingo.example/"
    )
    assert network.invite_page(Settings(proxy_hops=3), HOME) is None
    assert network.invite_page(Settings(), HOME._replace(lan=[])) is None


def printed(links, encoding):
    out = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    banner.show(out, links, None, None, f"{links.local}admin")
    return out.detach().getvalue().decode(encoding)


def test_the_qr_code_holds_the_link_for_phones():
    text = printed(HOME, "utf-8")
    assert "ready: http://192.168.1.5:3000/\n" in text
    assert "On this machine: http://localhost:3000/\n" in text
    lines = re.findall(r"^[ ▀▄█]+$", text, re.MULTILINE)
    dark = [[int(cell not in light) for cell in line] for line in lines for light in ("▀█", "▄█")]
    expected = list(map(list, segno.make_qr(HOME.lan[0]).matrix_iter(border=2)))
    assert dark[: len(expected)] == expected


def test_a_terminal_without_block_characters_still_gets_a_code():
    assert printed(HOME, "ascii").count("\x1b[7m") > 100


def test_with_no_network_it_says_that_phones_cannot_join():
    assert "Only this machine" in printed(HOME._replace(lan=[]), "utf-8")
