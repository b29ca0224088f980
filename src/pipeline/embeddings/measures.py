"""Apply every measure to a variant, and give the results as long tables."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.association import (
    held_out_cosines,
    held_out_gaps,
    listed_attributes,
    mac_cells,
    stereotype_p,
    target_distances,
    weat,
)
from pipeline.embeddings.comparisons import without_rounding
from pipeline.embeddings.debiasing import Lexicons, fit_subspaces
from pipeline.embeddings.leaning import SAMPLE_WORDS, WORDS_A_GROUP
from pipeline.embeddings.methods.registry import METHODS
from pipeline.embeddings.probe import choose_probe
from pipeline.embeddings.similarity import BENCHMARKS, neighbours, overlap, rated_pairs, similarity
from pipeline.embeddings.subspaces import component
from pipeline.embeddings.treatments import Treatment
from pipeline.metrics.paired import paired_change
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import Debiasing

NO_IDENTITY = ""
NEIGHBOURHOOD_WORDS = 5000


class Evaluator:
    """Holds what is chosen once, on the biased vectors, so that all variants are measured on the same words.

    A treatment is fitted on the lexicons' words and at most on the first SAMPLE_WORDS. So it can be replayed on
    those rows, however large the vocabulary is.
    """

    def __init__(self, biased: WordVectors, lexicons: Lexicons, method: Debiasing, statistics: Statistics) -> None:
        self.lexicons, self.statistics = lexicons, statistics
        self.subspaces = fit_subspaces(biased, lexicons, method)
        specific = [word for lexicon in lexicons.values() for word in lexicon.specific_words]
        self.probes = {identity: choose_probe(biased, lexicon, specific) for identity, lexicon in lexicons.items()}
        self.unseen_probes = {
            identity: choose_probe(biased, lexicon, specific, skipped=WORDS_A_GROUP)
            for identity, lexicon in lexicons.items()
        }
        self.frequent = list(islice(biased, NEIGHBOURHOOD_WORDS))
        self.neighbours = neighbours(biased[self.frequent])
        self.pairs = {benchmark: rated_pairs(benchmark, biased) for benchmark in BENCHMARKS}
        listed = (word for lexicon in lexicons.values() for word in lexicon.measured_words)
        fitted_on = islice(biased, SAMPLE_WORDS if METHODS[method.name].needs_sample else 0)
        self.core = biased.subset([*fitted_on, *(word for word in listed if word in biased)])
        probed = [word for probe in (*self.probes.values(), *self.unseen_probes.values()) for word in probe.words]
        rated = [word for pairs in self.pairs.values() for word in (*pairs["first"], *pairs["second"])]
        self.sample = biased.subset([*self.core.index, *probed, *rated, *self.frequent])

    def by_word(self, treatment: Treatment, vectors: WordVectors | None = None) -> pd.DataFrame:
        """identity, metric, list, word, weight, value. A metric's weighted mean is the identity's figure.

        `vectors` is the treatment's result as stored. By default it is computed.
        """
        return self._association(treatment, vectors)[0]

    def measure(self, treatment: Treatment, vectors: WordVectors | None = None) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The table by word, and one with all figures: identity, metric, test, value."""
        vectors = vectors or treatment(self.sample, self.lexicons).vectors
        words, stereotypes = self._association(treatment, vectors)
        means = (words["value"] * words["weight"]).groupby([words["identity"], words["metric"]], sort=False)
        figures = [(*key, "", value) for key, value in means.sum(min_count=1).items()]
        figures += [(identity, "stereotype_p", "", p) for identity, p in stereotypes.items()]
        figures += self._other_figures(vectors)
        return words, pd.DataFrame(figures, columns=["identity", "metric", "test", "value"])

    def _association(self, treatment: Treatment, vectors: WordVectors | None) -> tuple[pd.DataFrame, dict[str, float]]:
        replayed = treatment(self.core, self.lexicons)
        vectors = vectors or replayed.vectors
        subspaces = {**self.subspaces, **replayed.subspaces}
        rows: list[tuple[Any, ...]] = []
        stereotypes = {}
        for identity, lexicon in self.lexicons.items():
            words, lists = listed_attributes(lexicon)
            held_out = held_out_cosines(self.core, self.lexicons, identity, treatment, replayed)
            stereotypes[identity] = stereotype_p(held_out, lists, self.statistics.resamples, self.statistics.seed)
            each_word, each_list = (
                np.full(len(words), 1 / len(words)),
                1 / np.bincount(lists)[lists] / (lists[-1] + 1),
            )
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
        values = _values(figures)
        central = np.where(figures[0]["metric"].str.endswith("_p"), np.median(values, axis=0), values.mean(axis=0))
        return words[0].assign(value=_values(words).mean(axis=0)), figures[0].assign(value=central)


def _values(tables: Sequence[pd.DataFrame]) -> np.ndarray:
    return np.array([table["value"] for table in tables])
