"""Write the text to pre-train on: the corpus without any labelled comment, or a split's training rows."""

from pathlib import Path

from pipeline.data.store import read_frame
from pipeline.data.text import open_text
from pipeline.triggers.corpus import write_lines
from pipeline.triggers.splits import split_comments, unseen


def main(comments: Path, corpus: Path | None, fold: tuple[int, int | None], out: Path) -> None:
    rows = read_frame(comments)
    if corpus:
        with open_text(corpus) as lines:
            write_lines(out, unseen(lines, rows["text"].tolist()), str(corpus))
    else:
        write_lines(out, rows["text"][split_comments(rows, *fold).train], "The training set")
