"""Every command in any order, several to a commit, in every kind of room. The model covers only some."""

from contextlib import suppress
from random import Random

import pytest

from iconix.game.decide import decide
from iconix.game.hosting import reports
from iconix.game.queries import hands
from iconix.game.state.actions import Drop, OpenTable, Return
from iconix.game.state.draft import Limits
from iconix.game.text import names
from iconix.protocol import commands
from iconix.protocol.refusals import Refusal
from tests.rules.table import CODE, DECKS, HOST, Table, action

PEOPLE = [HOST, *(f"p{number}" for number in range(11))]
SETTINGS = {
    "deck": ["loteria", "of9", "of16", "of25"],
    "boardSize": [3, 4, 5],
    "boards": [1, 3],
    "stages": [[], [["square"], ["row"]]],
    "places": [1, 2],
    "tieWindowMs": [0, 2000],
    "callSpeed": [0, 1000],
    "callBy": ["card", "clue"],
    "answerAfterMs": [0, 1000],
    "hostPlays": [True, False],
    "locked": [False, False, True],
    "generatedNames": [False, True],
}
HOSTS = [
    *("startGame", "restartGame", "backToLobby", "newSession", "pauseGame", "resumeGame", "showAnswer"),
    *("endRound", "kickPlayer", "unbanPlayer", "unbanPlayer", "hideName", "transferHost", "printCards"),
    *("addBots", "removeBots", "configureRoom", "configureRoom", "startGame", "listWinners", "listScores"),
]
GUESTS = ["joinGame", "joinGame", "joinGame", "watchGame", "leaveGame", "chooseBoards", "showProgress"]


def next_actions(table, random, host_key):
    room, who, chance = table.room, random.choice(PEOPLE), random.random()
    host, layout = room.control.host, room.control.layout
    icons = random.sample(range(layout.size), layout.picks)
    icons[12:12] = [-1] * (layout.side == 5)
    board = [icons[start : start + layout.side] for start in range(0, len(icons), layout.side)]
    if chance < 0.3:
        chosen = {name: random.choice(values) for name, values in SETTINGS.items() if random.random() < 0.3}
        fields = {"playerId": random.choice([who, *(seat.id for seat in room.seats())]), "count": 2}
        return [(host, action(random.choice(HOSTS), force=True, **fields, **chosen))]
    if chance < 0.65:
        return [(who, action(random.choice(GUESTS), lobbyCode=CODE, name="Twin", boards=[board]))]
    if chance < 0.8:
        return [(who, random.choice([Drop(), Drop(), Return()]))]
    if chance < 0.83:
        return [(who, action("openRoom", hostKey=host_key))]
    if chance < 0.9:
        return [(host, action("callNext"))] * random.choice([3, 40])
    cells = [(row, col) for row in range(layout.side) for col in range(layout.side)]
    marks = [action("markNumber", row=row, col=col, toggle=True) for row, col in cells]
    return [(who, each) for each in (*marks, action("callBingo"))]


def check(table):
    room = table.room
    members, seats = list(room.members()), room.seats()
    watching = sum(member.role == "watching" for member in members)
    assert (room.roster.known, room.roster.seated, room.roster.watching) == (
        len(members),
        len(seats),
        watching,
    )
    numbers = [member.number for member in members if member.number]
    assert len(set(numbers)) == len(numbers) and all(seat.number for seat in seats)
    assert room.control.public or len({names.likeness(seat.name) for seat in seats}) == len(seats)
    assert room.control.asleep or room.control.public or room.seat(room.control.host)
    boards = [board for seat in seats for board in hands.of(room, seat)]
    assert len(set(boards)) == len(boards)
    assert {bot.id for bot in room.deal.bots} <= {seat.id for seat in seats}
    reserved = {field for member in members for field in room.choices(member.id).keepers}
    assert set(room.fields("keeper:")) == reserved
    assert table.view(seats[-1].id if seats else "nobody")["count"] == len(seats)


@pytest.mark.parametrize("kind", ["saved", "public"])
def test_the_room_stays_whole_and_every_timer_settles(kind):
    heard = set()
    for seed in range(20):
        random = Random(seed)
        opening = OpenTable(DECKS["of25"], "") if kind == "public" else None
        table = Table(seed=seed, limits=Limits(max_players=9, grace_ms=20_000), opening=opening)
        host_key = table.host("saveRoom")["hostKey"] if kind == "saved" else "none"
        for _ in range(150):
            draft = table.draft()
            for who, what in [pair for _ in range(3) for pair in next_actions(table, random, host_key)]:
                with suppress(Refusal):
                    decide(draft, table.actor(who), what)
            table.commit(draft)
            table.wait(random.choice([0, 0, 700, 3000, 21_000]))
            if not table.room.exists:
                break
            check(table)
        else:
            for part in ("players", "winners", "cards"):
                reports.page(reports.collect(table.room, table.now), commands.GetReport(part=part))
        heard |= {event for _, _, event, _ in table.heard}
    assert {"gameOver", "youWon", "rivalsUpdate"} <= heard
