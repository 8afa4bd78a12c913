"""The deployment's files, as their own tools resolve them."""

import json
import re
import shlex
import shutil
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from tests.deploy.programs import run
from tests.support.process import ROOT

DEPLOY = ROOT / "deploy"
OVERLAYS = sorted(path.name for path in (DEPLOY / "kubernetes/overlays").iterdir())
CHART = DEPLOY / "helm/iconix"
BLUEPRINTS = ["render.yaml", "render.free.yaml"]
NAME = "app.kubernetes.io/name"


def read(path):
    return yaml.safe_load((ROOT / path).read_text())


@cache
def compose(dotenv=""):
    """Resolved in an empty folder, with `dotenv` in place of the developer's own .env."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(ROOT / "docker-compose.yml", folder)
        if dotenv:
            Path(folder, ".env").write_text(dotenv)
        text = run("docker-compose", "config", "--format", "json", cwd=folder)
        return json.loads(text.replace(str(Path(folder).resolve()), str(ROOT)).replace(folder, str(ROOT)))


@cache
def overlay(name):
    return list(yaml.safe_load_all(run("kustomize", "build", DEPLOY / "kubernetes/overlays" / name)))


def chart(values):
    words = "template", "iconix", CHART, "--kube-version", "1.30.0", "--values", "-"
    return list(yaml.safe_load_all(run("helm", *words, input=yaml.safe_dump(values))))


def of_kind(name, *kinds):
    return [resource for resource in overlay(name) if resource["kind"] in kinds]


def dockerfile(path="Dockerfile"):
    """(instruction, the rest) pairs."""
    lines = (ROOT / path).read_text().replace("\\\n", "").splitlines()
    return [tuple(line.split(" ", 1)) for line in lines if line and not line.startswith("#")]


def alerts():
    groups = read("deploy/prometheus/alerts.yml")["groups"]
    return [rule for group in groups for rule in group["rules"] if "alert" in rule]


def alert_measures():
    """Each alert's query without its threshold, since a quiet alert gives nothing, as a broken one does."""
    return {rule["alert"]: re.fullmatch(r"(.+) [<>] [\d.]+", rule["expr"])[1] for rule in alerts()}


def dashboard_queries():
    """With the variables filled in as Grafana would."""
    board = json.loads((DEPLOY / "grafana/dashboards/iconix.json").read_text())
    return {
        f"{panel['title']}: {target['legendFormat']}": target["expr"]
        .replace("$__rate_interval", "1m")
        .replace("$namespace", ".*")
        for panel in board["panels"]
        for target in panel.get("targets", [])
    }


@dataclass
class Launch:
    """One place that starts the product."""

    where: str
    argv: list[str]
    env: dict[str, str]
    public: set[int]
    """The ports that strangers can reach."""
    probes: set[tuple[int, str]]
    scraped: int | None = None
    grace_seconds: float = 30


def launches():
    image = dict(dockerfile())
    yield Launch("Dockerfile", json.loads(image["CMD"]), {}, {3000}, set())
    yield from _compose_launches()
    for name in OVERLAYS:
        yield from _kubernetes_launches(name)
    for name in BLUEPRINTS:
        yield from _render_launches(name)


def _scraped_port(service):
    jobs = read("deploy/prometheus/prometheus.yml")["scrape_configs"]
    (found,) = next(job["dns_sd_configs"] for job in jobs if job["job_name"] == f"iconix-{service}")
    assert found["names"] == [service]
    return found["port"]


def _compose_launches():
    behind = re.findall(r"GATEWAY-(\w+):(\d+)", (DEPLOY / "haproxy/haproxy.cfg").read_text())
    checked = re.findall(r"httpchk GET (\S+)", (DEPLOY / "haproxy/haproxy.cfg").read_text())
    for name, service in compose()["services"].items():
        if "build" in service:
            public = {int(port) for host, port in behind if host == name}
            port, path = re.search(r":(\d+)(/\w+)", service["healthcheck"]["test"][-1]).groups()
            yield Launch(
                f"Compose's {name}",
                service["command"],
                service["environment"],
                public | {port["target"] for port in service.get("ports", [])},
                {(int(port), path)} | {(port, path) for port in public for path in checked},
                _scraped_port(name),
                float(service["stop_grace_period"].removesuffix("s")),
            )


def _kubernetes_launches(name):
    maps = {each["metadata"]["name"]: each["data"] for each in of_kind(name, "ConfigMap")}
    (monitor,) = of_kind(name, "PodMonitor")
    for deployment in of_kind(name, "Deployment"):
        pod = deployment["spec"]["template"]
        (container,) = pod["spec"]["containers"]
        ports = {port["name"]: port["containerPort"] for port in container["ports"]}
        served = [s["spec"] for s in of_kind(name, "Service") if selects(s["spec"]["selector"], pod)]
        probes = [container[f"{kind}Probe"]["httpGet"] for kind in ("startup", "liveness", "readiness")]
        pause = container.get("lifecycle", {"preStop": {"sleep": {"seconds": 0}}})["preStop"]["sleep"]
        assert selects(monitor["spec"]["selector"], pod)
        (endpoint,) = monitor["spec"]["podMetricsEndpoints"]
        yield Launch(
            f"{name}'s {container['name']}",
            container["command"],
            {
                key: value
                for ref in container["envFrom"]
                if "configMapRef" in ref
                for key, value in maps[ref["configMapRef"]["name"]].items()
            }
            | {variable["name"]: variable.get("value", "") for variable in container["env"]},
            {ports[port["targetPort"]] for service in served for port in service["ports"]},
            {(ports[probe["port"]], probe["path"]) for probe in probes},
            ports[endpoint["port"]],
            pod["spec"]["terminationGracePeriodSeconds"] - pause["seconds"],
        )


def _render_launches(name):
    services = read(name)["services"]
    monitored = any("prometheus" in service["name"] for service in services)
    for service in services:
        if "dockerCommand" in service:
            argv = shlex.split(service["dockerCommand"])
            env = {variable["key"]: variable.get("value", "") for variable in service["envVars"]}
            web = service["type"] == "web"
            yield Launch(
                f"{name}'s {service['name']}",
                argv,
                env,
                {int(env["PORT"])} if web else set(),
                {(int(env["PORT"]), service.get("healthCheckPath", "/healthz"))},
                _scraped_port(argv[1]) if monitored else None,
                service.get("maxShutdownDelaySeconds", 30),
            )


def selects(selector, pod):
    """For a Service's plain labels, or a label selector that uses `matchLabels` and `In`."""
    labels = pod["metadata"]["labels"]
    if "matchExpressions" in selector:
        return all(labels.get(rule["key"]) in rule["values"] for rule in selector["matchExpressions"])
    return selector.get("matchLabels", selector).items() <= labels.items()
