"""The toxicity study's tables."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from pipeline.data.comments import describe_dropped
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.evaluation import verdict
from pipeline.report.section import Section
from pipeline.report.views import HEADERS, group_table
from pipeline.report.who_pays import WHO_PAYS_CAPTION, WHO_PAYS_HEADERS, who_pays_table
from pipeline.toxicity.method_tables import add_method_tables
from pipeline.toxicity.results import POINTS, Results

SWAP_GAP = "The swap gap is how far a score moves, on average, when only the group word of a harmless sentence changes."
DIGITS = {name: 1 for total in ("eq1", "eq6") for name in (total, f"{total}_change", f"{total}_floor")}


def add_tables(section: Section, results: Results, reading: Mapping[str, Any]) -> None:
    interval, identities = results.interval, list(results.cohort.identities)
    averaged = "Folds are pooled." if results.pooled else "Values are means over repeats."
    section.table(
        "toxicity_data",
        _data(results),
        f"The comments (Table 1). {_how_read(reading)}",
        "papers",
        {"share_of_rows": "% of rows", "toxic_share": "% toxic"},
        1,
    )
    by_identity = {f"{total}_{name}": f"{HEADERS[total]} {name}" for total in ("eq1", "eq6") for name in identities}
    section.table(
        "toxicity_models",
        _models(results),
        "Accuracy and bias of every model (Table 2). Mean ± deviation over repeats; bias is in percentage points. "
        "Eq. 1 compares each group with all rows, and Eq. 6 with its own identity, so compare down a column only. "
        f"All models but threshold-only operate at {results.equal}."
        + " Each repeat sees one fold, whose noise floor is higher than that of the pooled folds."
        * results.pooled,
        "papers",
        HEADERS | by_identity,
        DIGITS | dict.fromkeys(by_identity, 1),
    )
    add_method_tables(section, results)
    section.table(
        "toxicity_bias",
        _bias(results.metrics, results.reference).merge(results.candidates[["variant", "swap_gap"]], "left"),
        f"Bias at {results.equal}. Totals are in percentage points, with {interval}s; changes are from "
        f"{results.reference}, on the same rows. Undefined gaps are left out. "
        "The floor is what a perfectly fair model would score on this many rows. threshold-only is the "
        f"reference with its recall lowered, which can shrink gaps with no debiasing. {SWAP_GAP} {averaged}",
        "tradeoff",
        HEADERS | {"swap_gap": "swap gap"},
        DIGITS,
    )
    section.table(
        "toxicity_recommendation",
        results.candidates,
        f"How the model was chosen. {results.choice['rule']} These figures are from validation rows, and all others "
        f"from test rows. {SWAP_GAP}",
        "tradeoff",
        HEADERS | {"swap_gap": "swap gap"},
        DIGITS,
    )
    section.table(
        "toxicity_who_pays",
        _who_pays(results),
        f"{WHO_PAYS_CAPTION} Before is {results.reference}.",
        "rates" if len(results.variants) > 2 else None,
        WHO_PAYS_HEADERS,
    )
    caption = f"Debias X, measure Y. Change in bias from {results.reference}, in points, with its {interval}."
    section.table("toxicity_spillover", results.spillover(), caption, "detail", digits=1)
    rates = ["fpr", "fnr", "fpr_gap", "fnr_gap"]
    section.table(
        "toxicity_groups",
        group_table(results.metrics, [*rates, *BIAS_AUCS], changes=["fpr", "fnr"]),
        f"Rates and AUCs of each group. Fractions, with {interval}s. A gap is from the overall rate, and a change "
        f"from {results.reference}.",
        "detail",
        HEADERS,
    )
    section.table(
        "toxicity_intersections",
        group_table(results.metrics, rates, ["intersection"]),
        f"Rates of intersections. Those with at least {results.statistics.min_rows} scored rows, with {interval}s.",
        "detail",
        HEADERS,
    )
    section.table(
        "toxicity_aucs",
        _overall(results.metrics, ["auc", *BIAS_AUCS, "kaggle_score", "worst_group_accuracy"], ["auc", "kaggle_score"]),
        f"Threshold-free metrics and worst-group accuracy. Bias AUCs are power means over groups (p = −5), with "
        f"{interval}s. Higher is better.",
        "detail",
        HEADERS,
    )
    section.table(
        "toxicity_frontier",
        _frontier(results),
        "Bias against F1 as the tolerance moves. Add points with toxicity.sweep.",
        "detail",
        HEADERS,
        DIGITS,
    )
    long = results.repeats[["variant", "repeat", "scope", "group", "metric", "value"]]
    section.table("toxicity_repeats", long, "Every metric of every repeat. Eq. 1 and Eq. 6 are in points.", None)
    if results.outside:
        section.table(
            "toxicity_outside",
            pd.concat(
                {name: _bias(metrics, results.reference) for name, metrics in results.outside.items()}, names=["set"]
            ).reset_index("set"),
            "The same models on outside sets. Thresholds stay as chosen on our validation rows, so the models may "
            f"differ in recall. Means over repeats, with {interval}s.",
            "detail",
            HEADERS,
            DIGITS,
        )


def _how_read(reading: Mapping[str, Any]) -> str:
    dropped = describe_dropped(reading["dropped"])
    return f"Rows dropped: {dropped}. Comments truncated at the encoder's token limit: {reading['truncated']:,}."


def _data(results: Results) -> pd.DataFrame:
    cohort = results.cohort
    subsets = [
        (identity, group, cohort.groups[group]) for identity, groups in cohort.identities.items() for group in groups
    ]
    subsets.append(("all", "all rows", cohort.subsets()["overall", "all"]))
    table = pd.DataFrame(
        [(identity, group, rows.sum(), cohort.labels[rows].sum()) for identity, group, rows in subsets],
        columns=["identity", "group", "rows", "toxic"],
    )
    shares = {"share_of_rows": table["rows"] / len(cohort.labels), "toxic_share": table["toxic"] / table["rows"]}
    return table.assign(**{name: share * POINTS for name, share in shares.items()})


def _models(results: Results) -> pd.DataFrame:
    columns = {metric: ("overall", "all", metric) for metric in ("auc", "f1", "accuracy", "recall")}
    for total in ("eq1", "eq6"):
        columns |= {f"{total}_{name}": ("identity", name, total) for name in results.cohort.identities}
        columns[total] = ("overall", "all", total)
    spread = results.repeats.groupby(["scope", "group", "metric", "variant"])["value"].agg(["mean", "std"])
    table = pd.DataFrame(index=pd.Index(results.variants, name="variant"))
    for name, key in columns.items():
        table[[name, f"{name}_sd"]] = spread.loc[key]
    return table.reset_index()


def _who_pays(results: Results) -> pd.DataFrame:
    """The recommended variant comes first."""
    others = [name for name in dict.fromkeys([results.recommended, *results.variants]) if name != results.reference]
    tables = {name: who_pays_table(results.metrics, name, results.reference) for name in others}
    return pd.concat(tables, names=["variant"]).reset_index("variant")


def _overall(metrics: pd.DataFrame, shown: Sequence[str], changes: Sequence[str] = ()) -> pd.DataFrame:
    return group_table(metrics, shown, ["overall"], changes).drop(columns=["group", "rows", "toxic"])


def _bias(metrics: pd.DataFrame, reference: str) -> pd.DataFrame:
    table = _overall(metrics, ["recall", "f1", "auc"], ["f1"])
    for total in ("eq1", "eq6"):
        figures = _overall(metrics, [total], [total])
        figures.insert(
            4, f"{total}_floor", metrics.query("scope == 'overall' and metric == @total")["floor"].to_numpy()
        )
        figures[f"{total}_verdict"] = list(
            map(verdict, figures[f"{total}_change_low"], figures[f"{total}_change_high"])
        )
        figures.loc[figures["variant"] == reference, f"{total}_verdict"] = "reference"
        table = table.merge(figures, on="variant")
    gaps = metrics.query("scope == 'group' and metric in ['fpr_gap', 'fnr_gap']")
    undefined = gaps["value"].isna().groupby(gaps["variant"]).sum()
    return table.assign(undefined_gaps=table["variant"].map(undefined))


def _frontier(results: Results) -> pd.DataFrame:
    points = results.roles.frontier
    labels = {name: f"{fnr:g}" if fnr == fpr else f"FNR {fnr:g}, FPR {fpr:g}" for name, fnr, fpr in points}
    labels.setdefault(results.reference, "none")
    table = _overall(results.metrics, ["recall", "f1", "auc", "eq1"])
    return pd.DataFrame(labels.items(), columns=["variant", "tolerance"]).merge(table, on="variant")
