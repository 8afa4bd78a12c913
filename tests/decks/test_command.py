import pytest

from iconix.decks.reading import shipped
from iconix.store import keys
from iconix_cli.main import main
from tests.decks.folders import NAMES, write_deck
from tests.support.process import iconix


@pytest.fixture
def deck(redis_server, monkeypatch, capsys):
    """Runs `iconix deck ...`, and gives its exit code with what it printed."""
    monkeypatch.setenv("REDIS_URL", redis_server.url)

    def run(*words):
        return main(["deck", *map(str, words)]), "".join(capsys.readouterr())

    return run


def test_check_prints_only_the_names_in_any_locale(folder, tmp_path):
    (folder / "spare.png").touch()
    legacy = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}
    done = iconix("deck", "check", folder, "--sheet", tmp_path / "sheet.html", env=legacy, encoding="utf-8")
    assert (done.returncode, done.stdout.splitlines()) == (0, NAMES)
    assert "note: spare.png" in done.stderr
    assert (tmp_path / "sheet.html").read_text("utf-8").count("<img") == 54


def test_check_fails_with_every_problem(folder):
    (folder / "card-4.svg").unlink()
    (folder / "card-9.svg").write_text("not a picture")
    done = iconix("deck", "check", folder)
    assert (done.returncode, done.stdout) == (1, "")
    assert [line.split(":")[0] for line in done.stderr.splitlines()] == [
        'cards.csv, row 5, "card-4.svg"',
        'cards.csv, row 10, "card-9.svg"',
        "iconix",
    ]


def test_a_deck_is_added_listed_and_removed(deck, folder):
    assert deck("add", folder)[1].startswith('Added: "Art Club", with the id club')
    assert deck("add", write_deck(folder, title="Spring"))[1].startswith('Replaced: "Spring"')
    lines = deck("list")[1].splitlines()
    assert [line.split()[:2] for line in lines] == [
        *([deck_id, "built-in"] for deck_id in shipped.summaries()),
        ["club", "added"],
    ]
    assert deck("remove", "Club")[0] == 0
    assert deck("remove", "club") == (
        1,
        'iconix: There is no deck "club": `iconix deck list` shows the ids.\n',
    )


def test_a_refused_command_changes_nothing(deck, folder, redis_server):
    assert "built-in" in deck("add", folder, "--id", "Classic")[1]
    assert "built in" in deck("remove", "loteria")[1]
    (folder / "card-4.svg").unlink()
    assert deck("add", folder)[0] == 1
    assert set(redis_server.keys()) <= {keys.PROBE}


def test_an_absent_redis_is_named(deck, redis_server):
    redis_server.kill()
    code, printed = deck("list")
    assert code == 1
    assert f"{redis_server.port} does not answer" in printed
