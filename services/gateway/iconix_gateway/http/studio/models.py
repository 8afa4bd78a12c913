"""What the studio's routes take and give, besides the views in decks/studio/views.py."""

from typing import TypedDict

from iconix.decks.model import limits
from iconix.decks.model.content import Content, Draft
from iconix.decks.model.remarks import Remark
from iconix.decks.studio.views import CodedRemarks, Owned, View, Wall
from iconix.decks.tables.shapes import Table


class Limits(View):
    fewest_cards: int = limits.FEWEST_CARDS
    most_cards: int = limits.MOST_CARDS
    name_length: int = limits.NAME_LENGTH
    clue_length: int = limits.CLUE_LENGTH
    link_length: int = limits.LINK_LENGTH
    licence_length: int = limits.LICENCE_LENGTH
    note_length: int = limits.NOTE_LENGTH
    languages: int = limits.LANGUAGES
    picture_bytes: int = limits.PICTURE_BYTES
    zip_bytes: int = limits.ZIP_BYTES
    unpacked_bytes: int = limits.UNPACKED_BYTES
    deck_bytes: int = limits.DECK_BYTES
    list_bytes: int = limits.TEXT_FILE_BYTES


class Terms(View):
    """What this server's studio allows. `publicUrl` is where others reach it, if its operator said.

    With `takesOffers`, an operator's console is there to accept decks for the shelf.
    """

    open: bool
    passphrase: bool
    keeps_data: bool
    idle_days: float
    full: bool
    public_url: str | None
    limits: Limits
    takes_offers: bool


class Uses(View):
    """What anyone may do with a deck here, besides playing it. `remix` is `yes`, or a refusal's code."""

    remix: str
    download: bool


class Save(View):
    revision: int
    content: Content


class Remarked(View):
    """What could not be used, and what was left out or assumed. Each names its file or row."""

    problems: list[str]
    notes: list[str]
    remarks: CodedRemarks


class _Said(TypedDict):
    problems: list[str]
    notes: list[str]
    remarks: CodedRemarks


def said(problems: list[Remark], notes: list[Remark]) -> _Said:
    """The fields of `Remarked`."""
    return _Said(
        problems=[*map(str, problems)], notes=[*map(str, notes)], remarks=CodedRemarks(problems, notes)
    )


class Made(Owned):
    """A new deck. Its key is shown only this once."""

    edit_key: str
    problems: list[str]
    notes: list[str]
    remarks: CodedRemarks


class Attached(Wall):
    problems: list[str]
    notes: list[str]
    remarks: CodedRemarks


class AddedPicture(Remarked):
    picture: str


class Imported(Remarked):
    content: Content


class ListedCard(Draft, frozen=True, kw_only=True):
    """`file` is the picture that its row names, or empty."""

    file: str


class Listed(Remarked):
    """The cards, which may be more than a deck holds, and the table that they were read from."""

    cards: list[ListedCard]
    table: Table
