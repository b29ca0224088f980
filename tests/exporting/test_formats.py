"""Each export is run by its own runtime, and compared with the model in torch."""

import json
import re
import subprocess
import sys
import venv
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import pytest
from scipy.special import logit
from small_models import COMMENTS, TEXTS, finetuned, frozen, masked, other_family, saved, shifted
from transformers import pipeline

import evenhand
from pipeline.models.tfidf import TfidfModel

KINDS = {
    "finetuned": lambda encoder: finetuned(encoder),
    "masked": lambda encoder: masked(finetuned(encoder)),
    "masked and shifted": lambda encoder: masked(shifted(finetuned(encoder))),
    "frozen": lambda encoder: frozen(encoder),
    "frozen, masked, with a prefix": lambda encoder: masked(frozen(encoder, "the ")),
    "frozen and shifted": lambda encoder: shifted(frozen(encoder)),
}


def decisions(folder):
    return evenhand.load(folder, device="cpu").predict(TEXTS)


@pytest.mark.parametrize("kind", KINDS)
def test_an_onnx_export_scores_as_the_model_does(kind, tiny_encoder, tmp_path):
    model = saved(KINDS[kind](tiny_encoder), tmp_path / "model")
    evenhand.export(model, tmp_path / "out")
    before, after = decisions(model), decisions(tmp_path / "out")
    assert logit(before["score"]).std() > 0.1
    assert logit(after["score"].to_numpy()) == pytest.approx(logit(before["score"].to_numpy()), abs=1e-3)
    assert after["flagged"].tolist() == before["flagged"].tolist()
    assert after.attrs["truncated"] == before.attrs["truncated"] >= 1


@pytest.mark.parametrize("family", ["distilbert", "roberta", "electra"])
def test_other_families_are_built_or_traced(family, tiny_bert, tmp_path):
    model = saved(finetuned(other_family(family, tiny_bert, tmp_path / "encoder")), tmp_path / "model")
    expected = decisions(model)["score"].tolist()
    for int8, distance in ((False, 1e-4), (True, 0.06)):
        evenhand.export(model, tmp_path / "out", int8=int8, check=COMMENTS)
        assert decisions(tmp_path / "out")["score"].tolist() == pytest.approx(expected, abs=distance)


@pytest.mark.parametrize("family", ["bert", "distilbert", "roberta"])
def test_the_pipelines_top_label_is_our_decision_with_masking(family, tiny_bert, tmp_path):
    model = saved(masked(finetuned(other_family(family, tiny_bert, tmp_path / "encoder"))), tmp_path / "model")
    threshold = evenhand.export(model, tmp_path / "out", format="transformers").threshold
    classify, ours = pipeline("text-classification", str(tmp_path / "out"), truncation=True), decisions(model)
    found = classify(TEXTS, batch_size=8)
    assert 5 < ours["flagged"].sum() < len(TEXTS) - 5
    assert [one["label"] == "toxic" for one in found] == ours["flagged"].tolist()
    margins = np.abs(logit(ours["score"]) - logit(threshold))
    assert logit([one["score"] for one in found]) == pytest.approx(margins, abs=0.01)
    assert classify("the black woman") == classify("the white women") != classify("the white writer")
    assert (tmp_path / "out/README.md").read_text().startswith("---\nlanguage: en\nlibrary_name: transformers")


@pytest.mark.parametrize(
    ("make", "options", "reason"),
    [
        (lambda encoder: shifted(finetuned(encoder)), {"format": "transformers"}, "offset for each group"),
        (frozen, {"format": "transformers"}, "head of three layers"),
        (finetuned, {"format": "transformers", "int8": True}, "--int8 goes with"),
        (finetuned, {"int8": True}, "with --check"),
        (finetuned, {"format": "pickle"}, "onnx or transformers"),
        (lambda _: TfidfModel(["ab"], np.ones(1), np.ones(1), 0.0), {}, "'tfidf' cannot be exported"),
    ],
)
def test_what_cannot_be_expressed_is_refused(make, options, reason, tiny_encoder, tmp_path):
    with pytest.raises(evenhand.InputError, match=reason):
        evenhand.export(saved(make(tiny_encoder), tmp_path / "model"), tmp_path / "out", **options)
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_no_file_of_the_users_is_replaced(tiny_bert, tmp_path):
    model = saved(finetuned(tiny_bert), tmp_path / "model")
    evenhand.export(model, tmp_path / "out")
    (tmp_path / "out/notes.txt").write_text("mine")
    for out, reason in ((tmp_path / "out", "would be lost"), (model, "never changed"), (tmp_path, "never changed")):
        with pytest.raises(evenhand.InputError, match=reason):
            evenhand.export(model, out)
    assert (tmp_path / "out/notes.txt").read_text() == "mine"


@pytest.fixture(scope="module")
def int8_export(tiny_bert, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    evenhand.export(saved(shifted(finetuned(tiny_bert)), folder / "model"), folder / "out", int8=True, check=COMMENTS)
    return folder / "out"


def test_the_cards_example_runs_where_there_is_no_torch_and_no_evenhand(int8_export, tmp_path):
    venv.create(tmp_path)
    [site] = tmp_path.glob("lib/*/site-packages")
    for package in map(distribution, ("numpy", "onnxruntime", "tokenizers")):
        for name in {file.parts[0] for file in package.files} - {".."}:
            (site / name).symlink_to(package.locate_file(name))
    example = re.search(r"```python\n(.*?)```", (int8_export / "README.md").read_text(), re.S)[1]
    program = example.replace("FOLDER", str(int8_export)) + (
        "import importlib.util\nassert not importlib.util.find_spec('torch')\n"
        f"print(json.dumps([score(text) for text in {TEXTS!r}]))"
    )
    printed = subprocess.check_output([tmp_path / "bin/python", "-I", "-c", program], text=True).splitlines()
    assert json.loads(printed[-1]) == pytest.approx(decisions(int8_export)["score"].tolist(), abs=1e-6)


def test_predict_reads_it_without_importing_torch(int8_export):
    command = [sys.executable, "-X", "importtime", Path(sys.executable).with_name("evenhand"), "predict", int8_export]
    result = subprocess.run([*command, "--lines"], input="you fool\n", capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "onnxruntime" in imported and not {"torch", "transformers"} & imported
    assert result.stdout.splitlines()[1].startswith("0,0.")


def test_an_int8_score_does_not_depend_on_the_other_texts(int8_export):
    model = evenhand.load(int8_export)
    assert [model.predict([text])["score"][0] for text in TEXTS] == model.predict(TEXTS)["score"].tolist()
