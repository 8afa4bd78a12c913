import asyncio
import re

import pytest

from iconix.store.decks.editions import StudioEditions
from iconix.store.decks.pictures import PictureStore
from iconix_cli.main import main
from tests.decks.studio.client import WORDS, png, zipped


@pytest.fixture
def command(redis_server, monkeypatch, capsys):
    monkeypatch.setenv("REDIS_URL", redis_server.url)

    async def run(*words, status=0):
        assert await asyncio.to_thread(main, ["deck", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    return run


async def test_an_operator_finds_inspects_features_and_removes_a_deck(configured, command, redis, tmp_path):
    async with configured() as visitor:
        files = {"Fruit/cards.csv": "\n".join(WORDS), "Fruit/Word 1.png": png(1)}
        owner, path, deck = await visitor.make(zipped(files))
        short = deck["id"][:8]
        assert await command("list", "--reported") == ""
        for note in ("first", "rude \x1b]0;title\x07"):
            await visitor.ok("POST", f"{path}/reports", {"reason": "offensive", "note": note})
        assert re.fullmatch(
            rf"{deck['id']}  studio +Fruit: 9 cards, .*, reports: 1\n", await command("list", "--reported")
        )
        shown = await command("inspect", short, "--sheet", tmp_path / "sheet.html")
        assert ("as offensive: rude" in shown, "  9  Word 9" in shown, "\x1b" in shown) == (True, True, False)
        assert (tmp_path / "sheet.html").read_text("utf-8").count("<img") == 1
        await command("dismiss", short)
        assert await command("list", "--reported") == ""

        assert (await command("feature", short)).startswith('Added: "Fruit", with the id fruit')
        assert "--as" in await command("feature", short, status=1)
        await StudioEditions(redis, PictureStore(redis, None)).keep(deck["version"], 9999)
        await command("remove", short)
        await owner.refused(404, "not_found", "GET", path)
        assert "Word 9" in await command("inspect", short)
        await command("remove", short, "--purge")
        assert "studio" not in await command("list")

        featured = (await visitor.ok("GET", "/decks/index.json"))["decks"][-1]
        assert (featured["id"], featured["size"], featured["pictures"]) == ("fruit", 9, False)
        assert (await visitor.ask("GET", featured["previews"][0])).status == 200
