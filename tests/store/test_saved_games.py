"""Saved games, their reports and their logos, over the wire on two gateways."""

import io

import aiohttp
from PIL import Image

from iconix.store import keys
from iconix.store.saved import saved_budget
from tests.support.waiting import until

DAY = 86_400


async def connect(party, gateway, **auth):
    return await party.connect(gateway, auth={"version": 2, **auth})


async def saved_game(party, cluster, **settings):
    host = await connect(party, cluster.gateways[0])
    code = (await host.ok("createGame", **{"callSpeed": 0} | settings))["lobbyCode"]
    return host, code, (await host.ok("saveRoom", title="5º B"))["hostKey"]


async def play_a_session(party, cluster, host, code, name):
    """One pupil, on the other gateway, marks a card that was never called."""
    pupil = await connect(party, cluster.gateways[1])
    await pupil.ok("joinGame", lobbyCode=code, name=name)
    await host.ok("startGame", force=True)
    await pupil.next("gameStarted")
    await pupil.mark([(1, 2)])
    return pupil


def traces(cluster, code):
    """The keys that are the game's, and the indexes that name it."""
    client = cluster.redis.client
    listed = [key for key in cluster.redis.keys("iconix:phase:*") if client.sismember(key, code)]
    timers = [name for name in client.zrange(keys.TIMERS, 0, -1) if name.startswith(code.encode())]
    budget = [keys.SAVED_COSTS] * client.hexists(keys.SAVED_COSTS, code)
    return sorted(cluster.redis.keys(f"*{code}*") + listed + budget) + timers


async def upload_logo(gateway, host_key, colour="red"):
    Image.new("RGB", (400, 400), colour).save(picture := io.BytesIO(), "PNG")
    headers = {"Authorization": f"Bearer {host_key}"}
    async with aiohttp.request(
        "POST", f"{gateway.url}/logos", data=picture.getvalue(), headers=headers
    ) as reply:
        return reply.status, await reply.json()


async def test_a_game_sleeps_for_180_days_at_no_cost_and_opens_anywhere_with_its_key(cluster, party):
    host, code, host_key = await saved_game(party, cluster, callSpeed=30000)
    await play_a_session(party, cluster, host, code, "Ana")
    await host.ok("leaveGame")

    asleep = sorted([keys.room(code), keys.SAVED_COSTS])
    await until("no timer or index to name it", lambda: traces(cluster, code) == asleep)
    assert 179 * DAY < cluster.redis.client.ttl(keys.room(code)) <= 180 * DAY

    cluster.redis.client.expire(keys.room(code), 1000)
    early = await connect(party, cluster.gateways[0])
    await early.ok("joinGame", lobbyCode=code)
    assert (await early.next("roomState", asleep=True))["saved"]["title"] == "5º B"
    assert cluster.redis.client.ttl(keys.room(code)) <= 1000, "Only its host keeps it."

    teacher = await connect(party, cluster.gateways[1])
    for wrong in (host_key[:-1], "nonsense", "BCDFGH-" + host_key[7:]):
        assert (await teacher.ask("openRoom", hostKey=wrong))["reason"] == "bad_host_key"
    assert (await teacher.ok("openRoom", hostKey=host_key))["lobbyCode"] == code
    await teacher.next("roomState", isHost=True)
    await early.next("roomState", lambda state: not state.get("asleep"))
    assert cluster.redis.client.ttl(keys.room(code)) > 179 * DAY
    assert (await connect(party, cluster.gateways[0], token=teacher.token)).welcome["lobbyCode"] == code


async def test_the_last_20_sessions_have_reports_until_they_or_the_game_are_deleted(cluster, party):
    host, code, _ = await saved_game(party, cluster)
    pupil = await play_a_session(party, cluster, host, code, "=1+1")
    await pupil.refused("not_host", "getReport")
    await pupil.refused("not_host", "newSession")

    def mistakes(report):
        [found] = [player for player in report["players"] if player["id"] == pupil.id]
        return found["typedName"], found["rounds"][0]["wrong"]

    expected = "=1+1", [pupil.card[1][2]]
    assert mistakes(await host.ok("getReport")) == expected
    for _ in range(2):
        await host.ok("newSession", session=1)
    await pupil.next("gameEnded", reason="new_session")
    assert mistakes(await host.ok("getReport", session=1)) == expected
    assert pupil.id not in str(await host.ok("getReport"))

    async def sessions():
        return [each["session"] for each in (await host.ok("listReports"))["sessions"]]

    for _ in range(20):
        await host.ok("startGame")
        await host.ok("newSession")
    assert await sessions() == list(range(21, 1, -1))
    await host.ok("deleteReport", session=21)
    assert await sessions() == list(range(20, 1, -1))
    for gone in (1, 21):
        await host.refused("not_found", "getReport", session=gone)
    assert cluster.redis.client.ttl(keys.reports(code)) > 179 * DAY

    await host.ok("deleteRoom")
    await until("every trace to go", lambda: not traces(cluster, code))


async def test_a_logo_needs_the_key_lasts_with_its_game_and_goes_with_it(cluster, party):
    host, code, host_key = await saved_game(party, cluster)
    first, second = cluster.gateways
    assert (await upload_logo(first, host_key + "x"))[0] == 401

    status, answer = await upload_logo(first, host_key)
    assert status == 201, answer
    await host.ok("describeRoom", logo=(logo := answer["logo"]))
    shown = second.get(f"/logos/{logo}")
    assert (shown.headers["Content-Type"], code in logo) == ("image/webp", False)
    assert Image.open(io.BytesIO(shown.body)).convert("RGB").getpixel((9, 9))[0] > 240
    assert second.status("/logos/nonsense") == 404

    shelf = keys.logos(logo.partition("/")[0])
    for colour in ("blue", "green"):
        await upload_logo(first, host_key, colour)
    assert cluster.redis.client.hlen(shelf) == 2
    assert first.status(f"/logos/{logo}") == 200
    await until("its upkeep", lambda: cluster.redis.client.ttl(shelf) > 180 * DAY)
    await host.ok("deleteRoom")
    assert not cluster.redis.client.exists(shelf)


async def test_saves_stop_at_an_addresss_limit_and_at_the_budget_while_games_go_on(start_cluster, party):
    env = {"ICONIX_SAVED_STORAGE_MB": 0.08, "ICONIX_SAVED_GAMES_PER_ADDRESS": 2, "ICONIX_PROXY_HOPS": 1}
    cluster = start_cluster(gateways=1, env=env)

    async def save(address):
        host = await party.connect(
            cluster.gateways[0], auth={"version": 2}, headers={"X-Forwarded-For": address}
        )
        await host.ok("createGame", callSpeed=0)
        return host, (await host.ask("saveRoom")).get("reason")

    (first, _), (second, _), (_, third) = [await save("203.0.113.1") for _ in range(3)]
    assert third == "too_many_saved"
    await first.ok("saveRoom", title="Saving again costs nothing")
    await first.ok("deleteRoom")
    await until("its space", lambda: cluster.redis.client.zcard(keys.SAVED_ENDS) == 1)
    assert (await save("203.0.113.1"))[1] is None

    outcomes = [await save(f"203.0.113.{number}") for number in range(2, 8)]
    assert [outcomes[0][1], outcomes[-1][1]] == [None, "storage_full"]
    await outcomes[-1][0].ok("startGame")
    assert cluster.metric("iconix_saved_storage_bytes") == 80_000
    assert cluster.metric("iconix_saved_storage_budget_bytes") == 80_000
    assert cluster.metric("iconix_saved_refusals_total", limit="address") == 1

    for _ in range(12):
        await second.ok("startGame")
        await second.ok("newSession")
    kept = [each["session"] for each in (await second.ok("listReports"))["sessions"]]
    assert kept[0] == 12
    assert len(kept) < 12, "The oldest make space."


async def test_two_addresses_leave_a_quarter_of_the_saved_games_space(driver):
    async def fill(address):
        codes = []
        while True:
            code = f"{address}{len(codes)}"
            usage = await saved_budget.reserve(driver.rooms.primaries, code, 100, DAY * 1000, 4000, address)
            if not usage.fits:
                assert usage.over_share
                return codes
            codes.append(code)

    first, second = await fill("one"), await fill("two")
    assert (len(first), len(second)) == (20, 10)
    # A game's growth counts for whoever saved it.
    assert (
        await saved_budget.note(driver.rooms.primaries, second[0], 200, 1000, regardless=False)
    ).over_share
    for code in first:
        await saved_budget.note(driver.rooms.primaries, code, 0, 0)
    assert len(await fill("one")) == 15
