"""Labelled comments with their groups and a model's scores, as `audit` and `repair` read them."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
import pandas as pd

from pipeline.auditing.findings import cautions
from pipeline.auditing.trained import rows_trained_on, with_own_groups
from pipeline.commands.grouping import GroupedComments, read_with_groups
from pipeline.data.chosen_groups import GivenIdentities, GivenLexicons
from pipeline.data.comments import describe_dropped
from pipeline.data.tables import Source, path_of
from pipeline.errors import InputError
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Model
from pipeline.models.loader import load_model
from pipeline.progress import progress
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout

log = logging.getLogger(__name__)


class GroupOptions(TypedDict, total=False):
    groups: Sequence[str] | str | None
    identities: GivenIdentities
    lexicon: GivenLexicons
    exclude: Sequence[str] | str | None
    language: str | None


class ModelOptions(TypedDict, total=False):
    toxic_class: str | None
    activation: str | None
    encoder: str | None
    device: str


@dataclass(frozen=True)
class ScoredComments:
    comments: GroupedComments
    frame: pd.DataFrame
    """That of the comments, with `score`, and with `old` if there are old scores. Either may be NaN."""
    cohort: Cohort
    layout: Layout
    language: str
    scorer: Model | None
    facts: dict[str, Any]
    """What a summary opens with."""


def read_scored(
    source: Source, score: str | None, model: str | Path | None, against: str | None, options: dict[str, Any]
) -> ScoredComments:
    """The scores are those of the column `score`, or the `model` gives them."""
    if model and score:
        raise InputError("Give a score column or a model, not both.")
    reading = dict(options)
    grouping = with_own_groups(model, {name: reading.pop(name, None) for name in GroupOptions.__annotations__})
    loading = {name: reading.pop(name) for name in ModelOptions.__annotations__ if name in reading}
    layout, score, old = checked(Layout, **reading), None if model else score or "score", [against] if against else []
    comments = read_with_groups(source, layout, text=None, score=score, scores=old, keep_unscored=True, **grouping)
    frame, scorer = comments.frame.rename(columns={f"score:{against}": "old"}), None
    if "text" in frame:
        frame["text"] = frame["text"].fillna("")
    facts = {
        "file": path_of(source).name,
        "model": str(model) if model else None,
        "score": comments.facts.get("score_column"),
        "label": comments.facts["label_column"],
        "dropped": comments.dropped,
        "groups_from": comments.facts["groups_from"],
        "cut": None,
        "trained_on": None,
    }
    if model:
        if "text" not in frame:
            raise InputError(f"A model needs the text of {path_of(source)}. Name its column with --text.")
        scorer = load_model(model, **loading)
        text_of_row, texts = pd.factorize(frame["text"])
        chunks = scorer.stream(progress(texts, "comments scored", len(texts)))
        scores = np.concatenate([chunk.scores for chunk in chunks])[text_of_row]
        frame["score"] = np.where(np.isfinite(scores), scores, np.nan)
        cut = int(scorer.reach.longer_than(list(texts)).sum()) if scorer.reach else 0
        facts |= {"cut": cut, "scored_by_model": len(texts), "trained_on": rows_trained_on(model, texts)}
    for column, whose in (("score", "a score"), ("old", "an old score")):
        if column in frame and frame[column].isna().all():
            raise InputError(f"There are no usable rows: none of the {len(frame):,} has {whose}.")
    cohort = Cohort(frame["label"].to_numpy(bool), comments.groups, comments.identities)
    return ScoredComments(comments, frame, cohort, layout, grouping["language"], scorer, facts)


def warn(summary: dict[str, Any]) -> None:
    if summary["dropped"]:
        log.warning("%s: rows dropped: %s.", summary["file"], describe_dropped(summary["dropped"]))
    for sentence in cautions(summary):
        log.warning("%s", sentence)
