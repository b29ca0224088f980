"""The scores that a student learns from: another model's on unlabelled comments, or a column beside them."""

import hashlib
import json
import logging
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from pipeline.data.comments import TEXT_NAMES, read_comments, warn_of_dropped
from pipeline.data.tables import Source, open_table, path_of
from pipeline.errors import InputError
from pipeline.models.loader import ModelLike, as_scorer
from pipeline.progress import progress
from pipeline.settings.comments import Layout

log = logging.getLogger(__name__)


def teacher_scores(
    source: Source, layout: Layout, teacher: ModelLike, threshold: float | None, saved: Path, **options: Any
) -> pd.DataFrame:
    """`text`, and a `target` that is 0.5 at the teacher's threshold. `saved` holds those of an earlier call, if any."""
    with open_table(source, [[layout.text] if layout.text else TEXT_NAMES], layout) as table:
        column = teacher if isinstance(teacher, str) and table.matches([teacher]) else None
    comments = read_comments(source, layout, score=column, labelled=False)
    warn_of_dropped(path_of(source), comments)
    rows = comments.frame.drop_duplicates("text")
    if column:
        name, scores, threshold = column, rows["score"].to_numpy(float), 0.5 if threshold is None else threshold
    else:
        scorer = as_scorer(teacher, **options)
        info, threshold = scorer.info, scorer.info.threshold if threshold is None else threshold
        asked = [info.name, info.revision, dict(info.options), bool(scorer.windows), threshold, rows["text"].tolist()]
        name = f"{info.name} {hashlib.sha256(json.dumps(asked).encode()).hexdigest()[:16]}"
        # Without a revision there is no telling whether the teacher is still the same. An endpoint has its own cache.
        if info.revision and "api" not in info.options and saved.is_file():
            earlier = pd.read_parquet(saved)
            if set(earlier["teacher"]) == {name}:
                return earlier
        scores = scorer.decide(progress(rows["text"], "comments scored by the teacher", len(rows))).scores
    if (scores < 0).any() or (scores > 1).any() or not 0 < threshold < 1:
        raise InputError(
            f"A teacher's scores must lie from 0 to 1, with its threshold between them. These run from "
            f"{np.nanmin(scores):g} to {np.nanmax(scores):g}, and the threshold is {threshold:g}."
        )
    if unscored := int(np.isnan(scores).sum()):
        log.warning("The teacher gave no score for %s comments, which are left out.", f"{unscored:,}")
    targets = expit(logit(scores) - logit(threshold))
    return pd.DataFrame({"text": rows["text"], "target": targets, "teacher": name}).dropna(ignore_index=True)
