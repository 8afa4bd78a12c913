"""The settings, read from the environment. `docs/settings.md` is generated from the table below.

pydantic-settings is not used, because `Settings` is public as a plain dataclass whose constructor ignores the
environment, and the parsers below, with their messages, would all stay as its validators.
"""

import difflib
import ipaddress
import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from iconix.errors import StartupError
from iconix.origins import origin_of
from iconix.redis_url import check_redis_url

Network = ipaddress.IPv4Network | ipaddress.IPv6Network
T = TypeVar("T")


def _number(kind: Callable[[str], float], least: float, noun: str) -> Callable[[str], Any]:
    def parse(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not least <= value <= 1e9:
            raise ValueError(f"must be {noun} from {least} to 1000000000, not {text!r}")
        return value

    return parse


def _whole(least: int = 1) -> Callable[[str], int]:
    return _number(int, least, "a whole number")


def _seconds(least: int = 0) -> Callable[[str], Any]:
    return _number(float, least, "a number of seconds")


_megabytes = _number(float, 0, "a number of megabytes")
_days = _number(float, 0.0001, "a number of days")


def _choice(*choices: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"must be one of {', '.join(choices)}, not {text!r}")
        return text.lower()

    return parse


def _flag(text: str) -> bool:
    return _choice("true", "false", "1", "0", "yes", "no", "on", "off")(text) in ("true", "1", "yes", "on")


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _page(text: str) -> str:
    if origin_of(text) is None:
        raise ValueError("must be an http:// or https:// address, such as https://bingo.example")
    parts = urlsplit(text)
    return parts._replace(path=parts.path or "/", fragment="").geturl()


def _link(text: str) -> str:
    if origin_of(text) is None and not re.fullmatch(r"mailto:\S+@\S+", text):
        raise ValueError("must be an http://, https:// or mailto: address")
    return text


def _webhook(text: str) -> str:
    _page(text)
    return text


def _token(text: str) -> str:
    if not re.fullmatch(r"[!-~]{8,200}", text):
        raise ValueError("must be 8 to 200 ASCII characters with no space: use `openssl rand -hex 24`")
    return text


def _origins(text: str) -> frozenset[str]:
    origins = [origin_of(item) for item in _items(text)]
    if None in origins:
        raise ValueError("must list http:// or https:// origins, such as http://localhost:4321")
    return frozenset(filter(None, origins))


def _networks(text: str) -> tuple[Network, ...]:
    try:
        return tuple(ipaddress.ip_network(item, strict=False) for item in _items(text))
    except ValueError:
        raise ValueError(f"must list addresses or CIDR ranges, such as 10.0.0.0/8, not {text!r}") from None


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise ValueError(f"must be a folder that exists, not {text!r}")
    return Path(text)


def _picture_store(text: str) -> str:
    if not re.fullmatch(r"s3://[\w.-]+(/[^?#]*)?|file:///[^?#]+", text):
        raise ValueError(
            "must be s3://BUCKET/PREFIX, with its keys in the AWS_* variables, or file:///FOLDER"
        )
    return text


def _setting(default: T, parse: Callable[[str], T], doc: str, *, secret: bool = False) -> T:
    return field(default=default, repr=not secret, metadata={"parse": parse, "doc": doc})


@dataclass(frozen=True, kw_only=True)
class Settings:
    redis_url: str = _setting(
        "redis://127.0.0.1:6379/0", check_redis_url, "Where Redis is, in one of the forms above.", secret=True
    )
    public_url: str | None = _setting(
        None, _page, "The page that invites point at. Unset: the address that the host's request came to."
    )
    allowed_origins: frozenset[str] = _setting(
        frozenset(),
        _origins,
        "Pages that may connect besides the gateway's own and itch.io's, comma-separated.",
    )
    trusted_proxies: tuple[Network, ...] = _setting(
        (), _networks, "Addresses or CIDR ranges of the proxies whose `X-Forwarded-*` headers are believed."
    )
    proxy_hops: int = _setting(
        0, _whole(0), "How many proxies stand in front, for platforms where their addresses are not known."
    )
    decks_dir: Path | None = _setting(  # noqa: RUF009 - `_setting` gives a `field`
        None, _folder, "A deck folder, or a folder of them, to add at start."
    )
    host_grace_seconds: float = _setting(
        120, _seconds(), "How long a room waits for its host, and a lobby for a dropped player."
    )
    room_idle_seconds: float = _setting(
        86400, _seconds(1), "A room in which nothing happens for this long expires."
    )
    menu_names: bool = _setting(True, _flag, "Whether the menu lists names. `false` reduces it to the count.")
    max_players: int = _setting(2000, _whole(), "Seats in a room.")
    max_watchers: int = _setting(10000, _whole(0), "Watchers of a room.")
    max_message_bytes: int = _setting(8192, _whole(1024), "An incoming message; more closes the connection.")
    max_backlog_bytes: int = _setting(
        1048576,
        _whole(16384),
        "Unsent output to one client; past it, the client is dropped as a slow reader.",
    )
    commands_per_second: int = _setting(30, _whole(), "Commands from one socket, sustained.")
    command_burst: int = _setting(100, _whole(), "Commands from one socket, at once.")
    wrong_codes_per_socket: int = _setting(10, _whole(), "Wrong codes a minute from one socket.")
    wrong_codes_per_address: int = _setting(300, _whole(), "Wrong codes a minute from one address.")
    rooms_per_address: int = _setting(600, _whole(), "New rooms a minute from one address.")
    studio: bool = _setting(
        True,
        _flag,
        "Whether visitors can make and change decks. "
        "Those already made can still be played, exported and deleted.",
    )
    studio_passphrase: str | None = _setting(None, str, "If set, making a deck needs it.", secret=True)
    deck_storage_mb: float | None = _setting(
        None,
        _megabytes,
        "Redis memory for all decks together. Unset: 40% of Redis's `maxmemory`; 100 if it has none; "
        "10 if it will not say.",
    )
    picture_store: str | None = _setting(
        None,
        _picture_store,
        "Where uploaded [pictures and logos](pictures.md) go: `s3://BUCKET/PREFIX` or `file:///FOLDER`. "
        "Unset: Redis, or the data folder of `iconix play`.",
    )
    picture_storage_mb: float = _setting(
        10000, _megabytes, "Space in the picture store for the pictures of all studio decks together."
    )
    deck_idle_days: float = _setting(
        180, _days, "A studio deck that nobody plays or opens for this long expires."
    )
    keeps_data: bool | None = _setting(
        None,
        _flag,
        "Whether Redis keeps its data through a restart; the page warns if not. "
        "Unset: Redis is asked, and taken to keep it if it will not say.",
    )
    decks_per_address: int = _setting(600, _whole(), "New studio decks an hour from one address.")
    uploads_per_address: int = _setting(6000, _whole(), "Pictures and zips an hour from one address.")
    decode_memory_mb: int = _setting(
        320, _whole(64), "Memory for the caller's child process that decodes one upload."
    )
    decode_workers: int = _setting(1, _whole(), "Uploads that one caller decodes at once.")
    max_connections: int = _setting(
        30000,
        _whole(10),
        "Connections on a gateway, or fewer if the limit on open files is lower. "
        "Newcomers are refused from 90% of it.",
    )
    public_tables: bool = _setting(True, _flag, "Whether the menu's Play button seats strangers together.")
    saved_storage_mb: float | None = _setting(
        None,
        _megabytes,
        "Redis memory for all saved games, with their reports and logos. Unset: 20% of Redis's `maxmemory`; "
        "50 if it has none; 5 if it will not say.",
    )
    saved_games_per_address: int = _setting(
        300, _whole(), "Games saved, and logos uploaded, in a day from one address."
    )
    saved_idle_days: float = _setting(
        180, _days, "A saved game that its host does not open for this long expires."
    )
    admin_token: str | None = _setting(
        None, _token, "Turns on the [console](console.md), and is its password.", secret=True
    )
    admin_networks: tuple[Network, ...] = _setting(
        (), _networks, "Addresses or CIDR ranges from which the console can be opened. Unset: any."
    )
    report_webhook: str | None = _setting(
        None, _webhook, "An address that is sent a POST for each report by a player.", secret=True
    )
    staff_passphrase: str | None = _setting(
        None,
        str,
        "If set, hosting, logos and making decks need it, and there are no public tables.",
        secret=True,
    )
    site_name: str | None = _setting(None, str, "Whose service this is, shown at the menu and in the tab.")
    privacy_url: str | None = _setting(None, _link, "The privacy notice that the page links to.")
    contact_url: str | None = _setting(None, _link, "A page or `mailto:` address for reaching the operator.")
    drain_seconds: float = _setting(
        5, _seconds(), "Over how long a gateway moves its clients off after SIGTERM."
    )
    log_level: str = _setting(
        "info", _choice("debug", "info", "warning", "error"), "`debug`, `info`, `warning` or `error`."
    )

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> "Settings":
        """Raises `StartupError` naming every wrong setting. An empty value counts as unset."""
        values: dict[str, Any] = {}
        problems = []
        for setting in fields(cls):
            name = variable(setting.name)
            if text := env.get(name, "").strip():
                try:
                    values[setting.name] = setting.metadata["parse"](text)
                except ValueError as error:
                    problems.append(f"{name} {error}")
        problems += _misspelt(env)
        if problems:
            raise StartupError("; ".join(problems) + ".")
        return cls(**values)


def variable(setting: str) -> str:
    return "REDIS_URL" if setting == "redis_url" else f"ICONIX_{setting.upper()}"


def _misspelt(env: Mapping[str, str]) -> list[str]:
    """Only near misses count: Kubernetes adds variables such as ICONIX_GATEWAY_PORT for each Service."""
    known = [variable(setting.name) for setting in fields(Settings)]
    return [
        f"{name} is not a setting (did you mean {near[0]}?)"
        for name in env
        if name.startswith("ICONIX_") and name not in known
        if (near := difflib.get_close_matches(name, known, n=1, cutoff=0.9))
    ]
