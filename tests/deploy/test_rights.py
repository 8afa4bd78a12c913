import pytest

from iconix.store.redis import rights
from tests.support.process import ROOT


@pytest.mark.parametrize("clustered", [False, True])
def test_the_manual_gives_the_least_rights_that_the_store_needs(clustered):
    manual = (ROOT / "docs/settings.md").read_text().replace(" \\\n  ", " ").replace("'", "")

    assert f"{rights.least(clustered=clustered)}\n" in manual
