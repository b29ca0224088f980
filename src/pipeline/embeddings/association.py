"""How strongly words that should be neutral are tied to an identity's groups."""

from collections.abc import Sequence

import numpy as np

from pipeline.data.lexicons import AssociationTest, Lexicon
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.debiasing import Debiased, Lexicons
from pipeline.embeddings.treatments import Treatment

MIN_WEAT_WORDS = 4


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

    A treatment that is not aimed at this identity is measured on its result, defining words and all.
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
