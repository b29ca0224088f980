"""Logistic regression on TF-IDF of character n-grams: ngrams.json and weights.safetensors."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.errors import InputError
from pipeline.files import read_json, write_json
from pipeline.models.base import Model, Rows


def ngram_vectorizer(**options: Any) -> TfidfVectorizer:
    return TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, **options)


@dataclass
class TfidfModel(Model):
    kind = "tfidf"
    ngrams: list[str]
    idf: np.ndarray
    weights: np.ndarray
    intercept: float

    @cached_property
    def _vectorizer(self) -> TfidfVectorizer:
        vectorizer = ngram_vectorizer(vocabulary=self.ngrams)
        vectorizer.idf_ = self.idf
        return vectorizer

    def score(self, rows: Rows) -> np.ndarray:
        return expit(self._vectorizer.transform(rows.texts) @ self.weights + self.intercept)

    def notes(self) -> list[str]:
        return [
            f"It is a logistic regression on {len(self.ngrams):,} runs of two to five characters, and ignores the "
            "order of words. ngrams.json lists them, and so holds fragments of the training comments."
        ]

    def table(self) -> pd.DataFrame:
        """The columns ngram, idf and weight. The first row, whose n-gram is empty, holds the intercept."""
        return pd.DataFrame(
            {"ngram": ["", *self.ngrams], "idf": [0, *self.idf], "weight": [self.intercept, *self.weights]}
        )

    @classmethod
    def of_table(cls, table: pd.DataFrame) -> Self:
        weights = table["weight"].to_numpy()
        return cls(table["ngram"].tolist()[1:], table["idf"].to_numpy()[1:], weights[1:], weights[0])

    def write(self, folder: Path) -> dict[str, Any]:
        write_json(folder / "ngrams.json", {"ngrams": self.ngrams})
        write_arrays(folder / "weights.safetensors", {"idf": self.idf, "weights": self.weights})
        return {"intercept": self.intercept}

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        if encoder:
            raise InputError("A TF-IDF model has no encoder. Leave out --encoder.")
        ngrams, arrays = read_json(folder / "ngrams.json")["ngrams"], read_arrays(folder / "weights.safetensors")
        return cls(ngrams, arrays["idf"], arrays["weights"], description["intercept"])
