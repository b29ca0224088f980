"""What each method promises, and how it compares with concept-erasure."""

import numpy as np
import pytest
import torch
from concept_erasure import LeaceEraser
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression
from vector_examples import planted

import evenhand
from pipeline.data.vectors import read_vectors, unit
from pipeline.embeddings.debiasing import debias_in_steps
from pipeline.embeddings.methods import double_hard, inlp, leace, soft
from pipeline.embeddings.similarity import rated_pairs, similarity
from pipeline.embeddings.subspaces import Evidence, Examples
from pipeline.settings.vector_methods import METHOD_NAMES
from pipeline.settings.vectors import Debiasing


def evidence(width=12, rows=1200, groups=3):
    """The groups differ in two directions that the subspace does not hold, and the second identity in a third."""
    rng = np.random.default_rng(0)
    first, second = np.arange(rows) % groups, np.arange(rows) // groups % 2
    sample = rng.standard_normal((rows, width)) @ (np.eye(width) + 0.2 * rng.standard_normal((width, width))) + 0.5
    sample[:, 1:4] += 3 * np.column_stack([first == 1, first == 2, second])
    examples = {"a": Examples(np.arange(rows), first), "b": Examples(np.arange(rows), second)}
    return Evidence({"a": np.eye(width)[:1], "b": np.eye(width)[4:5]}, unit(sample), examples)


def probe(vectors, groups):
    return LogisticRegression(C=100, max_iter=500).fit(vectors[:600], groups[:600]).score(vectors[600:], groups[600:])


@pytest.mark.parametrize("steps", [[["a", "b"]], [["a"], ["b"]], [["b"], ["a"]]])
@pytest.mark.parametrize("name", METHOD_NAMES)
def test_each_method_narrows_a_planted_lean_jointly_and_in_sequence(name, steps):
    biased, lexicons = planted(0.8, fillers=1000, dimensions=40)
    result = debias_in_steps(biased, lexicons, steps, Debiasing(name=name, inlp_directions=2)).vectors
    for lexicon in lexicons.values():
        direction = unit(np.mean([np.subtract(*unit(biased[pair])) for pair in lexicon.defining_sets], axis=0)[None])[0]
        before, after = (
            np.subtract(*((unit(vectors[words]) @ direction).mean() for words in lexicon.attributes.values()))
            for vectors in (biased, result)
        )
        assert abs(after) < 0.5 * before


def test_leace_is_the_librarys_eraser_on_one_hot_groups():
    known = evidence()
    labels = np.hstack([np.eye(groups.max() + 1)[groups] for _, groups in known.examples.values()])
    theirs = LeaceEraser.fit(torch.tensor(known.sample), torch.tensor(labels), svd_tol=1e-6)(torch.tensor(known.sample))
    ours = leace.fit(known, Debiasing())(["a", "b"])
    assert ours(known.sample) == pytest.approx(unit(theirs.numpy()), abs=1e-6)


@pytest.mark.parametrize("method", [leace, inlp])
def test_erasing_one_identity_blinds_its_probe_and_spares_the_other(method):
    known = evidence(width=24)
    step = method.fit(known, Debiasing(inlp_directions=6))(["a"])
    # Before the scaling to length 1, which is not linear.
    erased = known.sample @ step.weight + step.bias
    first, second = (examples.groups for examples in known.examples.values())
    assert probe(known.sample, first) > 0.8
    assert probe(erased, first) < 0.45
    assert probe(erased, second) > 0.75


def test_soft_is_the_minimum_that_a_numerical_search_finds():
    known, strength = evidence(width=6, rows=60), 0.05
    sample, basis = known.sample, np.vstack(list(known.subspaces.values()))

    def loss(flat):
        mapped, directions = sample @ flat.reshape(6, 6), basis @ flat.reshape(6, 6)
        kept = ((mapped @ mapped.T - sample @ sample.T) ** 2).mean()
        return kept + strength * ((mapped @ directions.T) ** 2).mean(axis=0).sum()

    ours = loss(soft.fit(known, Debiasing(soft_strength=strength))(["a", "b"]).weight.ravel())
    assert ours == pytest.approx(minimize(loss, np.eye(6).ravel(), tol=1e-10).fun, rel=1e-3)
    assert ours < 0.9 * loss(np.eye(6).ravel())


def test_double_hard_finds_the_component_by_which_the_groups_still_cluster():
    rng, groups = np.random.default_rng(0), np.arange(1000) % 2
    sample = rng.standard_normal((1000, 8)) * np.linspace(0.3, 1, 8)
    sample[:, 3] += 3 * groups
    known = Evidence({"a": np.eye(8)[:1]}, unit(sample), {"a": Examples(np.arange(1000), groups)})
    result = double_hard.fit(known, Debiasing())(["a"])(known.sample)
    assert double_hard.alignment(known.sample[:, 1:], groups) > 0.9
    assert double_hard.alignment(result, groups) < 0.6


@pytest.mark.real_data
def test_inlp_weakens_a_gender_probe_on_glove_and_keeps_word_similarity(shared_data, tmp_path):
    evenhand.debias(shared_data / "vectors/glove50k.bin", tmp_path / "out.bin", method="inlp")
    biased, result = read_vectors(shared_data / "vectors/glove50k.bin"), read_vectors(tmp_path / "out.bin")
    order = np.argsort(unit(biased.matrix) @ np.subtract(*unit(biased[["she", "he"]])))
    rows, sides = np.r_[order[100:600], order[-600:-100]], np.repeat([0, 1], 500)
    fit = LogisticRegression().fit(result.matrix[rows[::2]], sides[::2])
    assert fit.score(result.matrix[rows[1::2]], sides[1::2]) <= 0.78
    assert similarity(result, rated_pairs("wordsim353", result)) >= 0.525
