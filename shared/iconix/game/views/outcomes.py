"""What people may see of a round's goal, its winners and the proof of its calls."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from iconix.game.boards import grids
from iconix.game.queries import beat, hands, keys, wins
from iconix.game.state.results import Win
from iconix.game.state.room import Records
from iconix.game.views import people
from iconix.protocol.events import RoundWon
from iconix.protocol.shapes import (
    BoardRows,
    Goal,
    Grid,
    OwnWin,
    Proof,
    Winner,
    WinningBoard,
)


def goal(room: Records) -> Goal:
    terms, stage = room.terms, room.calls.stage
    pattern = terms.goals[stage - 1]
    drawn = terms.layout.grid(terms.drawn) if "drawn" in pattern else None
    return Goal(stage=stage, stages=len(terms.goals), pattern=pattern, drawn=drawn)


def host_board(room: Records) -> BoardRows | None:
    control = room.control
    boards = hands.of(room, room.seat(control.host)) if control.settings.shows_host_board else []
    return room.terms.layout.in_rows(boards[0]) if boards else None


def _winning_cells(room: Records, win: Win) -> Grid:
    layout = room.terms.layout
    empty = grids.empty_cells(hands.of_winner(room, win)) if layout is grids.TICKET else 0
    return layout.grid(win.cells & ~empty)


def winners(room: Records, claims: Sequence[Win]) -> list[Winner]:
    if not claims:
        return []
    counts = wins.counts(room)
    return [
        Winner(
            id=win.id,
            name=people.name(room, win),
            wins=win.wins,
            place=win.place,
            paper=win.paper,
            stage=win.stage,
            shared_by=counts[wins.prize(win)],
            bot=win.bot,
        )
        for win in claims
    ]


def winner_count(room: Records, claims: Sequence[Win]) -> int:
    """Of the places that these listed claims have won."""
    prizes = set(map(wins.prize, claims))
    return sum(count for prize, count in wins.counts(room).items() if prize in prizes) if prizes else 0


def own_win(room: Records, win: Win) -> OwnWin:
    control = room.control
    return OwnWin(
        round=control.round,
        stage=win.stage,
        place=win.place,
        wins=win.wins,
        board=win.board,
        cells=_winning_cells(room, win),
        claim_code=keys.claim_code(control.key, control.rounds_before, win.id),
    )


def _winning_board(room: Records, win: Win) -> WinningBoard:
    board = room.terms.layout.in_rows(hands.of_winner(room, win))
    return WinningBoard(winner_id=win.id, board=board, cells=_winning_cells(room, win))


def announcement(room: Records, claims: Sequence[Win]) -> dict[str, Any]:
    """The fields that `placeWon` and `gameOver` share."""
    control, terms, first = room.control, room.terms, claims[0]
    shown = _winning_board(room, first)
    return {
        "round": control.round,
        "winner": people.name(room, first),
        "winner_id": first.id,
        "wins": first.wins,
        "board": shown.board,
        "cells": shown.cells,
        "winners": winners(room, claims),
        "winner_count": winner_count(room, claims),
        "deck": terms.deck,
    }


def result(room: Records, now: int) -> RoundWon:
    wait = beat.until_next_round(room, now)
    claims = room.results.claims
    last = max(claims, key=lambda win: win.stage)
    last_prize = None if last is claims[0] else _winning_board(room, last)
    return RoundWon(**announcement(room, claims), next_round_in_ms=wait, last_prize=last_prize)


def _sealed_order(room: Records) -> tuple[int, ...]:
    return () if room.terms.picked else room.deal.order


def commitment(room: Records) -> str:
    return _commitment(room.deal.salt, _sealed_order(room))


@lru_cache(maxsize=1024)
def _commitment(salt: str, order: tuple[int, ...]) -> str:
    return sha256(f"{salt}:{','.join(map(str, order))}".encode()).hexdigest()


def proof(room: Records) -> Proof:
    return Proof(
        round=room.control.round,
        commitment=commitment(room),
        salt=room.deal.salt,
        order=_sealed_order(room),
        picked=room.terms.picked,
    )
