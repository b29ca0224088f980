import numpy as np
import pytest
from sklearn.decomposition import PCA
from vector_examples import PAPERS, english, planted

from pipeline.data.coverage import cover
from pipeline.data.lexicons import built_in_lexicon
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.debiasing import debias_in_steps, equalised
from pipeline.embeddings.results import Results
from pipeline.embeddings.subspaces import fit_subspace
from pipeline.embeddings.tables import angles
from pipeline.errors import InputError
from pipeline.settings.vectors import Debiasing


def left_in(result, identity, words):
    return np.abs(result.vectors[words] @ result.subspaces[identity].T).max()


def english_with_lexicons(extra=()):
    vectors = english(extra=extra)
    coverages = cover({name: built_in_lexicon(name) for name in PAPERS}, vectors)
    return vectors, {name: coverage.lexicon for name, coverage in coverages.items()}


def test_a_subspace_is_that_of_scikit_learns_pca():
    sets = list(np.random.default_rng(0).standard_normal((6, 3, 10)))
    expected = PCA(2).fit(np.concatenate([words - words.mean(axis=0) for words in sets])).components_
    np.testing.assert_allclose(np.abs(fit_subspace(sets, 2) @ expected.T), np.eye(2), atol=1e-9)


def test_one_pair_gives_one_direction_and_no_arbitrary_second():
    np.testing.assert_allclose(fit_subspace([np.array([[1.0, 0, 1], [1, 0, -1]])], 2), [[0, 0, 1]], atol=1e-12)
    with pytest.raises(InputError, match="same vector"):
        fit_subspace([np.ones((2, 3))], 2)


def test_the_principal_angles_of_a_worked_example():
    planes = {"a": [[1, 0, 0, 0], [0, 1, 0, 0]], "b": [[0.5, 0, 0.75**0.5, 0], [0, 0.75**0.5, 0, 0.5]]}
    results = Results(None, None, None, {"identities": {name: {"subspace": rows} for name, rows in planes.items()}})
    assert angles(results).iloc[0].tolist() == ["a", "b", pytest.approx(30), pytest.approx(60)]


@pytest.mark.parametrize("normalize", ["first", "late"])
@pytest.mark.parametrize("neutralize", ["vocabulary", "lexicon"])
def test_no_component_is_left_in_any_jointly_removed_subspace(neutralize, normalize):
    vectors, lexicons = planted(0.5, identities="abc", overlap=0.6)
    method = Debiasing(neutralize=neutralize, normalize=normalize)
    result = debias_in_steps(vectors, lexicons, ["abc"], method)
    literal = debias_in_steps(vectors, lexicons, ["abc"], method.replace(basis="literal"))
    attributes = [word for lexicon in lexicons.values() for word in lexicon.attribute_words]
    for identity, lexicon in lexicons.items():
        rest = [word for word in vectors.index if word not in lexicon.specific_words]
        assert left_in(result, identity, rest if neutralize == "vocabulary" else attributes) < 1e-6
        assert left_in(literal, identity, attributes) > 0.1
    np.testing.assert_allclose(np.linalg.norm(result.vectors.matrix, axis=1), 1, atol=1e-6)


def test_a_neutral_word_is_equally_near_all_words_of_a_set():
    vectors, lexicons = planted(0.5, overlap=0.5)
    after = debias_in_steps(vectors, lexicons, ["ab"], Debiasing()).vectors
    for lexicon in lexicons.values():
        for words in lexicon.defining_sets:
            assert np.ptp(after[lexicon.attribute_words] @ after[words].T, axis=1).max() < 1e-6
            assert np.linalg.norm(np.subtract(*after[words])) > 0.3


def test_equalising_a_worked_example():
    result = equalised(np.array([[0.6, 0.8, 0], [0, 0.8, 0.6]]), np.array([[1.0, 0, 0]]))
    reach = np.sqrt(1 - 0.8**2 - 0.3**2)
    np.testing.assert_allclose(result, [[reach, 0.8, 0.3], [-reach, 0.8, 0.3]])


def test_lexicon_mode_changes_only_the_listed_words_and_never_its_input():
    vectors, lexicons = planted(0.5)
    before = vectors.matrix.copy()
    after = debias_in_steps(vectors, lexicons, ["a"], Debiasing(neutralize="lexicon")).vectors
    moved = np.abs(after.matrix - unit(before)).max(axis=1) > 1e-6
    assert set(np.array(list(vectors.index))[moved]) == {*lexicons["a"].attribute_words, *lexicons["a"].defining_words}
    assert np.array_equal(vectors.matrix, before)


@pytest.mark.parametrize("queen", ["queen", "Queen"])
def test_a_specific_word_keeps_its_own_identity_and_loses_the_others(queen):
    vectors, lexicons = english_with_lexicons([queen])
    result = debias_in_steps(vectors, lexicons, [PAPERS], Debiasing())
    assert left_in(result, "gender", [queen]) > 0.05
    assert max(left_in(result, name, [queen]) for name in ("race", "religion")) < 1e-6


def test_a_later_step_puts_back_part_of_an_earlier_identity():
    vectors, lexicons = english_with_lexicons()
    method = Debiasing(neutralize="lexicon")
    assert left_in(debias_in_steps(vectors, lexicons, [["gender"], ["race"]], method), "gender", ["doctor"]) > 0.01
    assert left_in(debias_in_steps(vectors, lexicons, [["gender", "race"]], method), "gender", ["doctor"]) < 1e-6


def test_only_late_normalisation_depends_on_the_lengths():
    vectors, lexicons = planted(0.5)
    scaled = WordVectors(vectors.index, unit(vectors.matrix))

    def difference(normalize):
        first, second = (
            debias_in_steps(given, lexicons, ["a"], Debiasing(normalize=normalize)) for given in (vectors, scaled)
        )
        return np.abs(first.vectors.matrix - second.vectors.matrix).max()

    assert difference("first") < 1e-5 < 0.01 < difference("late")


def test_a_zero_vector_stays_zero():
    vectors, lexicons = planted(0.5)
    vectors.matrix[0] = 0
    after = debias_in_steps(vectors, lexicons, ["ab"], Debiasing()).vectors.matrix
    assert not after[0].any() and np.isfinite(after).all()


def test_removing_every_direction_is_refused():
    vectors, lexicons = planted(0.5, dimensions=4)
    with pytest.raises(InputError, match="would leave nothing"):
        debias_in_steps(vectors, lexicons, ["ab"], Debiasing())
