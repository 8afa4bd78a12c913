"""The real balancer and a real Prometheus, in front of real gateways and callers."""

import asyncio
import sys
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.deploy.manifests import alert_measures, dashboard_queries
from tests.deploy.stack import Stack
from tests.support.waiting import until
from tests.support.web import get, post

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux answers on all of 127.0.0.0/8.")


@pytest.fixture
def stack(tmp_path):
    with Stack(tmp_path) as running:
        yield running


def behind(url):
    return SimpleNamespace(gateways=[url])


def connections(gateway):
    families = text_string_to_metric_families(get(gateway.metrics)[1])
    return sum(
        sample.value for each in families if each.name == "iconix_connections" for sample in each.samples
    )


async def until_balanced_onto(gateway, party, url):
    """Connects players until one lands there. The balancer has to find it in DNS first."""

    async def landed():
        player = await party.connect(url)
        if connections(gateway):
            return player
        await player.close()
        await asyncio.sleep(0.2)
        return None

    return await until("a player on that gateway", landed)


async def test_a_game_through_the_balancer_feeds_every_dashboard_and_alert_query(stack, party):
    stack.start(gateway=2, caller=2).start_prometheus()

    async def gives(query, value):
        await until(f"{query} to be {value}", lambda: stack.query(query) == [value])

    await gives('sum(up{job="iconix-gateway"})', 2)
    await gives('sum(up{job="iconix-caller"})', 2)
    stack.start_probe()
    await gives("iconix_probe_success", 1)
    # Each long poll goes to whichever gateway is free, so about half of them have to be relayed.
    room = await party.playing(behind(stack.url), 4, transport="polling")
    await room.cover_row(room.guests[0])
    await room.guests[0].ok("callBingo")
    for player in room.players:
        await player.next("gameOver", winner="P1")
    timed = await party.playing(behind(stack.url), 2, callSpeed=1000)
    await timed.guests[0].has_heard(2)
    # A rate needs its series to have been scraped before it grows, and each of the two callers has its own.
    for uploads in (1, 2, 3):
        assert (await asyncio.to_thread(post, f"{stack.url}/decks", b"no zip", "application/zip"))[0] == 422
        await gives("sum(iconix_upload_decode_seconds_count)", uploads)

    queries = dashboard_queries() | alert_measures()
    assert len(queries) > 30
    for title, query in queries.items():
        await until(f"data for {title}: {query}", lambda query=query: stack.query(query))
    await gives("sum(iconix_connections)", 6)
    await gives("sum(iconix_rooms)", 2)
    await gives('sum(iconix_relayed_polls_total{outcome="ok"}) > bool 0', 1)
    # The other alerts measure time, which a busy machine may rightly set off.
    await gives('absent(ALERTS{alertname=~"Iconix(No|Redis).+|IconixCommandsFailing"})', 1)

    stack.scale_up("gateway")
    for caller in stack.replicas["caller"]:
        caller.kill()
    await gives('sum(up{job="iconix-gateway"})', 3)
    await gives('absent(up{job="iconix-caller"} == 1)', 1)
    await gives('count(ALERTS{alertname=~"IconixCallsStopped|IconixNoCaller"})', 2)
    await gives("sum(iconix_rooms)", 2)


async def test_the_balancer_follows_the_gateways_and_keeps_the_page_up_without_redis(stack, party):
    stack.start(gateway=1, caller=1)
    assert get(f"{stack.url}/")[0] == 200
    assert get(f"{stack.url}/metrics")[0] == 404

    lies = {"X-Forwarded-Host": "evil.example", "X-Forwarded-Proto": "https"}
    host = await party.connect(stack.url, headers=lies)
    created = await host.ok("createGame")
    assert created["shareUrl"] == f"{stack.url}/#code={created['lobbyCode']}"

    (old,) = stack.replicas["gateway"]
    new = stack.scale_up("gateway")
    await until_balanced_onto(new, party, stack.url)
    old.term()
    await host.wait_closed()
    await until("the old gateway's exit", lambda: not old.running)
    assert old.wait() == 0
    back = await party.connect(stack.url, token=host.token)
    assert back.welcome["lobbyCode"] == created["lobbyCode"]

    stack.redis.stop()
    await until("the gateway to be unready", lambda: get(f"{new.url}/readyz")[0] == 503)
    await until("the balancer to notice", lambda: "backend ready has no server" in stack.haproxy.output)
    assert get(f"{stack.url}/")[0] == 200
