"""Each file is read by its real tool."""

import kubernetes_validate
import pytest

from tests.deploy.manifests import CHART, DEPLOY, OVERLAYS, overlay
from tests.deploy.programs import run
from tests.support.process import ROOT


def test_hadolint_accepts_the_dockerfiles():
    run("hadolint", "Dockerfile", *DEPLOY.rglob("*.Dockerfile"))


def test_shellcheck_accepts_the_scripts():
    run("shellcheck", *DEPLOY.rglob("*.sh"))


def test_actionlint_accepts_the_workflows():
    run("actionlint", *(ROOT / ".github/workflows").iterdir())


@pytest.mark.parametrize("hops", [1, 2])
def test_haproxy_accepts_the_balancer_without_a_warning(hops):
    run("haproxy", "-c", "-dW", "-f", DEPLOY / "haproxy/haproxy.cfg", env={"ICONIX_PROXY_HOPS": hops})


def test_promtool_accepts_the_configuration_and_its_rules():
    assert "alerts.yml" in run("promtool", "check", "config", DEPLOY / "prometheus/prometheus.yml")


@pytest.mark.parametrize("name", OVERLAYS)
def test_an_overlay_fits_the_schemas_of_the_oldest_supported_kubernetes(name):
    custom = set()
    for resource in overlay(name):
        try:
            kubernetes_validate.validate(resource, "1.30", strict=True)
        except kubernetes_validate.SchemaNotFoundError:
            custom.add(resource["kind"])
    # slow/test_custom_resources.py has these.
    assert custom == {"HTTPRoute", "PodMonitor", "PrometheusRule"}


def test_the_generated_dashboard_rules_and_manifests_are_fresh():
    run("python", "tools/generate_monitoring.py", "--check")
    run("helm", "lint", "--strict", "--kube-version", "1.30.0", CHART)
    run("python", "tools/generate_manifests.py", "--check")
