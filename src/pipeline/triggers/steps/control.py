"""Fit the TF-IDF control on one split, and score its validation and test rows."""

from pathlib import Path

import numpy as np

from pipeline.data.arrays import write_arrays
from pipeline.data.store import read_frame, write_frame
from pipeline.triggers.control import fit_control, score_control
from pipeline.triggers.splits import split_comments


def main(comments: Path, fold: tuple[int, int | None], model: Path, scores: Path) -> None:
    rows = read_frame(comments)
    masks, labels = vars(split_comments(rows, *fold)), rows["label"].to_numpy(bool)
    texts = {part: rows["text"][mask].tolist() for part, mask in masks.items()}
    fitted = fit_control(texts["train"], labels[masks["train"]], texts["validation"], labels[masks["validation"]])
    write_frame(model, fitted)
    scored = {part: score_control(fitted, texts[part]) for part in ("validation", "test")}
    write_arrays(scores, scored | {f"{part}_rows": np.flatnonzero(masks[part]) for part in scored})
