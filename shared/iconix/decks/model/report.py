"""What is wrong with a deck's folder, gathered so that an artist hears all of it at once."""

from dataclasses import dataclass, field

from iconix.decks.model.remarks import Remark, Say, printable


def _remark(what: "Remark | Flaw | str") -> Remark:
    if isinstance(what, str):
        return Remark(Say.other.name, {"text": printable(what)})
    return what.remark if isinstance(what, Flaw) else what


class Flaw(Exception):
    """What is wrong with one file. Its remark goes after the file's name."""

    def __init__(self, remark: Remark | str) -> None:
        super().__init__(remark)
        self.remark: Remark = _remark(remark)


def quoted(text: str) -> str:
    return f'"{text[:120]}…"' if len(text) > 120 else f'"{text}"'


@dataclass
class Report:
    """A problem stops a deck. A note tells of something left out or assumed."""

    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def problem(self, where: str | Remark, what: Remark | Flaw | str) -> None:
        self.problems.append(_remark(what).at(where))

    def note(self, where: str | Remark, what: Remark | str) -> None:
        self.notes.append(_remark(what).at(where))


class DeckError(Exception):
    def __init__(self, report: Report) -> None:
        super().__init__("\n".join(map(str, report.problems)))
        self.report = report
