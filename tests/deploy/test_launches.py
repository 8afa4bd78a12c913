"""Every command, port, path and setting that a deployment names exists in the product."""

import argparse
import pkgutil
import re
from dataclasses import fields

import pytest

from iconix.settings import Settings, variable
from iconix_cli.main import SUBCOMMANDS
from tests.deploy.manifests import DEPLOY, launches
from tests.support.process import ROOT

SETTINGS = {variable(setting.name) for setting in fields(Settings)}


@pytest.fixture
def parsed(monkeypatch):
    """Each launch, with what the product's own parser makes of its command."""
    found = []
    for launch in launches():
        monkeypatch.setenv("PORT", launch.env.get("PORT", ""))
        program, command, *flags = launch.argv
        assert program == "iconix", launch.where
        parser = argparse.ArgumentParser(launch.where, allow_abbrev=False)
        pkgutil.resolve_name(SUBCOMMANDS[command][0]).configure(parser)
        found.append((launch, parser.parse_args(flags)))
    assert len(found) == 11
    return found


def metrics_port(args):
    return getattr(args, "metrics_port", None) or args.port


def test_players_reach_the_game_and_never_the_metrics(parsed):
    for launch, args in parsed:
        assert launch.public == (set() if launch.argv[1] in ("caller", "probe") else {args.port}), (
            launch.where
        )
        assert metrics_port(args) not in launch.public, launch.where


def test_prometheus_is_sent_to_the_port_that_has_the_metrics(parsed):
    for launch, args in parsed:
        assert launch.scraped in (None, metrics_port(args)), launch.where


def test_probes_ask_for_paths_that_answer(parsed, cluster):
    for launch, args in parsed:
        service = cluster.callers[0] if launch.argv[1] == "caller" else cluster.gateways[0]
        for port, path in launch.probes:
            assert (port, service.status(path)) == (args.port, 200), f"{launch.where}: {path}"


def test_settings_are_known_and_valid_and_leave_time_to_drain():
    for launch in launches():
        assert launch.env.keys() <= SETTINGS | {"PORT"}, launch.where
        assert "REDIS_URL" in launch.env or launch.where == "Dockerfile" or launch.argv[1] == "probe"
        settings = Settings.from_env(launch.env)
        assert settings.drain_seconds + 15 <= launch.grace_seconds, launch.where
        if launch.public and launch.where != "Dockerfile":
            assert settings.proxy_hops, f"{launch.where} would take all players for one address."


def test_no_file_mentions_a_setting_that_does_not_exist():
    files = [*DEPLOY.rglob("*.*"), *ROOT.glob("*.y*ml"), *(ROOT / ".github").rglob("*.yml")]
    for file in [*files, ROOT / "docs/deploy.md", ROOT / "docs/operations.md"]:
        assert set(re.findall(r"ICONIX_[A-Z_]+", file.read_text())) <= SETTINGS | {"ICONIX_SERVER"}, file
