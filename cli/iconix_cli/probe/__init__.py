"""`iconix probe`: load the page and play a round as a browser does."""

from iconix_cli.probe.command import configure, run

__all__ = ["configure", "run"]
