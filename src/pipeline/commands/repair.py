"""Repair any classifier's scores with a shift for each group."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Unpack

import pandas as pd

from pipeline.auditing.comparison import Comparison
from pipeline.auditing.repair_page import findings, repair_card, repair_page, shifts_table
from pipeline.auditing.repair_sql import repair_sql
from pipeline.auditing.repairing import Outcome, repair_scores
from pipeline.commands.predict import Predictor, decisions_table, with_own_ids, write_decisions
from pipeline.commands.scoring import ScoredComments, ScoringOptions, read_scored, warn
from pipeline.data.tables import Source, as_source, path_of
from pipeline.errors import InputError
from pipeline.files import read_json, write_json, write_text
from pipeline.metrics.cohort import Decisions
from pipeline.metrics.regression import MAX_AUC_LOSS
from pipeline.models.given import GivenScores, Scale
from pipeline.models.loader import ModelLike
from pipeline.models.offsets import KnownGroups, OffsetModel
from pipeline.outputs import has_written, output_folder
from pipeline.report.tables import write_csv

OUTPUTS = ("model", "predictions.csv", "comparison.csv", "changed.csv", "report.html", "repair.json")


@dataclass(frozen=True)
class Repair:
    model: Predictor
    """The repair, as `load` gives it."""
    predictions: pd.DataFrame
    """The content of predictions.csv. No row is scored by a fit that saw it."""
    shifts: pd.DataFrame
    sql: str
    comparison: Comparison
    summary: dict[str, Any]
    """The content of repair.json. Its "repaired" is False if nothing was changed."""


def repair(
    file: str | Source,
    out: str | Path | None = None,
    *,
    score: str | None = None,
    model: ModelLike | None = None,
    threshold: float | None = None,
    max_auc_loss: float = MAX_AUC_LOSS,
    texts: bool = True,
    **options: Unpack[ScoringOptions],
) -> Repair:
    """Fit shifts that narrow the groups' gaps, and write the repair and its report to the folder `out` if there is one.

    `file` is a path or a DataFrame. The scores are those of the column `score`, or `model` gives them: a folder, a
    name on the hub, a function from texts to scores, or any `Scorer`. The other arguments are the options of
    `evenhand repair`, with `labels` for --map.
    """
    source = as_source(file)
    if not 0 <= max_auc_loss <= 0.5:
        raise InputError("--max-auc-loss must be between 0 and 0.5, such as 0.02.")
    inputs = [source, model, options.get("encoder"), options.get("lexicon")]
    with output_folder(out, "repair", OUTPUTS, inputs) as scratch:
        scored, file = read_scored(source, score, model, None, options), path_of(source)
        usable = scored.frame["score"].notna().to_numpy()
        rows, cohort = scored.frame[usable].reset_index(drop=True), scored.cohort.take(usable)
        if cohort.labels.all() or not cohort.labels.any():
            raise InputError(
                f"A repair needs both toxic and harmless comments, and {file} has one kind. Check --label."
            )
        scale = Scale.of(rows["score"].to_numpy(float))
        if threshold is None and scored.scorer:
            threshold = scored.scorer.info.thresholds[0]
        threshold = _checked_threshold(file, scale, threshold)
        outcome = repair_scores(rows, cohort, threshold, scale.probabilities, max_auc_loss, texts)
        repaired = OffsetModel(_given(scale, scored), outcome.offsets, _groups(outcome, scored))
        repaired.threshold = threshold
        summary = {
            **scored.facts,
            "dropped": scored.facts["dropped"] | ({} if usable.all() else {"no score": int((~usable).sum())}),
            "rows": len(rows),
            "comments": outcome.comments,
            "toxic": int(cohort.labels.sum()),
            "threshold": threshold,
            "repaired": outcome.refusal is None,
            "correction": asdict(outcome.offsets),
            "findings": findings(outcome, repaired),
            "comparison": outcome.comparison.summary,
        }
        warn(summary)
        predictions = decisions_table(rows["row"].to_numpy(), rows.get("id"), Decisions.at(outcome.scores, threshold))
        shifts = shifts_table(outcome.offsets, threshold)
        sql = repair_sql(repaired, scored.comments.group_cells)
        result = Repair(Predictor(repaired), predictions, shifts, sql, outcome.comparison, summary)
        if out:
            _keep_working_repair(Path(out), outcome)
            _write(scratch, result, outcome, repaired)
    return replace(result, predictions=with_own_ids(predictions, source, scored.layout))


def _keep_working_repair(out: Path, outcome: Outcome) -> None:
    record = out / "repair.json"
    if outcome.refusal and has_written(out, "repair") and record.is_file() and read_json(record)["repaired"]:
        raise InputError(
            f"These rows give no repair, so the working one in {out} stays. To see why, choose another --out."
        )


def _checked_threshold(file: Path, scale: Scale, threshold: float | None) -> float:
    seen = f"The scores of {file} run from {scale.low:g} to {scale.high:g}"
    if threshold is None and not scale.probabilities:
        raise InputError(f"{seen}. Give the --threshold from which you flag a comment.")
    threshold = 0.5 if threshold is None else float(threshold)
    if not scale.low < threshold <= scale.high:
        raise InputError(f"{seen}, so a threshold of {threshold:g} flags all rows or none. Give your own --threshold.")
    if scale.probabilities and threshold == 1:
        raise InputError(f"{seen}, and no shift moves a probability to or from 1. Give a --threshold below 1.")
    return threshold


def _given(scale: Scale, scored: ScoredComments) -> GivenScores:
    if not (scorer := scored.scorer):
        return GivenScores(scale, scored.comments.facts["score_column"], score_map=scored.layout.score_map)
    return GivenScores(scale, None, scorer.model, scorer.info.source, scorer.info.options, scorer.windows)


def _groups(outcome: Outcome, scored: ScoredComments) -> KnownGroups:
    """How to find the groups that have an offset."""
    names, comments = list(outcome.offsets.groups), scored.comments
    if matcher := comments.matcher:
        return KnownGroups({group: matcher.terms[group] for group in names}, matcher.language)
    flags = comments.facts.get("flag_columns", names)
    return KnownGroups(
        flags=[group for group in names if group in flags],
        values=[group for group in names if group not in flags],
        categories=comments.facts.get("categories", ()),
        separator=scored.layout.separator,
    )


def _write(folder: Path, result: Repair, outcome: Outcome, model: OffsetModel) -> None:
    model.save(folder / "model", {})
    write_text(folder / "model" / "README.md", repair_card(outcome, model, result.sql, result.summary).markdown())
    write_text(folder / "model" / "repair.sql", result.sql)
    write_decisions([result.predictions], folder / "predictions.csv")
    write_csv(folder / "comparison.csv", result.comparison.table)
    write_csv(folder / "changed.csv", result.comparison.changed)
    write_text(folder / "report.html", repair_page(outcome, model, result.sql, result.summary).html())
    write_json(folder / "repair.json", result.summary)
