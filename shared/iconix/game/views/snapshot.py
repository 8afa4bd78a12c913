"""The room as one person sees it, and the boards that only they may see."""

from typing import Any

from iconix.game.queries import beat, hands, keys, nearness, permissions, wins
from iconix.game.state.deal import chosen_terms
from iconix.game.state.room import Records
from iconix.game.views import matches, outcomes, people
from iconix.protocol.events import BoardsDealt, RoomState, RosterUpdate
from iconix.protocol.shapes import (
    BoardChoice,
    Clue,
    SavedGame,
    TieState,
)


def boards_dealt(room: Records, player_id: str) -> BoardsDealt | None:
    boards = [room.terms.layout.in_rows(cards) for cards in hands.of(room, room.seat(player_id))]
    if not boards:
        return None
    return BoardsDealt(round=room.control.round, board=boards[0], boards=boards if boards[1:] else None)


def board_choice(room: Records, player_id: str) -> BoardChoice | None:
    """What the player has chosen for the next round."""
    choices = room.choices(player_id)
    if not choices.made:
        return None
    terms = chosen_terms(room.control, rounds_ahead=1)
    if choice := hands.choice_for(terms, choices):
        count = hands.count(terms, choices)
        return BoardChoice(
            boards=[terms.layout.in_rows(cards) for cards in choice.boards[:count]], count=count
        )
    return None


def state(room: Records, player_id: str, now: int, grace_ms: int, listing: RosterUpdate) -> RoomState:
    """The room as one person sees it. `listing` is `roster`'s, which is the same for all."""
    control = room.control
    hosting = permissions.is_host(room, player_id)
    return RoomState(
        code=room.code,
        share_url=control.share_url,
        phase=beat.phase(control, room.calls),
        round=control.round,
        settings=control.settings,
        deck=control.deck,
        count=listing.count,
        ready_count=listing.ready_count,
        waiting_count=listing.waiting_count,
        watcher_count=listing.watcher_count,
        playing_count=listing.playing_count,
        scorer_count=listing.scorer_count,
        host_away_ms=people.host_away_ms(room, now, grace_ms),
        players=listing.players,
        scoreboard=listing.scoreboard,
        standings=listing.standings,
        is_host=hosting,
        is_moderator=permissions.is_moderator(room, player_id),
        is_public=control.public,
        screen_key=control.screen_key if hosting else None,
        moderator_key=keys.moderator_key(control) if hosting else None,
        paper_count=len(room.paper.ids),
        saved=_saved(room, player_id),
        asleep=control.asleep,
        **_own_part(room, player_id, listing),
        **_round_part(room, now),
    )


def _saved(room: Records, player_id: str) -> SavedGame | None:
    saved = room.control.saved
    if saved is None:
        return None
    return SavedGame(
        title=saved.title,
        logo=saved.logo or None,
        starts_at=saved.starts_at or None,
        session=room.control.session,
        is_owner=saved.owner == player_id,
    )


def _own_part(room: Records, player_id: str, listing: RosterUpdate) -> dict[str, Any]:
    seat = room.seat(player_id)
    if seat is None:
        return {"seat": None, "board": None, "marks": None}
    control, layout, marked = room.control, room.terms.layout, room.marked(player_id)
    boards = [layout.in_rows(cards) for cards in hands.of(room, seat)]
    marks = [layout.grid(hands.marks_on(layout, marked, n)) for n in range(len(boards))]
    return {
        "seat": people.player(room, seat),
        "board": boards[0] if boards else None,
        "marks": marks[0] if boards else None,
        "boards": boards if boards[1:] else None,
        "all_marks": marks if boards[1:] else None,
        "choice": board_choice(room, player_id),
        "score": people.score(room, seat, listing.standings) if seat.points else None,
        "claim_code": keys.claim_code(control.key, control.rounds_before, player_id)
        if seat.session_points
        else None,
        "own_wins": tuple(outcomes.own_win(room, win) for win in wins.of(room, player_id))
        if seat.points
        else (),
    }


def _round_part(room: Records, now: int) -> dict[str, Any]:
    control, calls = room.control, room.calls
    dealt, playing, over = control.status != "lobby", control.status == "playing", control.status == "over"
    listed = () if control.asleep else room.results.claims
    decided = wins.decided(room, listed)
    ended, tie = outcomes.result(room, now) if over and decided else None, None
    if calls.closes_at is not None and listed:
        tie = TieState(
            name=people.name(room, listed[len(decided)]), closes_in_ms=max(0, calls.closes_at - now)
        )
    return {
        "called_cards": room.answered,
        "clue": Clue(number=calls.count, card=room.called[-1]) if room.call_state == "asking" else None,
        "next_call_in_ms": beat.remaining(control, calls, now),
        "next_round_in_ms": beat.until_next_round(room, now),
        "round_deck": room.terms.deck if dealt else None,
        "goal": outcomes.goal(room) if dealt else None,
        "rivals": nearness.rivals(room) if playing else (),
        "one_away": nearness.one_away(room) if playing else 0,
        "tie": tie,
        "winners": ended.winners if ended else outcomes.winners(room, decided),
        "winner_count": outcomes.winner_count(room, decided),
        "result": ended,
        "commitment": outcomes.commitment(room) if dealt else None,
        "match": matches.state(room),
        "host_board": outcomes.host_board(room),
        "resealed": room.deal.resealed,
        "proof": outcomes.proof(room) if over else None,
    }
