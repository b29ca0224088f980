"""Score further texts with every saved model: outside sets, and sentences that differ only in a group word."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from pipeline.data.behaviours import behaviour_cases
from pipeline.data.masks import Mask
from pipeline.data.store import Identities, read_cohort, read_frame, write_frame
from pipeline.data.swaps import swap_sentences
from pipeline.metrics.cohort import Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.metrics.swaps import template_gaps
from pipeline.models.base import UNLABELLED
from pipeline.models.loader import load_model
from pipeline.models.masked import MaskedModel
from pipeline.progress import progress
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.features import read_rows


def write_masked(comments: Path, mask: Mask, out: Path) -> None:
    frame = read_frame(comments, ["row", "text"])
    write_frame(out, frame.assign(text=mask.apply(frame["text"])))


def write_swaps(terms: dict[str, tuple[str, ...]], identities: Identities, language: str, out: Path) -> None:
    """The swap sentences, which have a `template`, and the behaviour tests, which have a `kind`."""
    parts = [swap_sentences(terms, dict(identities), language), behaviour_cases(language, terms)]
    write_frame(out, pd.concat(parts, ignore_index=True).reset_index(names="row"))


def score_outside(
    comments: Path,
    cohort: Path,
    features: list[Path],
    masked_features: list[Path],
    models: list[Path],
    bases: dict[str, str],
    device: str,
    identities: Identities,
    reference: str,
    statistics: Statistics,
    out: Path,
) -> None:
    """Measure every model on an outside set, each at its own threshold."""
    (table, members), repeats = read_cohort(cohort, identities), defaultdict(list)
    for variant, _, decided in decisions_of(models, comments, table, (features, masked_features), bases, device):
        repeats[variant].append(decided)
    decisions = {name: Decisions.stacked(layers) for name, layers in repeats.items()}
    write_frame(out, evaluate(members, decisions, statistics, reference))


def score_swaps(
    comments: Path,
    features: list[Path],
    masked_features: list[Path],
    models: list[Path],
    bases: dict[str, str],
    out: Path,
    behaviours: Path,
) -> None:
    """Write each model's swap gap for each template, and which of the behaviour tests it gets wrong."""
    sentences, gaps, outcomes = read_frame(comments), [], []
    is_test = sentences["kind"].notna().to_numpy()
    tests = sentences.loc[is_test, ["kind", "frame", "group", "label"]].astype({"label": bool})
    for variant, repeat, decided in decisions_of(
        models, comments, sentences, (features, masked_features), bases, "cpu"
    ):
        if not is_test.all():
            gaps += [
                (variant, repeat, *gap) for gap in template_gaps(sentences[~is_test], decided.scores[~is_test]).items()
            ]
        outcomes.append(tests.assign(variant=variant, repeat=repeat, wrong=decided.flagged[is_test] != tests["label"]))
    write_frame(out, pd.DataFrame(gaps, columns=["variant", "repeat", "template", "gap"]))
    write_frame(behaviours, pd.concat(outcomes, ignore_index=True))


def decisions_of(
    models: Sequence[Path],
    comments: Path,
    table: pd.DataFrame,
    shards: tuple[list[Path], list[Path]],
    bases: Mapping[str, str],
    device: str,
) -> Iterator[tuple[str, int, Decisions]]:
    """On the rows that `table` lists. `models` are each VARIANT/REPEAT, and `shards` the plain and masked features."""
    plain, masked = (read_rows(comments, features, table["row"].to_numpy(), UNLABELLED) for features in shards)
    decided: dict[tuple[str | None, int], Decisions] = {}
    for folder in progress(models, "models", len(models)):
        model, variant, repeat = load_model(folder, device), folder.parent.name, int(folder.name)
        rows, base = masked if isinstance(model, MaskedModel) else plain, decided.get((bases.get(variant), repeat))
        decided[variant, repeat] = model.predict(replace(rows, base_scores=base.scores) if base else rows)
        yield variant, repeat, decided[variant, repeat]
