"""Labelled comments with their groups and a model's scores, as `audit` and `repair` read them."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

import numpy as np
import pandas as pd

from pipeline.auditing.findings import cautions, cut_comments
from pipeline.commands.grouping import GroupedComments, read_with_groups
from pipeline.data.chosen_groups import GivenIdentities, GivenLexicons
from pipeline.data.comments import describe_dropped
from pipeline.data.splits import text_keys
from pipeline.data.tables import Source, path_of
from pipeline.errors import InputError
from pipeline.metrics.cohort import Cohort
from pipeline.models.loader import ModelLike, as_scorer
from pipeline.models.scorer import FunctionModel, ModelScorer
from pipeline.progress import progress
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout, LayoutOptions
from pipeline.settings.languages import DEFAULT_LANGUAGE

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
    worst_window: bool
    window_tokens: int | None


class ScoringOptions(LayoutOptions, GroupOptions, ModelOptions, total=False):
    """How to read the table, find its groups and open the model."""


@dataclass(frozen=True)
class ScoredComments:
    comments: GroupedComments
    frame: pd.DataFrame
    """That of the comments, with `score`, and with `old` if there are old scores. Either may be NaN."""
    cohort: Cohort
    layout: Layout
    language: str
    scorer: ModelScorer | None
    facts: dict[str, Any]
    """What a summary opens with."""


def read_scored(
    source: Source, score: str | None, model: ModelLike | None, against: str | None, options: Mapping[str, Any]
) -> ScoredComments:
    """The scores are those of the column `score`, or the `model` gives them."""
    if model is not None and score:
        raise InputError("Give a score column or a model, not both.")
    reading = dict(options)
    grouping = {name: reading.pop(name, None) for name in GroupOptions.__annotations__}
    loading = {name: reading.pop(name) for name in ModelOptions.__annotations__ if name in reading}
    if model is None and (loading.get("worst_window") or loading.get("window_tokens")):
        raise InputError("--worst-window and --window-tokens say how a model reads the text, so they need --model.")
    layout, scorer = checked(Layout, **reading), None if model is None else as_scorer(model, **loading)
    grouping = with_model_groups(grouping, vars(scorer.info) if scorer else {})
    score, old = None if scorer else score or "score", [against] if against else []
    comments = read_with_groups(source, layout, text=None, score=score, scores=old, keep_unscored=True, **grouping)
    frame = comments.frame.rename(columns={f"score:{against}": "old"})
    if "text" in frame:
        frame["text"] = frame["text"].fillna("")
    facts = {
        "file": path_of(source).name,
        "model": scorer and scorer.info.name,
        "score": comments.facts.get("score_column"),
        "label": comments.facts["label_column"],
        "dropped": comments.dropped,
        "groups_from": comments.facts["groups_from"],
        "cut": None,
        "trained_on": None,
    }
    if scorer:
        if "text" not in frame:
            raise InputError(f"A model needs the text of {path_of(source)}. Name its column with --text.")
        text_of_row, texts = pd.factorize(frame["text"])
        frame["score"] = scorer.decide(progress(texts, "comments scored", len(texts))).scores[text_of_row]
        facts["scored_by_model"] = len(texts)
        # What a user's function does with a long text cannot be seen.
        if scorer.windows or not isinstance(scorer.model, FunctionModel):
            facts["cut"] = scorer.count_cut(texts)
        if facts["cut"]:
            log.warning("%s", cut_comments(facts))
        if scorer.info.trained_on is not None:
            facts["trained_on"] = int(np.isin(text_keys(texts), scorer.info.trained_on).sum())
    for column, whose in (("score", "a score"), ("old", "an old score")):
        if column in frame and frame[column].isna().all():
            raise InputError(f"There are no usable rows: none of the {len(frame):,} has {whose}.")
    return ScoredComments(comments, frame, comments.cohort(), layout, grouping["language"], scorer, facts)


def with_model_groups(grouping: Mapping[str, Any], model: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of `read_with_groups`, with the `language`, `identities` and `terms` of a model as defaults."""
    model_language = model.get("language") or DEFAULT_LANGUAGE
    filled = {**grouping, "language": grouping["language"] or model_language}
    source = grouping["groups"] if isinstance(grouping["groups"], str) else ",".join(grouping["groups"] or ())
    if grouping["identities"] or grouping["lexicon"] or source not in ("", "lexicon", "columns"):
        return filled
    if isinstance(model.get("identities"), Mapping):
        filled["identities"] = model["identities"]
    # Its terms are words of its own language.
    if source != "columns" and filled["language"] == model_language:
        filled["terms"] = model.get("terms")
    return filled


def warn(summary: dict[str, Any]) -> None:
    if summary["dropped"]:
        log.warning("%s: rows dropped: %s.", summary["file"], describe_dropped(summary["dropped"]))
    for sentence in cautions(summary):
        log.warning("%s", sentence)
