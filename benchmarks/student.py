r"""Compare a student with its teacher on Wikipedia comments that it never saw.

python -m benchmarks.student DATA traffic.csv
evenhand train --teacher unitary/toxic-bert --unlabelled traffic.csv --methods finetuned-distillation-teaching \
    --out student
python -m benchmarks.student DATA traffic.csv unitary/toxic-bert student/model
"""

import time
from pathlib import Path
from typing import Annotated

import pandas as pd
import typer
from sklearn.metrics import roc_auc_score

import evenhand

UNLABELLED, LABELLED = 10_000, 1000


def main(data: Path, traffic: Path, models: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    comments = pd.read_csv(data / "comments/wikipedia.csv.gz").drop_duplicates("comment_text")
    drawn = comments.sample(UNLABELLED + LABELLED, random_state=0)
    if not models:
        drawn[:UNLABELLED][["comment_text"]].to_csv(traffic, index=False)
    labelled = drawn[UNLABELLED:]
    for name in models or ():
        model = evenhand.load(name)
        started = time.process_time()
        scores = model.decide(labelled["comment_text"]).scores
        seconds = time.process_time() - started
        print(f"{name}: AUC {roc_auc_score(labelled['target'], scores):.4f}, in {seconds:.1f} CPU seconds", flush=True)


if __name__ == "__main__":
    typer.run(main)
