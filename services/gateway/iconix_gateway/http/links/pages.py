"""The text of a deck's link page, and of the sitemap. All that a deck's maker wrote is escaped."""

import base64
import hashlib
from html import escape
from urllib.parse import quote

from iconix.decks.model.edition import Card, Manifest, Summary
from iconix.decks.pictures.link_request import HEIGHT, WIDTH

# By language, what leads on to the deck, and what is said of a link that leads nowhere.
_WORDS = {
    "en": ("Bingo to play, host, print or practise", "This deck is not here now. See the others"),
    "es": ("Bingo para jugar, organizar, imprimir o practicar", "Esta baraja ya no está. Mira las demás"),
    "fr": ("Un loto à jouer, animer, imprimer ou réviser", "Ce paquet n’est plus ici. Voir les autres"),
    "pt": (
        "Bingo para jogar, organizar, imprimir ou praticar",
        "Este baralho não está mais aqui. Veja os outros",
    ),
}
LANGUAGES = tuple(_WORDS)
_NAMES_IN_DESCRIPTION = 8
_STYLE = (
    "body{max-width:50rem;margin:auto;padding:1rem;background:#140f3c;color:#fffdf6;"
    "font:1.1rem/1.4 system-ui,sans-serif;overflow-wrap:anywhere}a{color:#ffc93c}"
)
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
POLICY = (
    f"default-src 'none'; script-src 'self'; img-src 'self'; style-src 'sha256-{_STYLE_HASH}'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
# People go straight on. robots.txt keeps this from search engines, for which all after a # is the home page.
SCRIPT = 'location.replace(document.getElementById("open").href);\n'


def _query(language: str) -> str:
    return f"?lang={language}" if language != "en" else ""


def _page(language: str, head: str, body: str) -> str:
    return (
        f'<!doctype html><html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="../favicon.svg">{head}<style>{_STYLE}</style></head>'
        f"<body><main>{body}</main></body></html>\n"
    )


def missing(language: str) -> str:
    text = _WORDS[language][1]
    return _page(language, "<title>Iconix Bingo</title>", f'<h1><a href="../">{text}</a></h1>')


def deck_page(deck: Manifest, base: str, language: str) -> str:
    """`base` is the gateway's public address, with its last slash. Only what crawlers read needs it."""

    def name(card: Card) -> str:
        return card.name if deck.language else card.names.get(language, card.name)

    title, invitation = deck.titles.get(language) or deck.title or "Iconix Bingo", _WORDS[language][0]
    description = f"{invitation}: {', '.join(map(name, deck.cards[:_NAMES_IN_DESCRIPTION]))}…"
    address, image = f"{base}d/{quote(deck.id)}", f"{quote(deck.version)}.jpg{_query(language)}"
    graph = {
        "type": "website",
        "site_name": "Iconix Bingo",
        "title": title,
        "description": description,
        "url": address + _query(language),
        "image": f"{base}d/{image}",
        "image:type": "image/jpeg",
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": title,
    }
    head = [
        f"<title>{escape(title)} · Iconix Bingo</title>",
        f'<meta name="description" content="{escape(description)}">',
        *(f'<meta property="og:{key}" content="{escape(value)}">' for key, value in graph.items()),
        '<meta name="twitter:card" content="summary_large_image">',
        '<script defer src="open.js"></script>',
    ]
    if deck.unlisted:
        head.append('<meta name="robots" content="noindex">')
    else:
        head.append(f'<link rel="canonical" href="{escape(graph["url"])}">')
        head += [
            f'<link rel="alternate" hreflang="{code}" href="{escape(address + _query(code))}">'
            for code in _languages(deck)
        ]
    lines = [
        ": ".join(filter(None, [name(card), card.clues.get(language, card.clue)])) for card in deck.cards
    ]
    credit = " · ".join(filter(None, [", ".join(deck.artists), deck.licence]))
    body = (
        f'<h1 dir="auto">{escape(title)}</h1>'
        f'<p><a id="open" href="../#deck={quote(deck.id)}">{invitation}</a></p>'
        f"<ul>{''.join(f'<li><bdi>{escape(line)}</bdi></li>' for line in lines)}</ul>"
        f'<p dir="auto">{escape(credit)}</p>'
    )
    return _page(language, "".join(head), body)


def _languages(deck: Manifest | Summary) -> list[str]:
    return [code for code in LANGUAGES if code == "en" or code in deck.titles]


def sitemap(decks: list[Summary], base: str) -> str:
    pages = [f"d/{quote(deck.id)}{_query(code)}" for deck in decks for code in _languages(deck)]
    urls = "".join(f"<url><loc>{escape(base + page)}</loc></url>\n" for page in ["", *pages])
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n'
    )
