"""Generate the texts that start from lexicon words."""

import math
from pathlib import Path

import pandas as pd

from pipeline.data.hub import LocalModel
from pipeline.data.store import read_frame, write_frame
from pipeline.files import write_json
from pipeline.settings.triggers import Generation
from pipeline.training.devices import choose_device, describe_device
from pipeline.triggers.generation import Writer
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.splits import split_comments


def main(
    model: Path,
    lexicon: Path,
    comments: Path,
    folds: int | None,
    settings: Generation,
    seed: int,
    device: str,
    out: Path,
    record: Path,
) -> None:
    """`model` is the folder of a model trained here, or the record of a fetched one."""
    chosen = choose_device(device)
    writer = Writer(model if model.is_dir() else Path(LocalModel.load(model).folder), chosen)
    count = math.ceil(
        settings.share * split_comments(read_frame(comments, ["label", "position"]), 0, folds).train.sum()
    )
    texts = writer.write(TriggerLexicon.load(lexicon).words, count, settings.max_words, settings.batch_size, seed)
    write_frame(out, pd.DataFrame({"text": texts}))
    write_json(record, {"texts": len(texts), "device": describe_device(chosen)})
