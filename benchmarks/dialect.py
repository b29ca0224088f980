"""A sample of Davidson et al.'s tweets in which to audit a model by dialect: `python -m benchmarks.dialect DATA OUT`.

Few of the tweets are harmless, so it has up to 300 harmless and 50 toxic ones of each dialect, at random. Each
dialect's rates then estimate those of the whole set, and the overall rates do not.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.dialect import LANGUAGE, open_dialect_model

ROWS_OF_LABEL, HARMLESS_CLASS = {False: 300, True: 50}, 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    tweets = pd.read_csv(arguments.data / "dialect/davidson.csv.gz")
    tweets["label"] = tweets.pop("class") != HARMLESS_CLASS
    model, parts = open_dialect_model(arguments.data / "dialect"), []
    for rows in model.membership(tweets["text"].tolist(), np.full(len(tweets), LANGUAGE)).values():
        for label, most in ROWS_OF_LABEL.items():
            parts.append(tweets[rows & (tweets["label"] == label)].sample(frac=1, random_state=0).head(most))
    pd.concat(parts).to_csv(arguments.out, index=False)


if __name__ == "__main__":
    main()
