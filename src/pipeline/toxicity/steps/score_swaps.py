"""Each model's swap gap, for each template of the sentences that differ only in a group word."""

from pathlib import Path

import pandas as pd

from pipeline.data.store import read_frame, write_frame
from pipeline.metrics.swaps import template_gaps
from pipeline.models.base import UNLABELLED
from pipeline.toxicity.features import read_rows
from pipeline.toxicity.scoring import decisions_of


def main(
    comments: Path,
    features: list[Path],
    masked_features: list[Path],
    models: list[Path],
    bases: dict[str, str],
    out: Path,
) -> None:
    sentences = read_frame(comments)
    rows = sentences["row"].to_numpy()
    plain, masked = (read_rows(comments, shards, rows, UNLABELLED) for shards in (features, masked_features))
    gaps = [
        (variant, repeat, template, gap)
        for variant, repeat, decided in decisions_of(models if len(rows) else [], plain, masked, bases, "cpu")
        for template, gap in template_gaps(sentences, decided.scores).items()
    ]
    write_frame(out, pd.DataFrame(gaps, columns=["variant", "repeat", "template", "gap"]))
