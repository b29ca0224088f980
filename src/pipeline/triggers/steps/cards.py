"""Write each model's card, and copy the best model to a folder of its own."""

import shutil
from pathlib import Path

from pipeline.data.store import read_frame
from pipeline.files import atomic, read_json, write_text
from pipeline.progress import progress
from pipeline.triggers.card import triggers_card
from pipeline.triggers.evaluation import read_cohort, read_predictions
from pipeline.triggers.scores import best_model, form_aucs


def main(
    comments: Path,
    classes: Path,
    predictions: Path,
    validation: Path,
    models: list[Path],
    data_name: str,
    synthetic: bool,
    best: Path,
) -> None:
    cohort, validated = read_cohort(comments, classes), read_frame(validation)
    chosen, forms = best_model(validated), form_aucs(validated)
    scores = read_predictions(predictions, comments).groupby(["variant", "repeat"])
    for model in progress(models, "model cards", len(models)):
        description = read_json(model)
        job = description["variant"], description["repeat"]
        scored = scores.get_group(job)
        test = cohort.take(scored["at"].to_numpy())
        card = triggers_card(description, data_name, test, scored["score"].to_numpy(), forms[job], synthetic)
        write_text(model.with_name("README.md"), card)
        if job == chosen:
            with atomic(best) as scratch:
                shutil.copytree(model.parent, scratch, ignore=shutil.ignore_patterns(".*"))
