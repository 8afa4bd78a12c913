"""`iconix gateway` and `iconix caller`. Each imports its service late, so that it never loads the other."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from iconix import logs, serving
from iconix.errors import StartupError
from iconix.settings import Settings


def _port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise ArgumentTypeError(f"must be a number from 0 to 65535, not {text!r}")
    return int(text)


def _port_from_env() -> int:
    try:
        return _port(os.environ.get("PORT", "").strip() or "3000")
    except ArgumentTypeError as error:
        raise StartupError(f"PORT {error}.") from None


def gateway_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--host", help="the address to listen on (default: all interfaces)")
    parser.add_argument("--port", type=_port, default=_port_from_env(), help="default: PORT, then 3000")
    parser.add_argument("--metrics-port", type=_port, help="serve /metrics here, and not on --port")


def private_port_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--host", help="the address to listen on (default: all interfaces)")
    parser.add_argument("--port", type=_port, default=9100, help="for health and metrics (default: 9100)")


class Gateway:
    configure = staticmethod(gateway_flags)

    @staticmethod
    def run(args: Namespace) -> int:
        from iconix_gateway.service import serve

        settings = Settings.from_env()
        logs.configure(settings.log_level, "gateway")
        sock = serving.listen(args.host, args.port)
        metrics_sock = None if args.metrics_port is None else serving.listen(args.host, args.metrics_port)
        serving.run(lambda stop: serve(settings, sock, metrics_sock, stop))
        return 0


class Caller:
    configure = staticmethod(private_port_flags)

    @staticmethod
    def run(args: Namespace) -> int:
        from iconix_caller.service import serve

        settings = Settings.from_env()
        logs.configure(settings.log_level, "caller")
        sock = serving.listen(args.host, args.port)
        serving.run(lambda stop: serve(settings, sock, stop))
        return 0
