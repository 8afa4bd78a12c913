"""The child process that decodes one upload. It alone opens what a stranger sent.

    python -m iconix.decks.uploads.decoder TICKET FOLDER MEMORY_BYTES CPU_SECONDS

TICKET is JSON, in hex. The upload comes on standard input.
Each message goes to standard output after its length, in 4 bytes.
"""

import shutil
import sys
from pathlib import Path

import msgspec

from iconix.decks.model import limits
from iconix.decks.model.edition import Picture
from iconix.decks.model.remarks import Remark, Say, megabytes
from iconix.decks.model.report import Flaw, Report
from iconix.decks.pictures.confinement import confine
from iconix.decks.pictures.preparing import prepare
from iconix.decks.reading.archive import unpack
from iconix.decks.reading.files import label
from iconix.decks.reading.folder import read_folder
from iconix.decks.uploads import messages
from iconix.decks.uploads.lists import read_list
from iconix.decks.uploads.messages import File, Message, Progress, Result, Ticket


def _send(message: Message) -> None:
    data = messages.encode(message)
    sys.stdout.buffer.write(len(data).to_bytes(4) + data)
    sys.stdout.buffer.flush()


def _send_pictures(pictures: list[Picture]) -> None:
    bodies = {picture.name: picture.body for picture in pictures}
    if (size := sum(map(len, bodies.values()))) > limits.DECK_BYTES:
        raise Flaw(Say.large_pictures(mb=round(size / 1e6), most=megabytes(limits.DECK_BYTES)))
    for name, body in bodies.items():
        _send(File(name, body))


def _vet(picture: Picture) -> None:
    if (size := len(picture.data)) > limits.STUDIO_SVG_BYTES:
        raise Flaw(Say.large_drawing(mb=megabytes(size), most=megabytes(limits.STUDIO_SVG_BYTES)))


def _picture(ticket: Ticket, report: Report) -> Result:
    picture, notes = prepare(sys.stdin.buffer.read())
    _vet(picture)
    for note in notes:
        report.note(ticket.name, note)
    _send_pictures([picture])
    return Result(notes=report.notes)


def _zip(ticket: Ticket, scratch: Path, report: Report) -> Result:
    with (scratch / "upload.zip").open("wb") as file:
        shutil.copyfileobj(sys.stdin.buffer, file)
    # Problems with the folder as a whole go under its name.
    outermost = scratch / "The zip"
    folder = unpack(scratch / "upload.zip", outermost, report)
    read = read_folder(
        folder,
        report,
        fewest=limits.FEWEST_CARDS if ticket.kind == "deck" else 1,
        threads=1,
        vet=_vet,
        progress=lambda done, total: _send(Progress(done, total)),
    )
    if ticket.kind == "cards" or not report.problems:
        _send_pictures(read.pictures)
    name = "" if folder == outermost else label(folder)

    def placed(remarks: list[Remark]) -> list[Remark]:
        return [each.at(Say.the_zip()) if each.where == outermost.name else each for each in remarks]

    return Result(
        content=read.content, folder=name, problems=placed(report.problems), notes=placed(report.notes)
    )


def _decode(ticket: Ticket, scratch: Path) -> Result:
    report = Report()
    try:
        if ticket.kind == "list":
            return read_list(sys.stdin.buffer.read(), ticket.name, ticket.choices)
        return _picture(ticket, report) if ticket.kind == "picture" else _zip(ticket, scratch, report)
    except Flaw as flaw:
        report.problem(ticket.name, flaw)
    except MemoryError:
        report.problem(ticket.name, Say.needs_memory())
    return Result(problems=report.problems)


def main(ticket: str, scratch: str, memory: str, seconds: str) -> None:
    confine(int(memory), int(seconds))
    try:
        _send(_decode(msgspec.json.decode(bytes.fromhex(ticket), type=Ticket), Path(scratch)))
    finally:
        # The caller does this too, but it may have been killed.
        shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
