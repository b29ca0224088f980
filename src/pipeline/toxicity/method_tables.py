"""The tables that set all methods side by side."""

from collections.abc import Sequence

import pandas as pd

from pipeline.report.section import Section
from pipeline.report.views import HEADERS, group_table
from pipeline.toxicity.results import POINTS, Results
from pipeline.toxicity.variants import THRESHOLD_ONLY

COMPARED = ("f1", "auc", "eq1", "eq6", "worst_group_accuracy")
ON_OUTSIDE_SETS = ("recall", "auc", "eq1")
GROUPS_IN_USE = {"none": "no", "word list": "masks a word list", "guessed": "guesses them"}
OWN_HEADERS = HEADERS | {
    "worst_group_accuracy": "worst-group accuracy",
    "worst_group_accuracy_change": "worst-group accuracy change",
    "seconds": "training seconds",
    "groups_in_use": "needs groups to predict",
    "chosen": "repeats that chose it",
}


def add_method_tables(section: Section, results: Results) -> None:
    facts = results.methods.assign(groups_in_use=results.methods["groups_in_use"].replace(GROUPS_IN_USE))
    table = _with_changes(results.metrics, ["recall", *COMPARED]).merge(facts.filter(regex="variant|swap"), "left")
    headers = dict(OWN_HEADERS)
    for name, metrics in results.outside.items():
        own = _with_changes(metrics, ON_OUTSIDE_SETS).set_index("variant")
        headers |= {f"{name}:{column}": f"{name}: {OWN_HEADERS.get(column, column)}" for column in own}
        table = table.join(own.add_prefix(f"{name}:"), on="variant")
    table = table.merge(facts[["variant", "seconds", "groups_in_use"]], "left")
    section.table(
        "toxicity_methods",
        table,
        f"All methods side by side, at {results.equal}. Each change is from {results.reference} on the same rows, "
        f"with its paired {results.interval}. Eq. 1 and Eq. 6 are bias totals in points. The swap gap is how far the "
        "score of a harmless sentence moves when only its group word changes. Training seconds are those of one "
        "repeat on the CPU (on a GPU, by the clock), with the search and without embedding."
        + " On an outside set each model keeps its threshold, so recall differs there."
        * bool(results.outside),
        "tradeoff",
        headers,
        _digits(table),
    )
    changes = group_table(results.against_recommended, COMPARED, ["overall"], COMPARED).filter(regex="variant|_change")
    section.table(
        "toxicity_against_recommended",
        changes[changes["variant"] != results.recommended],
        f"Each method against the recommended one. Changes are from {results.recommended} on the test rows, at "
        f"{results.equal}, with paired {results.interval}s that do not allow for the number of comparisons.",
        "detail" if len(changes) > 2 else None,
        OWN_HEADERS,
        _digits(changes),
    )
    section.table(
        "toxicity_search",
        results.search.assign(eq1=results.search["eq1"] * POINTS),
        "The settings that were tried. Figures are from validation rows, as means over repeats. Each repeat keeps the "
        "least biased candidate within max_auc_loss of the most accurate; an unmitigated model keeps the most "
        "accurate." + " Nothing was searched: set toxicity.search." * results.search.empty,
        None if results.search.empty else "detail",
        OWN_HEADERS,
        {"eq1": 1},
    )


def _with_changes(metrics: pd.DataFrame, shown: Sequence[str]) -> pd.DataFrame:
    """Only the changes have intervals: those of the values would overlap where a paired change is clear."""
    changed = [metric for metric in shown if metric != "recall"]
    table = group_table(metrics[metrics["variant"] != THRESHOLD_ONLY], shown, ["overall"], changed)
    own_ends = [f"{metric}_{end}" for metric in shown for end in ("low", "high")]
    return table.drop(columns=["group", "rows", "toxic", *own_ends])


def _digits(table: pd.DataFrame) -> dict[str, int]:
    return {name: 1 for name in table if name.rpartition(":")[2].startswith(("eq1", "eq6", "seconds"))}
