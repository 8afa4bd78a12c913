"""An artist's SVG, written afresh from only the parts that draw: it cannot run, load or link to anything."""

import base64
import re
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from iconix.decks.model import limits
from iconix.decks.model.remarks import Remark, Say, megabytes
from iconix.decks.model.report import Flaw
from iconix.decks.pictures import css, raster, svg_tree
from iconix.decks.pictures.svg_words import ATTRIBUTES, ELEMENTS

_TEXT = {"text", "tspan", "textPath"}
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image", "text", "use"}
_WORTH_A_NOTE = {
    "script": Say.scripts,
    "foreignObject": Say.web_content,
    "flowRoot": Say.flowed_text,
    **dict.fromkeys(("animate", "animateMotion", "animateTransform", "set"), Say.animation),
}
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_LENGTH = re.compile(r"\s*([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)\s*(px|pt|pc|in|cm|mm|)\s*")
# Styles are parsed in Python, so their length is what bounds the time that a picture takes.
_STYLE_LENGTH = 5_000_000


def clean(data: bytes) -> tuple[bytes, list[Remark]]:
    """The picture, and notes on what was left out of it."""
    copier = _Copier()
    try:
        root = copier.copy(svg_tree.parse(data))
        svg_tree.check_copies(root)
    except RecursionError:
        raise Flaw(Say.svg_nesting()) from None
    if not any(each.tag in _SHAPES for each in root.iter()):
        raise Flaw(Say.svg_blank())
    _make_scalable(root)
    root.set("xmlns", "http://www.w3.org/2000/svg")
    parts = sorted((part() for part in copier.left_out), key=str)
    notes = [Say.left_out(parts=parts)] if parts else []
    return tostring(root, encoding="unicode").encode(), notes


def _make_scalable(root: Element) -> None:
    """Without a viewBox, a browser crops a picture to the card rather than scaling it."""
    lengths = [_LENGTH.fullmatch(root.attrib.pop(side, "")) for side in ("width", "height")]
    size = [f"{float(length[1]) * _PIXELS_PER[length[2]]:g}" for length in lengths if length]
    if "viewBox" not in root.attrib and len(size) == 2:
        root.set("viewBox", f"0 0 {size[0]} {size[1]}")


class _Copier:
    def __init__(self) -> None:
        self.left_out: set[Say] = set()
        self._pictures = self._pixels = self._styles = 0

    def copy(self, source: Element, *, in_text: bool = False) -> Element:
        # A link's contents stay.
        copy = Element(("tspan" if in_text else "g") if source.tag == "a" else source.tag)
        in_text = in_text or source.tag in _TEXT
        for name, value in source.attrib.items():
            self._attribute(copy, name, value)
        if (target := source.get("href")) is not None:
            self._reference(copy, target.strip(), link=source.tag == "a")
        if source.tag == "style":
            copy.text = css.clean_sheet(self._counted(source.text or ""), self.left_out)
            return copy
        copy.text = source.text if in_text else None
        for child in source:
            if child.tag in ELEMENTS or child.tag == "a":
                copy.append(self.copy(child, in_text=in_text))
            elif (name := child.tag.rpartition(" ")[2]) in _WORTH_A_NOTE:
                self.left_out.add(_WORTH_A_NOTE[name])
            if in_text and child.tail:
                if len(copy):
                    copy[-1].tail = (copy[-1].tail or "") + child.tail
                else:
                    copy.text = (copy.text or "") + child.tail
        return copy

    def _attribute(self, copy: Element, name: str, value: str) -> None:
        if name == "style":
            copy.set(name, css.clean_declarations(self._counted(value), self.left_out))
        elif name in ("id", "xml:space"):
            copy.set(name, value)
        elif name in ATTRIBUTES:
            if css.is_inert(self._counted(value) if "(" in value else value):
                copy.set(name, value)
            else:
                self.left_out.add(Say.outside_styles)
        elif name.lower().startswith("on"):
            self.left_out.add(Say.scripts)

    def _reference(self, copy: Element, target: str, *, link: bool) -> None:
        if copy.tag in ("image", "feImage") and target[:5].lower() == "data:":
            self._embed(copy, target)
        elif copy.tag == "image":
            raise Flaw(Say.svg_other_file(file=target))
        elif target.startswith("#") and not link:
            copy.set("href", unquote(target) if unquote(target).isprintable() else "#")
        else:
            self.left_out.add(Say.links)

    def _embed(self, copy: Element, target: str) -> None:
        """A photo inside an SVG carries the same metadata as one outside."""
        self._pictures += 1
        if self._pictures > limits.SVG_EMBEDDED_PICTURES or self._pixels > limits.PICTURE_PIXELS:
            raise Flaw(Say.svg_many_pictures())
        try:
            data = base64.b64decode(unquote(target.partition(",")[2]) + "==")
        except ValueError:
            data = b""
        if not raster.recognises(data):
            raise Flaw(Say.svg_odd_picture())
        try:
            converted = raster.to_webp(data)
        except Flaw as flaw:
            raise Flaw(Say.svg_bad_picture(flaw=flaw.remark)) from None
        width, height = converted.full_size
        self._pixels += width * height
        copy.set("href", "data:image/webp;base64," + base64.b64encode(converted.data).decode())
        if copy.tag == "image" and not {"width", "height"} & copy.attrib.keys():
            copy.attrib |= {"width": str(width), "height": str(height)}

    def _counted(self, style: str) -> str:
        self._styles += len(style)
        if self._styles > _STYLE_LENGTH:
            raise Flaw(Say.svg_styles(most=megabytes(_STYLE_LENGTH)))
        return style
