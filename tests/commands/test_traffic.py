"""From unlabelled traffic, through a sample and the tools that label it, to the page to sign."""

import csv
import hashlib
import json
import re
import shlex
import subprocess
from datetime import date
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from browser import opened
from conftest import ROOT
from planted_scores import scored_comments
from scipy.stats import binomtest
from typer.testing import CliRunner

import evenhand
from evenhand import InputError
from pipeline.cli import app

TRUTH = scored_comments(rows=6000).assign(text=lambda rows: np.where(rows.index % 9, "", "=café ") + rows["text"])
TRAFFIC = TRUTH.drop(columns="label")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    TRAFFIC.to_csv("traffic.csv", index=False)


def run(line, code=0):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.stdout


def labelled(rows):
    return rows.assign(label=TRUTH.set_index("key")["label"][rows["key"]].to_numpy())


def figures(result):
    return result.groups.filter(regex="^(rows|f[pn]r|subgroup)")


def test_traffic_gets_flag_rates_disagreements_and_no_verdict():
    TRAFFIC[["key", "text", "score"]].assign(old=scored_comments(0)["score"]).to_csv("both.csv", index=False)
    said = run("audit both.csv --unlabelled --against old --id key --out flags --gate", code=3)
    assert "A flag rate is no error rate" in said and "Gate" not in said
    women, flags = TRAFFIC["female"] == 1, pd.read_csv("flags/flags.csv", na_values="undefined").set_index("group")
    new, old = TRAFFIC["score"] >= 0.5, scored_comments(0)["score"] >= 0.5
    exact = binomtest(int(new[women].sum()), int(women.sum())).proportion_ci()
    assert flags.loc["female"].filter(regex="^flagged_share").tolist() == pytest.approx(
        [new[women].mean(), *exact], abs=1e-5
    )
    changed = pd.read_csv("flags/changed.csv").merge(TRAFFIC, left_on="id", right_on="key")
    assert flags.loc["female", "newly_flagged"] == (new & ~old).sum() == len(changed) > 0
    assert (changed["text_x"].str.lstrip("'") == changed["text_y"]).all()
    summary = json.loads(Path("flags/summary.json").read_text())
    assert summary["passed"] == summary["failed"] == [] and not Path("flags/groups.csv").exists()
    assert "No verdict on fairness" in Path("flags/audit.html").read_text()
    assert "text" not in evenhand.audit("both.csv", unlabelled=True, against="old", texts=False).changed


def test_only_the_group_whose_flags_moved_is_named():
    evenhand.audit(scored_comments(0, seed=1).assign(male=lambda rows: rows["male"] > rows["female"]), "monday")
    today = TRAFFIC.assign(male=TRAFFIC["male"] > TRAFFIC["female"])
    moved = evenhand.audit(today, "tuesday", unlabelled=True, since="monday").moved.set_index("group")
    assert moved["clear"].to_dict() == {"all": True, "male": False, "female": True}
    assert "clearly moved for female (" in Path("tuesday/audit.html").read_text()
    with pytest.raises(InputError, match="also an input"):
        evenhand.audit(today, "monday", unlabelled=True, since="monday")
    with pytest.raises(InputError, match="folder of an earlier audit"):
        evenhand.audit(today, unlabelled=True, since="sunday")


def test_a_model_scores_traffic_and_its_scores_can_be_sampled():
    result = evenhand.audit(
        TRAFFIC[:300], "flags", unlabelled=True, model=lambda texts: ["women" in one for one in texts]
    )
    assert result.flags.set_index("group")["flagged_share"]["female"] == 1 and result.behaviours is not None
    assert len(evenhand.sample("flags/model_scores.csv", rows=50).rows) == 50


def test_texts_that_are_searched_in_batches_give_the_groups_and_languages_of_the_whole(monkeypatch):
    spanish = "Las mujeres de este barrio trabajan mucho y siempre ayudan a sus vecinos, número "
    english = "I think that this is what the people wanted to hear about the "
    frame = TRUTH[["label", "score"]].assign(text=np.where(TRUTH.index % 4, english, spanish) + TRUTH["text"])
    whole = evenhand.audit(frame, "whole")
    monkeypatch.setattr("pipeline.data.comments.TEXTS_AT_ONCE", 1000)
    pd.testing.assert_frame_equal(evenhand.audit(frame, unlabelled=True).flags.iloc[:, 1:], whole.flags.iloc[:, 1:])
    assert whole.groups.set_index("group")["rows"]["language=es"] == whole.summary["languages"]["es"] == 1500
    assert "1,500 in Spanish" in Path("whole/summary.md").read_text()
    assert "language=es" in set(evenhand.sample(frame, rows=50, unlabelled=True).margins["group"])


def test_inspect_reads_traffic_and_audit_says_what_to_do_with_it():
    facts = json.loads(run("inspect traffic.csv --json"))
    assert (facts["rows"], facts["unlabelled"], facts["label_column"]) == (6000, 6000, None)
    assert facts["groups"] == TRAFFIC[["male", "female"]].sum().to_dict()
    with pytest.raises(InputError, match="--unlabelled"):
        evenhand.audit("traffic.csv")


def test_a_sample_has_its_budget_in_random_order_and_stands_for_the_traffic():
    said = run("sample traffic.csv --score score --rows 800 --out to_label.csv")
    rows = pd.read_csv("to_label.csv")
    assert list(rows) == [*TRAFFIC, "weight", "sample_row"] and rows["key"].nunique() == 800
    assert rows["weight"].sum() == pytest.approx(6000, rel=0.02) and rows["weight"].min() >= 1
    assert max(abs(rows[name].corr(rows.index.to_series())) for name in ("score", "female", "weight")) < 0.1
    assert rows["text"].str.startswith("'=café").any() and not rows["text"].str.startswith("=").any()
    ours, whole = evenhand.audit(labelled(rows)).groups, evenhand.audit(TRUTH).groups
    assert (ours["fpr_low"] < whole["fpr"]).all() and (whole["fpr"] < ours["fpr_high"]).all()
    announced = float(re.search(r"female +\d+ +\d+ +([\d.]+)", said)[1]) / 100
    assert (ours["fpr_high"] - ours["fpr_low"])[1] / 2 == pytest.approx(announced, rel=0.35)
    assert rows["key"].tolist() == evenhand.sample(TRAFFIC, rows=800).rows["key"].tolist()
    assert rows["key"].tolist() != evenhand.sample(TRAFFIC, rows=800, seed=1).rows["key"].tolist()


def test_a_rare_group_gets_far_more_than_its_share_and_a_large_budget_takes_all():
    traffic = TRAFFIC.assign(jewish=TRAFFIC.index % 100 == 0, score=TRAFFIC["score"] * 10 - 5, weight="heavy")
    selection = evenhand.sample(traffic, rows=300, threshold=0, weight="none")
    assert selection.rows["jewish"].sum() > 8 * 3 and set(selection.rows["input_weight"]) == {"heavy"}
    assert evenhand.sample(TRAFFIC[:40], rows=50).rows["weight"].tolist() == [1] * 40


def test_labels_in_a_sample_are_never_lost_and_its_weights_never_forgotten():
    rows = labelled(evenhand.sample("traffic.csv", "to_label.csv", rows=300).rows)
    rows.to_csv("to_label.csv", index=False)
    with pytest.raises(InputError, match="may hold labels"):
        evenhand.sample("traffic.csv", "to_label.csv", rows=300)
    assert evenhand.audit("to_label.csv").summary["weight"] == "weight"
    for command in (evenhand.audit, evenhand.repair):
        with pytest.raises(InputError, match="no column 'weight'"):
            command(rows.drop(columns="weight"))
        with pytest.raises(InputError, match="give --weight weight"):
            command(rows.drop(columns="sample_row"))
    with pytest.raises(InputError, match="No row of DataFrame has a label"):
        evenhand.audit(rows.assign(label=None))
    saved = evenhand.audit(rows, "first", model=lambda texts: [len(one) % 3 / 2 for one in texts], behaviours=False)
    pd.testing.assert_frame_equal(figures(evenhand.audit("first/model_scores.csv")), figures(saved))


def studio_tasks(rows):
    """As Label Studio exports them: a second annotator agrees on the first 40 tasks, and one skipped the very first."""
    tasks = []
    for number, data in enumerate(rows.drop(columns="label").to_dict("records")):
        answer = {"from_name": "verdict", "value": {"choices": [["Fine", "Toxic"][rows["label"][number]]]}}
        annotations = [{"was_cancelled": False, "result": [answer]}] * (1 + (number < 40))
        annotations += [{"was_cancelled": True, "result": []}] * (number == 0)
        tasks.append({"id": number, "data": data, "annotations": annotations})
    return tasks


@pytest.mark.parametrize("form", ["semicolons.csv", "workbook.xlsx", "studio.json", "studio.csv"])
def test_a_sample_comes_back_from_a_spreadsheet_and_from_label_studio(form):
    clean = evenhand.audit(labelled(evenhand.sample(TRAFFIC, "to_label.csv", rows=400).rows))
    rows, options = labelled(pd.read_csv("to_label.csv")), {}
    if form == "semicolons.csv":
        rows.sort_values("score").to_csv(form, sep=";", decimal=",", index=False, encoding="utf-8-sig")
    elif form == "workbook.xlsx":
        rows.to_excel(form, index=False)
    else:
        tasks, options = studio_tasks(rows), {"label": "verdict", "labels": {"Toxic": 1, "Fine": 0}}
        Path("studio.json").write_text(json.dumps(tasks))
        answers = [
            task["data"] | {"id": task["id"], "verdict": "".join(one["value"]["choices"][0] for one in done["result"])}
            for task in tasks
            for done in task["annotations"]
        ]
        pd.DataFrame(answers).sort_index(axis=1).to_csv("studio.csv", index=False, quoting=csv.QUOTE_NONNUMERIC)
    result = evenhand.audit(form, **options)
    pd.testing.assert_frame_equal(figures(result), figures(clean))
    assert result.summary["unlabelled"] == 0 and set(result.examples["text"]) == set(clean.examples["text"])


def test_rows_that_have_a_label_are_left_out_and_count_in_the_audit():
    reported = (TRUTH["score"] > 0.9) & (TRUTH["female"] == 1)
    TRUTH.assign(label=TRUTH["label"].where(reported)).to_csv("partly.csv", index=False)
    assert "--also to_label.labelled.csv" in run("sample partly.csv --rows 500 --out to_label.csv")
    rows = labelled(pd.read_csv("to_label.csv"))
    assert len(rows) == 500 and not rows["key"].isin(TRUTH["key"][reported]).any()
    with pytest.raises(InputError, match=f"left out {reported.sum()} rows.*--also"):
        evenhand.audit(rows)
    renamed = rows.rename(columns={"label": "verdict"})
    result = evenhand.audit(renamed, label="verdict", also="to_label.labelled.csv")
    pasted = evenhand.audit(pd.concat([rows, TRUTH[reported]]))
    pd.testing.assert_frame_equal(figures(result), figures(pasted))
    assert result.summary["rows"] == 500 + reported.sum() and "to_label.labelled.csv" in result.summary["sha256"]
    # Half of the chosen rows stand for all, so that those labelled earlier do not count double.
    for part in (rows[:250], rows.assign(label=rows["label"][:250])):
        flags = evenhand.audit(part, also="to_label.labelled.csv").flags
        assert flags["rows"][0] == pytest.approx(6000, rel=0.08)


@pytest.mark.parametrize("options", [{}, {"against": "score"}])
def test_rows_left_unlabelled_withhold_a_pass_only_if_they_could_change_it(options):
    fair = scored_comments(0).assign(score=lambda rows: 0.5 * rows["label"] + 0.49 * rows["score"])
    rows = labelled(evenhand.sample(fair.drop(columns="label"), rows=1500).rows).reset_index(drop=True)
    rows["new"] = rows["score"].mask((rows.index >= 1200) & (rows["female"] == 1), 1 - rows["score"])
    options = {"fpr_tolerance": 0.1, "fnr_tolerance": 0.1, **options}
    few, many = (
        evenhand.audit(rows.assign(label=rows["label"][:done]), score=score, **options)
        for done, score in ((1498, "score"), (1200, "new"))
    )
    assert (few.summary["gate"], few.summary["unlabelled"]) == ("pass", 2)
    assert (
        many.exit_code(allow_little_data=True) == 3
        and "300 of the chosen rows have no label" in many.summary["withheld"][0]
    )
    assert "2 of the chosen rows are not in the file" in evenhand.audit(rows[:1498], **options).summary["withheld"][0]


def test_the_page_the_markdown_and_the_summary_say_the_same():
    TRUTH.to_csv("labelled.csv", index=False)
    run("audit labelled.csv --threshold 0.6 --title 'Release <7>' --revision v7.1 --out audit")
    summary, checksum = (
        json.loads(Path("audit/summary.json").read_text()),
        hashlib.sha256(Path("labelled.csv").read_bytes()),
    )
    assert (summary["title"], summary["failed"], summary["passed"]) == ("Release <7>", ["female"], [])
    assert (summary["undecided"], summary["sha256"]) == (["male"], {"labelled.csv": checksum.hexdigest()})
    page, markdown = Path("audit/audit.html").read_text(), Path("audit/summary.md").read_text()
    assert "<h1>Release &lt;7&gt;</h1>" in page and markdown.startswith("# Release \\<7\\>\n")
    sheet = re.search(r'<main>\s*<section class="sheet.*?</section>', page, re.S)[0]
    facts = [date.today().isoformat(), version("evenhand"), "v7.1", checksum.hexdigest(), "from 0.6.", "Gate: fail"]
    for fact in (*facts, summary["headline"], *summary["limits"]):
        assert fact in sheet and fact.replace("_", "\\_") in markdown
    assert "Signature" in sheet


def test_the_longest_summary_prints_on_one_page(chromium):
    rng, rows = np.random.default_rng(0), labelled(evenhand.sample(TRAFFIC, rows=600).rows)
    groups = {f"people of region {number}": rng.random(600) < 0.2 for number in range(64)}
    rows = rows.assign(**groups, score=rows["score"].where(rng.random(600) < 0.7), label=rows["label"][:500])
    evenhand.audit(rows, "audit", groups=list(groups), min_recall=0.9, max_fpr=0.1, title="A long title. " * 10)
    with opened(chromium, Path("audit/audit.html").absolute(), viewport={"width": 703, "height": 1000}) as page:
        page.emulate_media(media="print")
        box, after = (page.locator(name).bounding_box() for name in (".sheet", ".decision"))
        assert page.locator(".sheet").evaluate("sheet => getComputedStyle(sheet).breakAfter") == "page"
    assert box["y"] + box["height"] < min(after["y"] + 1, (297 - 24) / 25.4 * 96)


def test_the_manuals_ci_job_stops_a_worse_release_and_posts_the_summary(monkeypatch):
    job = yaml.safe_load(re.search(r"```yaml\n(.*?)```", (ROOT / "docs/audit.md").read_text(), re.S)[1])
    gate, post = (step["run"] for step in job["jobs"]["audit"]["steps"][2:4])
    TRUTH.assign(candidate=TRUTH["score"], production=scored_comments(0)["score"]).to_csv("labelled.csv", index=False)
    run(gate.removeprefix("evenhand "), code=1)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "posted.md")
    subprocess.run(["bash", "-ec", post], check=True)
    assert "Do not release “candidate”" in Path("posted.md").read_text()
