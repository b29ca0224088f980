"""What teaching and distillation add to the training rows, and where it must never go."""

import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pandas as pd
import pytest
import torch
from sklearn.metrics import roc_auc_score

from pipeline.commands.teacher import teacher_scores
from pipeline.data.behaviours import MENTION_KINDS, behaviour_cases
from pipeline.data.demo_comments import generate_comments
from pipeline.data.download import download
from pipeline.data.store import read_frame, write_frame
from pipeline.errors import InputError
from pipeline.methods.recipe import Run, fit
from pipeline.methods.registry import configured
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Rows
from pipeline.models.scorer import ModelInfo
from pipeline.settings.comments import Layout
from pipeline.settings.config import Config, resolve
from pipeline.toxicity.plan import ToxicityPlan
from pipeline.toxicity.teaching_sets import best_for_teaching, write_teaching_set

PUBLISHED = ",acl.id,Text,Label,Target,Split\n0,a,Cooks are kind,nothate,none,train\n1,b,Cooks are vile,hate,x,train\n"
PUBLISHED += "2,c,Cooks are awful,hate,x,test\n"


def rows(seed, count=1500):
    table = generate_comments(count, seed=seed)
    return Rows(table["comment_text"].tolist(), Cohort(table["target"].to_numpy() >= 0.5, {}))


def fitted(name, files, config=None, train=None):
    run = Run(0, torch.device("cpu"), None, files=files)
    return fit(configured(name, {}, config or Config()).recipe, train or rows(0), rows(1, 300), run)


def test_dynahate_is_downloaded_checked_and_read_without_its_test_rows(tmp_path):
    (tmp_path / "set.csv").write_text(PUBLISHED)
    git_id = subprocess.check_output(["git", "hash-object", tmp_path / "set.csv"], text=True).strip()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/set.csv"
        with pytest.raises(InputError, match="not the file that its authors published"):
            download(url, "git-" + "0" * 40, tmp_path / "wrong.csv")
        download(url, f"git-{git_id}", tmp_path / "got.csv")
        server.shutdown()
    assert not (tmp_path / "wrong.csv").exists()
    write_teaching_set("dynahate", [tmp_path / "got.csv"], "en", 10, 0, tmp_path / "out.parquet")
    assert read_frame(tmp_path / "out.parquet").to_numpy().tolist() == [["Cooks are kind", 0], ["Cooks are vile", 1]]


def test_of_a_large_file_the_undisputed_rows_about_groups_are_taken_in_equal_numbers():
    texts = {"Women are damn good": 0, "Women sing": 0, "Rain again": 0, "Women are vile": 1, "You are vile": 1}
    table = pd.DataFrame({"text": list(texts), "target": list(texts.values())})
    assert set(best_for_teaching(table, 2, "en", 0)["text"]) == {"Women sing", "Women are vile"}
    assert "Women are damn good" not in set(best_for_teaching(table, 4, "en", 0)["text"])


def test_a_taught_model_tells_attacks_from_mentions_and_is_validated_on_the_users_rows_alone(tmp_path):
    write_teaching_set("builtin", [], "en", 2000, 0, tmp_path / "set.parquet")
    plain, taught = fitted("tfidf", {}), fitted("tfidf-teaching", {"teach_0": tmp_path / "set.parquet"})
    cases = behaviour_cases("en")
    cases = cases[cases["label"] | cases["kind"].isin(MENTION_KINDS)]
    before, after = (roc_auc_score(cases["label"], f.model.score(Rows(list(cases["text"])))) for f in (plain, taught))
    assert after > before + 0.1
    assert (taught.record["added_rows"], len(taught.validation_scores), len(taught.unseen_scores)) == (2000, 300, 1500)


@pytest.mark.real_data
def test_dynahates_training_rows_teach_a_model_its_dev_rows(tmp_path, shared_data):
    file = shared_data / "teaching/dynahate.csv.gz"
    write_teaching_set("1-dynahate", [file], "en", 4000, 0, tmp_path / "set.parquet")
    taken, whole = read_frame(tmp_path / "set.parquet"), pd.read_csv(file)
    assert (len(taken), taken["target"].mean()) == (4000, 0.5)
    assert taken["text"].isin(whole.query("split == 'train'")["text"].str.strip()).mean() > 0.99
    dev = whole.query("split == 'dev'")[:1000]
    models = [fitted("tfidf", {}).model, fitted("tfidf-teaching", {"teach_0": tmp_path / "set.parquet"}).model]
    before, after = (roc_auc_score(dev["label"], model.score(Rows(list(dev["text"])))) for model in models)
    # The set was written to fool such models, so the gain on new rows is small.
    assert after > before
    assert roc_auc_score(taken["target"], models[1].score(Rows(list(taken["text"])))) > 0.8


@pytest.mark.parametrize(
    ("toxicity", "variants", "sets"),
    [
        ({"methods": ["tfidf"]}, ["tfidf"], None),
        ({"methods": ["tfidf", "tfidf-teaching"]}, ["tfidf", "tfidf-teaching"], ("builtin",)),
        ({"methods": ["baseline"], "teach": "dynahate"}, ["baseline", "teaching"], ("builtin", "dynahate")),
        (
            {"methods": ["finetuned"], "teach": ["none", "/a/b c.csv"]},
            ["finetuned", "finetuned-teaching"],
            ("1-b_c.csv",),
        ),
        ({"methods": ["tfidf"], "teach": "none"}, ["tfidf"], None),
    ],
)
def test_the_config_says_what_is_taught(toxicity, variants, sets):
    plan = ToxicityPlan(resolve({"comments": {"path": "c.csv"}, "toxicity": toxicity}))
    assert list(plan.variants) == variants
    assert (
        next((method.sets for method in plan.variants[variants[-1]].methods if hasattr(method, "sets")), None) == sets
    )


class Teacher:
    info, calls = ModelInfo("teacher", "1", thresholds=(0.2,)), 0

    def score(self, texts):
        self.calls += 1
        return np.array([[{"a": 0.2, "b": 0.5, "c": np.nan}[text]] for text in texts])


def test_a_teachers_scores_are_centred_on_its_threshold_and_paid_for_once(tmp_path):
    teacher, texts, saved = Teacher(), pd.DataFrame({"text": list("abca")}), tmp_path / "teacher.parquet"
    scored = teacher_scores(texts, Layout(), teacher, None, saved)
    # Odds of 1:4 become 1:1, and so 1:1 becomes 4:1.
    assert dict(scored[["text", "target"]].to_numpy()) == pytest.approx({"a": 0.5, "b": 0.8})
    scored.to_parquet(saved)
    pd.testing.assert_frame_equal(teacher_scores(texts, Layout(), teacher, None, saved), scored)
    assert teacher.calls == 1
    assert len(teacher_scores(texts[:1], Layout(), teacher, None, saved)) == 1


@pytest.mark.parametrize("labelled", [True, False])
def test_a_student_learns_the_teachers_scores_and_not_only_its_decisions(tmp_path, labelled):
    words = {"plums": 0.05, "pears": 0.4, "figs": 0.6, "limes": 0.95}
    scored = pd.DataFrame(
        [(f"{word} {n}", p) for word, p in words.items() for n in range(100)], columns=["text", "target"]
    )
    write_frame(tmp_path / "teacher.parquet", scored)
    config = Config(comments={"path": "mine.csv" if labelled else "t"}, toxicity={"teacher_scores": "t"})
    train = None if labelled else Rows(list(scored["text"]), Cohort(scored["target"].to_numpy() >= 0.5, {}))
    student = fitted("tfidf-distillation", {"teacher": tmp_path / "teacher.parquet"}, config, train).model
    assert student.score(Rows([f"{word} 500" for word in words])) == pytest.approx(list(words.values()), abs=0.12)
