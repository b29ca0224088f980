"""The toxicity study's tables. Their bias totals are in points, as in the paper."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from pipeline.data.comments import describe_dropped
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.evaluation import verdict
from pipeline.report.performance import group_table
from pipeline.report.section import Section
from pipeline.toxicity.results import POINTS, Results, in_points
from pipeline.toxicity.variants import THRESHOLD_ONLY

COMPARED = ("f1", "auc", "eq1", "eq6", "worst_group_accuracy")
PAPERS_NAMES = {"eq1": "Eq. 1", "eq6": "Eq. 6"}
SWAP_GAP = "The swap gap is how far the score of a harmless sentence moves when only its group word changes."
GROUPS_IN_USE = {"none": "no", "word list": "masks a word list", "guessed": "guesses them"}


def add_tables(section: Section, results: Results, reading: Mapping[str, Any]) -> None:
    _add_papers_tables(section, results, reading)
    _add_methods(section, results)
    _add_choice(section, results)
    _add_details(section, results)


def _add_papers_tables(section: Section, results: Results, reading: Mapping[str, Any]) -> None:
    caption = (
        f"Rows dropped: {describe_dropped(reading['dropped'])}. Comments past the encoder's token limit, which are "
        f"read in windows: {reading['truncated']:,}."
    )
    headers = {"share_of_rows": "% of rows", "toxic_share": "% toxic"}
    section.table(
        "toxicity_data", _data(results), "The comments (Table 1)", caption, "papers", headers=headers, digits=1
    )
    caption = (
        "Mean ± deviation over repeats; bias is in percentage points. Eq. 1 compares each group with all rows, and "
        "Eq. 6 with its own identity, so compare down a column only. All models but threshold-only operate at "
        f"{results.equal}."
    )
    if results.pooled:
        caption += " Each repeat sees one fold, whose noise floor is higher than that of the pooled folds."
    identities, title = results.cohort.identities, "Accuracy and bias of every model (Table 2)"
    headers = {
        f"{total}_{identity}": f"{name} {identity}" for total, name in PAPERS_NAMES.items() for identity in identities
    }
    style = {"headers": headers | PAPERS_NAMES, "digits": dict.fromkeys(headers, 1)}
    section.table("toxicity_models", _models(results), title, caption, "papers", **style)


def _add_methods(section: Section, results: Results) -> None:
    facts = results.methods.replace({"groups_in_use": GROUPS_IN_USE})
    table = _with_changes(results.metrics, COMPARED).merge(facts.filter(regex="variant|swap"), "left")
    for name, metrics in results.outside.items():
        table = table.join(
            _with_changes(metrics, ["auc", "eq1"]).set_index("variant").add_prefix(f"{name}:"), on="variant"
        )
    table = table.merge(facts[["variant", "seconds", "groups_in_use"]], "left")
    caption = (
        f"Each change is from {results.reference} on the same rows, with its paired {results.interval}. Totals are in "
        f"points. {SWAP_GAP} Training seconds are those of one repeat on the CPU (on a GPU, by the clock), with the "
        "search and without embedding."
    )
    if results.outside:
        caption += " On an outside set each model keeps its threshold, so recall differs there."
    headers = {"seconds": "training seconds", "groups_in_use": "needs groups to predict"}
    title = f"All methods side by side, at {results.equal}"
    section.table("toxicity_methods", table, title, caption, "tradeoff", headers=headers, digits={"seconds": 1})

    table = _overall(in_points(results.against_recommended), COMPARED, COMPARED).filter(regex="variant|_change")
    caption = (
        f"Changes are from {results.recommended} on the test rows, at {results.equal}, with paired "
        f"{results.interval}s that do not allow for the number of comparisons."
    )
    others, title = table[table["variant"] != results.recommended], "Each method against the recommended one"
    section.table("toxicity_against_recommended", others, title, caption, "detail" if len(others) > 1 else None)

    caption = (
        "Figures are from validation rows, as means over repeats. Each repeat keeps the least biased candidate within "
        "max_auc_loss of the most accurate; an unmitigated model keeps the most accurate."
    )
    if results.search.empty:
        caption += " Nothing was searched: set toxicity.search."
    table, title = results.search.assign(eq1=results.search["eq1"] * POINTS), "The settings that were tried"
    headers = {"chosen": "repeats that chose it"}
    section.table("toxicity_search", table, title, caption, "detail" if len(table) else None, headers=headers)


def _add_choice(section: Section, results: Results) -> None:
    caption = (
        f"Totals are in percentage points, with {results.interval}s; changes are from {results.reference}, on the same "
        "rows. Undefined gaps are left out. The floor is what a perfectly fair model would score on this many rows. "
        "threshold-only is the reference with its recall lowered, which can shrink gaps with no debiasing. "
        f"{SWAP_GAP} {'Folds are pooled' if results.pooled else 'Values are means over repeats'}."
    )
    table = _bias(results.metrics, results.reference).merge(results.candidates[["variant", "swap_gap"]], "left")
    section.table("toxicity_bias", table, f"Bias at {results.equal}", caption, "tradeoff", folded=True)
    caption = (
        f"{results.choice['rule']} These figures are from validation rows, and all others from test rows. {SWAP_GAP}"
    )
    section.table("toxicity_recommendation", results.candidates, "How the model was chosen", caption, "tradeoff")
    caption = (
        "Each figure is the share of test sentences, in percent, that a model gets wrong at its threshold. Every kind "
        "is filled with each built-in group. A model wrote and labelled the sentences, and no model was taught them."
    )
    table, trained = results.behaviour.by_kind(), list(results.roles.trained)
    style = {"percent": trained, "headers": {name: name for name in trained}}
    section.table("toxicity_behaviours", table, "What each model makes of test sentences", caption, "rates", **style)
    others = [name for name in dict.fromkeys([results.recommended, *results.variants]) if name != results.reference]
    table = pd.concat({name: results.change(name).rates() for name in others}, names=["variant"]).reset_index("variant")
    caption = results.change(others[0]).table(note=f"Before is {results.reference}.").caption
    section.table(
        "toxicity_who_pays", table, "Who pays", caption, "rates" if len(others) > 1 else None, filter_by="group"
    )


def _add_details(section: Section, results: Results) -> None:
    metrics, intervals, rates = results.metrics, f"{results.interval}s", ["fpr", "fnr", "fpr_gap", "fnr_gap"]
    caption = f"Change in bias from {results.reference}, in points, with its {results.interval}."
    section.table(
        "toxicity_spillover", results.spillover(), "Debias X, measure Y", caption, "spillover", digits=1, folded=True
    )
    table = group_table(metrics, [*rates, *BIAS_AUCS], changes=["fpr", "fnr"])
    caption = f"With {intervals}. A gap is from the overall rate, and a change from {results.reference}."
    section.table("toxicity_groups", table, "Rates and AUCs of each group", caption, filter_by="group")
    table = group_table(metrics, rates, ["intersection"])
    caption = f"Those with at least {results.statistics.min_rows} scored rows, with {intervals}."
    section.table("toxicity_intersections", table, "Rates of intersections", caption, filter_by="group")
    table = _overall(metrics, ["auc", *BIAS_AUCS, "kaggle_score", "worst_group_accuracy"], ["auc", "kaggle_score"])
    caption = f"Bias AUCs are means over groups with the power −5, with {intervals}. Higher is better."
    section.table("toxicity_aucs", table, "Threshold-free metrics and worst-group accuracy", caption)
    title, caption = "Bias against F1 as the tolerance moves", "Add points with toxicity.sweep."
    section.table("toxicity_frontier", _frontier(results), title, caption, "detail" if results.roles.frontier else None)
    table = in_points(results.repeats)[["variant", "repeat", "scope", "group", "metric", "value"]]
    section.table("toxicity_repeats", table, "Every metric of every repeat", "Totals are in points.", None)
    if results.outside:
        tables = {name: _bias(outside, results.reference) for name, outside in results.outside.items()}
        caption = (
            "Thresholds stay as chosen on our validation rows, so the models may differ in recall. Means over repeats, "
            f"with {intervals}."
        )
        table = pd.concat(tables, names=["set"]).reset_index("set")
        section.table("toxicity_outside", table, "The same models on outside sets", caption)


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
    spread = in_points(results.repeats).groupby(["scope", "group", "metric", "variant"])["value"].agg(["mean", "std"])
    table = pd.DataFrame(index=pd.Index(results.variants, name="variant"))
    for name, key in columns.items():
        table[[name, f"{name}_sd"]] = spread.loc[key]
    return table.reset_index()


def _overall(metrics: pd.DataFrame, shown: Sequence[str], changes: Sequence[str] = ()) -> pd.DataFrame:
    return group_table(metrics, shown, ["overall"], changes).drop(columns=["group", "rows", "toxic"])


def _with_changes(metrics: pd.DataFrame, changed: Sequence[str]) -> pd.DataFrame:
    """Only the changes have intervals: those of the values would overlap where a paired change is clear."""
    shown = ["recall", *changed]
    table = _overall(in_points(metrics[metrics["variant"] != THRESHOLD_ONLY]), shown, changed)
    return table.drop(columns=[f"{metric}_{end}" for metric in shown for end in ("low", "high")])


def _bias(metrics: pd.DataFrame, reference: str) -> pd.DataFrame:
    metrics = in_points(metrics)
    table = _overall(metrics, ["recall", "f1", "auc"], ["f1"])
    for total in ("eq1", "eq6"):
        figures = _overall(metrics, [total], [total])
        rows = metrics.query("scope == 'overall' and metric == @total")
        figures.insert(4, f"{total}_floor", rows["floor"].to_numpy())
        figures[f"{total}_verdict"] = list(map(verdict, rows["diff_low"], rows["diff_high"]))
        figures.loc[figures["variant"] == reference, f"{total}_verdict"] = "reference"
        table = table.merge(figures, on="variant")
    gaps = metrics.query("scope == 'group' and metric in ['fpr_gap', 'fnr_gap']")
    undefined = gaps["value"].isna().groupby(gaps["variant"]).sum()
    return table.assign(undefined_gaps=table["variant"].map(undefined))


def _frontier(results: Results) -> pd.DataFrame:
    points = results.roles.frontier
    labels = {name: f"{fnr:g}" if fnr == fpr else f"FNR {fnr:g}, FPR {fpr:g}" for name, fnr, fpr in points}
    labels.setdefault(results.reference, "none")
    table = _overall(in_points(results.metrics), ["recall", "f1", "auc", "eq1"])
    return pd.DataFrame(labels.items(), columns=["variant", "tolerance"]).merge(table, on="variant")
