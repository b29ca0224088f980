"""Score every variant, and each change of method across the pairs of variants that differ only in it."""

from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.store import read_frame, write_frame
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate, measure
from pipeline.settings.statistics import Statistics
from pipeline.triggers.variants import REFERENCE, contrasts

LEXICON = "any lexicon word"
OWN, EQUAL_RECALL = "best F1", "equal recall"
FLAGS = {OWN: "flagged", EQUAL_RECALL: "flagged_at_equal_recall"}


def read_cohort(comments: Path, classes: Path) -> Cohort:
    """All classes are one identity, whose rates are those of comments with any lexicon word."""
    members = {name: column.to_numpy(bool) for name, column in read_frame(classes).items()}
    return Cohort(read_frame(comments, ["label"])["label"].to_numpy(bool), members, {LEXICON: tuple(members)})


def evaluate_set(
    comments: Path, classes: Path, predictions: Path, statistics: Statistics, repeats: Path, intervals: Path
) -> None:
    cohort, scores = read_cohort(comments, classes), read_frame(predictions)
    # A row's place is not its number if the reader dropped some.
    scores["at"] = pd.Index(read_frame(comments, ["row"])["row"]).get_indexer(scores["row"])
    write_frame(repeats, by_repeat(cohort, scores))
    write_frame(intervals, with_intervals(cohort, scores, statistics))


def by_repeat(cohort: Cohort, scores: pd.DataFrame) -> pd.DataFrame:
    """One row a variant, repeat, group and metric. `at` in `scores` is the place in the cohort."""
    tables = [
        measure(cohort.take(scored["at"].to_numpy()), scored["score"].to_numpy(), scored["flagged"].to_numpy()).assign(
            variant=variant, repeat=repeat
        )
        for (variant, repeat), scored in scores.groupby(["variant", "repeat"], sort=False)
    ]
    return pd.concat(tables)[["variant", "repeat", "scope", "group", "metric", "value"]]


def with_intervals(cohort: Cohort, scores: pd.DataFrame, settings: Statistics) -> pd.DataFrame:
    """The columns of `evaluate`, with `threshold` and `kind`.

    Rows of the kind `variant` differ from the reference. For the kind `contrast`, `variant` names a change
    of method and `diff` is its mean effect. The kind `gap` sets the reference's rates on comments with any
    lexicon word against its overall ones.
    """
    cohort = cohort.take(np.unique(scores["at"]))
    tables = []
    for threshold, column in FLAGS.items():
        variants = {name: _decisions(scored, column) for name, scored in scores.groupby("variant", sort=False)}
        results = [evaluate(cohort, variants, settings, REFERENCE).assign(kind="variant")]
        for change, pairs in contrasts(tuple(variants)).items():
            changed, plain = (Decisions.stacked([variants[name] for name in side]) for side in zip(*pairs, strict=True))
            both = evaluate(cohort, {change: changed, "plain": plain}, settings, "plain")
            results.append(both[both["variant"] == change].assign(kind="contrast"))
        pooled = Cohort(cohort.labels, {LEXICON: cohort.pooled(LEXICON)})
        results.append(evaluate(pooled, {REFERENCE: variants[REFERENCE]}, settings).assign(kind="gap"))
        tables.append(pd.concat(results).assign(threshold=threshold))
    return pd.concat(tables, ignore_index=True).drop(columns="floor")


def _decisions(scores: pd.DataFrame, column: str) -> Decisions:
    """Repeats on the same rows become layers, and folds, which share no row, one layer."""
    ordered = scores.sort_values(["at", "repeat"])
    rows = ordered["at"].nunique()
    return Decisions(*(ordered[name].to_numpy().reshape(rows, -1).T for name in ("score", column)))
