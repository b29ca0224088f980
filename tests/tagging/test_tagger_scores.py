import numpy as np
import pandas as pd
import pytest
import torch
from scipy.stats import ttest_rel
from seqeval import metrics

from pipeline.data.tagged import TaggedFile
from pipeline.data.vectors import WordVectors
from pipeline.errors import InputError
from pipeline.tagging.dataset import Dataset, Split, build_dataset, unit_vectors
from pipeline.tagging.model import Tagger
from pipeline.tagging.scoring import score_variants, scores, sentence_counts
from pipeline.tagging.section import changes


def tagged(count, tasks=("pos", "ner"), copies=1):
    tags = {"pos": ["X", "Y"], "ner": ["O", "B-A"]}
    sentences = [{"word": ["The", f"w{number}"], **{task: tags[task] for task in tasks}} for number in range(count)]
    return TaggedFile(sentences * copies, "CoNLL columns", {name: at for at, name in enumerate(("word", *tasks))})


@pytest.mark.parametrize("seed", range(3))
def test_scores_are_seqevals(seed):
    rng, names = np.random.default_rng(seed), ["O", "B-A", "I-A", "B-B", "I-B"]
    lengths = rng.integers(1, 9, 200)
    true = rng.integers(5, size=lengths.sum())
    predicted = np.where(rng.random(len(true)) < 0.8, true, rng.integers(5, size=len(true)))
    split = Split(lengths, true, {"ner": true, "pos": true})
    both = [
        [[names[tag] for tag in part] for part in np.split(tags, lengths.cumsum()[:-1])] for tags in (true, predicted)
    ]
    expected = {
        "f1": metrics.f1_score(*both),
        "precision": metrics.precision_score(*both),
        "recall": metrics.recall_score(*both),
    }
    assert scores("ner", sentence_counts("ner", names, split, predicted)) == pytest.approx(expected)
    assert scores("pos", sentence_counts("pos", names, split, predicted)) == {"accuracy": metrics.accuracy_score(*both)}


def test_one_file_is_split_80_10_10_and_copies_stay_together(tmp_path):
    build_dataset({"train": tagged(100, copies=2)}, seed=0).save(tmp_path / "sentences.json")
    splits = Dataset.load(tmp_path / "sentences.json").splits
    assert [len(split.lengths) for split in splits.values()] == [160, 20, 20]
    assert sum(len(set(split.words[1::2])) for split in splits.values()) == 100


def test_a_task_that_one_file_lacks_is_skipped_with_a_warning(caplog):
    dataset = build_dataset({"train": tagged(20), "test": tagged(3, ["ner"])}, seed=0)
    assert list(dataset.tags) == ["ner"]
    assert "no pos column in test" in caplog.text and "no chunk column in train and test" in caplog.text
    with pytest.raises(InputError, match="share no task"):
        build_dataset({"train": tagged(20, ["pos"]), "test": tagged(3, ["ner"])}, seed=0)
    with pytest.raises(InputError, match="too few to split"):
        build_dataset({"train": tagged(5)}, seed=0)


def test_words_are_found_in_another_case_and_a_foreign_vocabulary_is_refused():
    dataset = build_dataset({"train": tagged(10)}, seed=0)
    table = unit_vectors(dataset, WordVectors.of(["the", "w0"], [[3, 4], [0, 2]]))
    np.testing.assert_allclose(table[:3], [[0.6, 0.8], [0, 1], [0, 0]])
    with pytest.raises(InputError, match="same language"):
        unit_vectors(dataset, WordVectors.of(["der"], [[3, 4]]))


def reader(sign):
    """Tags each word with the place of its vector's largest number, or its smallest."""
    tagger = Tagger(2, 2, 2).requires_grad_(False)
    for weight in tagger.parameters():
        weight.zero_()
    # With the forget gate shut, a state holds the last word alone.
    tagger.lstm.bias_ih_l0[2:4], tagger.lstm.weight_ih_l0[4:6] = -30, torch.eye(2)
    tagger.output.weight[:, :2] = sign * torch.eye(2)
    return tagger


def test_replacement_keeps_the_biased_tagger_and_retraining_does_not():
    test = Split(np.array([2, 2]), np.array([0, 0, 0, 1]), {"pos": np.array([0, 0, 0, 1])})
    dataset = Dataset(["a", "b"], {"pos": ["X", "Y"]}, {"test": test})
    variants = {"changed": ({"pos": reader(-1)}, np.eye(2)[[0, 0]]), "same": ({"pos": reader(1)}, np.eye(2) + 1e-8)}
    table = score_variants(dataset, ({"pos": reader(1)}, np.eye(2)), variants, 128, 1e-6)
    changed, same = (table[table["variant"] == name] for name in variants)
    assert changed[["paradigm", "sentences", "count", "value", "biased"]].to_numpy().tolist() == [
        ["replacement", "all", 2, 0.75, 1],
        ["replacement", "moved", 1, 0.5, 1],
        ["retraining", "all", 2, 0.25, 1],
        ["retraining", "moved", 1, 0.5, 1],
    ]
    assert same.loc[same["sentences"] == "moved", "value"].isna().all()


def test_repeats_are_compared_in_pairs():
    biased, value = [0.70, 0.75, 0.80], [0.69, 0.735, 0.789]
    key = {"paradigm": "retraining", "variant": "v", "sentences": "all", "task": "ner", "metric": "f1", "count": 9}
    (row,) = changes(pd.DataFrame({**key, "biased": biased, "value": value}), 0.95).to_dict("records")
    assert row["p"] == pytest.approx(ttest_rel(value, biased).pvalue)
    assert (row["change"], row["biased_sd"]) == pytest.approx((-0.012, 0.05))
