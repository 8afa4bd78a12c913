"""What people may see of a round's goal, its winners and the proof of its calls."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from iconix.game.boards import derived, grids
from iconix.game.queries import beat, hands, keys, wins
from iconix.game.state.results import Win
from iconix.game.state.room import Records
from iconix.game.views import people
from iconix.protocol.events import RoundWon
from iconix.protocol.shapes import (
    Goal,
    OwnWin,
    Proof,
    Winner,
)


def goal(room: Records) -> Goal:
    goals, stage = room.terms.goals, room.calls.stage
    return Goal(stage=stage, stages=len(goals), pattern=goals[stage - 1])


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
    control, terms = room.control, room.terms
    return OwnWin(
        round=control.round,
        stage=win.stage,
        place=win.place,
        wins=win.wins,
        board=win.board,
        cells=grids.grid(win.cells, terms.side),
        claim_code=keys.claim_code(control.key, control.rounds_before, win.id),
    )


def announcement(room: Records, claims: Sequence[Win]) -> dict[str, Any]:
    """The fields that `placeWon` and `gameOver` share."""
    control, terms, first = room.control, room.terms, claims[0]
    if first.paper:
        cards = first.cards or derived.printed_board(control.key, terms.layout, first.number)
    else:
        cards = hands.board(control.key, terms, first.number, room.choices(first.id), first.board)
    return {
        "round": control.round,
        "winner": people.name(room, first),
        "winner_id": first.id,
        "wins": first.wins,
        "board": grids.rows(cards),
        "cells": grids.grid(first.cells, terms.side),
        "winners": winners(room, claims),
        "winner_count": winner_count(room, claims),
        "deck": terms.deck,
    }


def result(room: Records, now: int) -> RoundWon:
    wait = beat.until_next_round(room, now)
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
