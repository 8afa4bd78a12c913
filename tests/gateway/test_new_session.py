"""The report that New group keeps is of the session that it ends."""

from iconix_gateway.commands.reports import Reports
from tests.rules.table import action


async def test_a_round_dealt_while_the_report_is_being_made_is_in_it(rigs, monkeypatch):
    host = await rigs[0].host()
    await host.ask("saveRoom")
    await rigs[0].guest(host)
    await host.ask("startGame", force=True)
    await host.ask("callNext")
    await host.ask("backToLobby")
    keeping, interruptions = Reports._keeping, [("startGame", {"force": True}), ("callNext", {})]

    async def slowly(reports, room, command):
        writes = await keeping(reports, room, command)
        while interruptions:
            event, fields = interruptions.pop(0)
            await local.commits.submit(local.actor(host.peer), action(event, **fields))
        return writes

    local = rigs[0].gateway._local_rooms.get(host.code)
    monkeypatch.setattr(Reports, "_keeping", slowly)
    assert (await host.ask("newSession"))["ok"]
    assert len((await host.ask("getReport", session=1))["rounds"]) == 2
