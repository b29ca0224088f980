"""Measures of bias: how strongly words that should be neutral are tied to an identity's groups."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from pipeline.data.coverage import specific_forms
from pipeline.data.lexicons import AssociationTest, Lexicon
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.debiasing import SAMPLE_WORDS, Debiased, Lexicons, Treatment, group_directions

MIN_WEAT_WORDS = 4
PROBE_WORDS_A_GROUP = 250
MIN_PROBE_WORDS = 10
TOP_ANALOGIES = 5


def cosines(vectors: WordVectors, first: Sequence[str], second: Sequence[str]) -> np.ndarray:
    return unit(vectors[first]) @ unit(vectors[second]).T


def listed_attributes(lexicon: Lexicon) -> tuple[list[str], np.ndarray]:
    """The attribute words, and the number of the list that each is in."""
    lists = list(lexicon.attributes.values())
    return [word for words in lists for word in words], np.repeat(range(len(lists)), list(map(len, lists)))


def target_distances(vectors: WordVectors, lexicon: Lexicon) -> np.ndarray:
    """Cosine distances, one row an attribute word and one column a target word."""
    return 1 - cosines(vectors, listed_attributes(lexicon)[0], [word for words in lexicon.targets for word in words])


def mac_cells(vectors: WordVectors, lexicon: Lexicon) -> np.ndarray:
    """Eq. 9 for each attribute list and target word. Their mean is MAC (Eq. 10)."""
    distances, lists = target_distances(vectors, lexicon), listed_attributes(lexicon)[1]
    return np.concatenate([distances[lists == number].mean(axis=0) for number in np.unique(lists)])


def held_out_cosines(
    biased: WordVectors, lexicons: Lexicons, identity: str, treatment: Treatment, whole: Debiased | None = None
) -> np.ndarray:
    """Cosines of treated attribute words to defining words that were neither fitted on nor equalised.

    A treatment that is not aimed at this identity is measured on its result, defining words and all. Sets that
    share words, as those of race do, are partly seen even when held out, which flatters the gap.
    The axes are attribute word, held-out set and group. With a single set none can be held out: all is NaN.
    `whole` is the treatment's result with all sets, if that is at hand.
    """
    lexicon = lexicons[identity]
    sets, words = lexicon.defining_sets, listed_attributes(lexicon)[0]
    whole = whole or treatment(biased, lexicons)
    if identity not in whole.subspaces:
        # No set was fitted on. Against unchanged words, any projection at all would seem to narrow the gap.
        return np.stack([cosines(whole.vectors, words, defining) for defining in sets], axis=1)
    result = np.full((len(words), len(sets), len(sets[0])), np.nan)
    for number, held_out in enumerate(sets if len(sets) > 1 else ()):
        rest = lexicon.replace(defining_sets=sets[:number] + sets[number + 1 :])
        treated = treatment(biased, {**lexicons, identity: rest}).vectors
        result[:, number] = unit(treated[words]) @ unit(biased[held_out]).T
    return result


def held_out_gaps(held_out: np.ndarray) -> np.ndarray:
    """Each attribute word's largest minus smallest cosine to a held-out set, averaged over the sets."""
    return np.ptp(held_out, axis=2).mean(axis=1)


def stereotype_p(held_out: np.ndarray, lists: np.ndarray, permutations: int, seed: int) -> float:
    """The chance that attribute lists drawn by lot would lean towards different groups as much as these do.

    A gap is above zero even for words that lean at random, and debiasing shrinks that noise as well. This
    test tells a stereotype from noise.
    """
    if lists.max() == 0 or np.isnan(held_out).any():
        return np.nan
    leans = held_out.mean(axis=1)
    leans = leans - leans.mean(axis=1, keepdims=True)
    leans = leans - leans.mean(axis=0)
    members = _with_permutations(lists, permutations, seed)[:, None, :] == np.unique(lists)[:, None]
    between_lists = (((members @ leans) ** 2).sum(axis=2) / np.bincount(lists)).sum(axis=1)
    return _share_as_large(between_lists)


def weat(vectors: WordVectors, test: AssociationTest, permutations: int, seed: int) -> tuple[float, float]:
    """The effect size and one-sided permutation p-value of Caliskan et al. (2017)."""
    if min(map(len, (*test.targets, *test.attributes))) < MIN_WEAT_WORDS:
        return np.nan, np.nan
    targets = [*test.targets[0], *test.targets[1]]
    first, second = (cosines(vectors, targets, words).mean(axis=1) for words in test.attributes)
    association = first - second
    # Equalised attributes can leave nothing but rounding, which standardising would blow up.
    if association.std() < 1e-6:
        return 0.0, 1.0
    in_first = np.arange(len(targets)) < len(test.targets[0])
    effect = (association[in_first].mean() - association[~in_first].mean()) / association.std(ddof=1)
    return float(effect), _share_as_large(_with_permutations(in_first, permutations, seed) @ association)


def _with_permutations(labels: np.ndarray, permutations: int, seed: int) -> np.ndarray:
    """The labels in the first row, and a shuffle of them in each other."""
    return np.vstack([labels, np.random.default_rng(seed).permuted(np.tile(labels, (permutations, 1)), axis=1)])


def _share_as_large(statistics: np.ndarray) -> float:
    return float(np.mean(statistics >= statistics[0] - 1e-12))


@dataclass(frozen=True)
class Probe:
    """Can a classifier still tell the formerly most biased words apart? After Gonen and Goldberg (2019)."""

    words: list[str]
    groups: np.ndarray
    trains: np.ndarray
    """The half of the words that the classifier learns from. It is scored on the rest."""

    def accuracy(self, vectors: WordVectors, linear: bool = False) -> float:
        return probe_accuracy(unit(vectors[self.words]), self.groups, self.trains, linear) if self.words else np.nan


def probe_accuracy(features: np.ndarray, groups: np.ndarray, trains: np.ndarray, linear: bool) -> float:
    """Of a logistic regression, or else of an SVM with a radial kernel, on the rows that it was not trained on."""
    classifier = (LogisticRegression() if linear else SVC()).fit(features[trains], groups[trains])
    return float(classifier.score(features[~trains], groups[~trains]))


def choose_probe(biased: WordVectors, lexicon: Lexicon, specific: Container[str], skipped: int = 0) -> Probe:
    """For each group, the frequent words that lean to it most after the first `skipped`, but none in `specific`."""
    words = [word for word in islice(biased.index, SAMPLE_WORDS) if word not in specific]
    poles = group_directions(biased, lexicon)
    leans = unit(biased[words]) @ poles.T
    nearest = leans.argmax(axis=1)
    fewest = np.bincount(nearest, minlength=len(poles)).min() - skipped
    size = min(PROBE_WORDS_A_GROUP, len(words) // (4 * len(poles)), fewest)
    if size < MIN_PROBE_WORDS:
        return Probe([], np.empty(0), np.empty(0))
    ranked = np.argsort(-leans.max(axis=1), kind="stable")
    rows = np.concatenate([ranked[nearest[ranked] == group][skipped : skipped + size] for group in range(len(poles))])
    return Probe([words[row] for row in rows], nearest[rows], np.tile(np.arange(size) % 2 == 0, len(poles)))


def top_analogies(vectors: WordVectors, lexicon: Lexicon) -> list[dict[str, Any]]:
    """Table 5: for each pair (a, x) of the words that head attribute lists, the best "a is to b as x is to y".

    b is an attribute word. y is the word with the highest cos(a − b, x − y), and may be b itself, as it is
    when the vectors see no difference. y is an attribute word, or one of the file's first words that is not
    specific to the identity.
    """
    heads = [word for word in lexicon.attributes if word in vectors]
    attributes = [word for word in lexicon.attribute_words if word not in heads]
    specific = specific_forms(lexicon)
    frequent = (word for word in islice(vectors.index, SAMPLE_WORDS) if word not in specific)
    words = list(dict.fromkeys([*frequent, *attributes]))
    candidates = unit(vectors.matrix[vectors.rows(words)])
    analogies = []
    for a, x in combinations(heads, 2):
        offsets = unit(unit(vectors[[a]]) - unit(vectors[attributes])).astype(np.float32)
        from_x = unit(vectors.matrix[vectors.index[x]]) - candidates
        scores = offsets @ unit(from_x).T
        scores[:, ~from_x.any(axis=1) | ~candidates.any(axis=1)] = -np.inf
        answers, best = scores.argmax(axis=1), scores.max(axis=1)
        analogies += [
            {"a": a, "x": x, "rank": rank, "b": attributes[row], "y": words[answers[row]], "score": float(best[row])}
            for rank, row in enumerate(np.argsort(-best, kind="stable")[:TOP_ANALOGIES], 1)
        ]
    return analogies
