"""From a list's words to the shared pictures. `make measure-pictures` says how often that is right."""

import random

import aiohttp
import pytest

from iconix.decks.picture_set import catalogue, lexicon
from iconix.decks.picture_set.matching import match
from iconix.decks.picture_set.search import search
from tests.decks.studio.client import Client


def pictures(words, language=None):
    found = match(words.split(", "), language).picture_ids
    return " ".join((each or "-").removeprefix("noto:") for each in found)


@pytest.mark.parametrize(
    ("words", "language", "expected"),
    [
        ("las manzanas, EL LÁPIZ, arbol, los peces", "es", "red-apple pencil deciduous-tree fish"),
        ("Der Hund, die Äpfel, Tuer, Bücher", "de", "dog red-apple door open-book"),
        ("l’oiseau, les chevaux, de l'eau, pommes de terre", "fr", "bird horse droplet potato"),
        ("an apple, knives, Teeth, however, democracy", "en", "red-apple kitchen-knife tooth - -"),
        ("il cane, le mele, la casa", "it", "dog red-apple house"),
        ("собака, кошка, лошадь", "ru", "dog cat horse"),
        ("pizza, taxi", None, "pizza taxi"),
        ("gat, gos, cavall, ocell, vaca, peix, conill", None, "- - - - - - -"),
        ("A, b, 12, 3, ?, ", None, "- - - - - -"),
    ],
)
def test_words_tell_their_language_and_get_their_pictures(words, language, expected):
    assert (match(words.split(", ")).language, pictures(words)) == (language, expected)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("mouse, cat, dog", "mouse cat dog"),
        ("mouse, keyboard, printer, laptop", "computer-mouse keyboard printer laptop"),
        ("orange, red, blue", "orange-circle red-circle blue-circle"),
        ("orange, pear, lemon", "tangerine pear lemon"),
        ("Turkey, Chile, Spain", "flag:tr flag:cl flag:es"),
        ("saw, went, thought, knew", "- - - -"),
        ("saw, hammer, ladder", "carpentry-saw hammer ladder"),
        ("pain, joy, anger, hope", "- - - -"),
        ("pain, lait, fromage", "bread glass-of-milk cheese-wedge"),
        ("Arm, Bein, fliegen, regen", "flexed-biceps leg - -"),
        ("lamb, sheep, sheep", "- ewe -"),
    ],
)
def test_the_rest_of_the_list_decides_what_a_word_means(words, expected):
    assert pictures(words) == expected


def test_keywords_signs_and_namesakes_of_countries_get_no_picture():
    assert pictures("freedom, plus, Cancer, information, Georgia, Texas", "en") == "- - - - - -"


def test_a_given_language_stands():
    assert pictures("pie", "es-MX") == "foot" and pictures("pie", "en") == "pie"
    assert (match(["vaca"], "ca").language, pictures("vaca", "ca")) == ("ca", "-")


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_no_picture_is_given_twice(language):
    words = random.Random(24).choices(sorted(lexicon.senses(language)), k=1000)
    found = [each for each in match(words, language).picture_ids if each]
    assert len(found) == len(set(found)) > 300 and set(found) <= catalogue.ids()


def test_nothing_unfit_for_children_is_in_the_set():
    assert (
        pictures("beer, wine, gun, cigarette, bomb, middle finger, poop, coffin", "en") == "- - - - - - - -"
    )
    labels = {word for naming in catalogue.namings("en").values() for word in naming.label.split()}
    assert labels.isdisjoint({"beer", "wine", "cocktail", "pistol", "cigarette", "bomb", "poo", "bikini"})


def test_a_search_puts_the_words_own_picture_first_and_takes_half_a_word():
    assert search("las manzanas", ["es", "en"])[:2] == ["noto:red-apple", "noto:green-apple"]
    assert search("butterf", ["es", "en"])[0] == "noto:butterfly"
    assert search(" ", ["en"]) == []


async def test_suggestions_are_answered_in_order_and_a_card_can_use_them(cluster):
    async with aiohttp.ClientSession() as http:
        visitor = Client(http, cluster.gateways[0].url)
        found = await visitor.ok("POST", "/decks/suggestions", {"words": ["sin embargo", "los perros"]})
        dog = {"label": "dog", "picture": "/decks/pictures/noto-dog.svg"}
        assert found == {"language": "es", "pictures": [None, dog]}
        await visitor.make({"cards": [{"name": "los perros", "picture": dog["picture"]}]})

        none = await visitor.ok("POST", "/decks/suggestions", {"words": []})
        assert none == {"language": None, "pictures": []}
        searched = await visitor.ok("POST", "/decks/suggestions/search", {"text": "dog", "languages": ["es"]})
        assert searched["pictures"][0] == dog | {"label": "perro"}
        for wrong in ({}, {"words": "dog"}, {"words": ["dog"] * 1001}, {"words": ["d" * 301]}):
            await visitor.refused(400, "bad_request", "POST", "/decks/suggestions", wrong)
