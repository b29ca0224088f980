import numpy as np
import pandas as pd
import pytest

from pipeline.report.section import Section
from pipeline.tagging.plan import FIGURES, TABLES
from pipeline.tagging.section import report_taggers


@pytest.mark.parametrize(
    ("loss", "repeats", "verdict"),
    [(0, 5, "holds"), (0.05, 5, "does not hold"), (0.01, 5, "too little data"), (0, 1, "too little data")],
)
def test_the_claim_follows_a_planted_loss(tmp_path, loss, repeats, verdict):
    rng = np.random.default_rng(0)
    rows = [
        {
            "paradigm": paradigm,
            "variant": "sequential-a",
            "sentences": sentences,
            "count": 50,
            "task": "pos",
            "metric": "accuracy",
        }
        | {"repeat": repeat, "biased": 0.8, "value": 0.8 - loss * (paradigm == "replacement") + rng.normal(0, 0.001)}
        for paradigm in ("replacement", "retraining")
        for sentences in ("all", "moved")
        for repeat in range(repeats)
    ]
    section = Section("taggers", "Taggers", tmp_path, synthetic=False)
    report_taggers(section, pd.DataFrame(rows), 0.95, 0.01)
    section.save()
    assert section.claims[0]["verdict"] == verdict
    assert "no ner or chunk column" in section.findings[-1]["sentence"]
    changes = [pd.read_csv(tmp_path / "tables" / f"taggers_table{number}.csv")["change"].item() for number in (6, 7)]
    assert changes == pytest.approx([-loss, 0], abs=0.003)
    assert {path.stem for path in tmp_path.glob("*s/taggers_*")} == {*TABLES, *FIGURES}


def test_the_claim_shows_the_interval_that_decided_it_and_not_a_larger_loss_that_may_be_chance(tmp_path):
    changes = {"replacement": [-0.6, 0.4, -0.124], "retraining": [-0.051, -0.05, -0.049]}
    rows = [
        {"paradigm": paradigm, "repeat": repeat, "sentences": sentences, "value": 0.6 + change}
        for paradigm in changes
        for repeat, change in enumerate(changes[paradigm])
        for sentences in ("all", "moved")
    ]
    scores = pd.DataFrame(rows).assign(variant="sequential-a", count=50, task="pos", metric="accuracy", biased=0.6)
    section = Section("taggers", "Taggers", tmp_path, synthetic=False)
    report_taggers(section, scores, 0.95, 0.01)
    (claim,) = section.claims
    # Student's t for 2 degrees of freedom is 6.205, at 97.5% for each of the two intervals.
    margin = 6.205 * 0.001 / np.sqrt(3)
    figures = [claim[key] for key in ("this_run", "this_run_low", "this_run_high")]
    assert figures == pytest.approx([-0.05, -0.05 - margin, -0.05 + margin], abs=1e-5)
    assert claim["verdict"] == "does not hold" and claim["measure"].endswith("under retraining")
    assert "under retraining: -0.050 [-0.054, -0.046]" in section.sentences("cost")[0]
