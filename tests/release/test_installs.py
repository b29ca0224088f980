"""Install as a user does, and work in an empty folder."""

import io
import subprocess
import sys

import pandas as pd
import pytest
from conftest import ROOT
from sklearn.metrics import roc_auc_score

from pipeline.data.demo_comments import generate_comments

pytestmark = pytest.mark.release


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(tmp_path_factory, request):
    tmp_path, package = tmp_path_factory.mktemp(request.param), f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT], check=True)
        [package] = (tmp_path / "dist").glob("*.whl")
    programs = tmp_path / "venv/bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    subprocess.run([programs / "pip", "install", "-q", "-c", ROOT / "envs/constraints.txt", package], check=True)
    return lambda folder, *arguments: subprocess.check_output(
        [programs / "evenhand", *arguments], cwd=folder, text=True
    )


def test_an_install_runs_the_demo(installed, tmp_path):
    installed(tmp_path, "run")
    assert "its data is synthetic" in (tmp_path / "results/demo/report.html").read_text()
    installed(tmp_path, "run", "--report", "snakemake.html")
    assert "claims.csv" in (tmp_path / "snakemake.html").read_text()


def test_an_install_trains_exports_and_scores(installed, tmp_path):
    comments = generate_comments(600, seed=0)
    comments.to_csv(tmp_path / "comments.csv", index=False)
    installed(tmp_path, "train", "comments.csv", "--methods", "finetuned", "--out", "fair")
    for form in ("onnx", "transformers"):
        installed(tmp_path, "export", "fair/model", "--format", form, "--out", form)
        scores = pd.read_csv(io.StringIO(installed(tmp_path, "predict", form, "comments.csv")))["score"]
        assert roc_auc_score(comments["target"], scores) > 0.7
