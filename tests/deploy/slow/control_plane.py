"""etcd, kube-apiserver and kube-controller-manager on loopback, with a kubeconfig of their own."""

import contextlib
import secrets

import yaml

from tests.deploy.programs import program, run
from tests.support.process import Process, free_port

CONTROLLERS = "deployment,replicaset,job,statefulset,serviceaccount,horizontalpodautoscaling,disruption"


class ControlPlane(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._kubeconfig = folder / "kubeconfig"

    def start(self):
        folder, port, token = self._folder, free_port(), secrets.token_hex()
        etcd, peer = f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}"
        run("openssl", "genrsa", "-out", folder / "accounts.key", 2048)
        (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
        self._write_kubeconfig(port, token)
        self._launch(
            "etcd",
            data_dir=folder / "etcd",
            listen_client_urls=etcd,
            advertise_client_urls=etcd,
            listen_peer_urls=peer,
            initial_advertise_peer_urls=peer,
            initial_cluster=f"default={peer}",
        )
        server = self._launch(
            "kube-apiserver",
            etcd_servers=etcd,
            bind_address="127.0.0.1",
            advertise_address="127.0.0.1",
            endpoint_reconciler_type="none",
            secure_port=port,
            cert_dir=folder,
            token_auth_file=folder / "tokens.csv",
            authorization_mode="RBAC",
            service_account_issuer="https://127.0.0.1",
            service_account_key_file=folder / "accounts.key",
            service_account_signing_key_file=folder / "accounts.key",
            service_cluster_ip_range="10.96.0.0/24",
        )
        server.wait_until("it was ready", self._ready, 120)
        self._launch(
            "kube-controller-manager",
            kubeconfig=self._kubeconfig,
            controllers=CONTROLLERS,
            horizontal_pod_autoscaler_sync_period="1s",
            leader_elect="false",
            secure_port=0,
        )
        return self

    def kubectl(self, *words, **options):
        own = ["--kubeconfig", self._kubeconfig, "--cache-dir", self._folder / "cache"]
        return run("kubectl", *own, *words, **options)

    def helm(self, *words, **options):
        homes = {f"HELM_{kind}_HOME": self._folder / kind for kind in ("CACHE", "CONFIG", "DATA")}
        return run(
            "helm",
            "--kubeconfig",
            self._kubeconfig,
            *words,
            env=homes | {"KUBECACHEDIR": self._folder},
            **options,
        )

    def _ready(self):
        with contextlib.suppress(AssertionError):
            return self.kubectl("get", "--raw", "/readyz") == "ok"

    def _launch(self, name, **flags):
        argv = [program(name), *(f"--{flag.replace('_', '-')}={value}" for flag, value in flags.items())]
        return self.enter_context(Process(argv)).start()

    def _write_kubeconfig(self, port, token):
        cluster = {"server": f"https://127.0.0.1:{port}", "certificate-authority": "apiserver.crt"}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": token}}],
        }
        self._kubeconfig.write_text(yaml.safe_dump(config))
