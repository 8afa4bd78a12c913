"""Applies each overlay and the chart to a real control plane on loopback. With no nodes, no pod runs."""

import json
from collections import Counter

import pytest
import yaml

from tests.deploy.manifests import CHART, DEPLOY, NAME, OVERLAYS, overlay
from tests.deploy.slow.control_plane import ControlPlane
from tests.deploy.test_chart import manuals_values
from tests.support.waiting import wait_for

REPLICAS = {"iconix-gateway": 2, "iconix-caller": 2, "iconix-redis": 1}


@pytest.fixture
def plane(tmp_path):
    with ControlPlane(tmp_path) as running:
        yield running.start()


@pytest.fixture
def kubectl(plane):
    """The cluster knows the custom resources."""
    kinds = ("HTTPRoute", "PodMonitor", "PrometheusRule")
    custom = [each for each in overlay(OVERLAYS[0]) if each["kind"] in kinds]
    plane.kubectl("apply", "-f", "-", input=yaml.safe_dump_all(map(without_a_schema, custom)))
    plane.kubectl("wait", "--for=condition=Established", "crd", "--all")
    return plane.kubectl


def without_a_schema(resource):
    """A definition that lets a custom resource be stored. test_custom_resources.py checks its fields."""
    (group, version), kind = resource["apiVersion"].split("/"), resource["kind"]
    anything = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {
            "name": f"{kind.lower()}s.{group}",
            "annotations": {"api-approved.kubernetes.io": "unapproved"},
        },
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": f"{kind.lower()}s"},
            "versions": [{"name": version, "served": True, "storage": True, "schema": anything}],
        },
    }


@pytest.mark.parametrize("name", OVERLAYS)
def test_an_overlay_applies_and_its_pods_pass_the_restricted_standard(kubectl, name):
    apply = (
        "apply",
        "-k",
        DEPLOY / "kubernetes/overlays" / name,
        "--validate=strict",
        "--warnings-as-errors",
    )
    assert kubectl(*apply).count(" created\n") == len(overlay(name))

    def listed(kind):
        return json.loads(kubectl("get", kind, "-n", "iconix", "-o", "json"))["items"]

    # The second gateway is the autoscaler's doing.
    workloads = [each["metadata"]["name"] for each in listed("deployments,statefulsets")]
    wanted = sorted(each for each in workloads for _ in range(REPLICAS[each]))
    wait_for(wanted, lambda: sorted(pod["metadata"]["labels"][NAME] for pod in listed("pods")) == wanted, 90)
    wait_for("the budgets", lambda: [each["status"]["expectedPods"] for each in listed("pdb")] == [2, 2])

    kubectl(*apply)
    assert [each["spec"]["replicas"] for each in listed("deployments")] == [2, 2]
    with pytest.raises(AssertionError, match='violates PodSecurity "restricted'):
        kubectl("run", "plain", "-n", "iconix", "--image=iconix-bingo")


def test_the_chart_installs_upgrades_and_leaves_its_backups_when_it_goes(plane, kubectl):
    kubectl("apply", "-f", DEPLOY / "kubernetes/base/namespace.yaml")
    values = yaml.safe_dump(manuals_values())
    rendered = plane.helm(
        "template", "iconix", CHART, "--kube-version", "1.30.0", "--values", "-", input=values
    )
    strictly = "--dry-run=server", "--validate=strict", "--warnings-as-errors"
    kubectl("apply", "-n", "iconix", "-f", "-", *strictly, input=rendered)

    def install(*flags):
        plane.helm(
            "upgrade", "--install", "iconix", CHART, "-n", "iconix", "--values", "-", *flags, input=values
        )

    def listed(kind):
        return json.loads(kubectl("get", kind, "-n", "iconix", "-o", "json"))["items"]

    install()
    for job in ("backup", "restore"):
        kubectl("create", "job", job, "-n", "iconix", f"--from=cronjob/iconix-{job}")
    wanted = sorted(Counter(REPLICAS | {"iconix-probe": 1, "iconix-backup": 2}).elements())
    wait_for(wanted, lambda: sorted(pod["metadata"]["labels"][NAME] for pod in listed("pods")) == wanted, 90)

    install("--set", "settings.ICONIX_MAX_PLAYERS=30")
    wait_for("a new setting to roll all three", lambda: len(listed("replicasets")) == 6, 60)
    assert [each["spec"]["replicas"] for each in listed("deployments")] == [2, 2, 1]

    plane.helm("uninstall", "iconix", "-n", "iconix")
    claims = {each["metadata"]["name"]: each["metadata"].get("deletionTimestamp") for each in listed("pvc")}
    assert claims == {"iconix-backups": None, "data-iconix-redis-0": None}
