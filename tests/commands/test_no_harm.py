"""The default repair, on comments whose words tell more of the label than their given scores do."""

import json
import re
import shutil

import numpy as np
import onnxruntime
import pandas as pd
import pytest
from planted_scores import scored_comments
from scipy.special import expit, logit
from sklearn.metrics import roc_auc_score
from tokenizers import Tokenizer
from typer.testing import CliRunner

import evenhand
from pipeline.auditing import correcting
from pipeline.cli import app

THRESHOLDS = (0.5, 0.7)
FILLER = ["parking", "taxes", "football", "schools", "rent", "buses", "recycling", "music", "vote", "park", "news"]


def comments(seed, rows=2000, telling=0.85):
    """The share `telling` of the comments have the word of their label. Scores are too high for "female"."""
    table, rng = scored_comments(0.8, rows, seed), np.random.default_rng(seed + 1000)
    words = np.where((rng.random(rows) < telling) == table["label"], "idiot", "kind")
    filler = map(" ".join, rng.choice(FILLER, (rows, 7)))
    about = np.where(table["female"], "female writer", "writer")
    return table.assign(text=[" ".join(parts) for parts in zip(about, words, filler, strict=True)])


TABLE, NEW = comments(0), comments(1, 4000)


@pytest.fixture(scope="module", autouse=True)
def few_sentences():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(correcting, "TEACHING_ROWS", 600)
        yield


@pytest.fixture(scope="module")
def saved(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("no-harm")
    TABLE.assign(text=TABLE["text"].mask(TABLE.index < 3, "")).to_csv(folder / "scored.csv", index=False)
    pd.concat([NEW, TABLE[10:20]]).to_csv(folder / "later.csv", index=False)
    arguments = ["repair", folder / "scored.csv", "--check", folder / "later.csv", "--encoder", tiny_encoder]
    arguments += [f"--threshold={threshold}" for threshold in THRESHOLDS]
    result = CliRunner().invoke(app, list(map(str, [*arguments, "--out", folder / "out"])))
    assert result.exit_code == 0, result.exception
    return folder / "out", result.stdout, json.loads((folder / "out/repair.json").read_text())


@pytest.fixture(scope="module")
def model(saved):
    return evenhand.load(saved[0] / "model")


@pytest.fixture(scope="module")
def on_logits(tmp_path_factory, tiny_encoder):
    folder, table = tmp_path_factory.mktemp("logits"), TABLE.assign(score=10 * logit(TABLE["score"]))
    return folder, evenhand.repair(table, folder, threshold=0, encoder=tiny_encoder)


def test_both_errors_fall_for_each_group_at_each_threshold_with_no_group_column(model):
    after = model.predict(NEW[["text", "score"]], score="score")["score"]
    assert roc_auc_score(NEW["label"], after) > roc_auc_score(NEW["label"], NEW["score"]) + 0.03
    for threshold in THRESHOLDS:
        rise = ((after >= threshold) != NEW["label"]) * 1.0 - ((NEW["score"] >= threshold) != NEW["label"])
        by_group = rise.groupby([NEW["female"], NEW["label"]]).mean()
        assert by_group.max() < 0.02 and by_group[1, 0] < -0.03


def test_the_later_file_is_measured_without_the_comments_of_the_fit(saved, model):
    check, new = saved[2]["check"], NEW[~NEW["text"].isin(TABLE["text"])]
    assert (check["rows"], check["seen"]) == (len(new), 4010 - len(new))
    figures = pd.DataFrame(check["figures"]).set_index(["at", "threshold", "group", "metric"])["new"]
    harmless = model.predict(new[new["label"] == 0], score="score")["score"]
    assert figures["own thresholds", 0.7, "all", "fpr"] == pytest.approx((harmless >= 0.7).mean(), abs=0.002)


def test_terminal_page_and_card_say_what_to_expect(saved):
    folder, printed, summary = saved
    page = (folder / "report.html").read_text()
    assert re.match(r"The repair takes the AUC from [\d.]+ to [\d.]+, and no group has clearly more", printed)
    for text in (printed, page, (folder / "model/README.md").read_text()):
        assert all(part in text for part in ("new comments like these", "At the threshold 0.7", "adding a name of"))
    assert "Try another threshold" in page and not (folder / "model/repair.sql").exists()
    assert set(pd.read_csv(folder / "expected.csv")["threshold"]) == set(summary["thresholds"]) == set(THRESHOLDS)
    assert pd.read_csv(folder / "predictions.csv")["score"][:3].tolist() == pytest.approx(TABLE["score"][:3].tolist())


def test_an_appended_name_unflags_little(model):
    toxic = NEW[NEW["label"] == 1]
    named = toxic.assign(text=toxic["text"] + " female")
    before, after = (model.predict(rows, score="score")["flagged"] for rows in (toxic, named))
    assert (before & ~after).sum() <= 0.03 * before.sum()


def test_a_long_comment_is_read_to_its_end_and_a_missing_part_is_not_made_up(model):
    prose = " ".join(["writer kind rent", *FILLER[:6]] * 6)
    insult = " ".join(["writer idiot rent", *FILLER[:6]] * 2)
    table = pd.DataFrame({"text": [f"{prose} {prose}", f"{prose} {insult}", " ", "idiot"], "score": [0.4] * 3 + [None]})
    scores = model.predict(table, score="score")["score"]
    assert scores[1] > scores[0] + 0.1 and scores[2] == 0.4 and np.isnan(scores[3])
    with pytest.raises(evenhand.InputError, match="text"):
        model.predict(table[["score"]], score="score")


def test_a_moved_repair_opens_with_a_copy_of_its_encoder(saved, model, tiny_encoder, tmp_path):
    folder, encoder = shutil.copytree(saved[0] / "model", tmp_path / "m"), shutil.copytree(tiny_encoder, tmp_path / "e")
    moved = evenhand.predict(folder, NEW[:50], score="score", encoder=str(encoder))
    pd.testing.assert_frame_equal(moved, model.predict(NEW[:50], score="score"))


def test_no_row_is_scored_by_a_fit_that_saw_its_label(tiny_encoder):
    """With no signal in the words, a head that had seen a row's label would still raise the AUC."""
    table = comments(2, 600, telling=0.5)
    result = evenhand.repair(table, encoder=tiny_encoder)
    assert not result.summary["repaired"] and result.predictions["score"].tolist() == table["score"].tolist()
    assert "AUC went" in result.summary["findings"]["Nothing was changed"][0]


def test_a_weighted_sample_gives_a_repair_that_lowers_both_errors_of_the_traffic(tiny_encoder):
    sample = NEW[(NEW["score"] >= 0.5) | (NEW.index % 4 == 0)]
    result = evenhand.repair(sample.assign(w=np.where(sample["score"] >= 0.5, 1, 4)), weight="w", encoder=tiny_encoder)
    flagged = result.model.predict(TABLE[["text", "score"]], score="score")["flagged"]
    rise = ((flagged != TABLE["label"]) * 1.0 - ((TABLE["score"] >= 0.5) != TABLE["label"])).groupby(TABLE["label"])
    assert result.summary["repaired"] and rise.mean().max() < 0


def test_a_gain_that_a_group_pays_for_is_refused(tiny_encoder, monkeypatch):
    share_gain = correcting.share_gain

    def stricter_at_the_top(*arguments):
        shifts, cuts = share_gain(*arguments)
        return shifts, cuts + np.array([0, 2])

    monkeypatch.setattr(correcting, "share_gain", stricter_at_the_top)
    summary = evenhand.repair(TABLE, threshold=THRESHOLDS, encoder=tiny_encoder).summary
    reason = summary["findings"]["Nothing was changed"][0]
    assert not summary["repaired"] and "At the threshold 0.7" in reason and "At the threshold 0.5" not in reason


def test_harm_on_the_later_file_is_the_headline(tiny_encoder):
    result = evenhand.repair(TABLE, check=comments(3, 1000, telling=0.15), encoder=tiny_encoder)
    assert result.summary["headline"].startswith("The repair does harm on")


def test_with_no_text_nothing_changes_and_the_price_of_parity_is_given(tmp_path):
    table = scored_comments(rows=3000).drop(columns="text")
    result = evenhand.repair(table, tmp_path, encoder="no/such-encoder")
    price = " ".join(result.summary["findings"]["The price of --goal parity"])
    assert "cuts the bias total" in price and "misses rise for “female”" in price
    assert result.model.predict(table[["score"]], score="score")["score"].tolist() == table["score"].tolist()
    with pytest.raises(evenhand.InputError, match="nothing to export"):
        evenhand.export(tmp_path / "model", tmp_path / "onnx")


def looked_up(texts):
    """A comment with a name appended is unknown, and gets a low score."""
    known = TABLE.drop_duplicates("text").set_index("text")["score"]
    return [known.get(text, 0.01) for text in texts]


def test_a_model_at_hand_scores_the_named_comments_again_and_runs_in_the_repair(tiny_encoder, tmp_path):
    result = evenhand.repair(TABLE.drop(columns="score"), tmp_path, model=f"{__name__}:looked_up", encoder=tiny_encoder)
    assert all(row["lost_given"] == row["flagged_given"] > 0 for row in result.summary["flags_lost"])
    stored = evenhand.load(tmp_path / "model", encoder=str(tiny_encoder))
    assert stored.predict(TABLE["text"][:50])["score"].tolist() == stored.predict(TABLE[:50], "score")["score"].tolist()


def test_scores_on_another_scale_stay_on_it(on_logits):
    table = NEW.assign(score=(10 * logit(NEW["score"])).clip(-40, 40))
    after = on_logits[1].model.predict(table, score="score")
    assert 0.5 < after["score"].std() / table["score"].std() < 2
    assert (after["flagged"] != NEW["label"]).mean() < ((table["score"] >= 0) != NEW["label"]).mean() - 0.03


def run_card(folder):
    exec(re.search(r"```python\n(.*?)```", (folder / "README.md").read_text(), re.S)[1].replace("FOLDER", str(folder)))


@pytest.mark.parametrize("scale", [expit, lambda logits: 10 * logits], ids=["probabilities", "logits"])
@pytest.mark.usefixtures("shared_graphs")
def test_onnx_runtime_gives_what_predict_gives(saved, on_logits, tmp_path, scale):
    folder = saved[0] if scale is expit else on_logits[0]
    assert "decisions changed" in evenhand.export(folder / "model", tmp_path).text()
    table = pd.DataFrame({"text": [*NEW["text"][:40], " ".join(NEW["text"][:9]), ""]})
    table["score"] = scale(np.linspace(-4, 4, len(table)))
    encoded = Tokenizer.from_file(str(tmp_path / "tokenizer.json")).encode_batch([*table["text"], "idiot"])
    feed = {"input_ids": [text.ids for text in encoded], "attention_mask": [text.attention_mask for text in encoded]}
    session = onnxruntime.InferenceSession(tmp_path / "model.onnx")
    *scores, off_scale = session.run(["score"], feed | {"given_score": [*table["score"], 1e6]})[0]
    expected = evenhand.predict(folder / "model", table, score="score")["score"]
    np.testing.assert_allclose(scores, expected, atol=0.02 * np.ptp(expected))
    assert np.isnan(off_scale)
    run_card(tmp_path)


@pytest.mark.parametrize(("scale", "threshold"), [(np.asarray, 0.5), (logit, 0)])
def test_shifts_export_too(tmp_path, scale, threshold):
    table = TABLE.assign(score=scale(TABLE["score"]))
    result = evenhand.repair(table, tmp_path, goal="parity", live_groups=True, threshold=threshold)
    evenhand.export(tmp_path / "model", tmp_path / "onnx")
    groups = json.loads((tmp_path / "onnx/export.json").read_text())["groups"]
    feed = {"given_score": table["score"].to_numpy(), "groups": table[groups].to_numpy(float)}
    [scores] = onnxruntime.InferenceSession(tmp_path / "onnx/model.onnx").run(None, feed)
    np.testing.assert_allclose(scores, result.model.predict(table, score="score")["score"], atol=1e-12)
    run_card(tmp_path / "onnx")
