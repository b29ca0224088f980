from pathlib import Path

from pipeline.data.masks import Mask
from pipeline.data.store import read_frame, write_frame


def main(comments: Path, mask: Mask, out: Path) -> None:
    frame = read_frame(comments, ["row", "text"])
    write_frame(out, frame.assign(text=mask.apply(frame["text"])))
