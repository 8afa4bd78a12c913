"""The Helm chart. What it shares with the overlays is checked through them, in test_kubernetes.py."""

import argparse
import pkgutil
import re
import shutil
from dataclasses import fields

import kubernetes_validate
import pytest
import yaml

from iconix.settings import Settings, variable
from iconix_cli.main import SUBCOMMANDS
from tests.deploy.manifests import CHART, DEPLOY, NAME, chart, read, selects
from tests.deploy.programs import run
from tests.support.process import ROOT


def manuals_values():
    return yaml.safe_load(re.search(r"```yaml([^`]+)", (ROOT / "docs/kubernetes.md").read_text())[1])


def by_name(resources):
    """Without the hash that Kustomize adds to a name."""
    text = re.sub(r"(iconix-(settings|redis))-\w{10}\b", r"\1", yaml.safe_dump_all(resources))
    return {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(text)}


def pod_of(resource):
    return resource["spec"].get("jobTemplate", resource)["spec"]["template"]


@pytest.mark.parametrize("name", ["in-cluster-redis", "external-redis"])
def test_the_chart_and_an_overlay_with_every_component_give_the_same_resources(name, tmp_path):
    own_redis, values = name == "in-cluster-redis", manuals_values()
    values |= {"redis": {"enabled": own_redis}, "probe": {"url": "$(ICONIX_PUBLIC_URL)"}}
    values["route"]["gke"] = not own_redis
    file = shutil.copytree(DEPLOY, tmp_path / "copy") / "kubernetes/overlays" / name / "kustomization.yaml"
    file.write_text(
        re.sub(r"# (- \.\./\.\./components/(?!gke))" if own_redis else r"# (- )", r"\1", file.read_text())
    )
    built, charted = (
        by_name(yaml.safe_load_all(run("kustomize", "build", file.parent))),
        by_name(chart(values)),
    )

    assert built.keys() - {("Namespace", "iconix")} == charted.keys()
    assert built["ConfigMap", "iconix-settings"]["data"] == charted["ConfigMap", "iconix-settings"]["data"]
    for key, resource in charted.items():
        if resource["kind"] == "Deployment":
            del pod_of(resource)["metadata"]["annotations"]["checksum/settings"]
            assert pod_of(resource)["metadata"].pop("annotations") == {}
        assert resource.get("spec") == built[key].get("spec"), key


def test_by_default_it_needs_no_custom_resource_and_runs_commands_that_exist():
    commands = []
    for resource in (resources := chart({})):
        kubernetes_validate.validate(resource, "1.30", strict=True)
        if resource["kind"] in ("Deployment", "CronJob"):
            _, command, *flags = pod_of(resource)["spec"]["containers"][0]["command"]
            parser = argparse.ArgumentParser(command, allow_abbrev=False)
            pkgutil.resolve_name(SUBCOMMANDS[command][0]).configure(parser)
            parser.parse_args(flags)
            commands.append(command)
    assert sorted(commands) == ["backup", "caller", "gateway", "probe", "restore"]

    found = by_name(resources)
    ((may_enter,),) = (rule["from"] for rule in found["NetworkPolicy", "iconix-redis"]["spec"]["ingress"])
    pods = [pod_of(each) for each in resources if each["kind"] in ("Deployment", "CronJob")]
    reaching = {pod["metadata"]["labels"][NAME] for pod in pods if selects(may_enter["podSelector"], pod)}
    assert reaching == {"iconix-gateway", "iconix-caller", "iconix-backup"}


def test_settings_of_any_type_reach_the_game_and_a_long_drain_gets_its_time():
    given = {
        "MAX_BACKLOG_BYTES": 20_000_000,
        "STUDIO": False,
        "SITE_NAME": 'A: "B" #1',
        "DRAIN_SECONDS": 59.5,
    }
    settings = {f"ICONIX_{name}": value for name, value in (given | {"PROXY_HOPS": 0}).items()}
    found = by_name(chart({"settings": settings}))
    read_back = Settings.from_env(found["ConfigMap", "iconix-settings"]["data"])
    assert read_back == Settings(**{name.lower(): value for name, value in given.items()})
    assert pod_of(found["Deployment", "iconix-gateway"])["spec"]["terminationGracePeriodSeconds"] == 80


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"backup": {"keep": 3}}, "backup"),
        ({"backups": {"keep": 0}}, "keep"),
        ({"backups": {"schedule": "nightly"}}, "schedule"),
        ({"redis": {"maxmemory": "256Mi"}}, "maxmemory"),
        ({"settings": {"REDIS_URL": "redis://r"}}, "REDIS_URL"),
        ({"settings": {"ICONIX_ADMIN_TOKEN": "in the open"}}, "ICONIX_ADMIN_TOKEN"),
    ],
)
def test_the_schema_refuses_a_wrong_value_by_its_name(values, named):
    with pytest.raises(AssertionError, match=rf"(?s)schema.*{named}"):
        chart(values)


def test_no_secret_setting_can_go_into_the_config_map():
    secret = {variable(each.name) for each in fields(Settings) if not each.repr} - {"REDIS_URL"}
    assert secret < read(CHART / "values.schema.json")["properties"]["settings"]["properties"].keys()
