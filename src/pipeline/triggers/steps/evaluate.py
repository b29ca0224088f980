"""Measure all variants on one set of comments."""

from pathlib import Path

from pipeline.data.store import write_frame
from pipeline.settings.statistics import Statistics
from pipeline.triggers.evaluation import by_repeat, read_cohort, read_predictions, with_intervals


def main(
    comments: Path, classes: Path, predictions: Path, statistics: Statistics, repeats: Path, intervals: Path
) -> None:
    cohort, scores = read_cohort(comments, classes), read_predictions(predictions, comments)
    write_frame(repeats, by_repeat(cohort, scores))
    write_frame(intervals, with_intervals(cohort, scores, statistics))
