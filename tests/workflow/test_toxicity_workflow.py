"""The toxicity study from a file to the report, in a copy of the checkout whose code the tests may edit."""

import io
import json
import os
import shutil
import signal
import subprocess
import time
from collections import Counter
from contextlib import contextmanager
from copy import deepcopy
from types import SimpleNamespace

import pandas as pd
import pytest
from browser import PHONE, accessibility_violations, opened, overflow
from conftest import ROOT, Workflow, run_evenhand
from small_study import COMMENTS, IDENTITIES, small_study, tables_of
from warm import warm

from pipeline import audit, predict
from pipeline.data.demo_comments import generate_comments
from pipeline.files import sha256

UNIFORM = "uniform-пол-skin_colour"
CONSTRAINED = {"individual-пол", "individual-skin_colour", "joint-пол-skin_colour", UNIFORM}
VIEWS = {"publish_toxicity", "write_report", "all"}


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("a clone")
    for name in ("rules", "config", "resources", "envs", "src"):
        shutil.copytree(ROOT / name, folder / name)
    workflow = Workflow(folder, shutil.copy(ROOT / "Snakefile", folder))
    config = small_study(folder, tiny_encoder)
    generate_comments(200, seed=2).to_csv(folder / "outside.csv", index=False)
    config["comments"]["outside"] = [{"name": "other", "path": "outside.csv", "groups": "columns"}]
    log = workflow(config).stdout
    return SimpleNamespace(workflow=workflow, config=config, folder=folder, out=folder / "results/my run", log=log)


def changed(config, path, value):
    config = section = deepcopy(config)
    *parents, key = path.split(".")
    for parent in parents:
        section = section.setdefault(parent, {})
    section[key] = value
    return config


def trainings(run, config):
    return {(job["variant"], job["repeat"]) for rule, job in run.workflow.planned(config) if rule == "train_toxicity"}


@contextmanager
def edited(run, module):
    path = run.folder / "src/pipeline" / module
    before = path.read_text()
    path.write_text(before + "\nassert True\n")
    yield
    path.write_text(before)


def test_the_tables_follow_from_the_predictions_and_the_input_file(run):
    predictions = pd.read_parquet(run.out / "toxicity/predictions.parquet")
    assert list(predictions) == ["row", "variant", "repeat", "score", "flagged"]
    assert set(predictions["variant"]) == {"baseline", *CONSTRAINED}
    rows = predictions.join(pd.read_csv(run.folder / COMMENTS), on="row")
    expected = rows.query("female == 1 and target == 0").groupby("variant")["flagged"].mean()
    table = pd.read_csv(run.out / "tables/toxicity_groups.csv").query("group == 'female'").set_index("variant")
    assert table["fpr"][expected.index].tolist() == pytest.approx(expected.tolist(), abs=1e-5)
    assert set(pd.read_csv(run.out / "tables/toxicity_outside.csv")["set"]) == {"other"}


def test_every_model_of_a_repeat_aims_at_the_baselines_recall(run):
    models = [json.loads(path.read_text()) for path in run.out.glob("toxicity/models/*/1/model.json")]
    assert len(models) == 5
    assert len({model["recall"] for model in models}) == 1


def test_a_finished_run_records_its_provenance_and_prints_a_summary(run):
    provenance = json.loads((run.out / "provenance.json").read_text())
    assert provenance["inputs"][COMMENTS]["sha256"] == sha256(run.folder / COMMENTS)
    assert provenance["devices"]["toxicity"][0].startswith(("cpu (", "cuda"))
    assert "The baseline classifier" in run.log
    assert "Report: results/my run/report.html" in run.log


def test_predict_reproduces_the_workflows_predictions_from_text_alone(run, tmp_path):
    model = shutil.copytree(run.out / "toxicity/models" / UNIFORM / "1", tmp_path / "shipped")
    assert {path.suffix for path in model.glob("[!.]*")} == {".md", ".safetensors", ".json"}
    assert "| female |" in (model / "README.md").read_text()
    texts = pd.read_csv(run.folder / COMMENTS)[["comment_text"]]
    ours = pd.read_csv(io.StringIO(run_evenhand("predict", model, "-", input=texts.to_csv(index=False)).stdout))
    expected = pd.read_parquet(run.out / "toxicity/predictions.parquet").query("variant == @UNIFORM and repeat == 1")
    assert ours["score"][expected["row"]].tolist() == pytest.approx(expected["score"].tolist(), abs=2e-3)
    assert (ours["flagged"][expected["row"]].to_numpy() == expected["flagged"]).mean() > 0.99
    assert predict(model, ["", texts.iloc[0, 0]])["score"].isna().tolist() == [True, False]
    assert audit(run.folder / COMMENTS, model=model).summary["overall"]["recall"]["value"] == pytest.approx(
        ours["flagged"][pd.read_csv(run.folder / COMMENTS)["target"] == 1].mean(), abs=0.005
    )


def test_predict_reads_lines_with_an_encoder_that_was_shipped_beside_the_model(run, tmp_path, tiny_encoder):
    original, lines = run.out / "toxicity/models/baseline/0", ['you "fool, you', "", "text"]
    description = shutil.copytree(original, tmp_path / "model") / "model.json"
    assert str(tiny_encoder) not in description.read_text()
    another_machine = os.environ | {"HF_ASSETS_CACHE": str(tmp_path / "empty")}
    command = ("predict", tmp_path / "model", "--lines")
    assert run_evenhand(*command, input="fool", env=another_machine).returncode == 2
    printed = run_evenhand(*command, "--encoder", tiny_encoder, input="\n".join(lines), env=another_machine).stdout
    pd.testing.assert_frame_equal(pd.read_csv(io.StringIO(printed)), predict(original, lines), atol=2e-3)


def test_the_report_opens_with_its_decision_and_ends_with_the_paper(run, chromium):
    with opened(chromium, run.out / "report.html", viewport=PHONE) as page:
        headings, text = page.locator("h2").all_inner_texts(), page.locator("main").inner_text()
        assert page.locator(".chart").count() == page.locator(".chart:has(.panel svg)").count() >= 8
        assert (accessibility_violations(page), overflow(page)) == ({}, 0)
    assert json.loads((run.out / "toxicity/recommended/model.json").read_text())["variant"] in headings[0]
    assert headings[1:] == ["Toxicity classifiers", "Replication: toxicity classifiers"]
    assert text.index("Of 1,000 comments") < text.index("Toward Understanding Bias") < text.index("Eq. 1")


def test_a_second_run_has_nothing_to_do(run):
    # A new Python orders its sets anew, which no rule's parameters may follow.
    assert "Nothing to be done" in Workflow(run.folder, run.workflow.snakefile, cold=True)(run.config, "-n").stdout


@pytest.mark.parametrize(
    ("deleted", "target", "rule"),
    [
        ("tables/toxicity_bias.tex", "report", "publish_toxicity"),
        ("toxicity/predictions.parquet", "all", "evaluate_toxicity"),
    ],
)
def test_a_deleted_result_is_made_again(run, deleted, target, rule):
    rules = run.workflow.planned_without(run.out / deleted, run.config, target)
    assert (rules[rule], rules["train_toxicity"]) == (1, 0)


def test_a_changed_tolerance_retrains_only_the_constrained_models(run):
    config = changed(run.config, "toxicity.constraints.fpr_tolerance", 0.05)
    assert trainings(run, config) == {(variant, repeat) for variant in CONSTRAINED for repeat in "01"}


def test_more_repeats_train_only_the_new_ones(run):
    assert trainings(run, changed(run.config, "repeats", 3)) == {
        (variant, "2") for variant in {"baseline", *CONSTRAINED}
    }


def test_a_sweep_trains_only_its_own_points(run):
    assert trainings(run, changed(run.config, "toxicity.sweep", [0.1])) == {
        (f"{UNIFORM}@0.1", repeat) for repeat in "01"
    }


def test_a_new_identity_embeds_no_comment_again(run):
    config = changed(run.config, "identities", [*IDENTITIES, {"name": "age", "groups": ["young", "old"]}])
    jobs = run.workflow.planned(config)
    assert Counter(rule for rule, _ in jobs)["train_toxicity"] == 18
    assert {job["dataset"] for rule, job in jobs if rule == "embed_comments"} == {"swaps"}


def test_a_changed_plot_retrains_nothing(run):
    with edited(run, "toxicity/section.py"):
        assert set(run.workflow.planned_rules(run.config)) == VIEWS


def test_an_edited_module_reruns_the_rules_that_use_it(run):
    with edited(run, "methods/constrained/lagrangian.py"):
        rules = set(run.workflow.planned_rules(run.config))
    choice = {"score_swaps", "recommend_toxicity", "save_recommended", "compare_methods"}
    assert rules == {"train_toxicity", "save_toxicity_model", "evaluate_toxicity", "score_outside", *choice, *VIEWS}


def test_a_killed_run_resumes_to_the_same_tables(run, tmp_path, tiny_encoder):
    small_study(tmp_path, tiny_encoder)
    shutil.copy(run.folder / "outside.csv", tmp_path)
    workflow, trained = Workflow(tmp_path), tmp_path / "results/my run/toxicity/trained"
    process = subprocess.Popen(
        workflow.command(run.config), cwd=tmp_path, env=warm(), start_new_session=True, stderr=subprocess.DEVNULL
    )
    while process.poll() is None and len(list(trained.glob("*/*.parquet"))) < 3:
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGKILL)
    assert process.wait() == -signal.SIGKILL
    assert list((tmp_path / ".snakemake/locks").iterdir())
    workflow(run.config, "--scheduler", "greedy", "--prioritize", "score_outside")
    assert tables_of(tmp_path) == tables_of(run.folder)
    assert sha256(tmp_path / COMMENTS) == sha256(run.folder / COMMENTS)


def test_a_failed_job_shows_its_cause_in_the_terminal(snakemake, tmp_path):
    (tmp_path / "c.csv").write_text("text,label\nfine,perhaps\n")
    result = snakemake({"comments": {"path": "c.csv"}}, "results/default/data/comments.parquet", check=False)
    assert result.returncode
    assert "c.csv, line 2, column 'label': 'perhaps'" in result.stdout
