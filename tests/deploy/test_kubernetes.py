"""What no schema sees: whether the resources of an overlay fit one another."""

import shutil

import pytest
import yaml

from iconix.settings import Settings
from tests.deploy.capacity import assert_scales_in_time
from tests.deploy.manifests import DEPLOY, NAME, OVERLAYS, compose, of_kind, selects
from tests.deploy.programs import run

each_overlay = pytest.mark.parametrize("name", OVERLAYS)


def pods(name):
    templates = [each["spec"]["template"] for each in of_kind(name, "Deployment", "StatefulSet")]
    return {pod["metadata"]["labels"][NAME]: pod for pod in templates}


def openings(name, pod, direction):
    """{port: the names of the pods on the other side, or "anyone"} that the network policies leave open."""
    policies = [p["spec"] for p in of_kind(name, "NetworkPolicy") if selects(p["spec"]["podSelector"], pod)]
    assert any(direction.title() in policy["policyTypes"] for policy in policies), "Nothing closes this pod."
    known = pods(name) | {"prometheus": {"metadata": {"labels": {NAME: "prometheus"}}}}
    found = {}
    for rule in (rule for policy in policies for rule in policy.get(direction, [])):
        peers = rule.get("from") or rule.get("to") or []
        names = {each for peer in peers for each in known if selects(peer["podSelector"], known[each])}
        for port in rule["ports"]:
            found.setdefault(port["port"], set()).update(names if peers else {"anyone"})
    return found


@each_overlay
def test_strangers_reach_only_the_game_and_prometheus_only_the_metrics(name):
    gateway, caller = pods(name)["iconix-gateway"], pods(name)["iconix-caller"]
    assert openings(name, gateway, "ingress") == {3000: {"anyone"}, 9100: {"prometheus"}}
    assert openings(name, caller, "ingress") == {9100: {"prometheus"}}
    for pod in (gateway, caller):
        assert {53, 6379} <= openings(name, pod, "egress").keys()


def test_the_clusters_own_redis_is_open_to_the_game_alone_and_set_as_in_compose():
    name = "in-cluster-redis"
    redis = pods(name)["iconix-redis"]
    assert openings(name, redis, "ingress") == {6379: {"iconix-gateway", "iconix-caller"}}
    assert redis["spec"]["containers"][0]["args"] == compose()["services"]["redis"]["command"]


@each_overlay
def test_redis_url_comes_from_the_overlays_secret_or_else_from_the_operators(name):
    made = [secret["metadata"]["name"] for secret in of_kind(name, "Secret")]
    assert bool(made) == ("iconix-redis" in pods(name))
    for each in ("iconix-gateway", "iconix-caller"):
        (variable,) = pods(name)[each]["spec"]["containers"][0]["env"]
        assert [variable["valueFrom"]["secretKeyRef"]["name"]] == (made or ["iconix-redis"])


@each_overlay
def test_the_route_leads_to_the_gateways(name):
    (route,) = of_kind(name, "HTTPRoute")
    services = {service["metadata"]["name"]: service["spec"] for service in of_kind(name, "Service")}
    for rule in route["spec"]["rules"]:
        (backend,) = rule["backendRefs"]
        service = services[backend["name"]]
        assert selects(service["selector"], pods(name)["iconix-gateway"])
        assert backend["port"] in [port["port"] for port in service["ports"]]


@each_overlay
def test_no_rollout_or_drain_takes_a_service_away(name):
    (autoscaler,) = (each["spec"] for each in of_kind(name, "HorizontalPodAutoscaler"))
    least = {autoscaler["scaleTargetRef"]["name"]: autoscaler["minReplicas"]}
    for deployment in of_kind(name, "Deployment"):
        spec = deployment["spec"]
        assert (spec.get("replicas") or least[deployment["metadata"]["name"]]) >= 2
        assert spec["strategy"]["rollingUpdate"]["maxUnavailable"] == 0
        budgets = [each["spec"] for each in of_kind(name, "PodDisruptionBudget")]
        assert [b["maxUnavailable"] for b in budgets if selects(b["selector"], spec["template"])] == [1]


@each_overlay
def test_losing_redis_restarts_nothing(name):
    for deployment in of_kind(name, "Deployment"):
        (container,) = deployment["spec"]["template"]["spec"]["containers"]
        assert {container[probe]["httpGet"]["path"] for probe in ("startupProbe", "livenessProbe")} == {
            "/healthz"
        }


def mebibytes(quantity):
    return int(quantity[:-2]) * {"Mi": 1, "Gi": 1024}[quantity[-2:]]


@each_overlay
def test_the_autoscaler_acts_well_before_a_gateway_refuses_anyone(name):
    (autoscaler,) = (each["spec"] for each in of_kind(name, "HorizontalPodAutoscaler"))
    targets = {each["resource"]["name"]: each["resource"]["target"] for each in autoscaler["metrics"]}
    resources = pods(name)["iconix-gateway"]["spec"]["containers"][0]["resources"]
    cores = int(resources["requests"]["cpu"].removesuffix("m")) / 1000

    # A pod is sure only of the CPU that it requests.
    assert cores <= 1
    assert_scales_in_time(
        cpu_percent=targets["cpu"]["averageUtilization"],
        memory_target=mebibytes(targets["memory"]["averageValue"]),
        memory_limit=mebibytes(resources["limits"]["memory"]),
        sockets=Settings().max_connections,
    )


@each_overlay
def test_uploads_have_somewhere_to_wait(name):
    for each in ("iconix-gateway", "iconix-caller"):
        pod = pods(name)[each]["spec"]
        (mount,), (volume,) = pod["containers"][0]["volumeMounts"], pod["volumes"]
        assert (mount["mountPath"], mount["name"]) == ("/tmp", volume["name"])
        assert "medium" not in volume["emptyDir"], "In memory, they would count against the pod's limit."


@each_overlay
def test_with_the_gke_component_nothing_is_left_that_its_gateway_rejects(name, tmp_path):
    file = shutil.copytree(DEPLOY, tmp_path / "copy") / "kubernetes/overlays" / name / "kustomization.yaml"
    file.write_text(file.read_text().replace("# - ../../components/gke", "- ../../components/gke"))
    built = run("kustomize", "build", file.parent)
    found = {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(built)}

    assert "timeouts:" not in built
    assert "kubernetes.io/ws" not in built
    assert 'ICONIX_PROXY_HOPS: "2"' in built
    assert found["HTTPRoute", "iconix"]["spec"]["hostnames"] == ["bingo.example"]
    for kind in ("GCPBackendPolicy", "HealthCheckPolicy"):
        target = found[kind, "iconix-gateway"]["spec"]["targetRef"]
        assert (target["kind"], target["name"]) in found
    assert found["GCPBackendPolicy", "iconix-gateway"]["spec"]["default"]["timeoutSec"] >= 600
