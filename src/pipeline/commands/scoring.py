"""Comments with their groups, weights and a model's scores, as `audit`, `sample` and `repair` read them."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
import pandas as pd

from pipeline.auditing.findings import cautions, cut_comments
from pipeline.auditing.probes import Remembered
from pipeline.commands.grouping import GroupedComments, read_with_groups
from pipeline.data.chosen_groups import GivenIdentities, GivenLexicons
from pipeline.data.comments import describe_dropped
from pipeline.data.formats.table import split_names
from pipeline.data.kept_columns import rows_at
from pipeline.data.label_columns import TOXIC_FROM
from pipeline.data.samples import sample_weights
from pipeline.data.splits import text_keys
from pipeline.data.tables import Source, as_source, open_table, path_of
from pipeline.errors import InputError
from pipeline.metrics.cohort import Cohort
from pipeline.models.loader import ModelLike, ModelOptions, as_scorer
from pipeline.models.scorer import FunctionModel, ModelScorer
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout, LayoutOptions
from pipeline.settings.endpoints import EndpointOptions
from pipeline.settings.languages import DEFAULT_LANGUAGE

DEFAULT_THRESHOLD = 0.5
log = logging.getLogger(__name__)


class GroupOptions(TypedDict, total=False):
    groups: Sequence[str] | str | None
    identities: GivenIdentities
    lexicon: GivenLexicons
    exclude: Sequence[str] | str | None
    language: str | None
    dialect_model: str | Path | None


class TableOptions(LayoutOptions, GroupOptions, total=False):
    """How to read the table and find its groups."""

    weight: str | None


class ScoringOptions(TableOptions, ModelOptions, total=False):
    """Also how to open the model."""

    also: str | Source | None


@dataclass(frozen=True)
class ScoredComments:
    comments: GroupedComments
    frame: pd.DataFrame
    """That of the comments, with `score`, and with `old` if there are old scores. Either may be NaN. Where some
    rows may lack the label, `target` is NaN for them."""
    cohort: Cohort
    layout: Layout
    language: str
    memory: Remembered | None
    """The model, if there is one, with the scores that it has given."""
    facts: dict[str, Any]
    """What a summary opens with."""

    @property
    def scorer(self) -> ModelScorer | None:
        return self.memory.scorer if self.memory else None

    @property
    def has_label(self) -> np.ndarray:
        return self.frame["target"].notna().to_numpy() if "target" in self.frame else np.ones(len(self.frame), bool)

    def whole_rows(self, source: Source, rows: np.ndarray) -> pd.DataFrame:
        """These rows of the source with all their columns, which takes a second reading."""
        if isinstance(source, pd.DataFrame):
            return source.iloc[rows]
        with open_table(source, self.comments.wanted, self.layout) as table:
            return rows_at(table, rows)


def read_scored(
    source: Source,
    score: str | None,
    model: ModelLike | None,
    against: str | None,
    options: Mapping[str, Any],
    labelled: bool | None = True,
) -> ScoredComments:
    """For a repair or a sample. The scores are those of the column `score`, or the `model` gives them."""
    read = read_table(source, score, model, against, options, labelled=labelled, by_language=not labelled)
    return with_scores(read, model_facts(read))


def open_model(
    model: ModelLike | None, options: Mapping[str, Any]
) -> tuple[ModelScorer | None, dict[str, Any], Layout]:
    """The model, the arguments of `read_with_groups` and the table's layout, each from its share of the options."""
    reading = {name: value for name, value in options.items() if name not in ("weight", "also")}
    grouping = {name: reading.pop(name, None) for name in GroupOptions.__annotations__}
    loading = {name: reading.pop(name) for name in ModelOptions.__annotations__ if name in reading}
    if model is None and (loading.get("worst_window") or loading.get("window_tokens")):
        raise InputError("--worst-window and --window-tokens say how a model reads the text, so they need --model.")
    if model is None and (given := loading.keys() & EndpointOptions.__annotations__.keys()):
        raise InputError(f"--{min(given).replace('_', '-')} is for an endpoint. Give its URL with --model.")
    layout, scorer = checked(Layout, **reading), None if model is None else as_scorer(model, **loading)
    return scorer, with_model_groups(grouping, vars(scorer.info) if scorer else {}), layout


def read_table(
    source: Source,
    score: str | None,
    model: ModelLike | None,
    against: str | None,
    options: Mapping[str, Any],
    each_label: bool = False,
    slice_by: str | None = None,
    labelled: bool | None = True,
    by_language: bool = True,
) -> ScoredComments:
    """All that needs no call of the model. With `each_label`, the columns of scores are left for `by_label`.

    Traffic, which is not `labelled` or only may be, can have millions of rows. Its text is kept only for a model.
    """
    if model is not None and score:
        raise InputError("Give a score column or a model, not both.")
    scorer, grouping, layout = open_model(model, options)
    score, old = None if scorer else score or "score", [against] if against else []
    columns: dict[str, Any] = {"score": score, "scores": old, "slice_by": slice_by, "labelled": labelled}
    also = options.get("also")
    columns |= {"as_sample": True, "weight": options.get("weight"), "also": also if also is None else as_source(also)}
    if each_label:
        if not layout.label:
            raise InputError("--each-label needs the labels' columns, such as --label hate,threat.")
        apart = [name for names in filter(None, [score, against]) for name in split_names(names)]
        columns |= {"score": None, "scores": apart, "labelled": None}
    columns |= {"keep_unscored": True, "keep_text": bool(labelled or scorer)}
    comments = read_with_groups(source, layout, text=None, **columns, **grouping)
    comments = comments.with_languages() if by_language else comments
    frame = comments.frame if each_label else comments.frame.rename(columns={f"score:{against}": "old"})
    if "text" in frame:
        frame["text"] = frame["text"].fillna("")
    elif scorer:
        raise InputError(f"A model needs the text of {path_of(source)}. Name its column with --text.")
    facts = {
        "file": path_of(source).name,
        "model": scorer and scorer.info.name,
        "score": comments.facts.get("score_column", score),
        "label": comments.facts["label_column"],
        "dropped": comments.dropped,
        "groups_from": comments.facts["groups_from"],
        "groups": list(comments.groups),
        "groups_not_found": list(comments.groups_not_found),
        "languages": comments.facts.get("languages", {}),
        "notes": list(comments.notes),
        "weight": comments.facts.get("weight_column"),
        "cut": None,
        "trained_on": None,
    }
    cohort = Cohort(comments.target() >= TOXIC_FROM, comments.groups, comments.identities)
    memory = Remembered(scorer) if scorer else None
    read = ScoredComments(comments, frame, cohort, layout, comments.language, memory, facts)
    return _weighted(read, bool(labelled), each_label) if "weight" in frame else read


def _weighted(read: ScoredComments, labelled: bool, each_label: bool) -> ScoredComments:
    comments, facts = read.comments, dict(read.facts)
    target = comments.targets.max(axis=1).to_numpy() if each_label else comments.target()
    has_label = ~np.isnan(target) if labelled else np.ones(len(target), bool)
    if not has_label.any():
        raise InputError(
            f"No row of {facts['file']} has a label in {facts['label']!r}. Fill it in, or name another column with "
            "--label. In Label Studio's CSV export, an empty column of the data hides the answers of the same name."
        )
    weights, absent = sample_weights(facts["file"], read.frame, has_label, sum(comments.dropped.values()))
    facts["unlabelled"] = int(np.count_nonzero(weights[~has_label])) + absent
    facts["absent"] = absent
    if labelled and not each_label:
        facts["dropped"] = comments.dropped | comments.unlabelled
    frame = read.frame.assign(target=target) if labelled else read.frame
    # Equal weights are none.
    cohort = replace(read.cohort, weights=weights if np.ptp(weights) else None)
    return replace(read, frame=frame, cohort=cohort, facts=facts)


def by_label(read: ScoredComments, score: str | None, toxic_class: str | None) -> list[ScoredComments]:
    """The comments once for each label, with its scores, and its `target`, which is NaN where a row lacks it."""
    targets, labels = read.comments.targets, []

    def for_each(names: str, option: str) -> list[str]:
        if len(listed := split_names(names)) not in (1, targets.shape[1]):
            raise InputError(f"With --each-label, {option} takes one name for each of {', '.join(targets)}, in order.")
        return listed * (targets.shape[1] // len(listed))

    if read.scorer and len(read.scorer.info.labels) == 1:
        if "," in (toxic_class or ""):
            raise InputError("This model joins its classes into one score. Audit each with a --toxic-class of its own.")
        log.warning("%s gives one score, which is judged against each label.", read.scorer.info.name)
    for place, (label, target) in enumerate(targets.items()):
        frame = read.frame.assign(target=target, label=target >= TOXIC_FROM)
        if (lacking := target.isna()).all():
            raise InputError(f"There are no usable rows: none of the {len(target):,} has the label {label!r}.")
        dropped = read.facts["dropped"] | ({"no label": int(lacking.sum())} if lacking.any() else {})
        facts, memory = read.facts | {"label": label, "dropped": dropped}, read.memory
        if memory:
            memory = memory.of_label(for_each(toxic_class, "--toxic-class")[place] if toxic_class else str(label))
        else:
            facts["score"] = for_each(score or "score", "--score")[place]
            frame["score"] = frame[f"score:{facts['score']}"]
        if facts.get("against"):
            facts["against"] = for_each(facts["against"], "--against")[place]
            frame["old"] = frame[f"score:{facts['against']}"]
        cohort = replace(read.cohort, labels=frame["label"].to_numpy(bool))
        labels.append(replace(read, frame=frame, cohort=cohort, memory=memory, facts=facts))
    return labels


def model_facts(read: ScoredComments) -> dict[str, Any]:
    """How many of the comments the model scores, cuts short and was trained on."""
    if not (scorer := read.scorer):
        return {}
    texts = read.frame["text"].unique()
    facts = {"scored_by_model": len(texts)}
    # What a user's function does with a long text cannot be seen.
    if scorer.windows or not isinstance(scorer.model, FunctionModel):
        facts["cut"] = scorer.count_cut(texts)
    if facts.get("cut"):
        log.warning("%s", cut_comments(facts))
    if scorer.info.trained_on is not None:
        facts["trained_on"] = int(np.isin(text_keys(texts), scorer.info.trained_on).sum())
    return facts


def with_scores(read: ScoredComments, facts: Mapping[str, Any]) -> ScoredComments:
    """With the model's scores if there is a model, and with more `facts`."""
    frame = read.frame
    if read.memory:
        frame = frame.assign(score=read.memory.decide(frame["text"].tolist()).scores)
    for column, whose in (("score", "a score"), ("old", "an old score")):
        if column in frame and frame[column].isna().all():
            raise InputError(f"There are no usable rows: none of the {len(frame):,} has {whose}.")
    return replace(read, frame=frame, facts={**read.facts, **facts})


def listed_thresholds(given: float | Sequence[float] | None) -> list[float]:
    thresholds = np.ravel(np.array([] if given is None else given, float))
    if not np.isfinite(thresholds).all():
        raise InputError("The threshold must be a finite number.")
    return list(dict.fromkeys(thresholds.tolist()))


def default_threshold(scores: pd.Series, name: str, option: str) -> float:
    if scores.min() < 0 or scores.max() > 1:
        raise InputError(f"The {name} run from {scores.min():g} to {scores.max():g}. Give {option}.")
    return DEFAULT_THRESHOLD


def with_model_groups(grouping: Mapping[str, Any], model: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of `read_with_groups`, with the `language`, `identities` and `terms` of a model as defaults."""
    model_language = model.get("language") or DEFAULT_LANGUAGE
    filled = {**grouping, "model_language": model_language}
    source = grouping["groups"] if isinstance(grouping["groups"], str) else ",".join(grouping["groups"] or ())
    if grouping["identities"] or grouping["lexicon"] or source not in ("", "lexicon", "columns"):
        return filled
    if isinstance(model.get("identities"), Mapping):
        filled["identities"] = model["identities"]
    # Its terms are words of its own language.
    if source != "columns" and grouping["language"] in (None, model_language):
        filled["terms"] = model.get("terms")
    return filled


def warn(*summaries: dict[str, Any]) -> None:
    """What several summaries have in common is said once."""
    sentences = []
    for summary in summaries:
        if summary["dropped"]:
            sentences.append(f"{summary['file']}: rows dropped: {describe_dropped(summary['dropped'])}.")
        # The notes were logged as the file was read.
        sentences += [sentence for sentence in cautions(summary) if sentence not in summary["notes"]]
    for sentence in dict.fromkeys(sentences):
        log.warning("%s", sentence)
