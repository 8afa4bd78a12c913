"""What is wrong with a deck's folder, gathered so that an artist hears all of it at once."""

from dataclasses import dataclass, field

from iconix.decks.model.remarks import Remark


class Flaw(Exception):
    """What is wrong with one file. Its remark goes after the file's name."""

    def __init__(self, remark: Remark) -> None:
        super().__init__(remark)
        self.remark = remark


@dataclass
class Report:
    """A problem stops a deck. A note tells of something left out or assumed."""

    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def problem(self, where: str | Remark, what: Remark | Flaw) -> None:
        self.problems.append((what.remark if isinstance(what, Flaw) else what).at(where))

    def note(self, where: str | Remark, what: Remark) -> None:
        self.notes.append(what.at(where))


class DeckError(Exception):
    def __init__(self, report: Report) -> None:
        super().__init__("\n".join(map(str, report.problems)))
        self.report = report
