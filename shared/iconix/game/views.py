"""What people may see of a room. Whatever shows a card or an icon is made here, and names in `people.py`."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from iconix.game import beat, cards, hands, history, keys, nearness, people, permissions, wins
from iconix.game.people import (
    LISTED,
    SCORES,
    by_number,
    host_away_ms,
    name,
    player,
    roster,
    runs_the_room,
    waiting,
)
from iconix.game.state import Member, Records, Win, chosen_terms
from iconix.protocol.events import CardDealt, RoomState, RosterUpdate, RoundWon
from iconix.protocol.shapes import (
    BoardChoice,
    Clue,
    DeckRef,
    Goal,
    OwnWin,
    Proof,
    SavedGame,
    TieState,
    Winner,
)

__all__ = [
    "LISTED", "SCORES", "announcement", "board_choice", "by_number", "card_dealt",
    "commitment", "decks_in_use", "goal", "hand", "host_away_ms", "name", "own_win", "player", "proof",
    "result", "roster", "runs_the_room", "state", "waiting", "winners",
]  # fmt: skip


def hand(room: Records, seat: Member | None) -> tuple[int, ...] | None:
    """The seat's first board."""
    return next(iter(hands.of(room, seat)), None)


def card_dealt(room: Records, player_id: str) -> CardDealt | None:
    boards = [cards.rows(icons) for icons in hands.of(room, room.seat(player_id))]
    if not boards:
        return None
    return CardDealt(round=room.control.round, card=boards[0], cards=boards if boards[1:] else None)


def board_choice(room: Records, player_id: str) -> BoardChoice | None:
    """What the player has chosen for the next round."""
    choices = room.choices(player_id)
    if not choices.made:
        return None
    terms = chosen_terms(room.control, rounds_ahead=1)
    if choice := hands.choice_for(terms, choices):
        count = hands.count(terms, choices)
        return BoardChoice(boards=[cards.rows(icons) for icons in choice.boards[:count]], count=count)
    return None


def goal(room: Records) -> Goal:
    goals, stage = room.terms.goals, room.calls.stage
    return Goal(stage=stage, stages=len(goals), pattern=goals[stage - 1])


def decks_in_use(room: Records) -> set[DeckRef]:
    """Every edition that the room may still show."""
    printed = (printing.deck for printing in room.printings.earlier)
    return {
        room.control.deck,
        room.terms.deck,
        *printed,
        *(each.terms.deck for each in history.earlier_rounds(room)),
    }


def winners(room: Records, claims: Sequence[Win]) -> list[Winner]:
    if not claims:
        return []
    counts = wins.counts(room)
    return [
        Winner(
            id=win.id,
            name=name(room, win),
            wins=win.wins,
            place=win.place,
            paper=win.paper,
            stage=win.stage,
            shared_by=counts[wins.prize(win)],
            bot=win.bot,
        )
        for win in claims
    ]


def _winner_count(room: Records, claims: Sequence[Win]) -> int:
    """Of the places that these listed claims have won."""
    prizes = set(map(wins.prize, claims))
    return sum(count for prize, count in wins.counts(room).items() if prize in prizes) if prizes else 0


def own_win(room: Records, win: Win) -> OwnWin:
    control, terms = room.control, room.terms
    return OwnWin(
        round=control.round,
        stage=win.stage,
        place=win.place,
        wins=win.wins,
        board=win.board,
        cells=cards.grid(win.cells, terms.side),
        claim_code=keys.claim_code(control.key, control.rounds_before, win.id),
    )


def announcement(room: Records, claims: Sequence[Win]) -> dict[str, Any]:
    """The fields that `placeWon` and `gameOver` share."""
    control, terms, first = room.control, room.terms, claims[0]
    if first.paper:
        icons = cards.printed_card(control.key, terms.layout, first.number)
    else:
        icons = hands.board(control.key, terms, first.number, room.choices(first.id), first.board)
    return {
        "round": control.round,
        "winner": name(room, first),
        "winner_id": first.id,
        "wins": first.wins,
        "card": cards.rows(icons),
        "cells": cards.grid(first.cells, terms.side),
        "winners": winners(room, claims),
        "winner_count": _winner_count(room, claims),
        "deck": terms.deck,
    }


def result(room: Records, now: int) -> RoundWon:
    wait = beat.until_next_round(room.control, room.calls, now)
    return RoundWon(**announcement(room, room.results.claims), next_round_in_ms=wait)


def commitment(room: Records) -> str:
    deal = room.deal
    return _commitment(deal.salt, deal.order)


@lru_cache(maxsize=1024)
def _commitment(salt: str, order: tuple[int, ...]) -> str:
    return sha256(f"{salt}:{','.join(map(str, order))}".encode()).hexdigest()


def proof(room: Records) -> Proof:
    deal = room.deal
    return Proof(round=room.control.round, commitment=commitment(room), salt=deal.salt, order=deal.order)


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
        host_away_ms=host_away_ms(room, now, grace_ms),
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
        return {"seat": None, "card": None, "marks": None}
    control, layout, marked = room.control, room.terms.layout, room.marked(player_id)
    boards = [cards.rows(icons) for icons in hands.of(room, seat)]
    marks = [cards.grid(hands.marks_on(layout, marked, n), layout.side) for n in range(len(boards))]
    return {
        "seat": player(room, seat),
        "card": boards[0] if boards else None,
        "marks": marks[0] if boards else None,
        "cards": boards if boards[1:] else None,
        "all_marks": marks if boards[1:] else None,
        "choice": board_choice(room, player_id),
        "score": people.score(room, seat, listing.standings) if seat.points else None,
        "claim_code": keys.claim_code(control.key, control.rounds_before, player_id) if seat.points else None,
        "own_wins": tuple(own_win(room, win) for win in wins.of(room, player_id)) if seat.points else (),
    }


def _round_part(room: Records, now: int) -> dict[str, Any]:
    control, calls = room.control, room.calls
    dealt, playing, over = control.stage != "lobby", control.stage == "playing", control.stage == "over"
    listed = () if control.asleep else room.results.claims
    decided = wins.decided(room, listed)
    ended, tie = result(room, now) if over and decided else None, None
    if calls.closes_at is not None and listed:
        tie = TieState(name=name(room, listed[len(decided)]), closes_in_ms=max(0, calls.closes_at - now))
    return {
        "called_icons": room.answered,
        "clue": Clue(number=calls.count, icon=room.called[-1]) if calls.asking else None,
        "next_call_in_ms": beat.remaining(control, calls, now),
        "next_round_in_ms": beat.until_next_round(control, calls, now),
        "round_deck": room.terms.deck if dealt else None,
        "goal": goal(room) if dealt else None,
        "rivals": nearness.rivals(room) if playing else (),
        "one_away": nearness.one_away(room) if playing else 0,
        "tie": tie,
        "winners": ended.winners if ended else winners(room, decided),
        "winner_count": _winner_count(room, decided),
        "result": ended,
        "commitment": commitment(room) if dealt else None,
        "proof": proof(room) if over else None,
    }
