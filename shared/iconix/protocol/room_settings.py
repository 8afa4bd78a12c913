"""What a host chooses. A setting is one line of `RoomSettings`: its type and range, when it may change, what
it does, and its default. The commands, the stored room, the client's types and the reference follow from it.

A new setting's default must be what rooms did without it, since stored rooms will be read with it.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import fields

from iconix.protocol.shapes import (
    MAX_BOARDS,
    BoardShows,
    BoardSize,
    CallBy,
    CallOrder,
    Flag,
    Pattern,
    Shape,
    Shout,
    between,
    one_of,
)


@dataclass(frozen=True)
class AnyTime:
    about: str


@dataclass(frozen=True)
class BetweenRounds:
    about: str


Patterns = Annotated[
    tuple[Pattern, ...],
    Meta(min_length=1, description=f"a list of one or more of {', '.join(get_args(Pattern))}"),
]
Stages = Annotated[
    tuple[Patterns, ...], Meta(max_length=5, description="a list of at most 5 lists of patterns")
]
Drawing = Annotated[
    tuple[Annotated[tuple[bool, ...], Meta(max_length=5)], ...],
    Meta(max_length=5, description="a list of at most 5 rows of true or false"),
]
DeckId = Annotated[str, Meta(min_length=1, max_length=64, description="the id of a deck")]
BoardCount = Annotated[int, between(1, MAX_BOARDS)]
CallSpeed = Annotated[
    Literal[0, 1000, 3000, 5000, 10000, 30000],
    Meta(description="1000, 3000, 5000, 10000 or 30000 milliseconds, or 0 to call by hand"),
]
TieWindow = Annotated[int, Meta(ge=0, le=30000, description="a whole number of milliseconds from 0 to 30000")]
AnswerAfter = Annotated[
    int, Meta(ge=0, le=60000, multiple_of=1000, description="whole seconds in milliseconds, from 0 to 60000")
]
Language = Annotated[
    str,
    Meta(
        pattern=r"^([A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,3})?\Z", description='a language such as "es", or ""'
    ),
]


class RoomSettings(Shape, frozen=True, kw_only=True):
    """What the host chooses. The table of settings says what each does."""

    pattern: Annotated[
        Patterns, BetweenRounds("Any one wins. `center` is all inside the frame, and `square` any 2x2.")
    ] = ("row",)
    stages: Annotated[
        Stages, BetweenRounds("Played in turn on the same boards and marks, in place of `pattern`.")
    ] = ()
    drawn_pattern: Annotated[
        Drawing, BetweenRounds("The cells of the pattern `drawn`, in the shape of the board.")
    ] = ()
    match_rounds: Annotated[
        int,
        between(1, 10),
        BetweenRounds("With more than 1, rounds make matches: patterns change, and points start from 0."),
    ] = 1
    places: Annotated[int, between(1, 10), BetweenRounds("Places to win, in each stage.")] = 1
    deck: Annotated[DeckId, BetweenRounds("Choosing it again takes its newest edition.")] = "loteria"
    board_size: Annotated[
        BoardSize,
        one_of(BoardSize),
        BetweenRounds(
            "Needs 9, 16 or 24 cards, and shrinks to fit a new deck. The centre of 5x5 is free: -1."
        ),
    ] = 4
    boards: Annotated[BoardCount, BetweenRounds("Boards for each player.")] = 1
    paper_boards: Annotated[
        int,
        between(0, 9999),
        AnyTime("Boards printed by the page that are in play. The round waits for them."),
    ] = 0
    host_plays: Annotated[Flag, BetweenRounds("Whether the host has a board.")] = True

    call_order: Annotated[
        CallOrder,
        one_of(CallOrder),
        BetweenRounds("With `picked` there is no timer, and `callNext` takes `icon`."),
    ] = "shuffled"
    call_speed: Annotated[CallSpeed, AnyTime("The time between calls.")] = 5000
    call_by: Annotated[
        CallBy,
        one_of(CallBy),
        AnyTime("With any but `card`, a call is `clueCalled`, and `newIcon` its answer."),
    ] = "card"
    call_language: Annotated[Language, AnyTime("The language of a call by `translation`.")] = ""
    answer_after_ms: Annotated[
        AnswerAfter,
        AnyTime(
            "From a clue to its answer, or 0 for `showAnswer`. The next call or a valid claim answers it too."
        ),
    ] = 0
    tie_window_ms: Annotated[
        TieWindow, AnyTime("For how long after a valid claim others can share its place.")
    ] = 0

    card_language: Annotated[Language, AnyTime("The language of the cards' names, for the whole room.")] = ""
    board_shows: Annotated[BoardShows, one_of(BoardShows), AnyTime("What a board shows of a card.")] = "both"
    hints: Annotated[Flag, AnyTime("Called cards glow.")] = False
    auto_marks: Annotated[Flag, AnyTime("A player's page may mark called cards for them.")] = False
    shows_host_board: Annotated[Flag, AnyTime("Everyone is sent `hostCard`, for a stream's overlay.")] = False
    hide_code: Annotated[Flag, AnyTime("No screen shows the room's code.")] = False
    shout: Annotated[Shout, one_of(Shout), AnyTime("What a winner shouts.")] = "bingo"
    cheers: Annotated[Flag, AnyTime("Whether players may cheer.")] = True

    locked: Annotated[
        Flag, AnyTime("Keeps out all but the host's screens, moderators, and those whose seat was freed.")
    ] = False
    generated_names: Annotated[
        Flag, AnyTime("The room sees generated names. Typed ones are only in the host's report.")
    ] = False
    filter_names: Annotated[
        Flag,
        AnyTime("An obscene name is refused by `setName`, and one brought in shows as the default name."),
    ] = False
    require_name: Annotated[Flag, AnyTime("Joining needs a typed name.")] = False
    one_seat: Annotated[
        Flag,
        AnyTime("One seat for each `browser` id. A private window or a made-up id gets round it."),
    ] = False


# By setting. One that does not say when it may change fails here.
WHEN: dict[str, AnyTime | BetweenRounds] = {
    field.name: next(note for note in get_args(field.type) if isinstance(note, AnyTime | BetweenRounds))
    for field in fields(RoomSettings)
}
