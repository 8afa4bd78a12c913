"""A deck's life through two real gateways and a caller."""

import asyncio
import io
import json
import zipfile

import pytest
from PIL import ExifTags, Image

from iconix.decks.reading.folder import read_deck
from tests.decks.folders import SAMPLES, drawing, encoded, svg
from tests.decks.studio.client import WORDS, content, png, zipped
from tests.support.waiting import until


async def test_a_pasted_list_is_an_unlisted_deck_whose_room_keeps_its_edition(visitor, cluster, party):
    listed = await visitor.ok("POST", "/decks/lists", "\n".join(f"{w}\tits clue" for w in WORDS).encode())
    owner, path, deck = await visitor.make({"title": " Week\u202e 3 ", "cards": listed["cards"]})
    other = owner.at(cluster.gateways[1])
    assert deck["id"] not in json.dumps(await other.ok("GET", "/decks/index.json"))

    host = await party.connect(cluster.gateways[1], auth={"version": 2})
    await host.ok("createGame", deck=deck["id"])
    chosen = (await host.next("roomState"))["deck"]
    assert (chosen["version"], chosen["size"]) == (deck["version"], 9)

    await owner.ok("PUT", path, {"revision": deck["revision"], "content": content([*WORDS, "More"])})
    assert len((await other.ok("GET", f"{path}/deck.json"))["cards"]) == 10
    await owner.ok("DELETE", path)
    await owner.refused(404, "not_found", "GET", path)
    assert (await other.ask("GET", f"{path}/deck.json")).status == 404
    kept = await other.ok("GET", f"/decks/{chosen['version']}/deck.json")
    assert (kept["title"], kept["unlisted"]) == ("Week 3", True)
    assert kept["cards"][0] == {
        "name": "Word 1",
        "names": {},
        "artist": "",
        "picture": None,
        "clue": "its clue",
    }
    late = await party.connect(cluster.gateways[0], auth={"version": 2})
    await late.refused("bad_request", "createGame", deck=deck["id"])


async def test_of_two_tabs_that_save_at_once_one_is_told_and_shown_the_other(visitor, cluster):
    owner, path, deck = await visitor.make()
    saves = [{"revision": deck["revision"], "content": content(title=title)} for title in "AB"]
    tabs = [owner.at(gateway) for gateway in cluster.gateways]
    answers = await asyncio.gather(
        *(tab.ask("PUT", path, save) for tab, save in zip(tabs, saves, strict=True))
    )
    won, lost = sorted(answers, key=lambda answer: answer.status)
    assert (won.status, lost.status, lost.json()["deck"]) == (200, 409, won.json())
    # A save whose answer was lost can be sent again.
    assert await owner.ok("PUT", path, saves[answers.index(won)]) == won.json()


async def test_only_the_edit_key_opens_a_deck_and_it_is_neither_stored_nor_logged(visitor, cluster):
    _, path, deck = await visitor.make()
    other_key = (await visitor.make())[0].key
    for stranger in (visitor, visitor.holding(deck["id"]), visitor.holding(other_key)):
        for method, end in [("GET", ""), ("PUT", ""), ("DELETE", ""), ("GET", ".zip"), ("POST", "/pictures")]:
            await stranger.refused(401, "wrong_key", method, path + end)
    stored = cluster.redis.client.hgetall(f"iconix:{{studio}}:1:deck:{deck['id']}")
    assert b"Word 1" in stored[b"record"]
    assert deck["editKey"] not in f"{stored}{[service.output for service in cluster.services]}"


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"link": "javascript:alert(1)"}, "link"),
        ({"name": "x" * 81}, "name"),
        ({"clues": {"es": "x" * 301}}, "clues"),
        ({"picture": "https://elsewhere.example/a.png"}, "picture"),
        ({"picture": ""}, "picture"),
        ({"id": "c0"}, "id"),
    ],
)
async def test_a_bad_field_is_named_and_nothing_is_lost(visitor, change, field):
    owner, path, deck = await visitor.make()
    sent = content()
    sent["cards"][3] |= change
    refusal = await owner.refused(
        422, "invalid", "PUT", path, {"revision": deck["revision"], "content": sent}
    )
    assert (refusal["card"], refusal["field"]) == (sent["cards"][3]["id"], field)
    assert (await owner.ok("GET", path))["content"] == deck["content"]


async def test_nonsense_is_a_bad_request(visitor):
    for body in (
        b"{",
        b"[]",
        b'{"cards": 3}',
        b'{"title": "\\ud800"}',
        b'{"title": "\xff"}',
        b'{"x":' + b"[" * 99_999,
    ):
        await visitor.refused(
            400, "bad_request", "POST", "/decks", body, {"Content-Type": "application/json"}
        )
    await visitor.refused(404, "not_found", "GET", "/decks/nothing")


async def test_a_photo_is_decoded_by_the_caller_with_progress_and_loses_its_metadata(visitor, cluster):
    owner, path, _ = await visitor.make()
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "SECRET"
    photo = encoded(Image.effect_noise((1200, 900), 80), "JPEG", exif=exif, quality=98)
    assert len(photo) > 600_000
    answer = await owner.ask("POST", f"{path}/pictures", photo, {"Accept": "application/x-ndjson"})
    *progress, last = map(json.loads, answer.body.splitlines())
    assert (progress[0]["stage"], last["status"]) == ("waiting", 201)
    served = await visitor.at(cluster.gateways[1]).ask("GET", last["body"]["picture"])
    assert (Image.open(io.BytesIO(served.body)).size, b"SECRET" in served.body) == ((768, 576), False)
    await until(
        "it was counted", lambda: cluster.metric("iconix_uploads_total", kind="picture", outcome="read")
    )

    refusal = await owner.refused(422, "bad_file", "POST", f"{path}/pictures?name=cat.gif", b"GIF89a")
    huge = svg(f'<path d="{"M0 0" * 1_300_000}"/>')
    assert (
        "the limit is 5 MB"
        in (await owner.refused(422, "bad_file", "POST", f"{path}/pictures", huge))["problems"][0]
    )
    assert refusal["problems"] == ["cat.gif: is a GIF file. Save it as SVG, PNG, JPEG or WebP."]


async def test_an_export_is_a_folder_and_comes_back_whole(visitor, tmp_path):
    files = {
        "cards.csv": "file,name,en,clue,clue:nah,artist,link,crop\n"
        'a.jpg,=1+1,two,"-1 is\nless",ome,@Ana,ana.example,20 30 150\n'
        "a.jpg,#2,,,,,,center\nb.svg,Кот/猫,,,,,,\n,''=x\n,name\n"
        + "".join(f",{w}\n" for w in WORDS)
        + "bean.png,,,,,Inés",
        "deck.toml": 'title = "\\"Ours\\" 🎲"\nlicence = "CC0"\nlanguage = "es"\n[titles]\nen = "Ours"',
        "a.jpg": encoded(Image.radial_gradient("L"), "JPEG"),
        "b.svg": drawing(1),
        "bean.png": png(1),
    }
    owner, path, first = await visitor.make(zipped(files))
    export = await owner.ask("GET", f"{path}.zip")
    *_, second = await visitor.make(export.body)

    def portable(deck):
        cards = [card | {"id": ""} for card in deck["content"]["cards"]]
        return json.dumps(deck["content"] | {"cards": cards}).replace(deck["id"], "")

    assert portable(first) == portable(second)
    assert (first["content"]["cards"][0]["clue"], first["content"]["bean"]["artist"]) == (
        "-1 is\nless",
        "Inés",
    )
    assert second["notes"] == []
    with zipfile.ZipFile(io.BytesIO(export.body)) as archive:
        archive.extractall(tmp_path)
    assert ",'=1+1,\"'-1 is\nless\",'@Ana," in (tmp_path / "cards.csv").read_text("utf-8")
    assert [card.name for card in read_deck(tmp_path)[0].manifest.cards[:3]] == ["=1+1", "#2", "Кот/猫"]


async def test_a_bad_file_in_a_zip_is_named_and_the_studio_keeps_the_rest(visitor):
    files = {f"{word}.png": png(n) for n, word in enumerate(WORDS)} | {"Word 2.png": png(1)[:60]}
    problem = "Word 2.png: is a damaged or incomplete PNG file. Save or copy it again."
    assert (await visitor.refused(422, "bad_file", "POST", "/decks", zipped(files)))["problems"] == [problem]

    owner, path, deck = await visitor.make({})
    read = await owner.ok("POST", f"{path}/imports", zipped(files))
    assert (read["problems"], deck["version"]) == ([problem], None)
    saved = await owner.ok("PUT", path, {"revision": deck["revision"], "content": read["content"]})
    cards = (await visitor.ok("GET", f"/decks/{saved['version']}/deck.json"))["cards"]
    assert [(card["name"], bool(card["picture"])) for card in cards] == [(w, w != "Word 2") for w in WORDS]


async def test_an_entry_that_cannot_be_unpacked_is_named_and_costs_no_other_card(visitor):
    whole = zipped({f"{word}.png": png(n) for n, word in enumerate(WORDS)}, zipfile.ZIP_STORED)
    owner, path, _ = await visitor.make({})
    read = await owner.ok("POST", f"{path}/imports", whole.replace(png(2), bytes(len(png(2)))))
    [problem] = read["problems"]
    assert f'holds "{WORDS[2]}.png", which cannot be unpacked: it is damaged.' in problem
    assert [card["name"] for card in read["content"]["cards"]] == [*WORDS[:2], *WORDS[3:]]


async def test_a_list_may_be_longer_than_a_deck_but_not_endless(visitor):
    lines = [f"Word {n}\t{'a long clue ' * 5}" for n in range(450)]
    assert len((await visitor.ok("POST", "/decks/lists", "\n".join(lines).encode()))["cards"]) == 450
    refusal = await visitor.refused(422, "bad_list", "POST", "/decks/lists", b"x\n" * 5001)
    assert refusal["problems"] == ["The list: has more than 5000 rows, which is the limit."]


async def test_choices_reach_the_caller_that_reads_a_workbook(visitor):
    workbook = (SAMPLES / "words.xlsx").read_bytes()
    path = '/decks/lists?choices={"sheet":1,"roles":["clue","name"]}'
    listed = await visitor.ok("POST", path, workbook)
    assert [(card["name"], card["clue"]) for card in listed["cards"]] == [("cat", "猫"), ("dog", "犬")]
    assert listed["table"]["sheets"] == ["Week 1", "Week 2"]
    await visitor.refused(400, "bad_request", "POST", '/decks/lists?choices={"roles":["boss"]}', b"cat")


async def test_the_caller_reads_an_iphones_photo(visitor):
    deck = await visitor.ok("POST", "/decks", content())
    photo = (SAMPLES / "on-its-side.heic").read_bytes()
    stored = await visitor.holding(deck["editKey"]).ok("POST", f"/decks/{deck['id']}/pictures", photo)
    assert stored["picture"].endswith(".webp")


async def test_a_problem_comes_as_a_sentence_and_as_a_code_with_its_values(visitor):
    sent = {"cards": [{"name": "Sol"}, {"name": "Luna", "artist": "x" * 81}]}
    refusal = await visitor.refused(422, "invalid", "POST", "/decks", sent)
    assert refusal["problems"] == [f'Card 2, "Luna": "{"x" * 81}" is longer than 80 characters.']
    where = {"code": "named_card", "values": {"number": 2, "name": "Luna"}, "where": ""}
    remark = {"code": "too_long", "values": {"text": "x" * 81, "most": 80}, "where": where}
    assert refusal["remarks"]["problems"] == [remark]


async def test_the_itch_page_may_use_the_studio_and_another_site_may_not(visitor):
    itch = {"Origin": "https://html-classic.itch.zone"}
    asked = await visitor.ask("OPTIONS", f"/decks/{'0' * 32}/cards/c1/claim", headers=itch)
    assert "X-Artist" in asked.headers["Access-Control-Allow-Headers"]
    for answer in (asked, await visitor.ask("GET", f"/decks/{'0' * 32}", headers=itch)):
        assert answer.headers["Access-Control-Allow-Origin"] == itch["Origin"]
    await visitor.refused(
        403, "wrong_origin", "POST", "/decks", content(), {"Origin": "https://other.example"}
    )
