"""What the page weighs, where it comes from, and what it is allowed to do."""

import gzip
import http.client
import re
import socket

from playwright.async_api import expect

from tests.support.waiting import until


async def test_the_menu_weighs_under_150_kb_before_its_covers_and_a_game_under_400_all_from_the_gateway(
    cluster, tabs
):
    gateway, tab, requests = cluster.gateways[0], await tabs.blank(), []
    tab.page.on("request", lambda request: request.url.startswith("http") and requests.append(request))

    async def weight(wanted):
        return sum(
            [(await request.sizes())["responseBodySize"] for request in requests if wanted(request.url)]
        )

    await tab.page.goto(gateway.url)
    await tab.sees("here now")
    await expect(tab.page.locator(".fan img")).to_have_count(5)
    await tab.page.wait_for_load_state("networkidle")
    menu = await weight(lambda url: "/pictures/" not in url)
    await tab.create()
    await tab.press("Start Game")
    await tab.cells.first.click()
    await until("the whole deck", lambda: any(each.url.endswith(".bin") for each in requests))
    game = await weight(lambda _: True)
    print(f"menu {menu} bytes, game {game} bytes")
    assert 50_000 < menu <= 150_000
    assert menu + 50_000 < game <= 400_000
    assert [each.url for each in requests if not each.url.startswith(f"{gateway.url}/")] == []


async def test_the_policy_lets_no_string_become_markup_or_style(cluster, chromium):
    async with await chromium.new_context() as context:
        page = await context.new_page()
        await page.goto(cluster.gateways[0].url)
        refusal = await page.evaluate(
            "try { document.body.innerHTML = '<b>x</b>' } catch (error) { error.name }"
        )
        assert refusal == "TypeError"
        await page.evaluate("document.body.setAttribute('style', 'display: none')")
        await expect(page.locator("body")).to_have_css("display", "block")


def test_assets_are_compressed_and_kept_for_good_and_the_page_is_checked_each_time(cluster):
    gateway = cluster.gateways[0]
    page = gateway.get("/")
    assert b"Iconix Bingo" in page.body
    assert page.headers["Cache-Control"] == "no-cache"
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert cluster.gateways[1].get("/", {"If-None-Match": page.headers["ETag"]}).status == 304

    script = re.search(r'src="\.(/assets/[^"]+\.js)"', page.body.decode())[1]
    packed = gateway.get(script, {"Accept-Encoding": "br, gzip;q=0.8"})
    assert "immutable" in packed.headers["Cache-Control"]
    assert gzip.decompress(packed.body) == gateway.get(script, {"Accept-Encoding": "gzip;q=0"}).body
    assert gateway.status("/assets/missing.js") == gateway.status("/assets/../site.py") == 404


def test_requests_sent_one_behind_another_are_answered_in_order_prepared_or_not(cluster):
    gateway = cluster.gateways[0]
    page, icon = gateway.get("/"), gateway.get("/favicon.svg").body
    asked = [
        ("GET /?from=stream", "", 200, page.body),
        ("GET /favicon.svg", "", 200, icon),
        ("GET /", f"If-None-Match: {page.headers['ETag']}\r\n", 304, b""),
        ("GET /healthz", "", 200, b"ok\n"),
        ("GET /favicon.svg", "", 200, icon),
        ("POST /favicon.svg", "", 405, None),
    ]
    with socket.create_connection(("127.0.0.1", gateway.port), 10) as sock, sock.makefile("rb") as stream:
        sock.sendall("".join(f"{line} HTTP/1.1\r\n{more}\r\n" for line, more, _, _ in asked).encode())
        for _, _, status, body in asked:
            assert int(stream.readline().split()[1]) == status
            headers = http.client.parse_headers(stream)
            sent = b"" if status == 304 else stream.read(int(headers["Content-Length"]))
            assert body in (sent, None)
        sock.sendall(b"GET /favicon.svg HTTP/1.1\r\nConnection: close\r\n\r\n")
        assert stream.read().endswith(b"\r\n\r\n" + icon)


def test_the_licences_of_the_art_the_fonts_and_the_code_are_served(cluster):
    text = cluster.gateways[0].get("/licences.txt").body.decode()
    for name in ("Apache License", "Creative Commons", "SIL Open Font License", "socket.io-client", "preact"):
        assert name in text
