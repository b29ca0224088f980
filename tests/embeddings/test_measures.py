from pathlib import Path

import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from scipy import stats
from scipy.spatial.distance import cosine
from vector_examples import PAPERS, planted

from pipeline.data.coverage import cover
from pipeline.data.lexicons import AssociationTest, Lexicon, built_in_lexicon
from pipeline.data.vectors import WordVectors, read_vectors
from pipeline.embeddings.association import (
    choose_probe,
    held_out_cosines,
    held_out_gaps,
    mac_cells,
    top_analogies,
    weat,
)
from pipeline.embeddings.debiasing import control_treatments, variant_treatment
from pipeline.embeddings.measures import Evaluator
from pipeline.embeddings.similarity import rated_pairs, similarity
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import Debiasing

METHOD = Debiasing()


def test_mac_and_its_t_test_follow_the_papers_definition():
    vectors, lexicons = planted(0.5)
    lexicon = lexicons["a"]
    (first, many), (second, few) = lexicon.attributes.items()
    lexicons["a"] = lexicon = lexicon.replace(attributes={first: many, second: few[:3]})

    def cells(given):
        return [
            np.mean([cosine(*given[[target, word]]) for word in words])
            for target in lexicon.defining_words
            for words in lexicon.attributes.values()
        ]

    treatment = variant_treatment("sequential-a", METHOD)
    after = treatment(vectors, lexicons).vectors
    figures = Evaluator(vectors, lexicons, METHOD, Statistics()).measure(treatment)[1]
    value = figures[figures["identity"] == "a"].set_index("metric")["value"]
    assert value["mac"] == pytest.approx(np.mean(cells(after)), abs=1e-6)
    assert value["mac_p"] == pytest.approx(stats.ttest_rel(cells(after), cells(vectors)).pvalue, rel=1e-3)


def test_the_held_out_gap_is_not_fooled_by_a_subspace_that_fits_only_its_own_sets():
    vectors, lexicons = planted(0.5, dimensions=100)

    def gap(variant):
        return held_out_gaps(held_out_cosines(vectors, lexicons, "a", variant_treatment(variant, METHOD))).mean()

    assert gap("sequential-a") < 0.2 * gap("biased")
    rows = vectors.rows(lexicons["a"].defining_words)
    vectors.matrix[rows] = np.random.default_rng(1).standard_normal((len(rows), 100))
    assert gap("sequential-a") > 0.9 * gap("biased")


def test_one_defining_set_leaves_the_held_out_gap_undefined():
    vectors, lexicons = planted(0.5)
    lexicons["a"] = lexicons["a"].replace(defining_sets=lexicons["a"].defining_sets[:1])
    assert np.isnan(held_out_cosines(vectors, lexicons, "a", variant_treatment("sequential-a", METHOD))).all()


def test_centring_raises_mac_but_leaves_the_gap():
    vectors, lexicons = planted(0.5)
    (centred,) = control_treatments(vectors, METHOD, 0)["control-centred"]
    evaluator = Evaluator(vectors, lexicons, METHOD, Statistics())
    before, after = (
        evaluator.by_word(treatment)[0].groupby("metric")["value"].mean()
        for treatment in (variant_treatment("biased", METHOD), centred)
    )
    assert after["mac"] > before["mac"] + 0.1
    assert after["held_out_gap"] > 0.95 * before["held_out_gap"]


def test_weat_agrees_with_an_exact_permutation_test():
    vectors, _ = planted(0, seed=2)
    x, y, a, b = (tuple(f"filler{number}" for number in range(start, start + 5)) for start in range(0, 20, 5))

    def association(word):
        return np.mean([cosine(*vectors[[word, other]]) for other in b]) - np.mean(
            [cosine(*vectors[[word, other]]) for other in a]
        )

    first, second = ([association(word) for word in words] for words in (x, y))
    exact = stats.permutation_test((first, second), lambda one, other: sum(one) - sum(other), alternative="greater")
    effect, p = weat(vectors, AssociationTest(targets=(x, y), attributes=(a, b)), 20_000, 0)
    assert effect == pytest.approx((np.mean(first) - np.mean(second)) / np.std(first + second, ddof=1))
    assert p == pytest.approx(exact.pvalue, abs=0.01)
    assert np.isnan(weat(vectors, AssociationTest(targets=(x[:2], y), attributes=(a, b)), 100, 0)).all()


def test_weat_does_not_blow_up_what_rounding_leaves_after_equalising():
    vectors, lexicons = planted(0.8)
    lexicon = lexicons["a"]
    test = AssociationTest(
        targets=tuple(lexicon.attributes.values()), attributes=tuple(zip(*lexicon.defining_sets, strict=True))
    )
    assert weat(vectors, test, 1000, 0)[0] > 1.5
    assert weat(variant_treatment("sequential-a", METHOD)(vectors, lexicons).vectors, test, 1000, 0) == (0, 1)


def test_similarity_is_gensims():
    with Path(datapath("wordsim353.tsv")).open() as lines:
        words = sorted({word.lower() for line in lines if line[0] != "#" for word in line.split()[:2]})[40:]
    vectors = WordVectors.of(words, np.random.default_rng(0).standard_normal((len(words), 8)))
    theirs = KeyedVectors(8)
    theirs.add_vectors(words, vectors.matrix)
    pairs = rated_pairs("wordsim353", vectors)
    assert similarity(vectors, pairs) == pytest.approx(
        theirs.evaluate_word_pairs(datapath("wordsim353.tsv"))[1][0], abs=1e-3
    )
    assert np.isnan(similarity(vectors, pairs.head(5)))


def test_an_analogy_finds_the_planted_counterpart_or_the_word_itself():
    rows = {
        **{"man": [1, 1, 0, 0], "woman": [-1, 1, 0, 0]},
        **{"doctor": [1, 0, 1, 0], "nurse": [-1, 0, 1, 0], "pilot": [0, 0, 0, 1]},
    }
    lexicon = Lexicon(attributes={"man": ("doctor", "pilot"), "woman": ()})
    found = top_analogies(WordVectors.of(rows, list(rows.values())), lexicon)
    assert [(row["b"], row["y"]) for row in found] == [("doctor", "nurse"), ("pilot", "pilot")]
    assert found[0]["score"] == pytest.approx(1)


@pytest.mark.parametrize("hidden", [False, True])
def test_the_probe_finds_bias_that_hides_outside_the_subspace(hidden):
    vectors, lexicons = planted(0, fillers=2000)
    treatment = variant_treatment("sequential-a", METHOD)
    probe = choose_probe(vectors, lexicons["a"], lexicons["a"].specific_words)
    if hidden:
        vectors.matrix[vectors.rows(probe.words), 5] += 3 * probe.groups - 1.5
    accuracy = probe.accuracy(treatment(vectors, lexicons).vectors)
    assert probe.accuracy(vectors) > 0.95
    assert accuracy > 0.9 if hidden else accuracy < 0.62


@pytest.mark.real_data
def test_glove_gives_the_reference_values(shared_data):
    """The single-identity MACs agree with Manzini et al.'s code. All come from a separate prototype."""
    glove = read_vectors(shared_data / "vectors" / "glove50k.bin")
    lexicons = {
        name: found.lexicon for name, found in cover({name: built_in_lexicon(name) for name in PAPERS}, glove).items()
    }
    glove = glove.subset(word for lexicon in lexicons.values() for word in lexicon.measured_words)

    def measured(variant, normalize="first"):
        macs, gaps = [], []
        for name in PAPERS:
            treatment = variant_treatment(variant.format(name), Debiasing(neutralize="lexicon", normalize=normalize))
            macs.append(mac_cells(treatment(glove, lexicons).vectors, lexicons[name]).mean())
            gaps.append(held_out_gaps(held_out_cosines(glove, lexicons, name, treatment)).mean())
        return macs, gaps

    for variant, macs, gaps in [
        ("biased", [0.6051, 0.7975, 0.8684], [0.095, 0.179, 0.180]),
        ("sequential-{}", [0.6074, 0.8129, 0.8658], [0.064, 0.173, 0.152]),
        ("joint-gender-race-religion", [0.6778, 0.8431, 0.8671], [0.053, 0.126, 0.146]),
    ]:
        assert measured(variant) == (pytest.approx(macs, abs=1e-4), pytest.approx(gaps, abs=1e-3))
    assert measured("sequential-gender-race")[0] == pytest.approx([0.6162, 0.8224, 0.8684], abs=1e-4)
    assert measured("sequential-{}", "late")[0] == pytest.approx([0.7706, 0.7879, 0.8673], abs=1e-4)
