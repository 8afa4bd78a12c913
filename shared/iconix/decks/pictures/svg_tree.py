"""An SVG file as a tree, within limits on how much work it can cause here or in a player's browser."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from iconix.decks.model import limits
from iconix.decks.model.remarks import Say
from iconix.decks.model.report import Flaw

_SVG = "http://www.w3.org/2000/svg "
_RENAMED = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_DRAWN_ELEMENTS = 10 * limits.SVG_ELEMENTS


def parse(data: bytes) -> Element:
    """SVG's own names come bare; any other namespace's name has a space in it."""
    builder = TreeBuilder()
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = parser.specified_attributes = True
    count = depth = 0
    references = data.count(b"&")

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count, depth
        count, depth = count + 1, depth + 1
        if count > limits.SVG_ELEMENTS:
            raise Flaw(Say.svg_elements(most=limits.SVG_ELEMENTS))
        if depth > limits.SVG_DEPTH:
            raise Flaw(Say.svg_depth(most=limits.SVG_DEPTH))
        builder.start(name.removeprefix(_SVG), {_RENAMED.get(key, key): v for key, v in attributes.items()})

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(name.removeprefix(_SVG))

    def entity(_name: str, parameter: bool, value: str | None, *_source: str | None) -> None:
        # Illustrator declares short, plain entities for its namespaces and styles.
        if parameter or value is None or "&" in value or len(value) * references > limits.PICTURE_BYTES:
            raise Flaw(Say.svg_entities())

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(data.lstrip(b" \t\r\n"), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise Flaw(Say.damaged_svg(cause=str(error))) from None
    root = builder.close()
    if root.tag != "svg":
        raise Flaw(Say.not_svg())
    return root


def check_copies(root: Element) -> None:
    """Ten copies of ten copies of ten... make a small file that would freeze every player's browser."""
    by_id = {each.get("id"): each for each in reversed(list(root.iter()))}
    weights: dict[Element, int] = {}

    def weigh(element: Element) -> int:
        if element not in weights:
            # Browsers do not follow a reference back to where it came from.
            weights[element] = 0
            ids = [found for value in element.attrib.values() for found in _REFERENCE.findall(value)]
            ids.append(element.get("href", "")[1:])
            parts = [*element, *(by_id[each] for each in ids if each in by_id)]
            weights[element] = 1 + sum(weigh(part) for part in parts)
        return weights[element]

    if weigh(root) > _DRAWN_ELEMENTS:
        raise Flaw(Say.svg_copies(most=_DRAWN_ELEMENTS))
