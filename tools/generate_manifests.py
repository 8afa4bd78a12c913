"""Writes the resources of deploy/kubernetes from the Helm chart. `--check` only compares."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# What an overlay sets for itself is left out.
VALUES = "route.enabled=true,monitoring.enabled=true,monitoring.labels=null,probe.url=$(ICONIX_PUBLIC_URL)"
# Each file's template, and any further values.
FILES = {
    "base/gateway.yaml": ("gateway.yaml",),
    "base/caller.yaml": ("caller.yaml",),
    "base/network.yaml": ("network.yaml",),
    "components/backups/backups.yaml": ("backups.yaml",),
    "components/gke/policies.yaml": ("gke.yaml", "route.gke=true"),
    "components/https-egress/network.yaml": ("egress.yaml",),
    "components/monitoring/monitor.yaml": ("monitor.yaml",),
    "components/monitoring/rules.yaml": ("rules.yaml",),
    "components/probe/probe.yaml": ("probe.yaml",),
    "components/redis/network.yaml": ("redis-network.yaml",),
    "components/redis/redis.yaml": ("redis.yaml",),
    "components/route/route.yaml": ("route.yaml",),
    "overlays/external-redis/network.yaml": ("redis-network.yaml", "redis.enabled=false"),
}


def rendered(helm: str, template: str, *values: str) -> str:
    words = ["template", "iconix", "deploy/helm/iconix", "--kube-version", "1.30.0"]
    words += ["--show-only", f"templates/{template}", "--set", ",".join([VALUES, *values])]
    text = subprocess.run([helm, *words], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    documents = [each.strip() for each in re.split(r"^---\n# Source: .*\n", text, flags=re.M) if each.strip()]
    header = f"# Generated from deploy/helm/iconix/templates/{template} by tools/generate_manifests.py.\n"
    # Releases of Helm differ in their order.
    return (
        header
        + "\n---\n".join(sorted(documents, key=lambda each: re.findall(r"^kind: .*", each, re.M)))
        + "\n"
    )


def main() -> int:
    if not (helm := shutil.which("helm", path=f"{ROOT / '.tools/bin'}{os.pathsep}{os.environ['PATH']}")):
        print("This needs helm: `make install` installs it.", file=sys.stderr)
        return 1
    for name, source in FILES.items():
        path, text = ROOT / "deploy/kubernetes" / name, rendered(helm, *source)
        if "--check" not in sys.argv:
            path.write_text(text)
        elif path.read_text() != text:
            print(f"{path} is stale: change the chart, and run tools/generate_manifests.py.", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
