"""Audit any classifier from its scores."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, Unpack

import numpy as np
import pandas as pd

from pipeline.auditing.analysis import Analysis, Audit, Wording, analyse, combined, without_labels
from pipeline.auditing.comparison import records
from pipeline.auditing.flags import Flags, disagreements, equal_flags_threshold, flags_table, moved_table, overall_flags
from pipeline.auditing.page import audit_decision, audit_page
from pipeline.auditing.probes import MOST_RESPELT, Probes, Remembered
from pipeline.auditing.sample import Sample
from pipeline.auditing.sheet import markdown, sheet_facts
from pipeline.commands.scoring import (
    ScoredComments,
    ScoringOptions,
    by_label,
    default_threshold,
    listed_thresholds,
    model_facts,
    open_model,
    read_table,
    warn,
    with_scores,
)
from pipeline.data.chosen_groups import choose_identities, choose_terms, identity_names
from pipeline.data.formats.label_studio import DRAW
from pipeline.data.tables import Source, as_source, can_reread
from pipeline.errors import InputError
from pipeline.files import read_json, sha256, visible_files, write_json, write_text
from pipeline.metrics.gate import TOLERANCES
from pipeline.models.loader import ModelLike
from pipeline.outputs import output_folder
from pipeline.report.tables import spreadsheet_text, write_csv
from pipeline.settings.base import checked
from pipeline.settings.identities import DIALECT
from pipeline.settings.statistics import Limits

MOST_SLICES = 200
log = logging.getLogger(__name__)


def output_names(compares: bool, has_model: bool, has_slices: bool, has_earlier: bool) -> list[str]:
    is_written = {"summary": False, "slices": has_slices, "moved": has_earlier}
    is_written |= dict.fromkeys(("comparison", "checks", "changed"), compares)
    is_written |= dict.fromkeys(("behaviours", "behaviour_cases", "model_scores"), has_model)
    tables = (f"{table.name}.csv" for table in fields(Audit) if is_written.get(table.name, True))
    return ["audit.html", "summary.json", "summary.md", *tables]


def audit(
    file: str | Source | None = None,
    out: str | Path | None = None,
    *,
    score: str | None = None,
    model: ModelLike | None = None,
    threshold: float | Sequence[float] | None = None,
    each_label: bool = False,
    slice: str | None = None,
    against: str | None = None,
    against_threshold: float | Sequence[float] | None = None,
    match_flag_rate: bool = False,
    fpr_tolerance: float = TOLERANCES["fpr"],
    fnr_tolerance: float = TOLERANCES["fnr"],
    min_recall: float | None = None,
    max_fpr: float | None = None,
    behaviours: bool = True,
    texts: bool = True,
    keep_repeats: bool = False,
    unlabelled: bool = False,
    since: str | Path | None = None,
    title: str | None = None,
    revision: str | None = None,
    **options: Unpack[ScoringOptions],
) -> Audit:
    """Measure, judge and explain each group's error rates, and write them to the folder `out` if there is one.

    `file` is a path or a DataFrame. The scores are those of the column `score`, or `model` gives them: a folder, a
    name on the hub, a function from texts to scores, or any `Scorer`. A model also takes the behaviour tests, which
    need no file. The other arguments are the options of `evenhand audit`, with `labels` for --map.
    """
    names = output_names(bool(against), model is not None, bool(slice), bool(since))
    earlier = Path(since) / "summary.json" if since and Path(since).is_dir() else since
    sources = [as_source(given) for given in (file, options.get("also")) if given is not None]
    with output_folder(out, "audit", names, [*sources, options.get("lexicon"), earlier], clear=True) as folder:
        tolerances = {"fpr_tolerance": fpr_tolerance, "fnr_tolerance": fnr_tolerance}
        limits = checked(Limits, **tolerances, min_recall=min_recall, max_fpr=max_fpr)
        pairs = _paired(listed_thresholds(threshold), listed_thresholds(against_threshold), against, match_flag_rate)
        of_labels = {"each-label": each_label or None, "slice": slice, "min-recall": min_recall, "max-fpr": max_fpr}
        if file is None:
            of_file: dict[str, object] = {"score": score, "against": against, "since": since}
            of_file |= {"weight": options.get("weight"), "also": options.get("also")}
            of_file["no-behaviours"] = None if behaviours else True
            _refuse(of_file | of_labels, "a file of labelled comments")
            result, analyses = _audit_model(model, [new for new, _ in pairs], options), list[Analysis]()
        else:
            _refuse(of_labels if unlabelled else {}, "labels, and --unlabelled reads none")
            before = _earlier_flags(Path(earlier)) if earlier else None
            read = read_table(sources[0], score, model, against, options, each_label, slice, not unlabelled)
            facts = {"against": against, "slice": slice, "revision": read.scorer and read.scorer.info.revision}
            read = replace(read, facts=read.facts | facts)
            labels = by_label(read, score, options.get("toxic_class")) if each_label else [read]
            probes = _probes(read) if behaviours and read.memory else None
            result, analyses = _audit_file(read, labels, pairs, limits, probes, match_flag_rate, keep_repeats, texts)
            if unlabelled and texts:
                result = _with_texts(result, read, sources)
            if before is not None:
                result = replace(result, moved=moved_table(result.summary["flags"], before))
        result.summary.update(sha256=_checksums(sources), revision=revision or result.summary["revision"])
        result.summary.update(sheet_facts(result, audit_decision(result, analyses), title))
        if folder:
            _write(folder, result, analyses)
    return result


Pair = tuple[float | None, float | None]
"""The thresholds of the new scores and of the old ones. None asks for the default."""


def _paired(new: list[float], old: list[float], against: str | None, match_flag_rate: bool) -> list[Pair]:
    if (old or match_flag_rate) and not against:
        option = "--against-threshold" if old else "--match-flag-rate"
        raise InputError(f"{option} is for old scores. Name their column with --against.")
    if match_flag_rate:
        if new:
            raise InputError("--match-flag-rate finds the new threshold. Give the old one with --against-threshold.")
        return [(None, threshold) for threshold in old] or [(None, None)]
    if old and len(old) != max(len(new), 1):
        raise InputError("Give one --against-threshold for each --threshold, in the same order.")
    return list(zip(new, old or new, strict=True)) if new else [(None, old[0] if old else None)]


def _refuse(options: Mapping[str, object], needed: str) -> None:
    if given := [option for option, value in options.items() if value is not None]:
        raise InputError(f"--{given[0]} needs {needed}.")


def _earlier_flags(path: Path) -> list[dict[str, Any]]:
    if not (path.is_file() and (flags := read_json(path).get("flags"))):
        raise InputError(f"--since takes the folder of an earlier audit of a file, and {path} holds no flag rates.")
    return flags


def _checksums(sources: Sequence[Source]) -> dict[str, str]:
    """That of a folder is the checksum of its files' checksums, in the order of their names."""

    def checksum(path: Path) -> str:
        if path.is_file():
            return sha256(path)
        return hashlib.sha256("".join(map(sha256, visible_files(path))).encode()).hexdigest()

    return {source.name: checksum(source) for source in sources if isinstance(source, Path) and can_reread(source)}


def _audit_model(model: ModelLike | None, thresholds: Sequence[float | None], options: Mapping[str, Any]) -> Audit:
    """The behaviour tests alone."""
    scorer, grouping, _ = open_model(model, options)
    if scorer is None:
        raise InputError("Give a file of labelled comments, a --model, or both.")
    if grouping["groups"] not in (None, "lexicon", ["lexicon"]):
        raise InputError("--groups names columns of a file. Without one, add groups with --lexicon.")
    if DIALECT in identity_names(grouping["identities"]):
        raise InputError("--identities dialect needs a file of comments.")
    chosen, language = choose_identities(grouping["identities"]), grouping["language"] or grouping["model_language"]
    words = choose_terms(chosen, grouping["lexicon"], grouping.get("terms"), grouping["exclude"], language)
    probes, memory = Probes(words.terms, words.identities, language), Remembered(scorer)
    if np.isnan(_score_all(memory, [], probes, 0)).all():
        raise InputError(f"{scorer.info.name} gave no score for any of the test sentences.")
    tests = [probes.behaviours([(memory, threshold)]) for threshold in thresholds]
    facts = {"file": None, "model": scorer.info.name, "revision": scorer.info.revision, "label": None, "groups": ()}
    result = without_labels(facts, tests, [probes.swaps(memory, threshold) for threshold in thresholds])
    result.summary["thresholds"] = [part["threshold"] for part in result.summary["behaviours"]]
    return result


def _probes(read: ScoredComments) -> Probes:
    comments = read.comments
    terms = comments.matcher.terms if comments.matcher else dict.fromkeys(comments.groups, ())
    return Probes(terms, comments.identities, read.language)


def _audit_file(
    read: ScoredComments,
    labels: list[ScoredComments],
    pairs: list[Pair],
    limits: Limits,
    probes: Probes | None,
    match_flag_rate: bool,
    keep_repeats: bool,
    texts: bool,
) -> tuple[Audit, list[Analysis]]:
    """`labels` are the comments that were `read`, once for each label that is judged."""
    comments, limits = read.comments, limits.replace(verdicts=len(labels) * len(pairs))
    is_labelled = read.facts["label"] is not None
    if "slice" in read.frame and (kinds := read.frame["slice"].nunique()) > MOST_SLICES:
        raise InputError(f"--slice takes a column of up to {MOST_SLICES} kinds of row, and this one has {kinds:,}.")
    # Mistakes in the thresholds come to light before a model is paid to score anything.
    settled = [[_thresholds(scored, *pair, match_flag_rate) for pair in pairs] for scored in labels]
    if read.memory and probes:
        respelt = MOST_RESPELT * limits.verdicts if is_labelled else 0
        _score_all(read.memory, read.frame["text"].unique(), probes, respelt)
    facts = model_facts(read)
    labels = [with_scores(scored, facts) for scored in labels]
    wording = Wording(read.language, comments.matcher, comments.term_rows, comments.other_language, texts)
    analyses, flags = [], dict[str, list[Flags]]()
    for scored, steps in zip(labels, settled, strict=True):
        # In a sample, the rows with a label stand for the others.
        counted = scored.has_label if read.facts["weight"] else None
        for new, old in steps:
            matched = None if old is None else equal_flags_threshold(scored.frame, old, scored.cohort.weights)
            if (threshold := matched if new is None else new) is None:
                raise InputError("No comment has both an old score and a new one.")
            flags.setdefault(scored.facts["label"] or "", []).append(Flags.at(scored.frame, threshold, old, counted))
            if is_labelled:
                every_row = _sample(scored, threshold, old)
                sample = every_row if keep_repeats else every_row.merged()
                known = scored.facts | {"equal_flags_threshold": matched}
                analyses.append(analyse(sample, every_row, wording, limits, scored.memory, probes, known))
    models = [scored.memory for scored in labels if scored.memory]
    thresholds = list(zip(*([step.threshold for step in steps] for steps in flags.values()), strict=True))
    tests = [probes.behaviours(list(zip(models, step, strict=True))) for step in thresholds] if probes else []
    if is_labelled:
        result = combined([analysis.audit for analysis in analyses], read.facts | facts, tests)
    else:
        swaps = [probes.swaps(models[0], threshold) for (threshold,) in thresholds] if probes else []
        result = _audit_traffic(labels[0], flags[""], tests, swaps, texts)
        result.summary["equal_flags_threshold"] = matched
    warn(*([analysis.audit.summary for analysis in analyses] or [result.summary]))
    table, saved = flags_table(flags, read.cohort), _model_scores(labels, texts) if read.memory else None
    result.summary.update(
        thresholds=list(dict.fromkeys(threshold for step in thresholds for threshold in step)),
        old_thresholds=list(dict.fromkeys(old for steps in settled for _, old in steps if old is not None)),
        flags=records(overall_flags(table).drop(columns="label")),
    )
    return replace(result, flags=table, model_scores=saved), analyses


def _audit_traffic(
    read: ScoredComments, steps: list[Flags], tests: list[pd.DataFrame], swaps: list[pd.DataFrame], texts: bool
) -> Audit:
    unscored = int(read.frame["score"].isna().sum())
    facts = {"rows": len(read.frame) - unscored, "no_score": unscored, "unscored": {}, "threshold": steps[0].threshold}
    result = without_labels(read.facts | facts, tests, swaps)
    if "old" not in read.frame:
        return result
    return replace(result, changed=pd.concat(disagreements(read.frame, read.cohort, step, texts) for step in steps))


def _with_texts(result: Audit, read: ScoredComments, sources: Sequence[Source]) -> Audit:
    """Traffic's text is not kept, so that of the changed decisions is read again."""
    changed, column = result.changed, read.comments.facts.get("text_column")
    if changed is None or "text" in changed or not column or len(sources) > 1 or not can_reread(sources[0]):
        return result
    rows = read.whole_rows(sources[0], changed["row"].to_numpy()).rename(columns=str)
    return replace(result, changed=changed.assign(text=rows[column].fillna("").astype(str).to_numpy()))


def _score_all(memory: Remembered, comments: Sequence[str], probes: Probes, respelt: int) -> np.ndarray:
    """In one call, so that an endpoint announces them together. What is respelt depends on these scores."""
    counts = [f"{len(comments):,} comments"] if len(comments) else []
    counts.append(f"{len(probes.texts):,} built-in test sentences")
    later = f", and then up to {respelt:,} respellings of flagged comments" if respelt else ""
    log.info("%s will score %s%s.", memory.scorer.info.name, " and ".join(counts), later)
    return memory.score([*comments, *probes.texts])


def _thresholds(scored: ScoredComments, new: float | None, old: float | None, match_flag_rate: bool) -> Pair:
    """With the defaults filled in. A new threshold that is to be matched stays None."""
    frame = scored.frame
    if new is None and not match_flag_rate:
        new = scored.memory.threshold if scored.memory else default_threshold(frame["score"], "scores", "a --threshold")
    if "old" not in frame:
        return new, None
    if old is None:
        old = default_threshold(frame["old"], "old scores", "an --against-threshold")
        # The old scores may be this model's own, or those of one with the usual threshold.
        if new is not None and frame["old"].between(*sorted([new, old]), inclusive="left").any():
            raise InputError(
                f"The model flags from {new:.6g}, and nothing says from which score the old one did. Give "
                f"--against-threshold: {new} if it is the same, or {old} if it is the usual one."
            )
    return new, old


def _sample(scored: ScoredComments, threshold: float, old_threshold: float | None) -> Sample:
    sample = Sample(scored.frame, scored.cohort, float(threshold), old_threshold, scored.memory is not None)
    if "target" not in scored.frame:
        return sample
    # With --each-label, a row may have only some of the labels. In a sample, what is left undone matters.
    whole = sample.take(scored.cohort.row_weights > 0) if scored.facts["weight"] else None
    return replace(sample.scored("target"), whole=whole, absent=scored.facts.get("absent", 0))


def _model_scores(labels: list[ScoredComments], texts: bool) -> pd.DataFrame:
    """What another audit or a repair needs, with the columns under the names that those look for."""
    table = labels[0].frame.filter(["row", "id", *(["text"] if texts else []), "slice", "weight", "draw"])
    for scored in labels:
        frame, end = scored.frame, f"_{scored.facts['label']}" if len(labels) > 1 else ""
        if "label" in frame:
            frame = frame.assign(label=frame["label"].astype("Int8").where(scored.has_label))
        table = table.join(frame.filter(["label", "score", "old"]).add_suffix(end))
    groups = {f"{name}_group" if name in table else name: members for name, members in labels[0].cohort.groups.items()}
    return table.join(pd.DataFrame(groups, table.index, dtype="int8")).rename(columns={"draw": DRAW})


def _write_unrounded(path: Path, table: pd.DataFrame) -> None:
    """A rounded score could fall on the other side of a threshold."""
    safe = table.assign(**table.select_dtypes(exclude="number").map(spreadsheet_text)).rename(columns=spreadsheet_text)
    # With this ending, a text that holds either kind of line break is quoted.
    write_text(path, safe.to_csv(index=False, lineterminator="\r\n"))


def _write(folder: Path, result: Audit, analyses: Sequence[Analysis]) -> None:
    for name, table in result.tables().items():
        (_write_unrounded if name == "model_scores" else write_csv)(folder / f"{name}.csv", table)
    write_text(folder / "audit.html", audit_page(result, analyses).html())
    write_text(folder / "summary.md", markdown(result.summary))
    write_json(folder / "summary.json", result.summary)
