"""Each test plants one fault in the histories of a real game, and the checker has to name it."""

import copy
import dataclasses

from iconix import serving
from iconix_cli.bots.bot import Habits
from iconix_cli.bots.crowd import Crowd, Plan
from iconix_cli.bots.target import parse_target
from tests.support.waiting import PATIENCE, until
from tools.chaos.checker import check
from tools.chaos.history import Entry, History
from tools.chaos.rooms import pick_calls
from tools.chaos.witness import Witness


async def record(cluster, *, sleep=False, **settings):
    """Three bots win a round, hear three calls of the next, and reconnect."""
    plan = Plan(players=3, speed=0, habits=Habits(reaction=(0, 0)), rest=0, seed=1, settings=settings)
    async with Crowd([parse_target(cluster.gateways[0].url)], plan, Witness) as crowd:
        host = crowd.bots[0]
        await crowd.seat(PATIENCE)
        crowd.start()

        async def called_into_round_two():
            await host.ask("callNext", {})
            return host.board.round == 2 and host.board.calls >= 3

        await until("the second round", called_into_round_two)
        crowd.change_habits(dataclasses.replace(plan.habits, claims=False))
        for bot in crowd.bots:
            await until("its deal", lambda bot=bot: bot.board.round == 2)
            bot.mark(15)
        await crowd.settle()
        if sleep:
            key = (await host.insist("saveRoom", {}))["hostKey"]
            await host.insist("leaveGame", {})
            await until("the sleep", lambda: any(entry.data.get("asleep") for entry in crowd.bots[1].entries))
            assert (await host.insist("openRoom", {"hostKey": key}))["ok"]
        snapshots = {bot: bot.snapshots for bot in crowd.bots}
        for bot in crowd.bots:
            bot.drop()
        await until("the snapshots", lambda: all(bot.snapshots > count for bot, count in snapshots.items()))
        return [History(host.code, f"bot {i}", list(bot.entries)) for i, bot in enumerate(crowd.bots)]


def events(history, name):
    return [entry for entry in history.entries if entry.name == name]


def first(history, name):
    return events(history, name)[0]


def last_state(history):
    return events(history, "roomState")[-1].data


def winner_and_loser(histories):
    winner = first(histories[0], "gameOver").data["winnerId"]
    ordered = sorted(histories, key=lambda history: first(history, "welcome").data["playerId"] != winner)
    return ordered[:2]


def repeat(history, entry):
    history.entries.insert(history.entries.index(entry), entry)


def skip_a_call(histories):
    histories[1].entries.remove(first(histories[1], "newIcon"))


def deliver_a_call_twice(histories):
    repeat(histories[1], first(histories[1], "newIcon"))


def show_one_bot_another_icon(histories):
    first(histories[1], "newIcon").data["icon"] ^= 1


def swap_two_icons_for_everyone(histories):
    for history in histories:
        a, b = (entry.data for entry in events(history, "newIcon")[:2])
        a["icon"], b["icon"] = b["icon"], a["icon"]


def go_back_in_a_snapshot(histories):
    for history in histories:
        last_state(history)["calledIcons"].pop()


def leave_a_bot_behind(histories):
    entries = histories[1].entries
    del entries[entries.index(events(histories[1], "newIcon")[-1]) :]


def end_a_round_twice(histories):
    repeat(histories[1], first(histories[1], "gameOver"))


def name_two_winners(histories):
    first(histories[1], "gameOver").data["winner"] = "Someone else"


def give_no_result(histories):
    for history in histories:
        history.entries.remove(first(history, "gameOver"))


def accept_a_claim_that_did_not_win(histories):
    winner_and_loser(histories)[1].entries.append(Entry(0, "accepted", "callBingo", {"round": 1}))


def win_without_marking(histories):
    winner = winner_and_loser(histories)[0]
    winner.entries = [e for e in winner.entries if e.name != "markNumber" or e.data["round"] != 1]


def win_on_icons_that_were_not_called(histories):
    for history in histories:
        history.entries = [e for e in history.entries if e.name != "newIcon" or e.data["number"] <= 3]


def win_with_another_board(histories):
    for history in histories:
        first(history, "gameOver").data["card"].reverse()


def lose_a_confirmed_mark(histories):
    last_state(histories[1])["marks"][3][3] = False


def invent_a_mark(histories):
    last_state(histories[1])["marks"] = [[True] * 4] * 4


def change_a_board(histories):
    last_state(histories[1])["card"].reverse()


def forget_a_seat(histories):
    events(histories[1], "welcome")[-1].data["lobbyCode"] = None


def end_the_room(histories):
    histories[1].entries.append(Entry(0, "event", "gameEnded", {"reason": "host_disconnected"}))


PLANTED = {
    skip_a_call: "in_order",
    deliver_a_call_twice: "in_order",
    go_back_in_a_snapshot: "in_order",
    show_one_bot_another_icon: "same_calls",
    swap_two_icons_for_everyone: "same_calls",
    leave_a_bot_behind: "all_agree",
    end_a_round_twice: "one_result",
    name_two_winners: "one_result",
    give_no_result: "one_result",
    accept_a_claim_that_did_not_win: "one_result",
    win_without_marking: "valid_win",
    win_on_icons_that_were_not_called: "valid_win",
    win_with_another_board: "valid_win",
    lose_a_confirmed_mark: "marks_kept",
    invent_a_mark: "marks_kept",
    change_a_board: "board_kept",
    forget_a_seat: "seat_kept",
    end_the_room: "seat_kept",
}


def win_a_stage_twice(histories):
    repeat(histories[1], first(histories[1], "placeWon"))


def announce_another_winner_of_a_stage(histories):
    first(histories[1], "placeWon").data["winners"][0]["id"] = "someone else"


def win_a_stage_with_the_goal_of_another(histories):
    for history in histories:
        winners = first(history, "gameOver").data["winners"]
        winners[1]["wins"] = winners[0]["wins"]


def announce_a_stage_before_its_cards_were_called(histories):
    for history in histories:
        place = first(history, "placeWon")
        history.entries.remove(place)
        history.entries.insert(history.entries.index(first(history, "newIcon")), place)


def go_back_a_stage(histories):
    entries = histories[1].entries
    entries += [
        Entry(0, "event", "placeWon", {"round": 2, "winners": []}),
        events(histories[1], "roomState")[-1],
    ]


def end_after_the_first_stage(histories):
    for history in histories:
        del first(history, "gameOver").data["winners"][1:]
        history.entries = [e for e in history.entries if e.name != "newIcon" or e.data["number"] < 54]


def sleeping(history):
    return next(entry for entry in events(history, "roomState") if entry.data.get("asleep"))


def call_during_the_sleep(histories):
    entries, calls = histories[1].entries, len(sleeping(histories[1]).data["calledIcons"])
    call = Entry(0, "event", "newIcon", {"round": 2, "number": calls + 1, "icon": 0})
    entries.insert(entries.index(sleeping(histories[1])) + 1, call)


def sleep_without_pausing(histories):
    sleeping(histories[1]).data["phase"] = "playing"


def wake_with_another_board(histories):
    last_state(histories[0])["card"].reverse()


PLANTED_IN_A_SAVED_GAME_WITH_STAGES = {
    win_a_stage_twice: "stages",
    announce_another_winner_of_a_stage: "stages",
    go_back_a_stage: "stages",
    win_a_stage_with_the_goal_of_another: "valid_win",
    announce_a_stage_before_its_cards_were_called: "valid_win",
    end_after_the_first_stage: "one_result",
    call_during_the_sleep: "sleeps",
    sleep_without_pausing: "sleeps",
    wake_with_another_board: "board_kept",
    end_the_room: "seat_kept",
}


def assert_each_is_named(planted, recorded, subtests):
    for plant, rule in planted.items():
        with subtests.test(plant.__name__):
            histories = copy.deepcopy(recorded)
            plant(histories)
            assert rule in {violation.rule for violation in check(histories).violations}


async def test_the_checker_passes_a_true_history_and_names_each_planted_fault(cluster, subtests):
    recorded = await record(cluster)

    verdict = check(recorded)
    assert (verdict.violations, verdict.wins) == ([], 1)
    assert verdict.marks_checked >= 3
    assert_each_is_named(PLANTED, recorded, subtests)


async def test_and_so_it_does_for_stages_and_a_room_that_sleeps(cluster, subtests):
    recorded = await record(cluster, sleep=True, stages=[["row"], ["column"]])

    verdict = check(recorded)
    assert (verdict.violations, verdict.wins, verdict.sleeps) == ([], 2, 1)
    assert verdict.stages >= 1
    assert_each_is_named(PLANTED_IN_A_SAVED_GAME_WITH_STAGES, recorded, subtests)


def miss_a_take_back(histories):
    histories[1].entries.remove(first(histories[1], "callTakenBack"))


def bring_a_slip_back(histories):
    slip = events(histories[0], "callTakenBack")[-1].data
    for history in histories:
        history.entries.append(Entry(0, "event", "newIcon", {**slip, "number": 1}))


def take_back_what_nobody_asked(histories):
    call = first(histories[1], "newIcon")
    histories[0].entries = [entry for entry in histories[0].entries if entry.name != "takeBackCall"]
    histories[1].entries.insert(histories[1].entries.index(call) + 1, call._replace(name="callTakenBack"))


def call_what_nobody_picked(histories):
    first(histories[1], "newIcon").data["icon"] = 54


def give_a_point_too_many(histories):
    first(histories[1], "matchOver").data["standings"][0]["points"] += 1


PLANTED_IN_A_PICKED_MATCH = {
    miss_a_take_back: "in_order",
    bring_a_slip_back: "taken_back",
    take_back_what_nobody_asked: "taken_back",
    call_what_nobody_picked: "same_calls",
    give_a_point_too_many: "matches",
}


async def test_and_so_it_does_for_picked_calls_and_a_match(cluster, subtests):
    settings = {"callOrder": "picked", "matchRounds": 2}
    plan = Plan(players=3, habits=Habits(reaction=(0, 0)), rest=0, seed=1, settings=settings)
    async with Crowd([parse_target(cluster.gateways[0].url)], plan, Witness) as crowd:
        await crowd.seat(PATIENCE)
        crowd.start()
        async with serving.background(pick_calls(crowd.rooms[0], 0.01)):
            await until("a match's end", lambda: events(crowd.bots[0], "matchOver"))
            crowd.stop_dealing()
        await crowd.settle()
        await until(
            "all to hear",
            lambda: len({(bot.board.round, bot.board.calls, bot.board.live) for bot in crowd.bots}) == 1,
        )
        recorded = [
            History(crowd.bots[0].code, f"bot {i}", list(bot.entries)) for i, bot in enumerate(crowd.bots)
        ]

    verdict = check(recorded)
    assert (verdict.violations, verdict.matches) == ([], 1)
    assert verdict.take_backs > 0
    assert_each_is_named(PLANTED_IN_A_PICKED_MATCH, recorded, subtests)
