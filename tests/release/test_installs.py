"""Install as a user does, and run the demo in an empty folder."""

import subprocess
import sys

import pytest
from conftest import ROOT

pytestmark = pytest.mark.release


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_runs_the_demo_outside_the_checkout(tmp_path, source):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT], check=True)
        [package] = (tmp_path / "dist").glob("*.whl")
    programs, empty = tmp_path / "venv/bin", tmp_path / "empty"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    subprocess.run([programs / "pip", "install", "-q", "-c", ROOT / "envs/constraints.txt", package], check=True)
    empty.mkdir()
    subprocess.run([programs / "evenhand", "run", "--quiet", "rules"], cwd=empty, check=True)
    assert "its data is synthetic" in (empty / "results/demo/report.html").read_text()
    subprocess.run([programs / "evenhand", "run", "--report", "snakemake.html"], cwd=empty, check=True)
    assert "claims.csv" in (empty / "snakemake.html").read_text()
