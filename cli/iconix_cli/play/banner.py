"""What `iconix play` prints once the game is up."""

import io
import shlex
from typing import TextIO

import segno

from iconix_cli.play.network import Links
from iconix_cli.play.private_redis import PrivateRedis

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def show(out: TextIO, links: Links, public_url: str | None, redis: PrivateRedis | None, console: str) -> None:
    link = public_url or next(iter(links.lan), links.local)
    lines = ["", *_qr_code(link, out), "", f"Iconix Bingo is ready: {link}"]
    if link != links.local:
        lines.append("Open the link, or scan the code with a phone that can reach it.")
        lines.append(f"  On this machine: {links.local}")
        if link in links.lan:
            lines += [f"  On another network of this machine: {other}" for other in links.lan[1:]]
    elif not links.lan:
        lines.append("Only this machine can open it. For phones, join a network and leave out --host.")
    lines.append(f"  The console, for this machine: {console}")
    if redis:
        lines.append(f"  Rooms and decks are kept in {redis.folder}")
        lines.append(f"  For `iconix deck add`: REDIS_URL={shlex.quote(redis.url)}")
    lines.append("Ctrl-C stops the game.")
    text = "\n".join(lines) + "\n"
    encoding = out.encoding or "utf-8"
    out.write(text.encode(encoding, "backslashreplace").decode(encoding))
    out.flush()


def _qr_code(link: str, out: TextIO) -> list[str]:
    try:
        "▀▄█".encode(out.encoding or "utf-8")
        compact = True
    except UnicodeEncodeError:
        compact = False
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=compact)
    lines = drawing.getvalue().splitlines()
    # Blocks stand for the light squares, so on a light theme the code would be its own negative.
    return [f"{_WHITE_ON_BLACK}{line}{_PLAIN}" for line in lines] if compact and out.isatty() else lines
