"""What reading a comment to its end catches and costs: `python -m benchmarks.long_comments MODEL COMMENTS...`.

MODEL is a fine-tuned model's folder. Each file has the columns comment_text and target, and the first gives the
insults and the harmless text that hides them.
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import logit

from pipeline.models.loader import as_scorer

INSULTS, COMMENTS_PER_LENGTH, SHORT = 100, 200, 100
CLEAR = 2
"""By this much the logit of a clear insult, on its own, passes the threshold."""
LENGTHS = [0, 250, 500, 1000, 2000, np.inf]


def main(model: str, *files: str) -> None:
    scorer = as_scorer(model, device="cpu")
    inner = scorer.model
    while hasattr(inner, "inner"):
        inner = inner.inner
    network = inner.network  # type: ignore[attr-defined]
    readers = replace(network.reader, windows=None), network.reader

    def report(name: str, texts: list[str], clear: np.ndarray | None = None) -> None:
        shares = []
        for network.reader in readers:
            flagged = scorer.decide(texts).flagged
            of_clear = "" if clear is None else f" ({flagged[clear].sum()} of {clear.sum()} clear ones)"
            shares.append(f"{flagged.mean():.0%}{of_clear}")
        print(f"| {name} | {len(texts)} | {' | '.join(shares)} |", flush=True)

    tables = [pd.read_csv(file, keep_default_na=False).sample(frac=1, random_state=0) for file in files]
    harmless = [table["comment_text"][table["target"] < 0.5] for table in tables]
    toxic = tables[0]["comment_text"][tables[0]["target"] >= 0.5]
    short = toxic[toxic.str.len() <= SHORT][: 5 * INSULTS]
    insults, prose = short[scorer.decide(short).flagged][:INSULTS], " ".join(harmless[0][:10_000])
    clear = logit(scorer.decide(insults).scores) - logit(scorer.info.thresholds[0]) >= CLEAR

    print("| flagged | comments | start only | whole |\n|---|---|---|---|")
    for size, count in ((600, INSULTS), (6000, INSULTS * 2 // 5)):
        paddings = [prose[row * size : (row + 1) * size] for row in range(count)]
        report(f"{size:,} characters of prose alone", paddings)
        for place, cut in {"before": size, "around": size // 2, "after": 0}.items():
            hidden = [f"{text[:cut]} {insult} {text[cut:]}" for text, insult in zip(paddings, insults, strict=False)]
            report(f"an insult with {size:,} {place} it", hidden, clear[:count])
    for file, texts in zip(files, harmless, strict=True):
        for lengths, some in texts.groupby(pd.cut(texts.str.len(), LENGTHS), observed=True):
            count = COMMENTS_PER_LENGTH // 4 if lengths.left >= 2000 else COMMENTS_PER_LENGTH
            report(f"harmless, {Path(file).name}, {lengths} characters", some[:count].tolist())

    print("\n| characters | CPU ms a comment | a thousand characters |\n|---|---|---|")
    for size in (300, 1000, 10_000, 100_000):
        texts, start = [prose[first : first + size] for first in range(0, max(size, 30_000), size)], time.process_time()
        scorer.score(texts)
        milliseconds = 1000 * (time.process_time() - start) / len(texts)
        print(f"| {size:,} | {milliseconds:,.0f} | {milliseconds / size * 1000:.0f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
