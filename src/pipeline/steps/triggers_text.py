"""Write the text to pre-train on: the corpus without any labelled comment, or a split's training rows."""

from pathlib import Path

from pipeline.data.store import read_frame
from pipeline.data.text import open_text
from pipeline.steps.runner import run
from pipeline.triggers.corpus import write_lines
from pipeline.triggers.splits import split_comments, unseen


def triggers_text(comments: Path, corpus: Path | None, fold: int, folds: int | None, out: Path) -> None:
    rows = read_frame(comments)
    if corpus:
        with open_text(corpus) as lines:
            write_lines(out, unseen(lines, rows["text"].tolist()), str(corpus))
    else:
        write_lines(out, rows["text"][split_comments(rows, fold, folds).train], "The training set")


if __name__ == "__main__":
    run(triggers_text)
