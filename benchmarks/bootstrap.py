"""Bootstrap intervals of group rates against fairlearn's MetricFrame."""

import time

import numpy as np
from fairlearn.metrics import MetricFrame, false_negative_rate, false_positive_rate

from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.settings.statistics import Statistics


def measure(rows: int = 20_000, samples: int = 200) -> list[dict]:
    rng = np.random.default_rng(0)
    labels, group = rng.random(rows) < 0.3, rng.integers(7, size=rows)
    scores = rng.normal(1.5 * labels + 0.1 * group)
    start = time.perf_counter()
    cohort = Cohort(labels, {str(name): group == name for name in range(7)})
    ours = evaluate(cohort, {"model": Decisions(scores[None], scores[None] >= 1)}, Statistics(resamples=samples))
    middle = time.perf_counter()
    theirs = MetricFrame(
        metrics={"fpr": false_positive_rate, "fnr": false_negative_rate},
        y_true=labels,
        y_pred=scores >= 1,
        sensitive_features=group,
        n_boot=samples,
        ci_quantiles=[0.025, 0.975],
        random_state=0,
    ).by_group_ci
    end = time.perf_counter()
    groups = ours[ours["scope"] == "group"]
    apart = max(
        np.abs(groups.loc[groups["metric"] == rate, side].to_numpy() - bound[rate].to_numpy()).max()
        for side, bound in zip(("low", "high"), theirs, strict=True)
        for rate in bound
    )
    return [
        {
            "work": f"{samples:,} bootstrap samples of {rows:,} rows",
            "baseline_seconds": end - middle,
            "our_seconds": middle - start,
            "note": f"interval ends agree to {apart:.4f}; ours also gives gaps, AUCs and the noise floor",
        }
    ]
