"""Decks offered for the shelf."""

from iconix.store.console.shelf_offers import MOST_OF_ONE_ADDRESS
from tests.console.operating import coming_from
from tests.decks.studio.client import WORDS, content


async def listed(visitor, title):
    decks = (await visitor.ok("GET", "/decks/index.json"))["decks"]
    return [deck for deck in decks if deck["title"] == title and not deck["builtIn"]]


async def waiting(console, deck):
    return [
        each for each in (await console.ok("GET", "/offers"))["offers"] if each["deck"]["id"] == deck["id"]
    ]


async def test_only_the_edition_that_the_operator_saw_reaches_the_shelf(visitor, console):
    owner, path, deck = await visitor.make(content(title="Animals"))
    accept = f"/offers/{deck['id']}/acceptance"
    await visitor.refused(401, "wrong_key", "PUT", f"{path}/shelf")
    await console.refused(409, "no_offer", "POST", accept, {"version": deck["version"]})
    assert (await owner.ok("PUT", f"{path}/shelf"))["state"] == "waiting"
    [seen] = await waiting(console, deck)

    more = content([*WORDS, "Unseen"], title="Animals")
    changed = await owner.ok("PUT", path, {"revision": deck["revision"], "content": more})
    await console.refused(409, "conflict", "POST", accept, {"version": seen["version"]})
    assert await listed(visitor, "Animals") == []
    await console.ok("POST", accept, {"version": changed["version"], "topics": ["words"]})
    assert (await owner.ok("GET", f"{path}/shelf"))["state"] == "accepted"

    again = await owner.ok(
        "PUT", path, {"revision": changed["revision"], "content": content(title="Animals")}
    )
    [copy] = await listed(visitor, "Animals")
    assert (copy["id"], copy["size"], copy["featured"], copy["topics"]) == ("animals-2", 10, True, ["words"])
    await owner.ok("PUT", f"{path}/shelf")
    await console.ok("POST", accept, {"version": again["version"]})
    assert [(each["id"], each["size"]) for each in await listed(visitor, "Animals")] == [("animals-2", 9)]
    await console.ok("DELETE", "/decks/animals-2")
    assert (await owner.ok("GET", f"{path}/shelf"))["state"] == "none"


async def test_an_offer_leaves_the_queue_when_declined_withdrawn_or_deleted(visitor, console):
    owner, path, deck = await visitor.make()
    await owner.ok("PUT", f"{path}/shelf")
    await console.ok("POST", f"/offers/{deck['id']}/refusal", {"note": "No surnames, please."})
    assert await owner.ok("GET", f"{path}/shelf") == {"state": "declined", "note": "No surnames, please."}
    for ending in (f"{path}/shelf", path):
        assert await waiting(console, deck) == []
        await owner.ok("PUT", f"{path}/shelf")
        await owner.ok("DELETE", ending)
    assert await waiting(console, deck) == []


async def test_one_address_cannot_fill_the_queue(visitor):
    made = [await visitor.make() for _ in range(MOST_OF_ONE_ADDRESS + 1)]
    sender = coming_from("203.0.113.77")
    answers = [await owner.ask("PUT", f"{path}/shelf", headers=sender) for owner, path, _ in made]
    assert [each.status for each in answers] == [200] * MOST_OF_ONE_ADDRESS + [409]
    for owner, path, _ in made:
        await owner.ok("DELETE", f"{path}/shelf")
