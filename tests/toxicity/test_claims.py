from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from pipeline.report.section import Section
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.findings import add_claims

HOLDS, FAILS, OPEN = "holds", "does not hold", "too little data"
CONTRASTS = ("spillover", "joint_eq6", "joint_eq1", "intersection_toxic_share", "intersection_fpr", "intersection_fnr")


def claims(low, high, correlations, tmp_path):
    """Every change has this interval, and each repeat's F1 and bias have one of these correlations."""
    along, across = np.array([-1, 0, 1]) / np.sqrt(2), np.array([1, -2, 1]) / np.sqrt(6)
    epochs = [
        pd.DataFrame({"variant": "it", "repeat": repeat, "f1": along, "eq6": r * along + np.sqrt(1 - r * r) * across})
        for repeat, r in enumerate(correlations)
    ]
    results = SimpleNamespace(
        roles=SimpleNamespace(joint="it"),
        final="it",
        contrasts=pd.DataFrame({"name": CONTRASTS, "value": (low + high) / 2, "low": low, "high": high}),
        get=lambda *_: SimpleNamespace(diff=(low + high) / 2, diff_low=low, diff_high=high),
        history=pd.concat(epochs),
        statistics=Statistics(),
    )
    section = Section("toxicity", "", tmp_path, False)
    add_claims(section, results)
    return section.claims


@pytest.mark.parametrize(
    ("low", "high", "correlations", "verdicts"),
    [
        (-0.009, -0.001, [-0.8, -0.7, -0.75], [HOLDS, HOLDS, HOLDS, HOLDS, FAILS, FAILS, FAILS, FAILS, HOLDS]),
        (0.011, 0.05, [0.8, 0.7, 0.75], [FAILS, FAILS, FAILS, FAILS, HOLDS, HOLDS, HOLDS, HOLDS, FAILS]),
        (-0.02, 0.005, [0.9, -0.2, 0.5], [OPEN] * 9),
        (np.nan, np.nan, [0.9], [OPEN] * 9),
    ],
)
def test_each_verdict_follows_the_side_that_the_paper_claims(tmp_path, low, high, correlations, verdicts):
    assert [claim["verdict"] for claim in claims(low, high, correlations, tmp_path)] == verdicts


def test_the_correlation_in_training_has_students_interval_on_fishers_scale(tmp_path):
    claim = claims(0, 0, np.tanh([0.4, 0.5, 0.6]), tmp_path)[5]
    margin = 4.3027 * 0.1 / np.sqrt(3)
    figures = [claim[key] for key in ("this_run", "this_run_low", "this_run_high")]
    assert figures == pytest.approx(np.tanh([0.5, 0.5 - margin, 0.5 + margin]), abs=1e-4)
