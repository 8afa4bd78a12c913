"""Who may send what, and when: the tests' own copy of the protocol's tables."""

HOST_ONLY = [
    *("configureRoom", "startGame", "restartGame", "pauseGame", "resumeGame", "reviewCards", "callNext"),
    *("kickPlayer", "unbanPlayer", "transferHost", "listPlayers", "printCards", "checkCard", "awardCard"),
    *("showAnswer", "endRound", "backToLobby", "newSession", "addBots", "removeBots"),
    *("hideName", "inviteModerators", "withdrawModerators", "getReport", "listReports", "deleteReport"),
    *("saveRoom", "describeRoom", "replaceHostKey", "deleteRoom", "erasePlayer", "allowName", "undoAward"),
    "takeBackCall",
]
MODERATORS_TOO = {"kickPlayer", "unbanPlayer", "listPlayers", "hideName", "takeBackCall"}

_IN_A_ROUND = {
    "showAnswer",
    "showProgress",
    "markNumber",
    "callBingo",
    "pauseGame",
    "resumeGame",
    "reviewCards",
    "restartGame",
    "callNext",
}
PHASES = {
    "lobby": {"ready", "startGame"},
    "playing": _IN_A_ROUND,
    "paused": _IN_A_ROUND,
    "over": {"reviewCards", "restartGame"},
}

# Enough to make any command about the sender's room well formed.
FIELDS = {
    "row": 0,
    "col": 0,
    "playerId": "ana",
    "count": 1,
    "cardId": "AAAA",
    "session": 1,
    "about": "room",
    "name": "Ana",
}
