"""What `iconix play` starts, in an order that finds a mistake before anything is left to undo."""

import asyncio
import os
import secrets
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from dataclasses import replace
from ipaddress import ip_network
from pathlib import Path

from iconix import logs, serving
from iconix.errors import StartupError
from iconix.redis_url import parse_redis_url
from iconix.settings import Settings, variable
from iconix.store.decks.pictures import PLAY_FOLDER
from iconix.store.redis import connect
from iconix_cli.play import banner, network, private_redis
from iconix_cli.services import gateway_flags


def configure(parser: ArgumentParser) -> None:
    gateway_flags(parser)
    parser.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        help="where the private Redis keeps rooms and decks (default: a folder for each port, among the "
        "user's application data)",
    )


def run(args: Namespace) -> int:
    settings = Settings.from_env()
    # On a terminal, a line for each room and player would scroll the QR code away.
    quiet = sys.stderr.isatty() and not _is_set("log_level")
    logs.configure("warning" if quiet else settings.log_level, "play")

    with ExitStack() as started:
        sock = started.enter_context(serving.listen(args.host, args.port))
        metrics_sock = None
        if args.metrics_port is not None:
            metrics_sock = started.enter_context(serving.listen(args.host, args.metrics_port))

        redis = None
        if _is_set("redis_url"):
            _require_answer(settings.redis_url)
        else:
            folder = args.data_dir or private_redis.default_folder(args.port)
            redis = started.enter_context(private_redis.running(folder))
            # There is no other gateway for a drain to move players to.
            settings = replace(settings, redis_url=redis.url, drain_seconds=0)
            pictures = settings.picture_store or (redis.folder.absolute() / PLAY_FOLDER).as_uri()
            settings = replace(settings, picture_store=pictures)

        links = network.links(*sock.getsockname()[:2])
        settings = replace(settings, public_url=network.invite_page(settings, links))

        console = f"{links.local}admin"
        if not settings.admin_token:
            # Whoever can read this terminal runs the server. The token lasts until it stops.
            own = ("127.0.0.0/8", "::1", sock.getsockname()[0])
            settings = replace(
                settings,
                admin_token=secrets.token_urlsafe(18),
                admin_networks=settings.admin_networks or tuple(map(ip_network, own)),
            )
            console += f"#token={settings.admin_token}"

        # Late, because importing both services takes longer than any of the refusals above.
        from iconix_cli.play.game import play

        def announce() -> None:
            banner.show(sys.stdout, links, settings.public_url, redis, console)

        serving.run(lambda stop: play(settings, sock, metrics_sock, stop, redis, announce))
    return 0


def _is_set(setting: str) -> bool:
    return bool(os.environ.get(variable(setting), "").strip())


def _require_answer(url: str) -> None:
    if not asyncio.run(connect.check(url)):
        raise StartupError(
            f"No Redis answers at {parse_redis_url(url)}: start it, correct REDIS_URL, "
            "or unset REDIS_URL to use a private one."
        )
