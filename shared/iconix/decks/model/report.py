"""What is wrong with a deck's folder, gathered so that an artist hears all of it at once."""

from dataclasses import dataclass, field


class Flaw(Exception):
    """What is wrong with one file. Its text goes after the file's name."""


def printable(text: str) -> str:
    """A name in a deck must not be able to steer the terminal that shows it."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    return f'"{text[:120]}…"' if len(text) > 120 else f'"{text}"'


@dataclass
class Report:
    """A problem stops a deck. A note tells of something left out or assumed."""

    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def problem(self, where: str, text: object) -> None:
        self.problems.append(printable(f"{where}: {text}"))

    def note(self, where: str, text: str) -> None:
        self.notes.append(printable(f"{where}: {text}"))


class DeckError(Exception):
    def __init__(self, report: Report) -> None:
        super().__init__("\n".join(report.problems))
        self.report = report
