"""The flags of `iconix probe`, and what it prints."""

import asyncio
import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from iconix import logs, serving
from iconix.decks.model.remarks import printable
from iconix.errors import StartupError
from iconix.origins import origin_of
from iconix.settings import Settings
from iconix_cli.probe.fetching import Failure
from iconix_cli.probe.visit import Step, Visit
from iconix_cli.services import private_port_flags


def _interval(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 1 <= seconds <= 86_400:
        raise ArgumentTypeError(f"must be a number of seconds from 1 to 86400, not {text!r}")
    return seconds


def configure(parser: ArgumentParser) -> None:
    parser.epilog = (
        "It exits with 0 only if a browser could have played. It hosts with ICONIX_STAFF_PASSPHRASE."
    )
    parser.add_argument("url", metavar="URL", help="the address that players open")
    parser.add_argument(
        "--every", type=_interval, metavar="SECONDS", help="keep probing, and serve the results to Prometheus"
    )
    private_port_flags(parser)


def _show(step: Step, detail: str, verdict: str = "ok") -> None:
    print(f"{verdict:<7}{step:<12}{detail}", flush=True)


def run(args: Namespace) -> int:
    url, settings = args.url.strip().partition("#")[0], Settings.from_env()
    url = url if "://" in url else f"http://{url}"
    if origin_of(url) is None:
        raise StartupError("URL must be the address that players open, such as https://bingo.example.")
    if args.every:
        from iconix_cli.probe.watching import watch

        def quiet_visit() -> Visit:
            return Visit(url, settings.staff_passphrase, lambda *_: None)

        logs.configure(settings.log_level, "probe")
        sock = serving.listen(args.host, args.port)
        serving.run(lambda stop: watch(quiet_visit, args.every, sock, stop))
        return 0
    visit = Visit(url, settings.staff_passphrase, _show)
    try:
        asyncio.run(_to_its_end(visit))
    except Failure as failure:
        _show(visit.step, printable(str(failure)), "FAILED")
        return 1
    print("A browser could have played.")
    return 0


async def _to_its_end(visit: Visit) -> None:
    """A polling connection says goodbye in a task of its own, and its last poll waits for that."""
    try:
        await visit.make()
    finally:
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=2)
