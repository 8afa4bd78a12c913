"""One person makes a deck."""

import io
import zipfile

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.studio import maker
from tests.browser.studio.maker import WORDS, cards, field, file, photo
from tests.browser.tab import DESKTOP

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

WEBCAM = """navigator.mediaDevices.getUserMedia = async () => {
    const canvas = document.createElement("canvas");
    setInterval(() => canvas.getContext("2d").fillRect(0, 0, 100, 100), 50);
    return (window.webcam = canvas.captureStream());
}"""

SIZES_SENT = """window.sizes = [];
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
        if (body instanceof File) sizes.push(body.size);
        send.call(this, body);
    };"""


async def test_a_pasted_list_is_played_to_a_win_on_two_gateways(cluster, tabs):
    first, second = cluster.gateways
    teacher = await tabs.open(first)
    await teacher.press("Make a deck")
    await teacher.press("Make my deck")
    await teacher.sees("Type or paste some words first.")
    await field(teacher, "Paste your words").fill("\r\n".join(f"{word}\tclue of {word}" for word in WORDS))
    await teacher.page.reload()
    await teacher.sees("24 cards, ready to play.")
    await teacher.axe()
    await teacher.button("Make my deck").dblclick()
    await expect(cards(teacher)).to_have_text(WORDS)
    await teacher.axe()
    play_link = await maker.link(teacher, "Play link")
    assert "." not in teacher.page.url.partition("#")[2], "The edit key is in the address bar."
    await teacher.press("Play")
    await teacher.press("Create Game")
    code = await teacher.page.locator(".code").inner_text()

    pupil = await tabs.open(second, f"/#code={code}")
    await maker.start_by_hand(teacher, pupil)
    await expect(pupil.cells).to_have_count(16)
    assert set(await pupil.cells.locator(".card-name").all_text_contents()) < set(WORDS)
    await teacher.call_by_hand((await pupil.card())[:4])
    await maker.claim_first_row(pupil, 4)
    await teacher.sees("won with: Row 1")

    await teacher.page.goto(f"{first.url}/#mine")
    await teacher.sees("apple, river, mountain")

    colleague = await tabs.open(second, play_link, locale="es-MX", viewport=DESKTOP)
    await colleague.sees("24 cartas")
    await colleague.axe()
    await colleague.press("Reportar esta baraja")
    await colleague.page.get_by_label("Otra cosa").check()
    async with colleague.page.expect_response("**/reports") as reported:
        await colleague.press("Enviar reporte")
    assert (await reported.value).status == 204
    await colleague.press("Listo")
    await colleague.press("Organizar")
    await colleague.page.locator("[type=submit]").click()
    await colleague.on("lobby")


@pytest.mark.long
async def test_every_edit_is_saved_can_be_undone_and_comes_back_from_an_export(cluster, tabs, tmp_path):
    tab = await maker.make_deck(tabs, cluster.gateways[0], viewport=DESKTOP)
    edit_link = await maker.link(tab, "Secret edit link")

    await tab.press("Edit apple")
    await field(tab, "Name").fill("green ")
    await maker.saved(tab)
    await tab.page.keyboard.type("apple")
    await expect(maker.top(tab).locator(".card-name")).to_have_text("green apple")
    await tab.text("More").click()
    await field(tab, "Artist's link").fill("javascript:alert(1)")
    await field(tab, "Artist").fill("Ana")
    await tab.sees("That is not a web address")
    await field(tab, "Artist's link").fill("example.com/ana")
    await field(tab, "Clue").fill("Keeps the doctor away")
    await tab.page.get_by_label("Add a language").select_option("es")
    await field(tab, "Name (Spanish)").fill("manzana")
    await tab.press("Picture")
    await tab.press("Draw")
    await maker.stroke(tab, "Red", (0.2, 0.5), (0.8, 0.5))
    await maker.stroke(tab, "Blue", (0.5, 0.2), (0.5, 0.8))
    await maker.top(tab).get_by_role("button", name="Undo").click()
    await tab.axe()
    await tab.press("Use it")
    await field(tab, "Zoom").fill("200")
    preview = tab.page.locator(".deck-preview")
    await maker.drag(tab, await maker.within(preview, 0.1), await maker.within(preview, 0.9))
    await tab.axe()
    await tab.press("Done")

    await tab.press("Details")
    await tab.press("Draw")
    await maker.stroke(tab, "Green", (0.5, 0.5))
    await tab.press("Use it")
    await field(tab, "Artist").fill("Beto")
    await tab.axe()
    await tab.press("Done")

    await maker.drag(tab, await maker.within(cards(tab).nth(1)), await maker.within(cards(tab).nth(3)))
    await tab.button("Move green apple").focus()
    await tab.page.keyboard.press("ArrowRight")
    await expect(tab.button("Move green apple")).to_be_focused()
    order = ["mountain", "green apple", "butterfly", "river", *WORDS[4:9]]
    await expect(cards(tab)).to_have_text(order)
    await tab.press("Edit green apple")
    await tab.press("Delete card")
    await tab.press("Play")
    await expect(tab.error).to_contain_text("Add 1 more")
    await tab.press("Undo")
    await expect(cards(tab)).to_have_text(order)
    await maker.saved(tab)

    made = await maker.stored(tab, edit_link)
    apple = made["cards"][1]
    assert apple == apple | {
        "clue": "Keeps the doctor away",
        "names": {"es": "manzana"},
        "artist": "Ana",
        "link": "https://example.com/ana",
        "crop": {"x": 0, "y": 50, "zoom": 200},
    }
    drawing = await picture_at(tab, cluster, apple["picture"])
    red, _, blue, _ = drawing.getpixel((drawing.width // 2, drawing.height // 2))
    assert red > 200 > 100 > blue
    assert (await picture_at(tab, cluster, made["bean"]["picture"])).getpixel((0, 0))[3] == 0

    await tab.sees("expires if nobody plays or opens it for 180 days")
    async with tab.page.expect_download() as download:
        await tab.press("Export as zip")
    await (await download.value).save_as(tmp_path / "deck.zip")
    assert any(name.endswith("cards.csv") for name in zipfile.ZipFile(tmp_path / "deck.zip").namelist())
    await tab.press("Delete deck")
    await tab.press("Delete for good")
    await tab.sees("Paste your words")
    assert await maker.stored(tab, edit_link) is None
    await expect(tab.page.get_by_role("link", name="My things")).to_have_count(0)

    await maker.choose(tab, tmp_path / "deck.zip")
    await expect(cards(tab)).to_have_text(order)
    await maker.saved(tab)
    assert comparable(await maker.stored(tab, await maker.link(tab, "Secret edit link"))) == comparable(made)


async def picture_at(tab, cluster, path):
    reply = await tab.page.request.get(cluster.gateways[1].url + path)
    return Image.open(io.BytesIO(await reply.body())).convert("RGBA")


def comparable(content):
    """Without the ids and paths, which are each deck's own."""

    def plain(card):
        return card | {"id": "", "picture": bool(card["picture"])}

    return content | {"cards": [plain(card) for card in content["cards"]], "bean": plain(content["bean"])}


async def test_photos_folders_and_lists_come_in_and_a_bad_file_is_named(cluster, tabs, tmp_path):
    tab = await maker.make_deck(tabs, cluster.gateways[0], WORDS[:2], script=f"{SIZES_SENT} {WEBCAM}")
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    large = photo("river.jpg", (3000, 2000), quality=100, exif=on_its_side)
    await maker.choose(tab, large, file("broken.png", b"no picture"), photo("kite.png", kind="PNG"))
    await expect(cards(tab)).to_have_text(["apple", "river", "Kite"])
    await tab.sees("“broken.png” is not a picture")
    await tab.axe()
    [sent] = await tab.page.evaluate("sizes")
    assert sent < len(large["buffer"]) / 4
    river = tab.button("Edit river").locator(".filled img")
    assert await river.evaluate(
        "image => image.decode().then(() => image.naturalHeight > image.naturalWidth)"
    )

    folder = tmp_path / "Mis animales"
    folder.mkdir()
    (folder / "1.jpg").write_bytes(photo("1.jpg")["buffer"])
    (folder / ".DS_Store").write_bytes(b"\0")
    (folder / "lista.csv").write_bytes(
        "file;name;artist\r\n1.jpg;Ñandú;Sofía\r\n2.jpg;León;\r\n".encode("cp1252")
    )
    await tab.press("Add")
    await tab.page.locator(".deck-file-folder input").set_input_files(folder)
    await expect(cards(tab)).to_have_text(["apple", "river", "Kite", "Ñandú", "León"])
    await tab.sees('"2.jpg": is missing')

    await tab.page.evaluate(DROP, ["more.csv", "file,name,clue\n,apple,A fruit\nIMG_7.jpg,pear,"])
    await expect(tab.page.locator(".list-table")).to_contain_text("IMG_7.jpg")
    await tab.press("Add them")
    await expect(cards(tab).nth(5)).to_have_text("pear")
    await maker.choose(tab, photo("IMG_7.jpg"), file("torn.zip", b"PK\x03\x04 and no more"))
    await tab.sees("torn.zip: That file cannot be used.")

    with zipfile.ZipFile(tmp_path / "trip.zip", "w") as archive:
        # Cameras leave all sorts after a photo's end. This makes the zip a large one.
        archive.writestr("trip/lake.jpg", photo("lake.jpg")["buffer"] + bytes(46_000_000))
    await maker.choose(tab, tmp_path / "trip.zip")
    await expect(cards(tab).last).to_have_text("Lake")
    assert max(await tab.page.evaluate("sizes")) < 1_000_000

    await tab.press("Add")
    await tab.press("Photo")
    await tab.press("Take the photo")
    await field(tab, "Name").fill("me")
    await tab.press("Done")
    await maker.saved(tab)
    assert await tab.page.evaluate("webcam.active") is False
    content = await maker.stored(tab, await maker.link(tab, "Secret edit link"))
    own = [card for card in content["cards"] if card["picture"] and "/decks/pictures/" not in card["picture"]]
    assert [card["name"] for card in own] == [
        "river",
        "Kite",
        "Ñandú",
        "pear",
        "Lake",
        "me",
    ]
    assert (content["cards"][0]["clue"], content["cards"][3]["artist"]) == ("A fruit", "Sofía")


@pytest.mark.long
async def test_a_host_goes_from_the_picker_to_the_studio_and_back_with_the_new_deck(cluster, tabs):
    host = await tabs.open(cluster.gateways[0], viewport=DESKTOP)
    code = await host.create()
    guest = await tabs.open(cluster.gateways[1], f"/#code={code}")
    await host.page.locator(".chosen-deck").click()
    await host.press("Make a deck")
    await field(host, "Paste your words").fill("\n".join(WORDS[:9]))
    await host.press("Make my deck")
    await host.press("Play")
    await host.press("Use in this room")
    await host.on("lobby")

    await guest.sees("apple, river, mountain…")
    await guest.press("Ready")
    await guest.press("See the cards")
    await expect(guest.page.locator(".deck-cards .card-name")).to_have_text(WORDS[:9])
    await host.press("Start Game")
    await expect(guest.cells).to_have_count(9)
