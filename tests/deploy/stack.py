"""docker-compose.yml without Docker: its commands and configuration files, run on loopback.

As in a container network, replicas share their ports and differ in address.
"""

import contextlib
import json
import math
import random
import shutil
import subprocess
from urllib.parse import urlencode

import yaml

from tests.deploy.manifests import DEPLOY, compose, read
from tests.deploy.nameserver import Nameserver
from tests.deploy.programs import program
from tests.support.process import ICONIX, Process, free_port
from tests.support.redis_server import RedisServer
from tests.support.web import get


class Stack(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._subnet = "127.{}.{}".format(*random.SystemRandom().sample(range(1, 255), 2))
        # What stands in for each of these words of a command.
        self._words = {"3000": free_port(), "9100": free_port()}
        self._services = compose()["services"]
        self.replicas = {"gateway": [], "caller": [], "probe": []}

    def start(self, **counts):
        self.redis = self.enter_context(RedisServer(*self._services["redis"]["command"][1:])).start()
        started = [self._launch(name) for name, count in counts.items() for _ in range(count)]
        for replica in started:
            self._wait_ready(replica)
        self._start_balancer()
        return self

    def start_probe(self):
        """It runs once."""
        self._words |= {"http://balancer:3000": self.url, "30": 86_400}
        return self._launch("probe")

    def scale_up(self, name, **env):
        return self._wait_ready(self._launch(name, **env))

    def start_prometheus(self):
        """With the real configuration, but for its port and a quicker pace."""
        config = read("deploy/prometheus/prometheus.yml")
        config["global"] = {"scrape_interval": "500ms", "evaluation_interval": "500ms"}
        shutil.copy(DEPLOY / "prometheus/alerts.yml", self._folder)
        prefix = self._own_resolver()
        for job in config["scrape_configs"]:
            (source,) = job["dns_sd_configs"]
            source |= {"port": self._words[str(source["port"])], "refresh_interval": "500ms"}
            if not prefix:
                del job["dns_sd_configs"]
                job["file_sd_configs"] = [{"files": [f"{source['names'][0]}.json"], "refresh_interval": "1s"}]
        (self._folder / "prometheus.yml").write_text(yaml.safe_dump(config))
        self._prometheus = f"127.0.0.1:{free_port()}"
        argv = [program("prometheus"), "--config.file", self._folder / "prometheus.yml"]
        argv += ["--storage.tsdb.path", self._folder / "data", "--web.listen-address", self._prometheus]
        server = self.enter_context(Process([*prefix, *argv], name="prometheus")).start()
        server.wait_until("it was ready", lambda: get(f"http://{self._prometheus}/-/ready")[0] == 200)

    def query(self, text):
        """The values that the query gives now. A quantile of nothing is NaN, which is no data."""
        self._write_targets()
        status, body = get(f"http://{self._prometheus}/api/v1/query?{urlencode({'query': text})}")
        assert status == 200, f"{text}: {body}"
        values = [float(series["value"][1]) for series in json.loads(body)["data"]["result"]]
        return [value for value in values if not math.isnan(value)]

    def _start_balancer(self):
        dns, port = self._nameserver(free_port()), free_port()
        self.url = f"http://127.0.0.1:{port}"
        env = self._services["balancer"]["environment"] | {
            "BIND": f"127.0.0.1:{port}",
            "NAMESERVER": f"{dns.host}:{dns.port}",
            "GATEWAY": f"gateway:{self._words['3000']}",
        }
        self.haproxy = Process([program("haproxy"), "-db", "-f", DEPLOY / "haproxy/haproxy.cfg"], env=env)
        self.enter_context(self.haproxy).start()
        self.haproxy.wait_until("it was ready", lambda: get(f"{self.url}/readyz")[0] == 200)

    def _launch(self, name, **env):
        service = self._services[name]
        host = f"{self._subnet}.{sum(map(len, self.replicas.values())) + 1}"
        argv = [ICONIX, *(self._words.get(word, word) for word in service["command"][1:]), "--host", host]
        replica = Process(
            argv, env=service["environment"] | {"REDIS_URL": self.redis.url} | env, name=f"{name}@{host}"
        )
        replica.host = host
        replica.url = f"http://{host}:{argv[argv.index('--port') + 1]}"
        replica.metrics = f"http://{host}:{self._words['9100']}/metrics"
        self.replicas[name].append(self.enter_context(replica).start())
        return replica

    def _wait_ready(self, replica):
        replica.wait_until("it was ready", lambda: get(f"{replica.url}/readyz")[0] == 200)
        return replica

    def _addresses(self, name):
        return [replica.host for replica in self.replicas.get(name, []) if replica.running]

    def _nameserver(self, port):
        return self.enter_context(contextlib.closing(Nameserver(f"{self._subnet}.53", port, self._addresses)))

    def _own_resolver(self):
        """Words that run a program with our DNS in its /etc/resolv.conf, the only place Prometheus looks.

        That takes root. Without it there are no words, and Prometheus reads the same addresses from files.
        """
        conf = self._folder / "resolv.conf"
        conf.write_text(f"nameserver {self._subnet}.53\n")
        prefix = ["unshare", "--mount", "sh", "-c", 'mount --bind "$0" /etc/resolv.conf && exec "$@"', conf]
        try:
            subprocess.run([*prefix, "true"], check=True, capture_output=True)
            self._nameserver(53)
        except (OSError, subprocess.CalledProcessError):
            return []
        return prefix

    def _write_targets(self):
        for name in self.replicas:
            targets = [f"{host}:{self._words['9100']}" for host in self._addresses(name)]
            draft = self._folder / "draft"
            draft.write_text(json.dumps([{"targets": targets}]))
            draft.replace(self._folder / f"{name}.json")
