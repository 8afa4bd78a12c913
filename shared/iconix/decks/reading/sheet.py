"""A contact sheet: one web page, needing no other file, with every picture as players will get it."""

import base64
from html import escape

from iconix.decks.model.edition import Crop, Edition
from iconix.decks.picture_set import catalogue

_STYLE = """
body { margin: 2rem; font: 15px/1.3 system-ui, sans-serif; color: #1b1436; print-color-adjust: exact }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)); gap: .8rem }
figure { margin: 0; padding: .5rem; border: 2px solid; border-radius: .6rem; break-inside: avoid }
img { display: block; box-sizing: border-box; width: 100%; aspect-ratio: 1; object-fit: contain;
      padding: .5rem; border-radius: .3rem; background: #ffe9a8 }
figure:nth-child(4n + 2) img { background: #bfe6f7 }
figure:nth-child(4n + 3) img { background: #fbd0dc }
figure:nth-child(4n) img { background: #cdeec5 }
figure > div { overflow: hidden }
.cropped { aspect-ratio: 2 / 3; padding: 0; object-fit: cover; object-position: var(--at);
           transform-origin: var(--at) }
figcaption { margin-top: .4rem; text-align: center; overflow-wrap: anywhere }
figcaption > * { display: block }
"""


def _figure(edition: Edition, path: str | None, heading: str, lines: list[str], crop: Crop | None) -> str:
    small = "".join(f'<small dir="auto">{escape(line)}</small>' for line in lines if line)
    caption = f"<figcaption><b>{escape(heading)}</b>{small}</figcaption>"
    if path is None:
        return f"<figure>{caption}</figure>"
    picture = catalogue.picture(path) or edition.picture(path)
    source = f"data:{picture.media_type};base64,{base64.b64encode(picture.data).decode()}"
    style = f' class="cropped" style="--at: {crop.x}% {crop.y}%; scale: {crop.zoom}%"' if crop else ""
    return f'<figure><div><img alt="" src="{source}"{style}></div>{caption}</figure>'


def contact_sheet(edition: Edition) -> str:
    deck = edition.manifest
    figures = []
    for number, card in enumerate(deck.cards, 1):
        others = [f"{code}: {name}" for code, name in card.names.items() if name != card.name]
        clues = [card.clue, *card.clues.values()]
        clues += [text for each in card.more_clues for text in (each.clue, *each.clues.values())]
        lines = [*others, *clues, card.artist, card.link]
        figures.append(_figure(edition, card.picture, f"{number}. {card.name}", lines, card.crop))
    if deck.bean:
        figures.append(_figure(edition, deck.bean, "The bean", [], None))
    credit = f"Artist Edition by {', '.join(deck.artists)}" if deck.artists else ""
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">"
        f"<title>{escape(deck.title)}</title><style>{_STYLE}</style><h1>{escape(deck.title)}</h1>"
        f"<p>{escape(' · '.join(filter(None, [credit, deck.licence])))}</p>"
        f"<main>{''.join(figures)}</main></html>\n"
    )
