"""Repair any classifier's scores: with a corrector that reads the text, or with a shift for each group."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack, get_args

import numpy as np
import pandas as pd

from pipeline.auditing.appended_names import names_of_groups
from pipeline.auditing.comparison import Comparison, records
from pipeline.auditing.repair_page import Later, Report, shifts_table
from pipeline.auditing.repair_sql import repair_sql
from pipeline.auditing.repairing import Outcome, Repairer, Trial
from pipeline.commands.predict import Predictor, decisions_table, with_own_ids, write_decisions
from pipeline.commands.scoring import ScoredComments, ScoringOptions, listed_thresholds, read_scored, warn
from pipeline.data.comments import Row, warn_of_dropped
from pipeline.data.splits import text_keys
from pipeline.data.tables import Source, as_source, path_of
from pipeline.errors import InputError
from pipeline.files import read_json, write_json, write_text
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.regression import MAX_AUC_LOSS
from pipeline.models.given import GivenScores, Scale
from pipeline.models.loader import ModelLike
from pipeline.models.offsets import KnownGroups, OffsetModel
from pipeline.outputs import has_written, output_folder
from pipeline.report.performance import listing
from pipeline.report.tables import write_csv
from pipeline.settings.identities import is_way_of_writing
from pipeline.settings.toxicity import Goal

if TYPE_CHECKING:
    from pipeline.auditing.correcting import CorrectorFitter

OUTPUTS = ("model", "predictions.csv", "expected.csv", "comparison.csv", "changed.csv", "report.html", "repair.json")


@dataclass(frozen=True)
class Repair:
    model: Predictor
    """The repair, as `load` gives it."""
    predictions: pd.DataFrame
    """The content of predictions.csv. No row is scored by a fit that saw it."""
    expected: pd.DataFrame
    """The content of expected.csv: the figures that as many new comments will show."""
    shifts: pd.DataFrame
    sql: str | None
    """None for a corrector, which no query can run."""
    comparison: Comparison
    """At the first threshold."""
    summary: dict[str, Any]
    """The content of repair.json. Its "repaired" is False if nothing was changed."""


def repair(
    file: str | Source,
    out: str | Path | None = None,
    *,
    goal: Goal = "no-harm",
    score: str | None = None,
    model: ModelLike | None = None,
    threshold: float | Sequence[float] | None = None,
    check: str | Source | None = None,
    live_groups: bool = False,
    max_auc_loss: float = MAX_AUC_LOSS,
    texts: bool = True,
    **options: Unpack[ScoringOptions],
) -> Repair:
    """Fit a repair, and write it and its report to the folder `out` if there is one.

    `file` and `check` are paths or DataFrames. The scores are those of the column `score`, or `model` gives them: a
    folder, a name on the hub, a function from texts to scores, or any `Scorer`. The other arguments are the options of
    `evenhand repair`, with `labels` for --map.
    """
    source, later_source = as_source(file), None if check is None else as_source(check)
    if goal not in get_args(Goal):
        raise InputError(f"The goal must be no-harm or parity, not {goal!r}.")
    if not 0 <= max_auc_loss <= 0.5:
        raise InputError("--max-auc-loss must be between 0 and 0.5, such as 0.02.")
    reading, encoder = dict(options), options.get("encoder")
    if not (isinstance(model, str | Path) and (Path(model).expanduser() / "model.json").is_file()):
        reading.pop("encoder", None)  # Only our own models have one, so it is the corrector's alone.
    inputs = [source, later_source, model, encoder, reading.get("lexicon"), reading.get("also")]
    with output_folder(out, "repair", OUTPUTS, inputs) as scratch:
        scored, file = read_scored(source, score, model, None, reading), path_of(source)
        rows, cohort = _usable(file, scored, scored.has_label)
        scale = Scale.of(rows["score"].to_numpy(float))
        if threshold is None and scored.scorer:
            threshold = scored.scorer.info.threshold
        thresholds = _checked_thresholds(file, scale, threshold)
        if goal == "parity":
            _refuse_for_parity(scored, thresholds, live_groups)
        # Read before the fit, which takes minutes.
        reading["also"] = None
        later_rows = None if later_source is None else read_scored(later_source, score, model, None, reading)
        trial = Trial(rows, cohort, thresholds, max_auc_loss, texts)
        repairer = _repairer(trial, scale, scored)
        if goal == "parity":
            outcome, parity = repairer.for_parity(), None
        else:
            encoder, device = str(encoder or scored.comments.encoder), options.get("device", "auto")
            outcome = repairer.without_harm(partial(_fitter, scored.language, encoder, device))
            parity = repairer.for_parity() if outcome.refusal else None
        repaired = OffsetModel(_given(scale, scored), outcome.offsets, _groups(outcome, scored), outcome.corrector)
        repaired.threshold = thresholds[0]
        unscored = int(scored.has_label.sum()) - len(rows)
        facts = {
            **scored.facts,
            "dropped": scored.facts["dropped"] | ({"no score": unscored} if unscored else {}),
            "rows": len(rows),
            "comments": len(trial.once),
            "toxic": int(cohort.labels.sum()),
            "goal": goal,
            "threshold": thresholds[0],
            "thresholds": thresholds,
        }
        warn(facts)
        sql = None if outcome.corrector else repair_sql(repaired, scored.comments.group_cells)
        later = _measure_later(repaired, trial, later_rows) if later_rows else None
        report = Report(outcome, repaired, sql, facts, trial.curves(outcome.scores), parity, later)
        decisions = Decisions.at(outcome.scores, thresholds[0])
        predictions = decisions_table(rows["row"].to_numpy(), rows.get("id"), decisions)
        shifts, summary = shifts_table(outcome.offsets, thresholds[0]), _summary(report)
        result = Repair(Predictor(repaired), predictions, report.expected, shifts, sql, outcome.comparison, summary)
        if out:
            _keep_working_repair(Path(out), outcome)
            _write(scratch, result, report)
    if options.get("also") is not None:
        return result
    return replace(result, predictions=with_own_ids(predictions, source, scored.layout))


def _usable(file: str | Path, scored: ScoredComments, chosen: np.ndarray) -> tuple[pd.DataFrame, Cohort]:
    chosen = chosen & scored.frame["score"].notna().to_numpy()
    cohort = scored.cohort.take(chosen)
    if cohort.labels.all() or not cohort.labels.any():
        raise InputError(f"A repair needs both toxic and harmless comments, and {file} has one kind. Check --label.")
    return scored.frame[chosen].reset_index(drop=True), cohort


def _refuse_for_parity(scored: ScoredComments, thresholds: Sequence[float], live_groups: bool) -> None:
    if len(thresholds) > 1:
        raise InputError("--goal parity evens out the rates at one threshold. Give one --threshold.")
    if scored.comments.has_dialect:
        raise InputError(
            "--goal parity cannot shift scores by dialect. Leave that identity out, or use --goal no-harm."
        )
    if not (scored.comments.matcher or live_groups):
        raise InputError(
            f"This repair would take the groups {listing(scored.cohort.groups)} from columns, and live traffic seldom "
            "has such annotations. If yours has them, say so with --live-groups. If not, find the groups in the text "
            "with --groups lexicon, or use --goal no-harm."
        )


def _repairer(trial: Trial, scale: Scale, scored: ScoredComments) -> Repairer:
    matcher, memory = scored.comments.matcher, scored.memory
    named = [group for group in trial.cohort.groups if not is_way_of_writing(group)] or list(trial.cohort.groups)
    names = names_of_groups(named, matcher.terms if matcher else {}, scored.language)
    return Repairer(trial, scale.probabilities, names, (lambda texts: memory.decide(texts).scores) if memory else None)


def _fitter(language: str, encoder: str, device: str, texts: list[str], named: pd.DataFrame) -> "CorrectorFitter":
    # Only now, since no other repair needs torch.
    from pipeline.auditing.correcting import CorrectorFitter

    return CorrectorFitter(texts, named, encoder, language, device)


def _measure_later(model: OffsetModel, fitted: Trial, scored: ScoredComments) -> Later:
    frame, file = scored.frame, scored.facts["file"]
    warn_of_dropped(Path(file), scored.comments)
    seen = np.zeros(len(frame), bool)
    if "text" in frame and "text" in fitted.rows:
        seen = np.isin(text_keys(frame["text"]), text_keys(fitted.rows["text"])) & (frame["text"] != "").to_numpy()
    elif model.corrector:
        raise InputError(f"This repair reads the text, and {file} has none. Name its column with --text.")
    if seen.all():
        raise InputError(f"The repair was fitted on every comment of {file}. Give --check a file of other comments.")
    rows, cohort = _usable(file, scored, scored.has_label & ~seen)
    groups = pd.DataFrame(cohort.groups).reindex(columns=list(fitted.cohort.groups), fill_value=False)
    texts = rows["text"] if "text" in rows else [""] * len(rows)
    chunks = Predictor(model).chunks(
        map(Row, texts, rows["row"], rows["score"], groups.to_dict("records")), scored=True
    )
    trial = Trial(rows, cohort, fitted.thresholds, fitted.max_auc_loss, texts=False)
    return Later(file, len(rows), int(seen.sum()), trial.comparisons(pd.concat(chunks)["score"].to_numpy()))


def _summary(report: Report) -> dict[str, Any]:
    outcome, later = report.outcome, report.later
    summary = {
        **report.facts,
        "repaired": outcome.refusal is None,
        "headline": report.decision().headline,
        "correction": asdict(outcome.offsets),
        "findings": report.findings,
        "comparison": outcome.comparison.summary,
        "expected": records(report.expected),
        "flags_lost": records(outcome.flags_lost),
    }
    if later:
        figures = _stacked({threshold: compared.table for threshold, compared in later.comparisons.items()})
        summary["check"] = {"file": later.file, "rows": later.rows, "seen": later.seen, "figures": records(figures)}
    return summary


def _stacked(tables: Mapping[float, pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(table.assign(threshold=threshold) for threshold, table in tables.items())


def _keep_working_repair(out: Path, outcome: Outcome) -> None:
    record = out / "repair.json"
    if outcome.refusal and has_written(out, "repair") and record.is_file() and read_json(record)["repaired"]:
        raise InputError(
            f"These rows give no repair, so the working one in {out} stays. To see why, choose another --out."
        )


def _checked_thresholds(file: Path, scale: Scale, given: float | Sequence[float] | None) -> list[float]:
    thresholds: Sequence[float | None] = [*listed_thresholds(given)] or [None]
    return [_checked_threshold(file, scale, threshold) for threshold in thresholds]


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


def _write(folder: Path, result: Repair, report: Report) -> None:
    comparisons = report.outcome.comparisons
    report.model.save(folder / "model", {})
    write_text(folder / "model" / "README.md", report.card().markdown())
    if result.sql:
        write_text(folder / "model" / "repair.sql", result.sql)
    write_decisions([result.predictions], folder / "predictions.csv")
    write_csv(folder / "expected.csv", result.expected)
    write_csv(folder / "comparison.csv", _stacked({at: compared.table for at, compared in comparisons.items()}))
    write_csv(folder / "changed.csv", _stacked({at: compared.changed for at, compared in comparisons.items()}))
    write_text(folder / "report.html", report.page().html())
    write_json(folder / "repair.json", result.summary)
