"""Audit any classifier from its scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.commands.grouping import read_with_groups
from pipeline.data.comments import warn_of_dropped
from pipeline.data.tables import Source, as_source, path_of
from pipeline.errors import InputError
from pipeline.files import refuse_overwrite
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.metrics.gate import judge_gap, worst_of
from pipeline.metrics.rates import RATES
from pipeline.models.loader import load_model
from pipeline.progress import progress
from pipeline.report.views import group_table
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout
from pipeline.settings.identities import PAPER_IDENTITIES
from pipeline.settings.statistics import Statistics
from pipeline.settings.toxicity import Constraints

OUTPUTS = ("groups.csv", "summary.json", "audit.html")


@dataclass(frozen=True)
class Audit:
    groups: pd.DataFrame
    """The content of groups.csv, with NaN where a figure is undefined."""
    summary: dict[str, Any]
    """The content of summary.json. Its "gate" is "pass", "fail" or "too little data"."""


def audit(
    file: str | Source,
    out: str | Path | None = None,
    *,
    score: str | None = None,
    threshold: float | None = None,
    groups: Sequence[str] | str | None = None,
    lexicon: str | Path | None = None,
    language: str = "en",
    model: str | Path | None = None,
    toxic_class: str | None = None,
    encoder: str | None = None,
    device: str = "auto",
    fpr_tolerance: float = Constraints().fpr_tolerance,
    fnr_tolerance: float = Constraints().fnr_tolerance,
    **reading: Any,
) -> Audit:
    """Measure each group's error rates and AUCs, and write them to the folder `out` if there is one.

    `file` is a path or a DataFrame. The other arguments are the options of `evenhand audit`, with `labels` for --map.
    """
    source, layout = as_source(file), checked(Layout, **reading)
    file = path_of(source)
    bounds = checked(Constraints, fpr_tolerance=fpr_tolerance, fnr_tolerance=fnr_tolerance)
    if model and score:
        raise InputError("Give a score column or a model, not both.")
    if threshold is not None and not np.isfinite(threshold):
        raise InputError("The threshold must be a finite number.")
    for name in OUTPUTS if out else ():
        refuse_overwrite(Path(out or "") / name, file)
    column = None if model else score or "score"
    comments = read_with_groups(
        source, layout, groups, Path(lexicon) if lexicon else None, language, bool(model), column
    )
    warn_of_dropped(file, comments)
    if model:
        scorer, texts = load_model(model, device, encoder, toxic_class), comments.frame["text"]
        scores = np.concatenate(
            [chunk.scores for chunk in scorer.stream(progress(texts, "comments scored", len(texts)))]
        )
        threshold = scorer.threshold if threshold is None else threshold
    else:
        scores = comments.frame["score"].to_numpy(float)
        threshold = _default_threshold(file, scores) if threshold is None else threshold
    identities = {one.name: one.groups for one in PAPER_IDENTITIES if set(one.groups) <= set(comments.groups)}
    covered = sum(map(len, identities.values())) == len(comments.groups)
    cohort = Cohort(comments.frame["label"].to_numpy(), comments.groups, identities if covered else {})
    results = evaluate(cohort, {"model": Decisions.at(scores[None], threshold)}, Statistics())
    tolerances = {"fpr": bounds.fpr_tolerance, "fnr": bounds.fnr_tolerance}
    table = _judged(results, tolerances)
    summary = {
        "file": file.name,
        "model": str(model) if model else None,
        "rows": len(scores),
        "toxic": int(cohort.labels.sum()),
        "dropped": comments.dropped,
        "groups_from": comments.facts["groups_from"],
        "threshold": threshold,
        "tolerances": tolerances,
        "gate": worst_of(table["gate"]),
        "groups": dict(zip(table["group"], table["gate"], strict=True)),
        "overall": _overall(results),
    }
    if out:
        from pipeline.report.audit import write_audit

        write_audit(Path(out), results, table, summary)
    return Audit(table, summary)


def _default_threshold(file: Path, scores: np.ndarray) -> float:
    if scores.min() < 0 or scores.max() > 1:
        raise InputError(f"The scores in {file} run from {scores.min():g} to {scores.max():g}. Give a --threshold.")
    return 0.5


def _judged(results: pd.DataFrame, tolerances: Mapping[str, float]) -> pd.DataFrame:
    table = group_table(results, [*RATES, *BIAS_AUCS, "fpr_gap", "fnr_gap"]).drop(columns="variant")
    outcomes = [
        worst_of(judge_gap(row[f"{rate}_gap_low"], row[f"{rate}_gap_high"], tolerances[rate]) for rate in RATES)
        for row in table.to_dict("records")
    ]
    return table.assign(gate=outcomes)


def _overall(results: pd.DataFrame) -> dict[str, dict[str, float | None]]:
    figures = {}
    for row in results[results["scope"] == "overall"].to_dict("records"):
        parts = ("value", "low", "high", "floor") if row["metric"] in ("eq1", "eq6") else ("value", "low", "high")
        figures[row["metric"]] = {part: None if np.isnan(row[part]) else row[part] for part in parts}
    return figures
