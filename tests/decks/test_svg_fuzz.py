"""Seeded, muddled SVGs: each is refused with a cause, or cleaned of all that could run or load."""

import random
import re
from xml.etree.ElementTree import fromstring
from xml.sax.saxutils import escape, quoteattr

import pytest
import tinycss2

from iconix.decks.model.report import Flaw
from iconix.decks.pictures.svg import clean
from tests.decks.folders import svg

# What is expected is written out here, so that a mistake in the cleaner's own lists shows.
ACTIVE = ["script", "foreignObject", "iframe", "a", "set", "animate", "handler", "link"]
TAGS = [*ACTIVE, "g", "g", "svg", "path", "use", "text", "tspan", "style", "style", "feImage", "pattern"]
LOADING = {"src", "image", "image-set", "-webkit-image-set", "expression"}
PROPERTIES = ["fill", "mask", "filter", "background", "cursor", "width", "height"]
ATTRIBUTES = [
    *PROPERTIES,
    "style",
    "style",
    "id",
    "href",
    "xlink:href",
    "xml:base",
    "src",
    "onload",
    "ONCLICK",
]
VALUES = [
    *("red", "#a", "a", "12px", "url(#a)", "url('#a')", "rgb(1,2,3)", "var(--x)", "#%00", "é🐓"),
    *("out.svg#a", "javascript:run()", "data:image/png;base64,AAAA", "url(out)", "URL( 'out' )"),
    *("u\\72l(out)", "image-set('out' 1x)", "src('out')", "var(--x,url(out))", "@import 'out';"),
]
SCRAPS = [*"(){}[];:,'\"\\\n #@<&", "/*", "*/", "url(", "url", "calc(", "!important", "\\\n", "]]>", "<!--"]


def value(rng):
    return "".join(rng.choice(VALUES if rng.random() < 0.6 else SCRAPS) for _ in range(rng.randint(1, 4)))


def declarations(rng):
    return ";".join(f"{rng.choice([*PROPERTIES, '--x'])}:{value(rng)}" for _ in range(rng.randint(1, 3)))


def element(rng, depth):
    tag = "image" if rng.random() < 0.01 else rng.choice(TAGS)
    attributes = " ".join(
        f"{name}={quoteattr(declarations(rng) if name == 'style' else value(rng))}"
        for name in dict.fromkeys(rng.choices(ATTRIBUTES, k=3))
    )
    text = f"{rng.choice(['g', value(rng)])}{{{declarations(rng)}}}{value(rng)}"
    children = "".join(element(rng, depth - 1) for _ in range(rng.randint(0, depth)))
    return f"<{tag} {attributes}>{escape(text)}{children}</{tag}>"


def muddled(rng):
    data = bytearray(svg('<circle id="a" r="9"/>' + element(rng, 2) + element(rng, 2)))
    for _ in range(rng.choice([0, 0, 1, 3])):
        at = rng.randrange(len(data))
        data[at : at + rng.randint(0, 3)] = rng.choice([b"", rng.randbytes(1), rng.choice(SCRAPS).encode()])
    return bytes(data)


def assert_loads_nothing(tokens):
    for token in tokens:
        assert token.type != "at-keyword"
        if token.type == "url":
            assert token.value.startswith("#")
        elif token.type == "function":
            assert token.lower_name not in LOADING
            if token.lower_name == "url":
                assert re.match(r"""\s*["']#""", tinycss2.serialize(token.arguments))
            assert_loads_nothing(token.arguments)
        elif token.type.endswith("block"):
            assert_loads_nothing(token.content)


def assert_harmless(picture):
    for each in fromstring(picture).iter():
        namespace, _, tag = each.tag.partition("}")
        assert namespace == "{http://www.w3.org/2000/svg"
        assert tag not in ACTIVE
        if tag == "style":
            assert_loads_nothing(tinycss2.parse_component_value_list(each.text or ""))
        for qualified, given in each.attrib.items():
            name = qualified.rpartition("}")[2].lower()
            assert not name.startswith("on")
            assert name not in ("src", "base")
            if name == "href":
                assert given.startswith("#")
            elif name == "style" or (name != "id" and "(" in given):
                assert_loads_nothing(tinycss2.parse_component_value_list(given))


@pytest.mark.parametrize("seed", range(3))
def test_a_muddled_svg_is_refused_or_made_harmless(seed):
    rng, accepted, refused = random.Random(seed), [], []
    for _ in range(400):
        data = muddled(rng)
        try:
            accepted.append(clean(data)[0])
        except Flaw as flaw:
            refused.append(flaw)
        else:
            assert_harmless(accepted[-1])
    assert len(accepted) > 150
    assert len(refused) > 20
    assert any(b"url(#a)" in picture for picture in accepted)
