"""docker-compose.yml, as `docker compose config` resolves it."""

from pathlib import Path
from urllib.parse import urlsplit

from tests.deploy.manifests import compose, read
from tests.support.redis_server import RedisServer


def test_only_the_balancer_is_published_beyond_this_machine():
    published = {
        name: port.get("host_ip", "everywhere")
        for name, service in compose()["services"].items()
        for port in service.get("ports", [])
    }
    assert published == {"balancer": "everywhere", "prometheus": "127.0.0.1", "grafana": "127.0.0.1"}


def test_gateways_and_callers_come_in_pairs_and_can_be_scaled():
    for name in ("gateway", "caller"):
        service = compose()["services"][name]
        assert service["deploy"]["replicas"] == 2
        assert "container_name" not in service


def test_each_service_shares_a_network_with_those_it_needs_and_redis_with_no_others():
    services = compose()["services"]

    def neighbours(name):
        mine = services[name]["networks"].keys()
        return {other for other in services if other != name and mine & services[other]["networks"].keys()}

    assert neighbours("balancer") == {"gateway", "probe"}
    assert neighbours("grafana") == {services["grafana"]["environment"]["PROMETHEUS_HOST"], "probe"}
    assert neighbours("redis") == {"gateway", "caller", "prometheus"}
    for name in ("gateway", "caller"):
        assert urlsplit(services[name]["environment"]["REDIS_URL"]).hostname == "redis"
        assert "prometheus" in neighbours(name)


def test_the_probe_goes_to_the_public_address_if_there_is_one():
    for dotenv, url in {
        "": "http://balancer:3000",
        "ICONIX_PUBLIC_URL=https://b.example": "https://b.example",
    }.items():
        assert compose(dotenv)["services"]["probe"]["command"][2] == url


def test_every_container_is_read_only_and_without_privileges():
    for name, service in compose("COMPOSE_PROFILES=s3")["services"].items():
        assert (service["read_only"], service["cap_drop"]) == (True, ["ALL"]), name


def test_redis_starts_with_an_append_only_file_and_never_evicts():
    _, *options = compose()["services"]["redis"]["command"]
    with RedisServer("--appendonly", "no", "--maxmemory-policy", "allkeys-lru", *options) as redis:
        config = redis.start().client.config_get()
    assert (config["appendonly"], config["maxmemory-policy"]) == ("yes", "noeviction")
    assert int(config["maxmemory"]) > 0


def test_mounted_files_are_where_the_containers_look():
    services = compose()["services"]

    def source(service, path):
        mounts = [mount for mount in services[service]["volumes"] if mount["type"] == "bind"]
        (mount,) = [mount for mount in mounts if Path(path).is_relative_to(mount["target"])]
        return Path(mount["source"], Path(path).relative_to(mount["target"]))

    assert source("balancer", "/usr/local/etc/haproxy/haproxy.cfg").is_file()
    assert source("prometheus", "/etc/prometheus/prometheus.yml").is_file()
    assert source("grafana", "/etc/grafana/provisioning/datasources/prometheus.yml").is_file()
    home = source("grafana", services["grafana"]["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"])
    (provider,) = read(source("grafana", "/etc/grafana/provisioning/dashboards/iconix.yml"))["providers"]
    assert list(source("grafana", provider["options"]["path"]).iterdir()) == [home]


def test_a_dotenv_file_sets_the_game_and_the_balancer_alike():
    services = compose("ICONIX_MAX_PLAYERS=30\nICONIX_PROXY_HOPS=2\nGAME_PORT=127.0.0.1:8080\n")["services"]
    for name in ("gateway", "caller"):
        assert services[name]["environment"]["ICONIX_MAX_PLAYERS"] == "30"
    for name in ("gateway", "balancer"):
        assert services[name]["environment"]["ICONIX_PROXY_HOPS"] == "2"
    (port,) = services["balancer"]["ports"]
    assert (port["host_ip"], port["published"]) == ("127.0.0.1", "8080")
