"""What debiasing changes in the taggers' scores, with a paired t-test over repeats."""

import pandas as pd

from pipeline.metrics.changes import paired_change

PARADIGMS = REPLACEMENT, RETRAINING = ("replacement", "retraining")
MAIN_METRICS = ("f1", "accuracy")
KEYS = ["paradigm", "variant", "sentences", "task", "metric"]


def changes(scores: pd.DataFrame, confidence: float) -> pd.DataFrame:
    """`scores` has KEYS, count, repeat, value and biased: the biased tagger's value on the same sentences."""
    rows = []
    for key, repeats in scores.groupby(KEYS, sort=False):
        row = dict(zip(KEYS, key, strict=True)) | {"count": repeats["count"].iloc[0]}
        for name, column in (("biased", "biased"), ("debiased", "value")):
            row |= {name: repeats[column].mean(), f"{name}_sd": repeats[column].std()}
        rows.append(row | paired_change(repeats["value"] - repeats["biased"], confidence)._asdict())
    table = pd.DataFrame(rows)
    # With two or three repeats, Student's interval can reach past any change that a score could make.
    return table.assign(change_low=table["change_low"].clip(-1), change_high=table["change_high"].clip(upper=1))


def main_changes(scores: pd.DataFrame, confidence: float) -> pd.DataFrame:
    """Each task's main score on all sentences, with intervals that hold all at once (Bonferroni)."""
    main = scores[(scores["sentences"] == "all") & scores["metric"].isin(MAIN_METRICS)]
    return changes(main, 1 - (1 - confidence) / main.groupby(KEYS).ngroups)
