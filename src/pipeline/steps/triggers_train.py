"""Train one row of Table 2 once, and score its validation and test rows."""

from pathlib import Path

import numpy as np
import torch

from pipeline.checkpoints import Checkpoint, fingerprint
from pipeline.devices import choose_device, describe_device
from pipeline.metrics.thresholds import best_f1_threshold
from pipeline.settings.triggers import Training
from pipeline.steps.runner import run
from pipeline.triggers.arrays import read_arrays, write_arrays
from pipeline.triggers.examples import Examples
from pipeline.triggers.pieces import load_tokenizer, merged_from
from pipeline.triggers.predictor import Predictor, score_pieces
from pipeline.triggers.training import Recipe, train


def triggers_train(
    examples: Path,
    generated: Path | None,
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
    # Adam's means for rare pieces decay into numbers that a CPU is very slow with.
    torch.set_flush_denormal(True)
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
    threshold = best_f1_threshold(validation.labels, scored["validation"])
    facts = {
        "variant": variant,
        "repeat": repeat,
        "training_rows": int(masks["train"].sum()),
        "generated_texts": int(len(training.labels) - masks["train"].sum()),
        "validation_loss": history,
        "device": describe_device(chosen),
    }
    Predictor(network, pieces, settings.max_pieces, threshold).save(description.parent, facts)
    write_arrays(scores, scored | {f"{part}_rows": np.flatnonzero(masks[part]) for part in scored})
    checkpoint.remove()


if __name__ == "__main__":
    run(triggers_train)
