"""The steps that make, read and group the comments of both classifier studies."""

import logging
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.comments import read_comments, warn_of_dropped
from pipeline.data.demo_comments import generate_comments
from pipeline.data.dialect import DialectModel
from pipeline.data.languages import comment_languages, file_languages, language_mismatch, language_name
from pipeline.data.lexicons import by_language
from pipeline.data.mentions import Matcher
from pipeline.data.splits import positions, text_keys
from pipeline.data.store import TARGET_PREFIX, read_frame, write_cohort, write_frame
from pipeline.errors import InputError
from pipeline.files import write_json, write_text
from pipeline.settings.comments import Layout
from pipeline.settings.identities import DIALECT_CAVEAT

log = logging.getLogger(__name__)


def keep_usable_rows(
    source: Path,
    layout: Layout,
    annotated: tuple[str, ...],
    max_rows: int | None,
    seed: int,
    out: Path,
    summary: Path,
    scores: tuple[str, ...] = (),
    split_column: str | None = None,
    each_label: bool = False,
) -> None:
    """Keep the usable rows, and give each its position for splitting."""
    comments = read_comments(
        source, layout, annotated, groups_optional=True, scores=scores, split=split_column, each_label=each_label
    )
    warn_of_dropped(source, comments)
    frame, dropped = comments.frame, dict(comments.dropped)
    if each_label:
        frame = frame.join(comments.targets.add_prefix(TARGET_PREFIX))
    if max_rows and len(frame) > max_rows:
        dropped["no place under max_rows"] = len(frame) - max_rows
        # A larger cap keeps a smaller one's rows, whose embeddings are cached.
        frame = frame.iloc[np.sort(np.random.default_rng(seed).permutation(len(frame))[:max_rows])]
    facts = dict(comments.facts)
    if split_column:
        facts["texts_in_several_splits"] = _warn_of_shared_texts(source, frame)
    write_frame(out, frame.assign(position=positions(frame["text"], frame["label"].to_numpy(), seed)))
    write_json(summary, {"rows": len(frame), "toxic": int(frame["label"].sum()), "dropped": dropped, **facts})


def _warn_of_shared_texts(source: Path, frame: pd.DataFrame) -> int:
    shared = int((frame["split"].groupby(text_keys(frame["text"])).nunique() > 1).sum())
    if shared:
        log.warning(
            "%s: %s texts stand in more than one of your splits, so models are judged on texts that they have seen. "
            "Remove the repeats, or use `split: holdout`.",
            source,
            f"{shared:,}",
        )
    return shared


def assign_groups(
    source: Path,
    comments: Path,
    layout: Layout,
    groups: tuple[str, ...] | dict[str, tuple[str, ...]],
    language: str,
    out: Path,
    dialect_model: list[Path],
    each_label: bool = False,
) -> None:
    """`groups` are the names of columns and of categories, or each group's terms to match in the text."""
    rows, members = read_frame(comments, ["row", "label", "position"]), {}
    if groups and not isinstance(groups, dict):
        annotated = read_comments(source, layout, groups, text=False, each_label=each_label)
        if unread := [name for name in groups if name not in annotated.groups]:
            raise InputError(
                f"{source}: the column {unread[0]!r} holds names, not 0 and 1. List it in `comments.categories`, and "
                f"its values as the identity's groups. The groups found are: {', '.join(annotated.groups)}."
            )
        kept = np.isin(annotated.frame["row"], rows["row"])
        if kept.sum() < len(rows):
            warn_of_dropped(source, annotated)
        rows = rows[rows["row"].isin(annotated.frame["row"])]
        members = {name: annotated.groups[name][kept] for name in groups}
    if isinstance(groups, dict) or dialect_model:
        texts = read_frame(comments, ["text"])["text"][rows.index].tolist()
        languages = [code for code in file_languages(texts, language) if code != language]
        if isinstance(groups, dict):
            members = Matcher(groups, language).membership(texts)
            _warn_of_languages(source, groups, language, languages, texts)
        if dialect_model:
            log.warning("%s", DIALECT_CAVEAT)
            members |= DialectModel(*dialect_model).membership(
                texts, np.array(comment_languages(texts, language, languages))
            )
    write_cohort(out, rows, members)


def _warn_of_languages(
    source: Path, terms: dict[str, tuple[str, ...]], language: str, others: list[str], texts: list[str]
) -> None:
    if mismatch := language_mismatch(terms, texts, language):
        log.warning("%s: %s", source, mismatch)
    elif terms and (unmatched := [code for code in others if code not in by_language(terms, language)]):
        names = ", ".join(f"{language_name(code)} ({code})" for code in unmatched)
        log.warning("%s: some comments are in %s. comments.other_languages adds a built-in lexicon.", source, names)


def write_demo(rows: int, seed: int, extra_groups: dict[str, list[str]], out: Path) -> None:
    write_text(out, generate_comments(rows, seed, extra_groups=extra_groups).to_csv(index=False))
