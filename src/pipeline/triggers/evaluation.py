"""Score every variant, and each change of method across the pairs of variants that differ only in it."""

from pathlib import Path

import pandas as pd

from pipeline.data.store import read_frame, write_frame
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate, measure
from pipeline.settings.statistics import Statistics
from pipeline.settings.triggers import (
    CONTROL,
    FINETUNED,
    KNOWN_VARIANTS,
    MITIGATIONS,
    REFERENCE,
    VARIANTS,
    architecture,
)
from pipeline.toxicity.comparison import stack_decisions

LEXICON = "any lexicon word"
BEST_F1, EQUAL_RECALL = "best F1", "equal recall"
FLAGS = {BEST_F1: "flagged", EQUAL_RECALL: "flagged_at_equal_recall"}


def read_cohort(comments: Path, classes: Path) -> Cohort:
    """All classes are one identity, whose rates are those of comments with any lexicon word."""
    members = {name: column.to_numpy(bool) for name, column in read_frame(classes).items()}
    return Cohort(read_frame(comments, ["label"])["label"].to_numpy(bool), members, {LEXICON: tuple(members)})


def evaluate_set(
    comments: Path, classes: Path, predictions: Path, statistics: Statistics, repeats: Path, intervals: Path
) -> None:
    cohort, scores = read_cohort(comments, classes), read_frame(predictions)
    # A row's place is not its number if the reader dropped some.
    scores["row"] = pd.Index(read_frame(comments, ["row"])["row"]).get_indexer(scores["row"])
    write_frame(repeats, by_repeat(cohort, scores))
    write_frame(intervals, with_intervals(cohort, scores, statistics))


def by_repeat(cohort: Cohort, scores: pd.DataFrame) -> pd.DataFrame:
    """One row a variant, repeat, group and metric. `row` in `scores` is the place in the cohort."""
    tables = [
        measure(cohort.take(scored["row"].to_numpy()), scored["score"].to_numpy(), scored["flagged"].to_numpy()).assign(
            variant=variant, repeat=repeat
        )
        for (variant, repeat), scored in scores.groupby(["variant", "repeat"], sort=False)
    ]
    return pd.concat(tables)[["variant", "repeat", "scope", "group", "metric", "value"]]


def with_intervals(cohort: Cohort, scores: pd.DataFrame, settings: Statistics) -> pd.DataFrame:
    """The columns of `evaluate`, with `threshold` and `kind`.

    Rows of the kind `variant` differ from the reference. For the kind `contrast`, `variant` names a change
    of method and `diff` is its mean effect. The kind `gap` sets the reference's rates on comments with any
    lexicon word against its overall ones.
    """
    # Folds share no row, and so are pooled. An outside set is scored whole by the model of each fold.
    are_folds, tables = not scores.duplicated(["variant", "row"]).any(), []
    for threshold, column in FLAGS.items():
        rows, variants = stack_decisions(scores.assign(flagged=scores[column]), are_folds)
        tested = cohort.take(rows)
        results = [evaluate(tested, variants, settings, REFERENCE).assign(kind="variant")]
        for change, pairs in contrasts(tuple(variants)).items():
            changed, plain = (Decisions.stacked([variants[name] for name in side]) for side in zip(*pairs, strict=True))
            both = evaluate(tested, {change: changed, "plain": plain}, settings, "plain")
            results.append(both[both["variant"] == change].assign(kind="contrast"))
        pooled = Cohort(tested.labels, {LEXICON: tested.pooled(LEXICON)})
        results.append(evaluate(pooled, {REFERENCE: variants[REFERENCE]}, settings).assign(kind="gap"))
        tables.append(pd.concat(results).assign(threshold=threshold))
    return pd.concat(tables, ignore_index=True).drop(columns="floor")


def contrasts(variants: tuple[str, ...] = VARIANTS) -> dict[str, list[tuple[str, str]]]:
    """For each change of method, the pairs of `variants` that differ only in it: with it, and without.

    A mitigation is judged on the paper's two networks together, and apart on each other architecture.
    """
    pairs: dict[str, list[tuple[str, str]]] = {}
    for prefix, family in {"": ("cnn", "attention"), f"{FINETUNED} ": (FINETUNED,), f"{CONTROL} ": (CONTROL,)}.items():
        for mitigation in MITIGATIONS:
            pairs[prefix + mitigation] = [
                (name, name.replace(f"-{mitigation}", ""))
                for name in KNOWN_VARIANTS
                if architecture(name) in family and mitigation in name.split("-")
            ]
    pairs["all three"] = [(VARIANTS[-1], REFERENCE)]
    for new, old in (("attention", "cnn"), (FINETUNED, "attention")):
        pairs[new] = [(name, name.replace(new, old)) for name in KNOWN_VARIANTS if architecture(name) == new]
    present = {name: [pair for pair in listed if set(pair) <= set(variants)] for name, listed in pairs.items()}
    return {name: listed for name, listed in present.items() if listed}
