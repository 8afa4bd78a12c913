"""`iconix itch`: the built client as a zip for itch.io, pointed at a gateway."""

import io
import zipfile
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from html import escape
from pathlib import Path
from urllib.parse import quote, urlsplit

from iconix.decks.model.details import slug
from iconix.errors import StartupError
from iconix.origins import origin_of
from iconix_gateway.http.site import client_files, policy

_FIRST_TAG = '<meta charset="utf-8">'
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("url", metavar="BACKEND_URL", help="the gateway, such as https://bingo.example.com")
    parser.add_argument(
        "--deck", type=_deck_id, metavar="ID", help="open on this deck's page: the id in its link"
    )
    parser.add_argument(
        "-o", "--output", type=Path, default=Path("iconix-bingo-itch.zip"), help="default: %(default)s"
    )


def run(args: Namespace) -> int:
    backend = _backend(args.url.strip())
    files = client_files()
    files["index.html"] = _pointed_at(backend, args.deck, files["index.html"].decode()).encode()
    try:
        args.output.write_bytes(_zipped(files))
    except OSError as error:
        raise StartupError(f"Cannot write {args.output}: {error.strerror}.") from None
    deck = f' the deck "{args.deck}"' if args.deck else ""
    print(f"Wrote {args.output}, which plays{deck} on {backend}. Upload it to itch.io as an HTML project.")
    return 0


def _deck_id(text: str) -> str:
    """An edit link's `ID.KEY` is refused: anyone could read the key in the zip."""
    if not text or slug(text) != text.lower():
        raise ArgumentTypeError("give only the id, which is what follows /d/ in the deck's link to share")
    return slug(text)


def _backend(url: str) -> str:
    origin = origin_of(url)
    if origin is None:
        raise StartupError("The backend must be an address like https://bingo.example.com, with no password.")
    parts = urlsplit(url)
    if parts.scheme != "https" and parts.hostname not in _LOOPBACK:
        raise StartupError("The backend must use https://, or browsers will block it from itch.io's pages.")
    return origin + quote(parts.path.removesuffix("index.html").rstrip("/"), safe="/%")


def _pointed_at(backend: str, deck: str | None, page: str) -> str:
    # itch.io sends no header of ours, so the policy goes in the page, ahead of everything that it governs.
    start = page.index(_FIRST_TAG) + len(_FIRST_TAG)
    tags = (
        f'<meta http-equiv="Content-Security-Policy" content="{escape(policy(origin_of(backend)))}">'
        f'<meta name="iconix-backend" content="{escape(backend)}">'
    )
    tags += f'<meta name="iconix-deck" content="{escape(deck)}">' if deck else ""
    return page[:start] + tags + page[start:]


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, body in files.items():
            # A bare ZipInfo has a fixed date, so the same release always gives the same zip.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, body, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
