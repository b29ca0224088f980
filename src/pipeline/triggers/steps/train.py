"""Train one variant of cnn or attention once, and score its validation and test rows."""

from pathlib import Path

import numpy as np

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.metrics.thresholds import best_f1_threshold
from pipeline.models.pieces.model import PieceModel, score_pieces
from pipeline.models.pieces.tokenizer import load_tokenizer, merged_from
from pipeline.settings.triggers import Training
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device
from pipeline.triggers.examples import Examples
from pipeline.triggers.generated_rows import form_of
from pipeline.triggers.training import Recipe, train


def main(
    examples: Path,
    generated: Path | None,
    form: Path | None,
    tokenizer: Path,
    vectors: Path,
    variant: str,
    repeat: int,
    settings: Training,
    identity_dropout: float,
    seed: int,
    code: str,
    device: str,
    description: Path,
    scores: Path,
) -> None:
    chosen, arrays = choose_device(device), read_arrays(examples)
    masks = {part: arrays.pop(part) for part in ("train", "validation", "test")}
    training, validation, test = map(Examples(**arrays).take, masks.values())
    if generated:
        training = training.joined(Examples(**read_arrays(generated)))
    recipe = Recipe(variant, settings, identity_dropout, seed * 1000 + repeat)
    inputs = filter(None, [examples, generated, vectors])
    checkpoint = Checkpoint(scores.with_suffix(".checkpoint"), fingerprint(inputs, recipe, code))
    pieces, pretrained = load_tokenizer(tokenizer), read_arrays(vectors)["vectors"]
    network, history = train(recipe, training, validation, pretrained, merged_from(pieces), chosen, checkpoint)
    scored = {"validation": score_pieces(network, validation.pieces), "test": score_pieces(network, test.pieces)}
    model = PieceModel(network, pieces, settings.max_pieces)
    model.threshold = best_f1_threshold(validation.labels, scored["validation"])
    facts = {
        "variant": variant,
        "repeat": repeat,
        "training_rows": int(masks["train"].sum()),
        "generated_texts": int(len(training.labels) - masks["train"].sum()),
        "validation_loss": history,
        "device": describe_device(chosen),
    }
    model.save(description.parent, facts)
    write_arrays(scores, scored | {f"{part}_rows": np.flatnonzero(masks[part]) for part in scored} | form_of(form))
    checkpoint.remove()
