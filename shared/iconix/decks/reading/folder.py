"""A deck's folder, read into an edition."""

import hashlib
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec import UNSET
from msgspec.structs import replace

from iconix.decks.model import crops, limits, shared_pictures
from iconix.decks.model.content import Bean, Content, merged
from iconix.decks.model.details import Details, read_details, slug
from iconix.decks.model.edition import FORMAT, Edition, Picture
from iconix.decks.model.remarks import Remark, Say
from iconix.decks.model.report import DeckError, Flaw, Report
from iconix.decks.model.text import folded
from iconix.decks.picture_set import catalogue
from iconix.decks.pictures.preparing import Prepared, as_shipped, prepare, prepare_again
from iconix.decks.reading.files import PICTURE_SUFFIXES, Files, entries, label, suffix
from iconix.decks.reading.listing import TABLE_NAMES, Entry, card_count, list_cards

_MOST_LOGOS = limits.CARDS // 2
_THREADS = min(4, os.cpu_count() or 1)
# A file's hash and its picture, or what is wrong with it.
_Loaded = tuple[bytes, Prepared] | Remark
# Told how many pictures are done, and of how many.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Reading:
    """All that could be read. A card whose picture has a problem is here without it."""

    details: Details
    content: Content
    pictures: list[Picture]


def read_deck(folder: Path, *, deck_id: str = "", built_in: bool = False) -> tuple[Edition, list[str]]:
    """The edition, and notes for its maker. Raises `DeckError` with every problem."""
    report = Report()
    read = read_folder(folder, report, built_in=built_in)
    if report.problems:
        raise DeckError(report)
    # The name as it was given: a link's target may be called something like `v2`.
    folder_name = label(Path(os.path.abspath(folder)))  # noqa: PTH100 - `resolve` would follow the link
    deck_id = (
        slug(deck_id) or slug(read.details.id) or slug(folder_name) or slug(read.content.title) or "deck"
    )
    content = replace(read.content, title=read.content.title or folder_name[: limits.NAME_LENGTH])
    deck = content.manifest(deck_id, built_in=built_in)
    names = [card.name for card in deck.cards]
    cover = tuple(names.index(name) for name in read.details.cover if name in names)
    deck = replace(deck, topics=read.details.topics or UNSET, cover=cover or UNSET)
    return Edition.of(deck, read.pictures), [*map(str, report.notes)]


def read_folder(
    folder: Path,
    report: Report,
    *,
    built_in: bool = False,
    fewest: int = limits.FEWEST_CARDS,
    threads: int = _THREADS,
    vet: Callable[[Picture], None] = lambda picture: None,
    progress: Progress = lambda done, total: None,
) -> Reading:
    """Raises `DeckError` only if the folder cannot be opened. Other problems go into `report`.

    `vet` may raise a `Flaw` of its own for a picture.
    """
    try:
        files = Files(folder)
    except Flaw as flaw:
        report.problem(str(folder), flaw)
        raise DeckError(report) from None
    details = _details(files, report)
    listing = list_cards(files, report, fewest=fewest)
    # A whole camera roll is refused for its count, without the wait for each photo.
    if card_count(listing.cards) > limits.MOST_CARDS:
        return Reading(details, Content(), [])

    convert = as_shipped if built_in else prepare if details.format == FORMAT else prepare_again
    found = [(entry, entry.path) for entry in [*listing.cards, listing.bean] if entry and entry.path]
    # Each of a card's clues has a row, and all may name its picture.
    distinct = list(dict.fromkeys(path for _, path in found))
    results: list[_Loaded] = []
    with ThreadPoolExecutor(threads) as pool:
        for result in pool.map(partial(_load, files, convert, vet), distinct):
            results.append(result)
            progress(len(results), len(distinct))
    loaded = dict(zip(distinct, results, strict=True))
    pictures = _usable(
        [entry for entry, _ in found], [loaded[path] for _, path in found], details.crop, report
    )
    paths = {where: picture.path for where, picture in pictures.items()} | _shared(listing.cards, report)

    def path(entry: Entry) -> str | None:
        return paths.get(str(entry.where))

    bean = None
    if listing.bean and (marker := path(listing.bean)):
        bean = Bean(picture=marker, artist=listing.bean.row.artist, link=listing.bean.row.link)
    content = Content(
        title=details.title,
        titles=details.titles,
        licence=details.licence,
        language=details.language,
        cards=merged([card.row.draft(path(card), details.crop) for card in listing.cards]),
        bean=bean,
    )
    for name in details.cover:
        if all(card.name != name for card in content.cards):
            report.note("deck.toml", Say.not_a_card(name=name))
    return Reading(details, content, list(pictures.values()))


def deck_folders(path: Path) -> list[Path]:
    """`path` if it is a deck, or else the folders in it. Raises `Flaw` if it cannot be read."""
    inside = entries(path)
    folders = [each for each in inside if each.is_dir()]
    pictures = sum(suffix(each) in PICTURE_SUFFIXES for each in inside)
    described = any(folded(label(each)) in (*TABLE_NAMES, "deck.toml") for each in inside)
    # A logo may lie beside a set of decks.
    return [path] if described or pictures > (_MOST_LOGOS if folders else 0) else folders


def _details(files: Files, report: Report) -> Details:
    try:
        if path := files.named("deck.toml", "deck.toml.txt"):
            return read_details(files.read(path, limits.TEXT_FILE_BYTES), label(path), report)
    except Flaw as flaw:
        report.problem("deck.toml", flaw)
    return Details()


def _load(
    files: Files, convert: Callable[[bytes], Prepared], vet: Callable[[Picture], None], path: Path
) -> _Loaded:
    try:
        data = files.read(path, limits.PICTURE_BYTES)
        prepared = convert(data)
        vet(prepared[0])
        return hashlib.sha256(data).digest(), prepared
    except Flaw as flaw:
        return flaw.remark
    except MemoryError:
        return Say.needs_memory()


def _shared(cards: list[Entry], report: Report) -> dict[str, str]:
    """The paths of the shared pictures that rows name, by each entry's `where`."""
    paths = {}
    seen: dict[tuple[str, str], Entry] = {}
    for card in cards:
        if (path := shared_pictures.path_of(card.row.file)) and catalogue.has(path):
            first = seen.setdefault((path, card.row.crop), card)
            if first.row.name == card.row.name:
                paths[str(card.where)] = path
            else:
                report.problem(card.where, Say.same_file(first=first.where))
    return paths


def _usable(found: list[Entry], results: list[_Loaded], crop: str, report: Report) -> dict[str, Picture]:
    """By each entry's `where`. Two cards may share a painting only if they show different parts of it."""
    pictures = {}
    seen: dict[object, tuple[Entry, bytes]] = {}
    for entry, result in zip(found, results, strict=True):
        if isinstance(result, Remark):
            report.problem(entry.where, result)
            continue
        source, (picture, notes) = result
        for note in notes:
            report.note(entry.where, note)
        look = (picture.name, crops.read(entry.row.crop or crop))
        first, first_source = seen.setdefault(look, (entry, source))
        if first is entry or (first.path, first.row.name) == (entry.path, entry.row.name):
            pictures[str(entry.where)] = picture
        else:
            same = Say.same_content if source == first_source else Say.same_look
            same = Say.same_file if entry.path == first.path else same
            report.problem(entry.where, same(first=first.where))
    return pictures
