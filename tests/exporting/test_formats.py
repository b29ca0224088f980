"""Each export is run by its own runtime, and compared with the model in torch."""

import json
import re
import subprocess
import sys
import venv
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
import small_models
from scipy.special import expit, logit
from small_models import COMMENTS, finetuned, frozen, masked, other_family, saved, shifted
from tokenizers import Tokenizer
from transformers import pipeline

import evenhand
from pipeline.exporting.onnx_format import OnnxFormat
from pipeline.exporting.transformers_format import TransformersFormat
from pipeline.models.tfidf import TfidfModel

pytestmark = pytest.mark.usefixtures("shared_graphs")
WORDS = " ".join(small_models.TEXTS[:40]).split()
# Every length around the limit and the next windows, and a padding token as text.
TEXTS = [*small_models.TEXTS, *(" ".join(WORDS[size : 2 * size]) for size in range(15, 55)), "you [PAD] fool [PAD] sir"]
KINDS = {
    "finetuned": lambda encoder: finetuned(encoder),
    "masked, mean pooled, with a prefix": lambda encoder: masked(finetuned(encoder, True, "the ")),
    "masked and shifted": lambda encoder: masked(shifted(finetuned(encoder))),
    "frozen": lambda encoder: frozen(encoder),
    "frozen, masked, with a prefix": lambda encoder: masked(frozen(encoder, "the ")),
    "frozen and shifted": lambda encoder: shifted(frozen(encoder)),
}


def decisions(folder):
    return evenhand.load(folder, device="cpu").predict(TEXTS)


def cards_example(folder):
    return re.search(r"```python\n(.*?)```", (folder / "README.md").read_text(), re.S)[1].replace("FOLDER", str(folder))


@pytest.mark.parametrize("kind", KINDS)
def test_an_onnx_export_scores_as_the_model_does(kind, tiny_encoder, tmp_path):
    model = saved(KINDS[kind](tiny_encoder), tmp_path / "model")
    evenhand.export(model, tmp_path / "out")
    before, after = decisions(model), decisions(tmp_path / "out")
    assert logit(before["score"]).std() > 0.1
    assert logit(after["score"].to_numpy()) == pytest.approx(logit(before["score"].to_numpy()), abs=1e-3)
    assert after["flagged"].tolist() == before["flagged"].tolist()
    assert after.attrs["truncated"] == before.attrs["truncated"] == 0
    places = [str(tmp_path.parent), sys.prefix, str(Path(evenhand.__file__).parent.parent)]
    assert not [path for path in (tmp_path / "out").iterdir() for at in places if at.encode() in path.read_bytes()]


@pytest.mark.parametrize("family", ["distilbert", "roberta", "electra"])
def test_other_families_are_exported_too(family, tiny_bert, tmp_path):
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
    example = {}
    exec(cards_example(tmp_path / "out"), example)
    folded = expit(logit(ours["score"]) - logit(threshold)).tolist()
    assert list(map(example["score"], TEXTS)) == pytest.approx(folded, abs=1e-4)
    assert decisions(tmp_path / "out")["score"].tolist() == pytest.approx(folded, abs=1e-4)
    ours = ours[:40]  # The pipeline cuts the longer ones.
    found = classify(TEXTS[:40], batch_size=8)
    assert 5 < ours["flagged"].sum() < 35
    assert [one["label"] == "toxic" for one in found] == ours["flagged"].tolist()
    margins = np.abs(logit(ours["score"]) - logit(threshold))
    assert logit([one["score"] for one in found]) == pytest.approx(margins, abs=0.01)
    assert classify("the black woman") == classify("the white women") != classify("the white writer")
    assert (tmp_path / "out/README.md").read_text().startswith("---\nlanguage: en\nlibrary_name: transformers")


@pytest.mark.parametrize(
    ("make", "options", "reason"),
    [
        (lambda encoder: shifted(finetuned(encoder)), {"format": "transformers"}, "offset for each group"),
        (lambda encoder: finetuned(encoder, True), {"format": "transformers"}, "mean of its tokens"),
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


def test_no_path_of_this_machine_is_carried_over_from_an_earlier_card(tiny_bert, tmp_path):
    model = saved(finetuned(tiny_bert), tmp_path / "model")
    (model / "README.md").write_text(f"**Synthetic.**\n\nIt is {tiny_bert}, see https://example.org/a/b.\n")
    evenhand.export(model, tmp_path / "out", format="transformers")
    assert not [path for path in (tmp_path / "out").iterdir() if bytes(tmp_path.parent) in path.read_bytes()]
    card = (tmp_path / "out/README.md").read_text()
    assert f"It is ./{tiny_bert.name}, see https://example.org/a/b." in card
    assert card.index("**Synthetic.**") < card.index("```python")


def test_no_file_of_the_users_is_replaced(tiny_bert, tmp_path):
    model = saved(finetuned(tiny_bert), tmp_path / "model")
    evenhand.export(model, tmp_path / "out", format="transformers")
    (tmp_path / "out/notes.txt").write_text("mine")
    for out, reason in ((tmp_path / "out", "would be lost"), (model, "never changed"), (tmp_path, "never changed")):
        with pytest.raises(evenhand.InputError, match=reason):
            evenhand.export(model, out)
    assert (tmp_path / "out/notes.txt").read_text() == "mine"


@pytest.fixture(scope="module")
def int8_export(tiny_bert, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    # The first token of this untrained encoder tells texts apart by less than int8 rounds.
    evenhand.export(
        saved(shifted(finetuned(tiny_bert, True)), folder / "model"), folder / "out", int8=True, check=COMMENTS
    )
    return folder / "out"


def test_the_cards_example_runs_where_there_is_no_torch_and_no_evenhand(int8_export, tmp_path):
    venv.create(tmp_path)
    [site] = tmp_path.glob("lib/*/site-packages")
    for package in map(distribution, ("numpy", "onnxruntime", "tokenizers")):
        for name in {file.parts[0] for file in package.files} - {".."}:
            (site / name).symlink_to(package.locate_file(name))
    program = cards_example(int8_export) + (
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


def test_nor_on_the_others_of_a_padded_batch(int8_export):
    pieces, words = (
        Tokenizer.from_file(str(int8_export / name)).encode_batch(TEXTS) for name in ("tokenizer.json", "words.json")
    )
    feed = {"input_ids": [text.ids for text in pieces], "word_ids": [text.ids for text in words]}
    feed["attention_mask"] = [text.attention_mask for text in pieces]
    [scores] = onnxruntime.InferenceSession(int8_export / "model.onnx").run(["score"], feed)
    assert scores.tolist() == pytest.approx(decisions(int8_export)["score"].tolist(), abs=1e-6)


def test_int8_products_have_explicit_zero_points_and_cannot_saturate(int8_export):
    """Without VNNI, a CPU adds two products of an activation (up to 255) and a weight in 16 bits."""
    onnx.checker.check_model(model := onnx.load(int8_export / "model.onnx"), full_check=True)
    graph = model.graph
    while scans := [node for node in graph.node if node.op_type == "Scan"]:
        graph = onnx.helper.get_node_attr_value(scans[0], "body")
    constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    products = [node.input for node in graph.node if node.op_type == "MatMulInteger"]
    assert len(products) >= 6
    for _, weights, _, zero_points in products:
        assert 2 * 255 * np.abs(constants[weights].astype(int)).max() < 2**15
        assert not constants[zero_points].any()


def test_the_docs_show_the_cards_examples():
    page = (Path(__file__).parents[2] / "docs/deployment.md").read_text()
    assert OnnxFormat.usage.replace("FOLDER", "fair-onnx") in page
    assert TransformersFormat.usage.replace("FOLDER", "fair-hub") in page
