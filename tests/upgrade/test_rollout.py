"""This tree replaces the last release, a process at a time, while the chaos checker watches."""

import asyncio

import pytest

from tools.chaos.faults import runs_last_release, upgrade
from tools.chaos.run import Options, Run

CALLS_A_STEP = 3


class Rollout(Run):
    def starts_on_last_release(self, index):
        return True

    async def disturb(self, cluster, crowd):
        assert all(runs_last_release(service) for service in cluster.services)
        # Each kind of process is mixed for a while, and so is each pair of a gateway and a caller.
        for service in (cluster.gateways[0], *cluster.callers, cluster.gateways[1]):
            await asyncio.to_thread(upgrade, cluster, [service], 0)
            for _ in range(CALLS_A_STEP):
                await self.expect_calls(crowd)
        assert not any(runs_last_release(service) for service in cluster.services)
        await self.expect(
            "a round to be won", lambda: any(room.call_times.rounds > 1 for room in crowd.rooms)
        )


@pytest.mark.long
async def test_games_go_on_while_every_process_is_replaced():
    outcome = await Rollout(Options(seed=1, rooms=4, players=8, pace=6, polling=0.3, gateways=2)).play()

    assert outcome.verdict.violations == []
    assert outcome.verdict.wins > 0
    assert outcome.verdict.marks_checked > 0
    assert outcome.tally.reconnects >= 2 * len(outcome.histories)
