"""Bots against a gateway that has no room for them."""

import asyncio
import random

from iconix_cli.bots.client import Client
from iconix_cli.bots.crowd import Crowd, Plan, probe
from iconix_cli.bots.tally import Tally
from iconix_cli.bots.target import parse_target
from iconix_cli.bots.websocket import End
from tests.support.waiting import PATIENCE, until
from tools.chaos.balancer import balancer
from tools.clients.page import Page


async def test_a_bot_that_is_turned_away_waits_and_gets_in_while_one_with_a_seat_goes_ahead(start_cluster):
    cluster = start_cluster(gateways=1, callers=0, env={"ICONIX_MAX_CONNECTIONS": 40})
    target = parse_target(cluster.gateways[0].url)
    async with Crowd([target], Plan(players=50)) as crowd:
        seating = asyncio.create_task(crowd.seat(2 * PATIENCE))
        await until("a refusal", lambda: crowd.tally.turned_away and crowd.tally.seated > 10)
        await probe(target)

        host = crowd.bots[0]
        host.drop()
        await until("the host's return", lambda: host.snapshots > 1)

        async def everyone_has_had_a_turn():
            for bot in crowd.rooms[0].present[1:]:
                await bot.ask("leaveGame", {})
                bot.retire("made room")
            return seating.done()

        await until("the rest", everyone_has_had_a_turn, 2 * PATIENCE)
        assert crowd.tally.seated == 50


def test_the_wait_is_never_shorter_than_was_asked_and_differs_from_bot_to_bot():
    bot = Client(parse_target("127.0.0.1:1"), Tally(), random.Random(1))

    for_connections = {bot.reconnect_delay(End("HTTP 503", 8), failures) for failures in range(20)}
    for_commands = {bot.resend_delay({"reason": "busy", "retryAfterMs": 8000}) for _ in range(20)}

    for waits in (for_connections, for_commands):
        assert len(waits) == 20
        assert 8 <= min(waits) < max(waits) <= 12


async def test_the_benchmarks_page_polls_only_where_websockets_are_blocked(cluster):
    for websockets in (True, False):
        with balancer([cluster.gateways[0].port], websockets=websockets) as url:
            async with Crowd([parse_target(url)], Plan(players=1), Page) as crowd:
                await crowd.seat(PATIENCE)

                assert (crowd.tally.seated, crowd.bots[0].fell_back_to_polling) == (1, not websockets)
