"""The trigger-word study's tables, as views of its long results."""

import pandas as pd

from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.evaluation import verdict
from pipeline.report.performance import group_table
from pipeline.report.section import Section
from pipeline.report.tables import NAMES
from pipeline.settings.triggers import CONTROL, FINETUNED, REFERENCE
from pipeline.triggers.evaluation import BEST_F1, EQUAL_RECALL

# No outside set can have this name, which holds brackets.
TEST = "test (held out)"
CANDIDATES_SHOWN = 50
REMEDIES = {"dropout": "identity dropout", "generated": "generated text", "multitask": "the second head"}
MITIGATION_CHANGES = {
    **REMEDIES,
    **{f"{model} {key}": f"{name} on {model}" for model in (FINETUNED, CONTROL) for key, name in REMEDIES.items()},
}
CHANGES = {
    **MITIGATION_CHANGES,
    "all three": "all three mitigations",
    "attention": "attention in place of the CNN",
    FINETUNED: "fine-tuning in place of attention",
}
MEASURES = {
    "gmb_auc": (BEST_F1, "overall", "gmb_auc"),
    "kaggle_score": (BEST_F1, "overall", "kaggle_score"),
    "auc": (BEST_F1, "overall", "auc"),
    "f1": (BEST_F1, "overall", "f1"),
    "recall": (EQUAL_RECALL, "overall", "recall"),
    "fpr": (EQUAL_RECALL, "overall", "fpr"),
    "lexicon_fpr": (EQUAL_RECALL, "identity", "fpr"),
    "lexicon_fnr": (EQUAL_RECALL, "identity", "fnr"),
}
"""For each headline measure: its threshold, scope and metric in the long results."""
JUDGED = ("gmb_auc", "lexicon_fpr", "lexicon_fnr", "f1")
LESS_IS_BETTER = ("lexicon_fpr", "lexicon_fnr")
MEASURE_NAMES = NAMES | {"lexicon_fpr": "FPR with a lexicon word", "lexicon_fnr": "FNR with a lexicon word"}
"""As the cells of triggers_mitigations.csv have them."""


def rows_of(results: pd.DataFrame, kind: str, measure: str) -> pd.DataFrame:
    """One headline measure, indexed by set and variant."""
    chosen = results[["kind", "threshold", "scope", "metric"]].eq([kind, *MEASURES[measure]]).all(axis=1)
    return results[chosen].set_index(["set", "variant"])


def effects(results: pd.DataFrame) -> pd.DataFrame:
    """One row a set, change of method and measure: the mean effect, its interval and a verdict."""
    records = []
    for name, change in rows_of(results, "contrast", "f1").index:
        for measure in JUDGED:
            row = rows_of(results, "contrast", measure).loc[name, change]
            # An interval of counts often ends exactly at zero, and rounding error must not decide it.
            low, high = round(row["diff_low"], 9), round(row["diff_high"], 9)
            judged = verdict(low, high) if measure in LESS_IS_BETTER else verdict(-high, -low)
            records.append((name, change, measure, row["diff"], low, high, judged))
    return pd.DataFrame(records, columns=["set", "change", "measure", "effect", "effect_low", "effect_high", "verdict"])


def add_tables(
    section: Section, repeats: pd.DataFrame, results: pd.DataFrame, candidates: pd.DataFrame, best: str
) -> None:
    caption = (
        "Mean ± standard deviation over repeats, each model at the threshold of its best validation F1. Higher is "
        "better. tfidf is the control."
    )
    section.table("triggers_table2", _table2(repeats), "Trigger words: the paper's Table 2", caption, "papers")
    caption = (
        "F1 is at each model's own threshold; recall and the error rates are at the validation recall of attention. "
        "Crossfit folds are pooled."
    )
    section.table("triggers_pooled", _pooled(results), "Trigger words: every variant with intervals", caption)
    at_equal_recall = results[(results["kind"] == "variant") & (results["threshold"] == EQUAL_RECALL)]
    classes = group_table(at_equal_recall, [*BIAS_AUCS, "fpr", "fnr"])
    title = "Trigger words: each class of the lexicon"
    caption = (
        "A group here is a class of the lexicon. Error rates are at equal recall. A low BPSN AUC means that harmless "
        "comments of the class score like toxic ones."
    )
    section.table("triggers_classes", classes, title, caption, None)
    classes = classes[(classes["set"] == TEST) & classes["variant"].isin([REFERENCE, best])].drop(columns="set")
    caption = (
        f"On the test rows, for attention and for the variant chosen on validation rows. {caption} The table "
        "triggers_classes has all variants and sets."
    )
    section.table("triggers_classes_best", classes, title, caption, "rates")
    caption = (
        "An effect is the mean over the pairs of variants that differ only in it, in points; it helps or harms if its "
        "interval excludes zero. Rates are at equal recall."
    )
    table = effects(results).replace({"measure": MEASURE_NAMES, "change": CHANGES})
    title, headers = "Trigger words: what each mitigation changes", {"effect": "effect, points"}
    section.table("triggers_mitigations", table, title, caption, percent=["effect"], headers=headers)
    caption = (
        "The rise is how much the word adds to the score that attention gives a harmless held-out comment. Real "
        "insults appear too: a high toxic share marks them."
    )
    table, title = candidates.head(CANDIDATES_SHOWN), "Words outside the lexicon that behave like triggers, for review"
    headers = {"rise": "rise in score", "harmless": "harmless comments"}
    section.table("triggers_candidates", table, title, caption, "examples", headers=headers)
    section.table("triggers_repeats", repeats, "Trigger words: every metric of every repeat", place=None, digits=4)


def _table2(repeats: pd.DataFrame) -> pd.DataFrame:
    overall = repeats[repeats["scope"] == "overall"]
    columns: dict[str, pd.Series] = {}
    for metric in ("gmb_auc", "f1", "kaggle_score"):
        values = overall[overall["metric"] == metric].groupby(["set", "variant"], sort=False)["value"]
        columns |= {metric: values.mean(), f"{metric}_sd": values.std()}
    return pd.DataFrame(columns).reset_index()


def _pooled(results: pd.DataFrame) -> pd.DataFrame:
    chosen = pd.concat(rows_of(results, "variant", name).assign(metric=name) for name in MEASURES).reset_index()
    table = group_table(chosen.assign(scope="overall", group="all"), list(MEASURES), ["overall"])
    return table.drop(columns=["group", "rows", "toxic"])
