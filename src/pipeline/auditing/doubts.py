"""The labels that most deserve a second look, and how much of each gap rests on them. No label is changed."""

import numpy as np
import pandas as pd
from scipy.optimize import isotonic_regression

from pipeline.auditing.comparison import listed_rows
from pipeline.auditing.sample import Sample
from pipeline.metrics.confusion import EVERY_ROW, Confusion
from pipeline.metrics.rates import RATES

LISTED_SHARE = 0.05
KEPT_FOR_EACH_LABEL = 0.25
"""Of the list. Where toxic comments are rare, the doubtful toxic labels would crowd out the harmless ones."""


def doubtful_rows(labels: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows, most doubtful first; and for each, the share of comments of such a score that have the other label."""
    _, level, sizes = np.unique(scores, return_inverse=True, return_counts=True)
    toxic = isotonic_regression(np.bincount(level, labels) / sizes, weights=sizes).x[level]
    doubt, most = np.where(labels, 1 - toxic, toxic), int(np.ceil(LISTED_SHARE * len(labels)))
    rows = np.lexsort((np.where(labels, level, -level), -doubt))[: np.count_nonzero(doubt > 0.5)]
    place_in_label = np.where(labels[rows], labels[rows].cumsum(), (~labels[rows]).cumsum())
    rows = rows[np.sort(np.argsort(place_in_label > KEPT_FOR_EACH_LABEL * most, kind="stable")[:most])]
    return rows, doubt[rows]


def doubt_tables(scored: Sample, texts: bool) -> dict[str, pd.DataFrame]:
    """The tables `doubtful` and `doubtful_gaps`."""
    cohort, scores = scored.cohort, scored.decisions.scores
    rows, doubt = doubtful_rows(cohort.labels, scores)
    figures = {"label": cohort.labels[rows].astype(int), "score": scores[rows], "doubt": doubt}
    every = Confusion.of(cohort, scored.wrong, [EVERY_ROW, *cohort.groups.values()])
    listed = Confusion.of(cohort, scored.wrong, [rows, *(rows[members[rows]] for members in cohort.groups.values())])
    gaps = pd.MultiIndex.from_product([list(cohort.groups), RATES], names=["group", "rate"]).to_frame(index=False)
    gaps["doubtful"] = listed.rows[1:].ravel()
    for name, rates in (("gap", every.errors.rate), ("gap_without", (every - listed).errors.rate)):
        gaps[name] = (rates[1:] - rates[0]).ravel()
    return {"doubtful": listed_rows(scored.frame, cohort, rows, figures, texts), "doubtful_gaps": gaps}
