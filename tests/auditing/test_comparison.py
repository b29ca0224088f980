import json

import numpy as np
import pandas as pd
import pytest
from fairlearn.metrics import MetricFrame, false_negative_rate, false_positive_rate
from planted_scores import scored_comments

from pipeline.auditing.comparison import Scored, compare
from pipeline.auditing.comparison_page import before_and_after, change_findings, changed_decisions, undecided
from pipeline.metrics.cohort import Cohort
from pipeline.report.document import Document

FAIR, BIASED = (scored_comments(bias, 3000) for bias in (0, 1.2))
ROWS = pd.DataFrame({"row": FAIR.index + 5, "id": FAIR["key"], "text": "=<b>" + FAIR["text"]})
COHORT = Cohort(FAIR["label"].to_numpy(bool), {name: FAIR[name].to_numpy(bool) for name in ("male", "female")})


def compared(new, old, threshold=0.5, cohort=COHORT, **options):
    return compare(ROWS, cohort, Scored("new", np.array(new), threshold), Scored("old", np.array(old), 0.5), **options)


def page_of(comparison):
    return Document(
        "", [before_and_after(comparison, change_findings(comparison)), changed_decisions(comparison.changed)]
    ).html()


@pytest.fixture(scope="module")
def mended():
    return compared(FAIR["score"], BIASED["score"])


def test_who_pays_agrees_with_fairlearn_and_names_the_group_whose_gap_closed(mended):
    table = mended.change().rates().set_index("group")
    metrics = {"fpr": false_positive_rate, "fnr": false_negative_rate}
    for side, frame in (("before", BIASED), ("after", FAIR)):
        peer = MetricFrame(
            metrics=metrics, y_true=frame["label"], y_pred=frame["score"] >= 0.5, sensitive_features=frame["female"]
        )
        assert table.loc["female", [f"fpr_{side}", f"fnr_{side}"]].tolist() == pytest.approx(
            peer.by_group.loc[1].tolist()
        )
    assert table.loc["no group", ["fpr_change", "fnr_change"]].tolist() == [0, 0]
    more = ((BIASED["score"] >= 0.5) & (FAIR["score"] < 0.5) & (FAIR["label"] == 1)).sum()
    first = mended.change().who_pays()[0]
    assert "The group “female” trades false alarms for misses" in first and "female" in mended.change().harmed()
    assert f"That is {more} more" in first
    assert "female" not in [check["group"] for check in mended.summary["regressions"]]


def test_a_planted_regression_fails_and_its_rows_are_listed():
    comparison = compared(BIASED["score"], FAIR["score"])
    worst = comparison.summary["regressions"][0]
    assert (comparison.summary["gate"], worst["group"], worst["metric"]) == ("fail", "female", "fpr")
    alarms = (BIASED["score"] >= 0.5) & (FAIR["score"] < 0.5) & (FAIR["label"] == 0)
    listed = comparison.changed.query("change == 'new false alarm'")
    assert listed[["row", "id"]].to_numpy().tolist() == ROWS.loc[alarms, ["row", "id"]].to_numpy().tolist()
    assert "The group “female” trades misses for false alarms" in comparison.change().who_pays()[0]


def test_a_new_scale_differs_at_its_own_threshold_but_not_at_equal_recall():
    table = compared(100 * BIASED["score"], BIASED["score"], 60).table.set_index(["at", "group", "metric"])["change"]
    assert table["own thresholds", "all", "recall"] < -0.03
    assert table["equal recall"].abs().max() == 0


@pytest.mark.parametrize("new", [FAIR["score"], FAIR["score"] >= 0.7, np.zeros(3000)])
def test_unchanged_tied_and_constant_scores_and_an_empty_group_get_a_page(new):
    cohort = Cohort(COHORT.labels, {**COHORT.groups, "nobody": np.zeros(3000, bool)})
    comparison = compared(np.array(new, float), FAIR["score"], cohort=cohort)
    page, unchanged = page_of(comparison), new.dtype == float and new.any()
    json.dumps(comparison.summary, allow_nan=False)
    assert comparison.summary["gate"] == ("too little data" if unchanged else "fail")
    assert ("No decision changed" in page) == ("No group is clearly served worse" in page) == unchanged
    assert ("no comparison at equal recall" in page) != unchanged
    assert comparison.summary["unchecked_groups"] == ["nobody"]
    assert ("not checked: false alarms in the group “nobody”" in " ".join(undecided(comparison))) == unchanged


def test_texts_are_folded_stay_text_and_can_be_left_out(mended):
    shown, folded = page_of(mended).split("Content warning")
    assert "&lt;b&gt;women" in folded and "<b>women" not in folded and "&lt;b&gt;" not in shown
    bare = compared(FAIR["score"], BIASED["score"], texts=False)
    assert "&lt;b&gt;" not in page_of(bare) and "women" not in bare.changed.to_csv()
