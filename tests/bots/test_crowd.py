"""Bots come through failures, and count what does not."""

import asyncio
import dataclasses

import pytest

from iconix_cli.bots.bot import Bot, Habits
from iconix_cli.bots.crowd import Crowd, Plan
from iconix_cli.bots.progress import Progress
from iconix_cli.bots.summary import describe, summarise
from iconix_cli.bots.target import parse_target
from tests.support.waiting import PATIENCE, until

BY_HAND = Plan(players=3, speed=0, habits=Habits(reaction=(0, 0)))


async def dealt(crowd):
    await crowd.seat(PATIENCE)
    crowd.start()
    await until("the deal", lambda: all(bot.board.live for bot in crowd.bots))


def losses(crowd):
    return {name: count for name, count in dataclasses.asdict(crowd.tally.losses).items() if count}


@pytest.mark.parametrize("settings", [{}, {"boardSize": 3}, {"boardSize": 5, "pattern": ["x"]}], ids=str)
async def test_a_bot_beats_a_host_who_never_marks(cluster, party, settings):
    host = await party.connect(cluster.gateways[0])
    code = (await host.ok("createGame", callSpeed=0, **settings))["lobbyCode"]
    await host.ok("startGame")
    plan = dataclasses.replace(BY_HAND, code=code)
    async with Crowd([parse_target(cluster.gateways[1].url)], plan) as crowd:
        await dealt(crowd)
        while len(host.called) < 54 and (await host.ask("callNext"))["ok"]:
            await host.has_heard(len(host.called))

        assert (await host.next("gameOver"))["winner"].startswith("Bot ")


async def test_a_dropped_bot_returns_with_its_token_catches_up_and_sends_its_marks_again(cluster):
    async with Crowd([parse_target(cluster.gateways[0].url)], BY_HAND) as crowd:
        await dealt(crowd)
        host, bot, _ = crowd.bots
        token = bot.token

        bot.drop()
        bot.mark(5)
        await host.insist("callNext", {})
        await crowd.settle()

        assert (bot.token, bot.board.calls, bot.board.confirmed >> 5 & 1) == (token, 1, 1)
        assert (crowd.tally.reconnects, crowd.tally.marks_resent, losses(crowd)) == (1, 1, {})
        assert Progress(crowd, 60).line() == "Seating 3 of 3"


async def test_a_call_that_is_skipped_or_repeated_is_counted(cluster):
    class Unlucky(Bot):
        def receive(self, event, data):
            for _ in range({1: 0, 3: 2}.get(data["number"], 1) if event == "newIcon" else 1):
                super().receive(event, data)

    async with Crowd([parse_target(cluster.gateways[0].url)], BY_HAND, Unlucky) as crowd:
        await dealt(crowd)
        for _ in range(3):
            await crowd.bots[0].insist("callNext", {})
        await until("the calls", lambda: all(bot.board.calls == 3 for bot in crowd.bots))
        await crowd.settle()

        summary = summarise(crowd, 1, 0)
        assert not summary["ok"]
        assert "callsMissing 3, callsRepeated 3" in describe(summary)


async def test_a_full_room_and_a_lost_room_are_counted(start_cluster):
    cluster = start_cluster(gateways=1, callers=0, env={"ICONIX_MAX_PLAYERS": 2})
    async with Crowd([parse_target(cluster.gateways[0].url)], BY_HAND) as crowd:
        await crowd.seat(PATIENCE)
        cluster.redis.wipe()
        await asyncio.to_thread(cluster.redis.start)
        await until("the end", lambda: all(bot.gone for bot in crowd.bots))
        await crowd.settle()

        assert losses(crowd) == {"never_seated": 1, "rooms_lost": 1}
        assert crowd.tally.refusals["room_full"] == 1
