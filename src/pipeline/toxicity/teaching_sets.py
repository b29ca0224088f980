"""Make the tables of `text` and `target` that teaching and distillation add to the training rows."""

import logging
import re
from pathlib import Path

import pandas as pd

from pipeline.data.comments import TEXT_NAMES, read_comments, warn_of_dropped
from pipeline.data.lexicons import known_terms
from pipeline.data.mentions import Matcher
from pipeline.data.store import write_frame
from pipeline.data.tables import open_table
from pipeline.data.teaching import swearing, taught_languages, teaching_sentences
from pipeline.settings.comments import Layout
from pipeline.settings.identities import BUILT_IN_GROUPS, Identity
from pipeline.settings.toxicity import BUILTIN, DYNAHATE, TEACHER

LAYOUTS = {
    DYNAHATE: Layout(text="text", label="label", labels={"hate": True, "nothate": False}),
    # A column of scores is taken for the label only if it is named.
    TEACHER: Layout(label="target"),
}
SHORT_CHARACTERS = 200
log = logging.getLogger(__name__)


def write_teaching_set(name: str, source: list[Path], language: str, rows: int, seed: int, out: Path) -> None:
    """`rows` is the size of the built-in set, or the most to take of a file."""
    if name == BUILTIN:
        languages = taught_languages(language)
        table = pd.concat(teaching_sentences(code, rows // len(languages), seed) for code in languages)
        table = table.assign(target=table["label"].astype(float))
    else:
        table = read_teaching_file(source[0], LAYOUTS.get(name, Layout()))
        if name != TEACHER and len(table) > rows:
            log.info("Teaching with %s of the %s rows of %s.", f"{rows:,}", f"{len(table):,}", source[0].name)
            table = best_for_teaching(table, rows, language, seed)
    write_frame(out, table[["text", "target"]].reset_index(drop=True))


def read_teaching_file(path: Path, layout: Layout) -> pd.DataFrame:
    """Of a file with a column `split`, only the training rows, so that its others can still test a model."""
    with open_table(path, [TEXT_NAMES], layout) as opened:
        split = "split" if opened.matches(["split"]) else None
    comments = read_comments(path, layout, split=split)
    warn_of_dropped(path, comments)
    table = comments.frame.assign(target=comments.targets.max(axis=1))
    return table[table["split"] == "train"] if split else table


def best_for_teaching(table: pd.DataFrame, rows: int, language: str, seed: int) -> pd.DataFrame:
    """As many of each label as can be had, beginning with the short ones on which any policy would agree.

    Public sets call harmless much swearing and personal abuse that moderators flag, and a model that learns from such
    rows does worse on its own comments. So rows that name a group go first, and harmless ones that swear go last.
    """
    table = table.sample(frac=1, random_state=seed)
    terms = known_terms(tuple(Identity(name=name) for name in BUILT_IN_GROUPS), language)
    members = pd.DataFrame(Matcher(terms, language).membership(table["text"].tolist()), table.index)
    toxic = table["target"] >= 0.5
    swears = table["text"].str.contains("|".join(map(swearing, taught_languages(language))), flags=re.IGNORECASE)
    order = pd.DataFrame({"disputed": swears & ~toxic, "long": table["text"].str.len() > SHORT_CHARACTERS})
    order["no group"] = ~members.any(axis=1)
    ranked = order.sort_values(["disputed", "long", "no group"], kind="stable").index
    place_in_label = toxic[ranked].groupby(toxic).cumcount()
    return table.loc[place_in_label.nsmallest(rows).index]
