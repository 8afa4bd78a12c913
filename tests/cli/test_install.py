"""Installed away from the checkout, the game is whole. It borrows our libraries, so nothing is fetched."""

import re
import subprocess
import sys
import sysconfig
import venv

import pytest

from iconix.decks.reading import shipped
from tests.support.process import ROOT


def run(*argv):
    result = subprocess.run(list(map(str, argv)), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, without those that git ignores."""
    run("git", "init", "--quiet", folder)
    git = ("git", "-C", ROOT, f"--git-dir={folder / '.git'}", f"--work-tree={ROOT}")
    run(*git, "add", "--all")
    tree = run(*git, "write-tree").strip()
    commit = run(
        *git, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit-tree", "-m.", tree
    )
    run(*git, "update-ref", "HEAD", commit.strip())
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
async def test_an_installed_game_serves_its_page_and_pictures_and_makes_calls(source, tmp_path, play, party):
    home = tmp_path / "env"
    venv.create(home, symlinks=True)
    python = home / "bin" / "python"
    # A folder named in a .pth file has its own .pth files passed over, so the checkout stays out of reach.
    (next(home.glob("lib/*/site-packages")) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--no-compile")
    run(python, "-m", "pip", "install", *offline, "--ignore-installed", source(tmp_path / "source"))
    assert str(home) in run(python, "-I", "-c", "import iconix; print(iconix.__file__)")

    game = play(program=home / "bin" / "iconix")
    assets = re.findall(r'(?:src|href)="\.?/?([^":]+\.(?:js|css))"', game.get("/").body.decode())
    assert {asset.rpartition(".")[2] for asset in assets} == {"js", "css"}
    assert {game.status(f"/{asset}") for asset in assets} == {200}
    decks = game.get("/decks/index.json").json()["decks"]
    assert {deck["id"] for deck in decks} == shipped.summaries().keys()
    for deck in decks:
        cards = game.get(f"/decks/{deck['version']}/deck.json").json()["cards"]
        assert len(cards) == deck["size"]
        assert {game.status(card["picture"]) for card in cards if card["picture"]} <= {200}

    host = await party.connect(game)
    await host.ok("createGame", callSpeed=1000)
    await host.ok("startGame")
    await host.next("newIcon")
