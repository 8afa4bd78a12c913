"""What is fixed when a round is dealt."""

from iconix.game.boards import goals, grids, patterns
from iconix.game.boards.grids import Layout
from iconix.game.state.control import Control
from iconix.game.state.record import Record
from iconix.protocol.shapes import SIDE, DeckRef, Pattern


class Terms(Record, frozen=True, kw_only=True):
    """What a round is played with. Its result and its report keep these, whatever is chosen after it.

    `serial` counts rounds through all sessions, and `goals` has the patterns of each stage. At the deal,
    `at`, there were `printed` boards and seats up to `numbered`. `chosen` is for `hands.py`.
    """

    serial: int
    deck: DeckRef
    goals: tuple[tuple[Pattern, ...], ...]
    side: int = SIDE
    boards: int = 1
    at: int = 0
    printed: int = 0
    numbered: int = 0
    chosen: tuple[int, ...] = ()
    places: int = 1
    drawn: int = 0
    picked: bool = False

    @property
    def layout(self) -> Layout:
        return grids.layout_of(self.deck, self.side)

    def ways(self, stage: int) -> patterns.Ways:
        return patterns.ways(self.layout, self.goals[stage - 1], self.drawn)


class BotPlan(Record, frozen=True, kw_only=True):
    """For each stage, the call by which the bot needs 0, 1, 2... more cards; nothing once it has won it."""

    id: str
    stages: tuple[tuple[int, ...], ...]


class Deal(Record, frozen=True, kw_only=True):
    """The round's calls, all fixed at its start: a Redis that lost its last second repeats the same one.

    The lobby has no `terms`. `bots_acted_at` is when a bot last claimed or sat down. `resealed` says
    that the round went on after its order was revealed, so the cards left were shuffled again.
    """

    order: tuple[int, ...] = ()
    salt: str = ""
    terms: Terms | None = None
    bots: tuple[BotPlan, ...] = ()
    bots_acted_at: int = 0
    resealed: bool = False


def chosen_terms(control: Control, rounds_ahead: int = 0) -> Terms:
    """As the settings stand now."""
    settings = control.settings
    # A public table changes its own pattern, through all its matches.
    turn = 0 if control.public else control.match_so_far
    return Terms(
        serial=control.rounds_before + control.round + rounds_ahead,
        deck=control.deck,
        goals=goals.of_round(settings, turn, on_tickets=control.layout == grids.TICKET),
        side=settings.board_size,
        boards=settings.boards,
        places=settings.places,
        drawn=grids.mask(settings.drawn_pattern),
        picked=control.picked,
    )
