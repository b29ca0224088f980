"""Make one split's generated rows, and check that their form does not give them away."""

import logging
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame, write_frame
from pipeline.files import write_json
from pipeline.triggers.form_probe import form_auc
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.restyling import restyle
from pipeline.triggers.shortcut import shortcut_warning
from pipeline.triggers.splits import split_comments, unseen

log = logging.getLogger(__name__)


def main(
    comments: Path,
    generated: Path,
    lexicon: Path,
    fold: tuple[int, int | None],
    enabled: bool,
    seed: int,
    out: Path,
    record: Path,
) -> None:
    rows, words = read_frame(comments), TriggerLexicon.load(lexicon)
    split, harmless = split_comments(rows, *fold), ~rows["label"].to_numpy(bool)
    random, held_out = np.random.default_rng([seed, fold[0]]), rows["text"][~split.train].tolist()
    texts = list(unseen(read_frame(generated)["text"], held_out))
    if enabled:
        # Harmless rows lend the form, so that a form is as much evidence of toxicity as it was before.
        templates = rows["text"][split.train & harmless].tolist()
        texts = list(unseen(restyle(texts, templates, Matcher(words.terms, words.language), random), held_out))
    # Validation rows, since a training row has the very form of each row that was modelled on it.
    auc = form_auc(texts, rows["text"][split.validation & harmless].tolist(), random)
    if warning := shortcut_warning(auc):
        log.warning(warning)
    write_frame(out, pd.DataFrame({"text": texts}, dtype=str))
    write_json(record, {"form_auc": None if np.isnan(auc) else auc})
