"""Choose thresholds on the validation rows, and gather all models' decisions on the test rows."""

from pathlib import Path

from pipeline.data.store import read_frame, with_ids, write_frame
from pipeline.triggers.evaluation import read_cohort
from pipeline.triggers.scores import decided, read_scores, validation_table


def main(comments: Path, classes: Path, scores: list[Path], controls: list[Path], validation: Path, out: Path) -> None:
    stored = read_scores(scores, controls)
    models = validation_table(read_cohort(comments, classes), stored)
    write_frame(validation, models)
    table = read_frame(comments)
    tested = {job: (table["row"].to_numpy()[arrays["test_rows"]], arrays["test"]) for job, arrays in stored.items()}
    write_frame(out, with_ids(decided(models, tested), table))
