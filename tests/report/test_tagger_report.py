import numpy as np
import pandas as pd
import pytest

from pipeline.report.section import Section
from pipeline.tagging.plan import FIGURES, PUBLISHED, TABLES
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
    report_taggers(section, pd.DataFrame(rows), PUBLISHED, 0.95, 0.01)
    section.save()
    assert section.claims[0]["verdict"] == verdict
    assert "no ner or chunk column" in section.findings[-1]["sentence"]
    changes = [pd.read_csv(tmp_path / "tables" / f"taggers_table{number}.csv")["change"].item() for number in (6, 7)]
    assert changes == pytest.approx([-loss, 0], abs=0.003)
    assert {path.stem for path in tmp_path.glob("*s/taggers_*")} == {*TABLES, *FIGURES}
