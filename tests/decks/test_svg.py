"""Cleaning an SVG. test_in_a_browser.py shows that the results are harmless and look the same."""

import base64
import io
import re

import pytest
from PIL import Image

from iconix.decks.model.report import Flaw
from iconix.decks.pictures.preparing import prepare
from tests.decks.folders import encoded, svg

DOT = '<circle r="9"/>'


def cleaned(data):
    return prepare(data)[0].data.decode()


@pytest.mark.parametrize(
    "body",
    [
        "<script>BAD()</script>",
        '<h:script xmlns:h="http://www.w3.org/1999/xhtml">BAD()</h:script>',
        '<g onload="BAD()" ONCLICK="BAD()"/>',
        '<a href="javascript:BAD()"><path/></a>',
        '<use xlink:href="BAD.svg#a"/>',
        '<use href="data:image/svg+xml,BAD"/>',
        '<set attributeName="href" to="BAD"/>',
        '<foreignObject><iframe src="BAD"/></foreignObject>',
        '<filter><feImage href="BAD"/></filter>',
        '<path fill="url(BAD)" mask="URL( \'BAD\' )"/>',
        '<path fill="u\\72l(BAD)"/>',
        "<path style=\"background:image-set('BAD' 1x)\"/>",
        '<path style="--x:url(BAD);fill:var(--x)"/>',
        '<style>@import "BAD";</style>',
        '<style>@im\\70ort "BAD";</style>',
        "<style>@font-face{font-family:x;src:url(BAD)}</style>",
        "<style>g{path{fill:url(BAD)}}</style>",
    ],
)
def test_what_could_run_or_load_is_left_out(body):
    result = cleaned(svg(DOT + body))
    assert "BAD" not in result
    assert "<circle" in result


def test_the_artist_is_told_what_was_left_out():
    assert [*map(str, prepare(svg(f"{DOT}<script/><animate/>"))[1])] == ["left out: animation, scripts."]


def test_an_editors_notes_are_left_out():
    body = f'<!--SECRET--><title>SECRET</title><metadata>SECRET</metadata><g data-name="SECRET">{DOT}</g>'
    editor = 'xmlns:i="urn:editor" i:export-filename="SECRET" xml:base="SECRET"'
    assert "SECRET" not in cleaned(b'<?xml-stylesheet href="SECRET"?>' + svg(body, editor))


def test_an_embedded_photo_is_scaled_and_loses_its_metadata():
    photo = base64.encodebytes(encoded(Image.new("RGB", (2000, 1000)), "JPEG", comment="SECRET")).decode()
    result = cleaned(svg(f'<image xlink:href="data:image/jpeg;base64,{photo}"/>'))
    inside = base64.b64decode(re.search(r'base64,([^"]+)', result)[1])
    assert b"SECRET" not in inside
    assert Image.open(io.BytesIO(inside)).size == (768, 384)
    assert 'width="2000" height="1000"' in result


@pytest.mark.parametrize(
    "data",
    [
        b'\n<?xml version="1.0"?>' + svg(DOT),
        b"\xef\xbb\xbf" + svg(DOT),
        svg(DOT).decode().encode("utf-16"),
        b'<svg viewBox="0 0 100 100"><circle r="9"/></svg>',
        svg(DOT, 'width="100px" height="75pt"'),
        b'<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "http://www.w3.org/2000/svg">]>'
        b'<svg xmlns="&ns;" viewBox="0 0 100 100"><circle r="9"/></svg>',
    ],
    ids=["blank line", "BOM", "UTF-16", "no namespace", "no viewBox", "Illustrator's entities"],
)
def test_an_svg_as_editors_save_it_reads_as_a_clean_one(data):
    assert cleaned(data) == cleaned(svg(DOT))


_TENFOLD = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(9))
REFUSED = {
    "entities that load files": b'<!DOCTYPE svg [<!ENTITY a SYSTEM "private.txt">]>'
    + svg("<text>&a;</text>"),
    "or multiply": b'<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("<text>&b;</text>"),
    "XML entities": b'<!DOCTYPE svg [<!ENTITY a "%b">]>' % (b"a" * 9000) + svg("&a;" * 9000),
    "copies its own parts": svg(f'<path id="a0"/>{_TENFOLD}'),
    "more than 100 deep": svg("<g>" * 101 + "</g>" * 101),
    "more than 100000 elements": svg("<g/>" * 100_001),
    "nested too deeply": svg(f'<path style="fill:{"(" * 5000}"/>'),
    'shows another file, "photo.png"': svg('<image href="photo.png"/>'),
    "not PNG, JPEG or WebP": svg('<image href="data:image/svg+xml,%3Csvg/%3E"/>'),
    "nothing in it that can be drawn": svg("<script/>"),
    "damaged or incomplete SVG": svg(DOT)[:-3],
    "is a web page": b"<html><body/></html>",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_an_svg_that_cannot_be_made_safe_is_refused_with_its_cause(cause):
    with pytest.raises(Flaw, match=re.escape(cause)):
        prepare(REFUSED[cause])
