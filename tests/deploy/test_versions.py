"""An operator can tell what runs."""

import re
import tomllib

from tests.deploy.manifests import CHART, DEPLOY, read
from tests.support.process import ROOT, iconix

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def test_the_command_the_metric_the_changelog_the_chart_and_the_overlays_give_one_version(cluster):
    assert iconix("--version").stdout.split() == [VERSION]
    assert [each.metric("iconix_build_info", version=VERSION) for each in cluster.services] == [1, 1, 1]
    assert re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(), re.M)[0] == VERSION
    overlays = "".join(file.read_text() for file in DEPLOY.glob("kubernetes/overlays/*/kustomization.yaml"))
    assert set(re.findall(r"newTag: (\S+)", overlays)) == {VERSION}
    assert {read(CHART / "Chart.yaml")[field] for field in ("version", "appVersion")} == {VERSION}


def test_every_image_is_named_by_its_exact_version():
    files = [
        ROOT / "Dockerfile",
        ROOT / "docker-compose.yml",
        *DEPLOY.rglob("*.Dockerfile"),
        *DEPLOY.glob("kubernetes/**/*.yaml"),
    ]
    images = {
        name for file in files for name in re.findall(r"(?:^FROM|image:) (\S+)", file.read_text(), re.M)
    }
    exact = r":v?\d+\.\d+\.\d+|seaweedfs:\d+\.\d+$"
    assert {name for name in images if not re.search(exact, name)} == set()
