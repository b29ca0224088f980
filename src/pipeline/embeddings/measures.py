"""Apply every measure to the variants and controls of a run, and give the results as long tables."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.coverage import Coverage, cover, specific_forms, warn_of_gaps
from pipeline.data.vector_variants import BIASED, identities_of, split_method
from pipeline.data.vectors import WordVectors, read_stored_vectors, unit
from pipeline.embeddings.association import (
    choose_probe,
    held_out_cosines,
    held_out_gaps,
    listed_attributes,
    mac_cells,
    stereotype_p,
    target_distances,
    top_analogies,
    weat,
)
from pipeline.embeddings.debiasing import (
    SAMPLE_WORDS,
    WORDS_A_GROUP,
    Debiased,
    Lexicons,
    Treatment,
    control_treatments,
    fit_subspaces,
    variant_treatment,
)
from pipeline.embeddings.results import Results, without_rounding
from pipeline.embeddings.similarity import (
    BENCHMARKS,
    NEIGHBOURHOOD_WORDS,
    NO_IDENTITY,
    neighbours,
    overlap,
    rated_pairs,
    similarity,
)
from pipeline.embeddings.subspaces import component, load_method
from pipeline.metrics.changes import paired_change
from pipeline.progress import progress
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import HARD, Debiasing


class Evaluator:
    """Holds what is chosen once, on the biased vectors, so that all variants are measured on the same words.

    A treatment is fitted on the lexicons' words and at most on the first SAMPLE_WORDS. So it can be replayed on
    those rows, however large the vocabulary is.
    """

    def __init__(self, biased: WordVectors, lexicons: Lexicons, method: Debiasing, statistics: Statistics) -> None:
        self.lexicons, self.statistics = lexicons, statistics
        self.subspaces = fit_subspaces(biased, lexicons, method)
        specific = specific_forms(*lexicons.values())
        self.probes = {identity: choose_probe(biased, lexicon, specific) for identity, lexicon in lexicons.items()}
        self.unseen_probes = {
            identity: choose_probe(biased, lexicon, specific, skipped=WORDS_A_GROUP)
            for identity, lexicon in lexicons.items()
        }
        self.frequent = list(islice(biased, NEIGHBOURHOOD_WORDS))
        self.neighbours = neighbours(biased[self.frequent])
        self.pairs = {benchmark: rated_pairs(benchmark, biased) for benchmark in BENCHMARKS}
        listed = (word for lexicon in lexicons.values() for word in lexicon.measured_words)
        fitted_on = islice(biased, SAMPLE_WORDS if load_method(method).needs_sample else 0)
        self.core = biased.subset([*fitted_on, *(word for word in listed if word in biased)])
        probed = [word for probe in (*self.probes.values(), *self.unseen_probes.values()) for word in probe.words]
        rated = [word for pairs in self.pairs.values() for word in (*pairs["first"], *pairs["second"])]
        self.sample = biased.subset([*self.core.index, *probed, *rated, *self.frequent])

    def measure(self, treatment: Treatment, vectors: WordVectors | None = None) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The table by word, and one with all figures. `vectors` is the treatment's result, if that is at hand."""
        vectors = vectors or treatment(self.sample, self.lexicons).vectors
        words, stereotypes = self.by_word(treatment, vectors)
        means = (words["value"] * words["weight"]).groupby([words["identity"], words["metric"]], sort=False)
        figures = [(*key, "", value) for key, value in means.sum(min_count=1).items()]
        figures += [(identity, "stereotype_p", "", p) for identity, p in stereotypes.items()]
        figures += self._other_figures(vectors)
        return words, pd.DataFrame(figures, columns=["identity", "metric", "test", "value"])

    def by_word(self, treatment: Treatment, vectors: WordVectors | None = None) -> tuple[pd.DataFrame, dict]:
        """A table, in which a metric's weighted mean is the identity's figure; and each identity's `stereotype_p`."""
        replayed = treatment(self.core, self.lexicons)
        vectors = vectors or replayed.vectors
        subspaces = {**self.subspaces, **replayed.subspaces}
        rows: list[tuple[Any, ...]] = []
        stereotypes = {}
        for identity, lexicon in self.lexicons.items():
            words, lists = listed_attributes(lexicon)
            held_out = held_out_cosines(self.core, self.lexicons, identity, treatment, replayed)
            stereotypes[identity] = stereotype_p(held_out, lists, self.statistics.resamples, self.statistics.seed)
            each_word = np.full(len(words), 1 / len(words))
            each_list = 1 / np.bincount(lists)[lists] / (lists[-1] + 1)
            for metric, weights, values in (
                ("mac", each_list, target_distances(vectors, lexicon).mean(axis=1)),
                ("held_out_gap", each_word, held_out_gaps(held_out)),
                ("component", each_word, np.linalg.norm(component(unit(vectors[words]), subspaces[identity]), axis=1)),
            ):
                rows += [(identity, metric, *row) for row in zip(lists, words, weights, values, strict=True)]
        return pd.DataFrame(rows, columns=["identity", "metric", "list", "word", "weight", "value"]), stereotypes

    def _other_figures(self, vectors: WordVectors) -> Iterator[tuple[str, str, str, float]]:
        for identity, lexicon in self.lexicons.items():
            cells = without_rounding(mac_cells(vectors, lexicon) - mac_cells(self.core, lexicon))
            yield identity, "mac_p", "", paired_change(cells, self.statistics.confidence).p
            yield identity, "probe_accuracy", "", self.probes[identity].accuracy(vectors)
            yield identity, "linear_probe_accuracy", "", self.probes[identity].accuracy(vectors, linear=True)
            yield identity, "unseen_probe_accuracy", "", self.unseen_probes[identity].accuracy(vectors, linear=True)
            for name, test in lexicon.weat.items():
                effect, p = weat(vectors, test, self.statistics.resamples, self.statistics.seed)
                yield identity, "weat_effect", name, effect
                yield identity, "weat_p", name, p
        for benchmark, pairs in self.pairs.items():
            yield NO_IDENTITY, "similarity", benchmark, similarity(vectors, pairs)
        yield NO_IDENTITY, "neighbours_kept", "", overlap(self.neighbours, neighbours(vectors[self.frequent]))

    def measure_draws(self, draws: Iterable[Treatment]) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The mean over several treatments; for a p-value, the median."""
        words, figures = zip(*map(self.measure, draws), strict=True)
        values, by_word = (np.array([table["value"] for table in tables]) for tables in (figures, words))
        central = np.where(figures[0]["metric"].str.endswith("_p"), np.median(values, axis=0), values.mean(axis=0))
        return words[0].assign(value=by_word.mean(axis=0)), figures[0].assign(value=central)

    def before_and_after(self, treatment: Treatment, vectors: WordVectors) -> pd.DataFrame:
        """identity, metric, test, before, after. `vectors` is the treatment's result."""
        before = self.measure(lambda biased, _: Debiased(biased, {}))[1]
        after = self.measure(treatment, vectors)[1]
        table = before.rename(columns={"value": "before"}).assign(after=after["value"]).query("metric != 'mac_p'")
        order = {identity: place for place, identity in enumerate(self.lexicons)}
        return table.sort_values("identity", key=lambda names: names.map(order), kind="stable", ignore_index=True)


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
            by_word_other, _ = evaluator.by_word(variant_treatment(variant, other))
            words.append(by_word_other.assign(variant=variant, normalize=other.normalize))
        measures.append(figures.assign(variant=variant))
        for identity in identities_of(variant) or lexicons:
            best = top_analogies(vectors, lexicons[identity])
            analogies += [{"variant": variant, "identity": identity, **analogy} for analogy in best]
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


def write_measures(
    biased: Path,
    variants: list[Path],
    identities: tuple[str, ...],
    lexicons: list[Path],
    method: Debiasing,
    statistics: Statistics,
    out: Path,
) -> None:
    """The step that measures bias and usefulness in every variant and control. Each file is named after its variant."""
    vectors = read_stored_vectors(biased)
    coverages = cover(dict(zip(identities, lexicons, strict=True)), vectors)
    warn_of_gaps(coverages)
    paths = {split_method(path.stem)[1]: path for path in variants}
    results = measure_study(
        vectors, list(paths), lambda name: read_stored_vectors(paths[name]), coverages, method, statistics
    )
    results.save(out.parent)
