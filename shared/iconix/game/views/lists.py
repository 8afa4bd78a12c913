"""The rest of the lists that a crowd is sent only the start of."""

from collections.abc import Sequence
from typing import TypeVar

from iconix.game.queries import wins
from iconix.game.state.draft import Draft
from iconix.game.state.people import Member
from iconix.game.views import outcomes, people
from iconix.protocol import commands
from iconix.protocol.replies import Reply, ScorePage, WinnerPage

T = TypeVar("T")


def paged(whole: Sequence[T], offset: int | None, limit: int) -> Sequence[T]:
    return whole[offset or 0 :][:limit]


def scores(draft: Draft, sender: Member, command: commands.ListScores) -> Reply:
    scorers = sorted((seat for seat in draft.room.seats() if seat.points), key=people.by_score)
    ranks = people.standings({seat.points for seat in scorers})
    page = paged(scorers, command.offset, command.limit or people.LISTED)
    return ScorePage(
        total=len(scorers),
        scores=[people.score(draft, seat, ranks) for seat in page],
        own=people.score(draft, sender, ranks) if sender.role == "seated" else None,
    )


def winners(draft: Draft, _: Member, command: commands.ListWinners) -> Reply:
    found = wins.decided(draft, wins.every(draft))
    page = paged(found, command.offset, command.limit or wins.LISTED)
    return WinnerPage(total=len(found), winners=outcomes.winners(draft, page))
