"""Measure all variants and controls of a run."""

from collections.abc import Callable, Mapping, Sequence

import pandas as pd

from pipeline.data.coverage import Coverage
from pipeline.data.vector_variants import BIASED, identities_of
from pipeline.data.vectors import WordVectors
from pipeline.embeddings.analogies import top_analogies
from pipeline.embeddings.measures import Evaluator
from pipeline.embeddings.results import Results
from pipeline.embeddings.treatments import control_treatments, variant_treatment
from pipeline.progress import progress
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import HARD, Debiasing


def measure_study(
    biased: WordVectors,
    variants: Sequence[str],
    load: Callable[[str], WordVectors],
    coverages: Mapping[str, Coverage],
    method: Debiasing,
    statistics: Statistics,
) -> Results:
    """`load` gives a variant's vectors, so that only one is in memory at a time.

    The controls and the other normalisation belong to the paper's tables, and so are measured with hard alone.
    """
    lexicons = {identity: coverage.lexicon for identity, coverage in coverages.items()}
    evaluator = Evaluator(biased, lexicons, method, statistics)
    other = method.replace(normalize="late" if method.normalize == "first" else "first")
    words, measures, analogies = [], [], []
    for variant in progress([BIASED, *variants], "variants", len(variants) + 1):
        vectors = biased if variant == BIASED else load(variant)
        by_word, figures = evaluator.measure(variant_treatment(variant, method), vectors)
        words.append(by_word.assign(variant=variant, normalize=method.normalize))
        if method.name == HARD:
            by_word_other = evaluator.by_word(variant_treatment(variant, other))
            words.append(by_word_other.assign(variant=variant, normalize=other.normalize))
        measures.append(figures.assign(variant=variant))
        for identity in identities_of(variant) or lexicons:
            found = top_analogies(vectors, lexicons[identity])
            analogies += [{"variant": variant, "identity": identity, **analogy} for analogy in found]
    controls = control_treatments(biased, method, statistics.seed) if method.name == HARD else {}
    for control, draws in controls.items():
        by_word, figures = evaluator.measure_draws(draws)
        words.append(by_word.assign(variant=control, normalize=method.normalize))
        measures.append(figures.assign(variant=control))
    facts = {
        "method": method.model_dump(),
        "shape": biased.matrix.shape,
        "pairs": {benchmark: len(pairs) for benchmark, pairs in evaluator.pairs.items()},
        "identities": {
            identity: {
                "subspace": evaluator.subspaces[identity].tolist(),
                "coverage": coverage.summary(),
                "groups": len(coverage.lexicon.defining_sets[0]),
                "probe_words": len(evaluator.probes[identity].words),
            }
            for identity, coverage in coverages.items()
        },
    }
    return Results(
        pd.concat(words, ignore_index=True),
        pd.concat(measures, ignore_index=True)[["variant", "identity", "metric", "test", "value"]],
        pd.DataFrame(analogies, columns=["variant", "identity", "a", "x", "rank", "b", "y", "score"]),
        facts,
    )
