import json

import numpy as np
import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnx import numpy_helper
from onnxruntime.quantization import quantize_dynamic
from small_models import COMMENTS, finetuned, saved
from tokenizers.normalizers import Sequence

import evenhand
from pipeline.data.lexicons import mention_terms
from pipeline.data.masks import Mask
from pipeline.exporting import onnx_format
from pipeline.exporting.check import Check
from pipeline.exporting.held_out import CheckRows
from pipeline.exporting.masking import masking_steps
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.models import tracing
from pipeline.settings.identities import PAPER_IDENTITIES

pytestmark = pytest.mark.usefixtures("shared_graphs")


def checked(change, seed=0):
    rng = np.random.default_rng(seed)
    labels, small = rng.random(6000) < 0.4, rng.random(6000) < 0.1
    scores = labels + rng.normal(0, 0.6, 6000)
    rows = CheckRows("rows", [""] * 6000, Cohort(labels, {"small": small, "rest": ~small}), np.ones(6000, bool))
    return Check.of(rows, Decisions.at(scores, 0.5), change(scores, small, rng), 0.5, np.zeros(1))


def test_a_shift_of_all_scores_moves_the_threshold_and_no_decision():
    check = checked(lambda scores, *_: scores + 0.2)
    assert check.threshold == pytest.approx(0.7, abs=0.002)
    assert (check.groups["changed"].tolist(), check.refusal(int8=True)) == ([0, 0, 0], None)
    assert "differ from the model's" in check.refusal(int8=False)


def test_a_shift_of_one_group_is_refused_by_name():
    assert "the FPR of small moved" in checked(lambda scores, small, _: scores + 0.2 * small).refusal(int8=True)


def test_rounding_noise_is_seldom_refused():
    checks = [checked(lambda scores, _, rng: scores + rng.normal(0, 0.03, 6000), seed) for seed in range(40)]
    assert min(check.groups["changed"][0] for check in checks) > 30
    assert sum(check.refusal(int8=True) is not None for check in checks) <= 2


def test_pruning_may_change_more_decisions_than_int8_but_cost_little_auc():
    noisy = checked(lambda scores, _, rng: scores + rng.normal(0, 0.25, 6000))
    assert "the AUC fell by 0.01" in noisy.refusal(int8=True, pruned=True)
    slight = checked(lambda scores, _, rng: scores + rng.normal(0, 0.17, 6000))
    assert "decisions changed" in slight.refusal(int8=True)
    assert slight.refusal(int8=True, pruned=True) is None


def test_an_export_counts_its_changes_and_a_coarse_one_is_not_written(tiny_bert, tmp_path, monkeypatch):
    model, texts = saved(finetuned(tiny_bert, True), tmp_path / "model"), COMMENTS["comment_text"].drop_duplicates()
    result = evenhand.export(model, tmp_path / "out", int8=True, check=COMMENTS)
    before, after = (evenhand.predict(folder, texts)["flagged"] for folder in (model, tmp_path / "out"))
    assert result.groups.loc[0, "changed"] == (before != after).sum()
    assert "female" in [row["group"] for row in json.loads((tmp_path / "out/export.json").read_text())["groups"]]

    def coarse(path, *arguments, **options):
        graph = onnx.load(path)
        for weights in (tensor for tensor in graph.graph.initializer if len(tensor.dims) == 2):
            values = numpy_helper.to_array(weights)
            scale = np.abs(values).max() + 1e-9
            weights.CopyFrom(
                numpy_helper.from_array((np.rint(values / scale) * scale).astype(values.dtype), weights.name)
            )
        quantize_dynamic(graph, *arguments, **options)

    monkeypatch.setattr(tracing, "quantize_dynamic", coarse)
    with pytest.raises(evenhand.InputError, match="failed its check"):
        evenhand.export(model, tmp_path / "coarse", int8=True, check=COMMENTS)
    assert not (tmp_path / "coarse").exists()


def test_an_export_that_cuts_long_comments_is_refused_though_no_row_is_long(tiny_bert, tmp_path, monkeypatch):
    model = saved(finetuned(tiny_bert), tmp_path / "model")
    assert not evenhand.load(model).model.reader.are_long(COMMENTS["comment_text"]).any()
    monkeypatch.setattr(onnx_format, "READER", onnx_format.READER.replace("past_last_window, zero", "zero, zero"))
    with pytest.raises(evenhand.InputError, match="scores of long comments differ"):
        evenhand.export(model, tmp_path / "out", check=COMMENTS)


ENGLISH = Mask({"a": ("white", "old lady", "-white wine"), "b": ("lady bird", "jew", "wine")}, "en")
WORDS = {
    "en": ["white", "White", "wine", "old", "lady", "bird", "JEW", "jewel", "1", "é", " ", " ", " ", ", ", "-", "_"],
    "ru": ["женщина", "Женщинами", "евреев", "еврейский", "мужчи\u0301на", "чёрный", "дом", " ", " ", ", ", "-"],
}
MASKS = {"en": ENGLISH, "ru": Mask(mention_terms(PAPER_IDENTITIES, "ru"), "ru")}


@pytest.fixture(scope="module", params=MASKS)
def masking(request):
    return request.param, Sequence(masking_steps(MASKS[request.param]))


@given(data=st.data())
def test_the_tokenizer_masks_as_the_model_does(masking, data):
    language, normalizer = masking
    texts = data.draw(st.lists(st.lists(st.sampled_from(WORDS[language])).map("".join), min_size=10, max_size=10))
    assert list(map(normalizer.normalize_str, texts)) == MASKS[language].apply(texts)
