"""Audit any classifier from its scores."""

from dataclasses import fields
from pathlib import Path
from typing import Unpack

import numpy as np
import pandas as pd

from pipeline.auditing.analysis import Analysis, Audit, Wording, analyse
from pipeline.auditing.page import audit_page
from pipeline.auditing.sample import Sample
from pipeline.commands.scoring import ScoredComments, ScoringOptions, read_scored, warn
from pipeline.data.tables import Source, as_source
from pipeline.errors import InputError
from pipeline.files import write_json, write_text
from pipeline.metrics.gate import TOLERANCES
from pipeline.models.loader import ModelLike
from pipeline.outputs import output_folder
from pipeline.report.tables import write_csv
from pipeline.settings.base import checked
from pipeline.settings.statistics import Limits

DEFAULT_THRESHOLD = 0.5


def output_names(compares: bool) -> list[str]:
    left_out = {"summary"} if compares else {"summary", "comparison", "checks", "changed"}
    return [
        "audit.html",
        "summary.json",
        *(f"{table.name}.csv" for table in fields(Audit) if table.name not in left_out),
    ]


def audit(
    file: str | Source,
    out: str | Path | None = None,
    *,
    score: str | None = None,
    model: ModelLike | None = None,
    threshold: float | None = None,
    against: str | None = None,
    against_threshold: float | None = None,
    fpr_tolerance: float = TOLERANCES["fpr"],
    fnr_tolerance: float = TOLERANCES["fnr"],
    min_recall: float | None = None,
    max_fpr: float | None = None,
    texts: bool = True,
    keep_repeats: bool = False,
    **options: Unpack[ScoringOptions],
) -> Audit:
    """Measure, judge and explain each group's error rates, and write them to the folder `out` if there is one.

    `file` is a path or a DataFrame. The scores are those of the column `score`, or `model` gives them: a folder, a
    name on the hub, a function from texts to scores, or any `Scorer`. The other arguments are the options of
    `evenhand audit`, with `labels` for --map.
    """
    with output_folder(out, "audit", output_names(bool(against)), [file, options.get("lexicon")], clear=True) as folder:
        tolerances = {"fpr_tolerance": fpr_tolerance, "fnr_tolerance": fnr_tolerance}
        limits, source = checked(Limits, **tolerances, min_recall=min_recall, max_fpr=max_fpr), as_source(file)
        if against_threshold is not None and not against:
            raise InputError("--against-threshold is for old scores. Name their column with --against.")
        if not all(given is None or np.isfinite(given) for given in (threshold, against_threshold)):
            raise InputError("The threshold must be a finite number.")
        scored = read_scored(source, score, model, against, options)
        every_row, comments = _sample(scored, threshold, against_threshold), scored.comments
        wording = Wording(scored.language, comments.matcher, comments.term_rows, comments.other_language, texts)
        facts = scored.facts | {"against": against, "groups_not_found": list(comments.groups_not_found)}
        sample = every_row if keep_repeats else every_row.merged()
        analysis = analyse(sample, every_row, wording, limits, scored.scorer, facts)
        warn(analysis.audit.summary)
        if folder:
            _write(folder, analysis)
    return analysis.audit


def _sample(scored: ScoredComments, threshold: float | None, old_threshold: float | None) -> Sample:
    frame, old_threshold = scored.frame, threshold if old_threshold is None else old_threshold
    if threshold is None:
        threshold = (
            scored.scorer.info.thresholds[0] if scored.scorer else _default(frame["score"], "scores", "a --threshold")
        )
    if "old" in frame and old_threshold is None:
        old_threshold = _default(frame["old"], "old scores", "an --against-threshold")
        # The old scores may be this model's own, or those of one with the usual threshold.
        if frame["old"].between(*sorted([threshold, old_threshold]), inclusive="left").any():
            raise InputError(
                f"The model flags from {threshold:.6g}, and nothing says from which score the old one did. Give "
                f"--against-threshold: {threshold} if it is the same, or {old_threshold} if it is the usual one."
            )
    return Sample(frame, scored.cohort, float(threshold), old_threshold if "old" in frame else None)


def _default(scores: pd.Series, name: str, option: str) -> float:
    if scores.min() < 0 or scores.max() > 1:
        raise InputError(f"The {name} run from {scores.min():g} to {scores.max():g}. Give {option}.")
    return DEFAULT_THRESHOLD


def _write(folder: Path, analysis: Analysis) -> None:
    for name, table in vars(analysis.audit).items():
        if isinstance(table, pd.DataFrame):
            write_csv(folder / f"{name}.csv", table)
    write_text(folder / "audit.html", audit_page(analysis).html())
    write_json(folder / "summary.json", analysis.audit.summary)
