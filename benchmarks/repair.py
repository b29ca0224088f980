"""A repair beside fairlearn's ThresholdOptimizer, on real comments and the same folds. Times are CPU seconds."""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from fairlearn.postprocessing import ThresholdOptimizer
from sklearn.base import BaseEstimator

import evenhand
from benchmarks.scored_comments import SETS, scored_comments
from pipeline.auditing.repeats import FOLDS, assign_folds
from pipeline.commands.grouping import read_with_groups
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.evaluation import measure
from pipeline.metrics.thresholds import best_f1_threshold
from pipeline.settings.comments import Layout

LEAST_IN_CELL = 10
PARTS = ("folds", "halves", "time")


class GivenScores(BaseEstimator):
    def fit(self, *_):
        self.fitted_ = True
        return self

    def predict(self, scores):
        return scores[:, 0]


def cells(cohort: Cohort) -> np.ndarray:
    """fairlearn needs disjoint groups with both labels: each combination of groups is one, and rare ones are pooled."""
    cell = np.unique(np.array(list(cohort.groups.values())).T, axis=0, return_inverse=True)[1].ravel()
    least = np.minimum(np.bincount(cell, cohort.labels), np.bincount(cell, ~cohort.labels))
    return np.where(least[cell] >= LEAST_IN_CELL, cell, -1)


def fairlearn_decisions(scores: np.ndarray, cohort: Cohort, folds: np.ndarray, objective: str) -> np.ndarray:
    flagged, cell = np.zeros(len(scores), bool), cells(cohort)
    for held_out in (folds == fold for fold in range(FOLDS)):
        rival = ThresholdOptimizer(
            estimator=GivenScores().fit(), constraints="equalized_odds", objective=objective, prefit=True
        )
        rival.fit(scores[~held_out, None], cohort.labels[~held_out], sensitive_features=cell[~held_out])
        flagged[held_out] = rival.predict(scores[held_out, None], sensitive_features=cell[held_out], random_state=0)
    return flagged


def line(name: str, what: str, cohort: Cohort, scores: np.ndarray | None, flagged: np.ndarray) -> None:
    figures = measure(cohort, flagged * 1.0 if scores is None else scores, flagged)
    value = figures[figures["scope"] == "overall"].set_index("metric")["value"]
    auc = "" if scores is None else f"{value['auc']:.3f}"
    print(
        f"| {name} | {what} | {value['eq1'] * 100:.1f} | {value['f1']:.3f} | {value['recall']:.3f} | {auc} |",
        flush=True,
    )


def on_folds(name: str, table: pd.DataFrame, cohort: Cohort, thresholds: list[float]) -> None:
    scores = table["score"].to_numpy()
    for threshold in thresholds:
        line(name, f"given, threshold {threshold}", cohort, scores, scores >= threshold)
        result = evenhand.repair(table, threshold=threshold)
        what = "repaired" if result.summary["repaired"] else "left unchanged"
        line(name, what, cohort, *(result.predictions[column].to_numpy() for column in ("score", "flagged")))
    for objective in ("accuracy_score", "balanced_accuracy_score"):
        flagged = fairlearn_decisions(scores, cohort, assign_folds(table), objective)
        line(name, f"fairlearn, {objective}", cohort, None, flagged)


def on_halves(name: str, table: pd.DataFrame, cohort: Cohort, thresholds: list[float]) -> None:
    """Pooled folds share one sample's luck. A half that no fit saw does not."""
    new = np.random.default_rng(0).random(len(table)) < 0.5
    scores, cohort = table["score"].to_numpy()[new], cohort.take(new)
    for threshold in thresholds:
        line(name, f"new half: given, threshold {threshold}", cohort, scores, scores >= threshold)
        result = evenhand.repair(table[~new], threshold=threshold)
        after = result.model.predict(table[new], score="score")
        what = "new half: repaired" if result.summary["repaired"] else "new half: left unchanged"
        line(name, what, cohort, after["score"].to_numpy(), after["flagged"].to_numpy())


def timed(table: pd.DataFrame) -> None:
    table = table.sample(100_000, replace=True, random_state=0)
    # Numbered, since a repair counts a repeated text once.
    table["comment_text"] = [f"{text} {number}" for number, text in enumerate(table["comment_text"])]
    with tempfile.TemporaryDirectory() as folder:
        table.to_csv(file := Path(folder) / "scored.csv", index=False)
        for identities in (None, "all"):
            start = time.process_time()
            result = evenhand.repair(file, Path(folder) / "out", identities=identities)
            seconds, groups = time.process_time() - start, len(result.shifts) - 1
            print(f"100,000 rows, {groups} groups shifted, words matched, page included: {seconds:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.repair", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of hatexplain.csv and wikipedia.csv.gz")
    parser.add_argument("--cache", type=Path, default=Path("results/scored"), help="where the scored tables are kept")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    parts = [work for part, work in (("folds", on_folds), ("halves", on_halves)) if part in arguments.only]
    print("| set | scores | Eq. 1 | F1 | recall | AUC |\n|---|---|---|---|---|---|")
    for name in SETS if parts else ():
        comments = read_with_groups(scored_comments(name, arguments.data, arguments.cache), Layout(), score="score")
        table, cohort = (
            comments.frame.assign(**comments.groups),
            Cohort(comments.frame["label"].to_numpy(), comments.groups),
        )
        for work in parts:
            work(name, table, cohort, [0.5, round(best_f1_threshold(cohort.labels, table["score"].to_numpy()), 2)])
    if "time" in arguments.only:
        timed(scored_comments("mixed", arguments.data, arguments.cache))


if __name__ == "__main__":
    main()
