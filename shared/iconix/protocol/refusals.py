"""Why a command is refused: a `code` is the broad kind, and a `reason` the cause, which clients translate."""

from typing import Literal

# In order of precedence.
Code = Literal[
    "rate_limited",
    "bad_request",
    "unavailable",
    "not_found",
    "not_in_room",
    "already_in_room",
    "banned",
    "room_locked",
    "room_full",
    "not_host",
    "stale_round",
    "wrong_phase",
    "not_ready",
    "no_bingo",
]

REASONS: dict[str, tuple[Code, str]] = {
    "too_fast": ("rate_limited", "That was too fast. Wait a moment and try again."),
    "busy": ("rate_limited", "The game is very busy. You will get in as soon as there is room."),
    "too_many_codes": ("rate_limited", "Too many wrong codes. Wait a minute and try again."),
    "too_many_rooms": ("rate_limited", "Too many new rooms from your network. Wait a minute and try again."),
    "too_many_saved": ("rate_limited", "Your network has saved too many games. Delete one, or try tomorrow."),
    "too_many_reports": ("rate_limited", "Your network has sent too many reports. Try again in an hour."),
    "too_many_passphrases": ("rate_limited", "Too many wrong passphrases. Wait a minute and try again."),
    "unknown_command": ("bad_request", "This server has no such command. Reload the page and try again."),
    "bad_payload": ("bad_request", "A command carries one JSON object."),
    "bad_field": ("bad_request", "A field of the command has a wrong value."),
    "name_empty": ("bad_request", "Type a name with at least one visible character."),
    "name_too_long": ("bad_request", "That name is too long. Use 24 characters or fewer."),
    "name_rude": ("bad_request", "That name is not allowed in this room. Choose another one."),
    "name_required": ("bad_request", "The host asks for your name. Type it and join again."),
    "deck_too_small": ("bad_request", "This deck has too few cards for that board. Choose a smaller board."),
    "other_deck": ("bad_request", "That board was printed with another deck or in another size."),
    "bad_board": ("bad_request", "That board does not fit this room. Choose its cards again."),
    "board_taken": ("bad_request", "Someone already has that board. Change one of its cards."),
    "not_saved": ("bad_request", "This game is not saved. Save it first."),
    "cheers_off": ("bad_request", "The host has turned cheers off."),
    "tables_off": ("bad_request", "This server has no public tables. Create a game instead."),
    "unknown_deck": ("bad_request", "This server has no such deck. Choose another one."),
    "kick_self": ("bad_request", "You cannot remove yourself. Hand over the room or leave it."),
    "call_ahead": ("bad_request", "That is not the next call. Check the count and try again."),
    "board_is_fixed": ("bad_request", "Number bingo has its own board, so its size cannot be chosen."),
    "ticket_patterns": ("bad_request", "A 90-ball ticket is won by one row, two rows or a full board."),
    "bad_drawing": ("bad_request", "A drawn pattern needs the board's shape, and one cell that is not free."),
    "pick_a_card": ("bad_request", "Calls are picked in this room. Say which card to call."),
    "calls_shuffled": (
        "bad_request",
        "Calls are shuffled in this room, so none can be picked or taken back.",
    ),
    "numbers_are_dealt": ("bad_request", "In number bingo, boards are dealt and cannot be chosen."),
    "win_rests_on_call": ("wrong_phase", "A win rests on that call. It would go, with any won since."),
    "host_takes_back": ("not_host", "A win rests on that call, so only the host can take it back."),
    "unavailable": ("unavailable", "The game cannot save right now. Try again in a moment."),
    "storage_full": ("unavailable", "This server has no space left for saved games. Try again later."),
    "no_such_room": ("not_found", "No room has that code. Check it and try again."),
    "no_such_player": ("not_found", "That player is no longer in the room."),
    "no_such_card": ("not_found", "No printed board of this room has that id. Check it and try again."),
    "no_such_report": ("not_found", "That session has no report. It may have been deleted."),
    "bad_host_key": ("not_found", "That host link opens no game. It may have been replaced or deleted."),
    "bad_moderator_key": ("not_found", "That moderator link no longer works. Ask the host for a new one."),
    "not_in_room": ("not_in_room", "You have no seat in that room. Join it first."),
    "no_card": ("not_in_room", "You are hosting this round without a board."),
    "already_in_room": ("already_in_room", "You are already in a room. Leave it first."),
    "one_seat": ("already_in_room", "This browser already has a seat in this room. Go back to that one."),
    "banned": ("banned", "The host removed you from this room. Ask the host to let you back in."),
    "blocked": ("banned", "This server's operator has blocked your network for a while."),
    "room_locked": ("room_locked", "This room is locked. Ask the host to unlock it."),
    "room_full": ("room_full", "This room is full. Try again when someone leaves."),
    "too_many_bots": ("room_full", "A room has at most 20 bots."),
    "staff_only": ("not_host", "Hosting here needs the staff passphrase."),
    "not_owner": ("not_host", "Only whoever made this game, or has its host link, can do that."),
    "not_host": ("not_host", "Only the host can do that."),
    "stale_round": ("stale_round", "That was meant for another round."),
    "not_started": ("wrong_phase", "The game has not started yet."),
    "already_started": ("wrong_phase", "The game has already started."),
    "round_over": ("wrong_phase", "This round is over. Wait for the next one."),
    "between_rounds": ("wrong_phase", "That setting can only change between rounds."),
    "tie_open": ("wrong_phase", "Someone has called Bingo. Wait for the result."),
    "later_prize": ("wrong_phase", "A later prize has been won since, so this one stands."),
    "deck_empty": ("wrong_phase", "All the cards have been called."),
    "cards_left": ("wrong_phase", "Some cards have not been called yet."),
    "asleep": ("wrong_phase", "The host is not here yet. Wait for the game to open."),
    "not_ready": ("not_ready", "Some players are not ready. Wait for them, or start anyway."),
    "no_pattern": ("no_bingo", "No Bingo yet: cover a whole winning pattern first."),
    "not_called": ("no_bingo", "No Bingo yet: some of the cards you marked have not been called."),
}


class Refusal(Exception):
    """A command that changes nothing. `message` replaces the reason's own sentence with a more exact one."""

    def __init__(self, reason: str, message: str | None = None, *, retry_after_ms: int | None = None) -> None:
        self.reason = reason
        self.retry_after_ms = retry_after_ms
        self.code, sentence = REASONS[reason]
        self.message = message or sentence
        super().__init__(self.message)
