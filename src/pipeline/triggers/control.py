"""The control: TF-IDF of character n-grams, with logistic regression."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from pipeline.metrics.auc import auc

INVERSE_PENALTIES = (1, 4, 16)
MAX_NGRAMS = 300_000


def _vectorizer(**options: Any) -> TfidfVectorizer:
    return TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, **options)


def fit_control(
    texts: Sequence[str], labels: np.ndarray, validation_texts: Sequence[str], validation_labels: np.ndarray
) -> pd.DataFrame:
    """A table of ngram, idf and weight. The empty n-gram, which no text has, holds the intercept."""
    vectorizer = _vectorizer(min_df=2, max_features=MAX_NGRAMS)
    features, validation = vectorizer.fit_transform(texts), vectorizer.transform(validation_texts)
    fits = (
        LogisticRegression(C=inverse, solver="liblinear", dual=True, random_state=0).fit(features, labels)
        for inverse in INVERSE_PENALTIES
    )
    best = max(fits, key=lambda fit: auc(validation_labels, fit.decision_function(validation)))
    return pd.DataFrame(
        {
            "ngram": ["", *vectorizer.get_feature_names_out()],
            "idf": [0, *vectorizer.idf_],
            "weight": [*best.intercept_, *best.coef_[0]],
        }
    )


def score_control(model: pd.DataFrame, texts: Sequence[str]) -> np.ndarray:
    vectorizer = _vectorizer(vocabulary=model["ngram"].tolist())
    vectorizer.idf_ = model["idf"].to_numpy()
    weights = model["weight"].to_numpy()
    return expit(vectorizer.transform(texts) @ weights + weights[0])
