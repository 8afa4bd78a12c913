"""An open call through two gateways, and its rules with a clock to turn."""

import asyncio

import pytest

from iconix.decks.model.content import Content, Draft
from iconix.decks.model.edition import Picture
from iconix.decks.studio import editing, open_call, upkeep, views
from iconix.decks.studio.refusals import Refused
from iconix.decks.studio.state import HOUR, Change, Deck
from tests.decks.studio.client import WORDS, content, png

LICENCE = "CC BY 4.0"
PICTURE = Picture.of(b"pixels", "webp")


async def test_one_of_a_crowd_gets_the_card_and_nobody_sees_it_until_it_is_approved(visitor, cluster):
    owner, path, _ = await visitor.make(content(licence=LICENCE))
    key = (await owner.ok("PUT", f"{path}/call", {"brief": "Bold lines"}))["call"]["key"]
    crowd = [visitor.at(cluster.gateways[n % 2]).holding(key, f"artist-{n:016}") for n in range(12)]
    card = f"{path}/cards/c0"
    answers = await asyncio.gather(*(each.ask("PUT", f"{card}/claim") for each in crowd))
    assert sorted(answer.status for answer in answers) == [200] + [409] * 11
    artist = crowd.pop([answer.status for answer in answers].index(200))
    rival = crowd[0]
    await rival.refused(409, "no_claim", "POST", f"{card}/picture", png(2))
    await rival.refused(401, "wrong_key", "GET", path)

    picture = (await artist.ok("POST", f"{card}/picture", png(1)))["mine"][0]["picture"]
    offer = {"artist": "Ana", "link": "ana.example", "crop": {"y": 20}, "licence": LICENCE}
    await artist.refused(409, "licence_changed", "PUT", f"{card}/offer", offer | {"licence": ""})
    await artist.ok("PUT", f"{card}/offer", offer)
    public = picture.replace("/offers/", "/pictures/")
    assert [(await each.ask("GET", picture)).status for each in (owner, artist, rival, visitor)] == [
        200,
        200,
        404,
        404,
    ]
    assert (await visitor.ask("GET", public)).status == 404
    for seen in (await rival.ask("GET", f"{path}/wall"), await visitor.ask("GET", f"{path}/deck.json")):
        assert picture.rpartition("/")[2].encode() not in seen.body
        assert b"Ana" not in seen.body

    await artist.refused(401, "wrong_key", "POST", f"{card}/approval", {"picture": picture})
    for _ in range(2):
        approved = await owner.ok("POST", f"{card}/approval", {"picture": picture})
    drawn, word = (await visitor.ok("GET", f"/decks/{approved['version']}/deck.json"))["cards"][:2]
    assert (drawn["artist"], drawn["link"], drawn["crop"]["y"]) == ("Ana", "https://ana.example", 20)
    assert (drawn["picture"], word["picture"], (await visitor.ask("GET", public)).status) == (
        public,
        None,
        200,
    )
    assert [each["state"] for each in (await rival.ok("GET", f"{path}/wall"))["cards"][:2]] == [
        "done",
        "free",
    ]

    await owner.ok("PUT", f"{path}/call", {"newLink": True})
    await artist.refused(401, "wrong_key", "GET", f"{path}/wall")


def cards(words=WORDS, licence=LICENCE):
    return Content(licence=licence, cards=[Draft(id=word[-1], name=word) for word in words])


@pytest.fixture
def change():
    change = Change(Deck(id="d", key_hash="", idle_ms=10**10, expires_at=10**10), now=1)
    editing.save(change, cards())
    open_call.set_terms(change, "key", open_call.CallTerms(claim_hours=2))
    return change


def after(change, hours):
    change.now += round(hours * HOUR)
    upkeep.lapse(change)
    return [card.state for card in views.wall(change.deck, "").cards[:2]]


def offered(change, card="1"):
    open_call.claim(change, card, "ana")
    open_call.attach(change, card, "ana", PICTURE)
    open_call.offer(change, card, "ana", open_call.Offer(artist="Ana", licence=LICENCE))


def refused(code, rule, *arguments):
    with pytest.raises(Refused) as refusal:
        rule(*arguments)
    assert refusal.value.code == code


def test_a_card_with_a_shared_picture_is_still_to_be_drawn(change):
    dog = Draft(id="1", name="dog", picture="/decks/pictures/noto-dog.svg")
    editing.save(change, Content(licence=LICENCE, cards=[dog]))
    assert [(card.state, card.picture) for card in views.wall(change.deck, "").cards] == [("free", None)]
    offered(change)
    open_call.approve(change, "1", PICTURE)
    assert (after(change, 0), change.deck.content.cards[0].card.artist) == (["done"], "Ana")


def test_a_claim_lapses_with_its_sketch_unless_renewed_and_an_offer_never_does(change):
    offered(change, "2")
    open_call.claim(change, "1", "bea")
    open_call.attach(change, "1", "bea", Picture.of(b"a sketch", "webp"))
    assert after(change, 1.5) == ["claimed", "offered"]
    open_call.claim(change, "1", "bea")
    assert after(change, 1.5) == ["claimed", "offered"]
    assert after(change, 1) == ["free", "offered"]
    assert change.deck.picture_bytes == len(PICTURE.body)
    refused("no_claim", open_call.attach, change, "1", "bea", PICTURE)


@pytest.mark.parametrize(("release", "state"), [(False, "claimed"), (True, "free")])
def test_a_declined_picture_goes_and_its_artist_alone_reads_why(change, release, state):
    offered(change)
    open_call.decline(change, "1", open_call.Decline("Too dark", release))
    assert (after(change, 0)[0], change.deck.picture_bytes) == (state, 0)
    assert views.wall(change.deck, "ana").mine[0].note == "Too dark"
    assert "Too dark" not in str(views.wall(change.deck, "bea"))


def test_a_picture_swapped_after_the_owner_looked_is_not_approved(change):
    offered(change)
    open_call.attach(change, "1", "ana", Picture.of(b"another", "webp"))
    open_call.offer(change, "1", "ana", open_call.Offer(artist="Ana", licence=LICENCE))
    refused("no_offer", open_call.approve, change, "1", PICTURE)


def test_an_artist_holds_three_unfinished_cards_and_none_once_the_call_is_closed(change):
    offered(change)
    for card in "234":
        open_call.claim(change, card, "ana")
    refused("too_many_claims", open_call.claim, change, "5", "ana")
    open_call.give_up(change, "4", "bea")
    refused("taken", open_call.claim, change, "4", "bea")
    open_call.give_up(change, "4", "ana")
    open_call.claim(change, "4", "bea")
    open_call.set_terms(change, "key", open_call.CallTerms(open=False))
    refused("call_closed", open_call.claim, change, "5", "bea")


def test_the_licence_that_an_artist_agreed_to_stays(change):
    offered(change)
    refused("invalid", editing.save, change, cards(licence="All mine"))


def test_an_offer_survives_its_cards_deletion_for_an_undo_and_no_longer(change):
    offered(change)
    editing.save(change, cards(WORDS[1:]))
    after(change, 0.5)
    editing.save(change, cards())
    assert after(change, 5)[0] == "offered"
    editing.save(change, cards(WORDS[1:]))
    after(change, 1)
    assert change.deck.picture_bytes == 0


def test_an_artist_is_not_told_that_a_picture_is_approved_once_it_has_left_its_card(change):
    offered(change)
    open_call.approve(change, "1", PICTURE)
    assert [claim.state for claim in views.wall(change.deck, "ana").mine] == ["approved"]
    editing.save(change, cards())
    assert views.wall(change.deck, "ana").mine == []
