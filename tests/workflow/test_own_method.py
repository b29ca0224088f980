"""A researcher adds a method in one file of their own folder, which also holds a pipeline.py, and cross-fits it."""

import io
import subprocess
import sys
from types import SimpleNamespace

import pandas as pd
import pytest
from conftest import ROOT, Workflow, run_evenhand
from small_study import COMMENTS, small_study

SOURCE = (ROOT / "docs/development.md").read_text().split("```python\n")[1].split("```")[0]
ENTRY = {"name": "my_method:Focal", "gamma": 3}


def listing(run, *methods):
    return run.config | {"toxicity": run.config["toxicity"] | {"methods": methods}}


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("research")
    (folder / "my_method.py").write_text(SOURCE)
    (folder / "pipeline.py").write_text("raise SystemExit('the wrong pipeline')")
    config = small_study(folder, tiny_encoder)
    config["comments"]["split"], config["toxicity"]["methods"] = "crossfit", ["baseline", ENTRY]
    workflow = Workflow(folder)
    workflow.command(config)
    result = run_evenhand("run", "--configfile", "test-config.json", cwd=folder)
    assert result.returncode == 0, result.stderr[-4000:]
    return SimpleNamespace(folder=folder, config=config, workflow=workflow, out=folder / "results/my run")


def test_it_is_in_the_tables_and_the_report(run):
    for table in ("methods", "models", "bias", "groups", "aucs", "repeats"):
        assert "focal" in set(pd.read_csv(run.out / f"tables/toxicity_{table}.csv")["variant"])
    assert "<td>focal</td>" in (run.out / "report.html").read_text().replace('th scope="row"', "td").replace(
        "</th>", "</td>"
    )


def test_it_is_in_the_figures(run):
    for name in ("spillover", "curves", "frontier"):
        assert ">focal</text>" in (run.out / f"figures/toxicity_{name}.svg").read_text()


def test_crossfit_scores_each_row_once_and_predict_gives_that_score(run):
    scored = pd.read_parquet(run.out / "toxicity/predictions.parquet")
    focal, baseline = (
        scored[scored["variant"] == name].set_index("row").sort_index() for name in ("focal", "baseline")
    )
    assert focal.index.tolist() == list(range(1500))
    assert (focal["score"] - baseline["score"]).abs().mean() > 0.005
    assert pd.read_csv(run.folder / COMMENTS).join(focal).groupby("comment_text")["repeat"].nunique().max() == 1
    printed = run_evenhand("predict", run.out / "toxicity/models/focal/1", COMMENTS, cwd=run.folder).stdout
    differences = (pd.read_csv(io.StringIO(printed))["score"] - focal["score"]).abs().groupby(focal["repeat"]).max()
    assert differences[1] < 2e-3 < differences[0]


def test_editing_it_retrains_it_alone(run):
    (run.folder / "my_method.py").write_text(SOURCE + "\nEDITED = True\n")
    jobs = run.workflow.planned(run.config)
    (run.folder / "my_method.py").write_text(SOURCE)
    assert [job["variant"] for rule, job in jobs if rule == "train_toxicity"] == ["focal"] * 2
    assert "embed_comments" not in dict(jobs)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("unifrom", "no method 'unifrom'. The built-in ones are adversarial, attention, "),
        ("my_method:Vocal", "my_method:Vocal could not be imported"),
        ("my_method:FocalLoss", "must be a subclass of evenhand.Method"),
        (ENTRY | {"gama": 1}, "unknown key 'gama'; the nearest valid one is 'gamma'"),
        (ENTRY | {"gamma": "steep"}, "gamma: "),
    ],
)
def test_a_mistake_is_named_before_any_job(run, entry, message):
    result = run.workflow(listing(run, "baseline", entry), check=False)
    assert result.returncode
    assert message in result.stdout
    assert "Traceback" not in result.stdout
    assert "Job stats" not in result.stdout


@pytest.mark.parametrize("imports", ["evenhand, pipeline", "pipeline, evenhand"])
def test_the_api_and_a_users_pipeline_work_side_by_side(tmp_path, imports):
    (tmp_path / "pipeline.py").write_text("MINE = 'mine'")
    frame = "pandas.DataFrame({'label': [0, 0, 1], 'score': [0.9, 0.1, 0.9], 'male': [1, 0, 1]})"
    program = f"import pandas, {imports}; print(pipeline.MINE, evenhand.audit({frame}).groups['fpr'][0])"
    result = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert result.stdout == "mine 1.0\n", result.stderr
