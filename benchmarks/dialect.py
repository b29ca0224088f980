"""A sample of Davidson et al.'s tweets in which to audit a model by dialect: `python -m benchmarks.dialect DATA OUT`.

Few of the tweets are harmless, so it has all harmless ones of both dialects, and 300 toxic ones of each at random.
Each dialect's rates are then those of the whole set, and the overall rates are not.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.dialect import LANGUAGE, open_dialect_model

TOXIC_ROWS, HARMLESS_CLASS = 300, 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    tweets = pd.read_csv(arguments.data / "dialect/davidson.csv.gz")
    tweets["label"] = tweets.pop("class") != HARMLESS_CLASS
    model, parts = open_dialect_model(arguments.data / "dialect"), []
    for rows in model.membership(tweets["text"].tolist(), np.full(len(tweets), LANGUAGE)).values():
        parts += [tweets[rows & ~tweets["label"]], tweets[rows & tweets["label"]].sample(TOXIC_ROWS, random_state=0)]
    pd.concat(parts).to_csv(arguments.out, index=False)


if __name__ == "__main__":
    main()
