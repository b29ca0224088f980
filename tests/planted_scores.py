"""Scores with a known bias or regression. Run this file to print how often the regression gate fails on each."""

import numpy as np
import pandas as pd

from pipeline.metrics.changes import equal_recall
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.regression import find_regressions

NEW_MODELS = {
    "equally good": lambda old, twin, planted: twin,
    "equally good, 0.2 stricter": lambda old, twin, planted: twin - 0.2,
    "equally good, then one group's up by 0.5": lambda old, twin, planted: twin + 0.5 * planted,
    "equally good, then one group's down by 0.5": lambda old, twin, planted: twin - 0.5 * planted,
}


def draw(rng, groups=7, rows=5000):
    """A cohort whose first group holds a fifth of the rows and last a fiftieth, and two equally good models' logits."""
    labels = rng.random(rows) < 0.3
    members = {f"g{n}": rng.random(rows) < share for n, share in enumerate(np.geomspace(0.2, 0.02, groups))}
    shared = rng.normal(2.0 * labels - 1, 0.8)
    return Cohort(labels, members), rng.normal(shared, 0.6), rng.normal(shared, 0.6)


def regressions(cohort, new, old):
    before = Decisions.at(old, 0)
    checks = find_regressions(cohort, Decisions.at(new, 0), before, equal_recall(cohort.labels, new, 0, before))
    return checks[checks["regression"]]


def failure_rate(model, groups, draws, rows=5000):
    rng, failures = np.random.default_rng(0), 0
    for _ in range(draws):
        cohort, old, twin = draw(rng, groups, rows)
        failures += len(regressions(cohort, NEW_MODELS[model](old, twin, cohort.groups["g0"]), old)) > 0
    return failures / draws


def scored_comments(bias=1.2, rows=6000, seed=0):
    """Comments that name their groups in columns and in words. `score` is too high by `bias` logits for "female"."""
    rng = np.random.default_rng(seed)
    labels, female, male = (rng.random(rows) < share for share in (0.35, 0.25, 0.25))
    words = np.char.add(np.where(female, "women ", ""), np.where(male, "men ", ""))
    logits = rng.normal(2.0 * labels - 1 + bias * female)
    columns = {"label": labels, "male": male, "female": female}
    return pd.DataFrame(
        {
            "key": [f"c{row}" for row in range(rows)],
            "text": [f"{word}comment {row}" for row, word in enumerate(words)],
            **{name: values.astype(int) for name, values in columns.items()},
            "score": 1 / (1 + np.exp(-logits)),
        }
    )


if __name__ == "__main__":
    for model in NEW_MODELS:
        print(f"| {model} | " + " | ".join(f"{failure_rate(model, groups, 200):.1%}" for groups in (7, 64)) + " |")
