"""Audit any classifier from its scores."""

import logging
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.auditing.analysis import Analysis, Wording, analyse
from pipeline.auditing.findings import cautions
from pipeline.auditing.result import Audit
from pipeline.auditing.sample import sample_of
from pipeline.auditing.trained import rows_trained_on, with_own_groups
from pipeline.commands.grouping import read_with_groups
from pipeline.data.chosen_groups import GivenIdentities, GivenLexicons
from pipeline.data.comments import describe_dropped
from pipeline.data.tables import Source, as_source, path_of
from pipeline.errors import InputError
from pipeline.files import write_json, write_text
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Model
from pipeline.models.loader import load_model
from pipeline.outputs import output_folder
from pipeline.progress import progress
from pipeline.report.tables import write_csv
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout
from pipeline.settings.toxicity import Constraints

log = logging.getLogger(__name__)


def output_names(compares: bool) -> list[str]:
    tables = {field.name for field in fields(Audit)} - {"summary", *(() if compares else ("comparison", "changed"))}
    return ["audit.html", "summary.json", *(f"{table}.csv" for table in sorted(tables))]


def audit(
    file: str | Source,
    out: str | Path | None = None,
    *,
    score: str | None = None,
    threshold: float | None = None,
    against: str | None = None,
    against_threshold: float | None = None,
    groups: Sequence[str] | str | None = None,
    identities: GivenIdentities = None,
    lexicon: GivenLexicons = None,
    exclude: Sequence[str] | str | None = None,
    language: str | None = None,
    model: str | Path | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
    encoder: str | None = None,
    device: str = "auto",
    fpr_tolerance: float = Constraints().fpr_tolerance,
    fnr_tolerance: float = Constraints().fnr_tolerance,
    texts: bool = True,
    keep_repeats: bool = False,
    **reading: Any,
) -> Audit:
    """Measure, judge and explain each group's error rates, and write them to the folder `out` if there is one.

    `file` is a path or a DataFrame. The other arguments are the options of `evenhand audit`, with `labels` for --map.
    """
    with output_folder(out, "audit", output_names(bool(against)), [file, lexicon], clear=True) as folder:
        source, layout = as_source(file), checked(Layout, **reading)
        bounds = checked(Constraints, fpr_tolerance=fpr_tolerance, fnr_tolerance=fnr_tolerance)
        if model and score:
            raise InputError("Give a score column or a model, not both.")
        if against_threshold is not None and not against:
            raise InputError(
                "--against-threshold is the threshold of the old scores. Name their column with --against."
            )
        if not all(one is None or np.isfinite(one) for one in (threshold, against_threshold)):
            raise InputError("The threshold must be a finite number.")
        against_threshold = threshold if against_threshold is None else against_threshold
        score = None if model else score or "score"
        given = {
            "groups": groups,
            "identities": identities,
            "lexicon": lexicon,
            "exclude": exclude,
            "language": language,
        }
        grouping = with_own_groups(model, given)
        comments = read_with_groups(
            source, layout, text=None, score=score, scores=[against] if against else [], keep_unscored=True, **grouping
        )
        frame, scorer = comments.frame.rename(columns={f"score:{against}": "old"}), None
        if "text" in frame:
            frame["text"] = frame["text"].fillna("")
        if model:
            if "text" not in frame:
                raise InputError(f"A model needs the text of {path_of(source)}. Name its column with --text.")
            scorer = load_model(model, device, encoder, toxic_class, activation)
            frame["score"], threshold = (
                _scores(scorer, frame["text"]),
                scorer.threshold if threshold is None else threshold,
            )
        cohort = Cohort(frame["label"].to_numpy(bool), comments.groups, comments.identities)
        sample = sample_of(frame, cohort, threshold, against_threshold, keep_repeats)
        dropped = comments.dropped | ({"no score": int((sample.lacking > 0).sum())} if sample.lacking.any() else {})
        facts = {
            "file": path_of(source).name,
            "model": str(model) if model else None,
            "score": score,
            "against": against,
            "dropped": dropped,
            "trained_on": rows_trained_on(model, sample.scored.frame["text"]) if model else None,
            "groups_from": comments.facts["groups_from"],
            "groups_not_found": list(comments.groups_not_found),
        }
        wording = Wording(grouping["language"], comments.matcher, comments.term_rows, comments.other_language, texts)
        analysis = analyse(sample, wording, {"fpr": bounds.fpr_tolerance, "fnr": bounds.fnr_tolerance}, scorer, facts)
        if dropped:
            log.warning("%s: rows dropped: %s.", path_of(source), describe_dropped(dropped))
        for sentence in cautions(analysis.audit.summary):
            log.warning("%s", sentence)
        if folder:
            _write(folder, analysis)
        return analysis.audit


def _write(folder: Path, analysis: Analysis) -> None:
    from pipeline.auditing.page import audit_page

    for name, table in vars(analysis.audit).items():
        if isinstance(table, pd.DataFrame):
            write_csv(folder / f"{name}.csv", table)
    write_text(folder / "audit.html", audit_page(analysis).html())
    write_json(folder / "summary.json", analysis.audit.summary)


def _scores(model: Model, texts: pd.Series) -> np.ndarray:
    text_of_row, distinct = pd.factorize(texts)
    chunks = model.stream(progress(distinct, "comments scored", len(distinct)))
    scores = np.concatenate([chunk.scores for chunk in chunks])[text_of_row]
    return np.where(np.isfinite(scores), scores, np.nan)
