"""The linear control: TF-IDF of character n-grams with logistic regression, as in Wulczyn et al. (2017)."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pydantic import PositiveFloat

from pipeline.errors import InputError
from pipeline.methods.base import Method, Search, trying
from pipeline.methods.recipe import Backbone, Fitted, Run, hard_labels
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    from pipeline.models.base import Rows

MOST_NGRAMS = 300_000


class Tfidf(Method, Backbone):
    """No encoder and no mitigation."""

    mitigates = False
    overlaps = "The regression itself does not look at groups."
    search: Search = trying("inverse_penalty", 0.5, 2, 8)
    inverse_penalty: PositiveFloat = 2.0
    """scikit-learn's C."""

    def train(self, objective: Objective, train: Rows, validation: Rows, run: Run) -> Fitted:
        from sklearn.linear_model import LogisticRegression

        from pipeline.models.tfidf import TfidfModel

        (vectorizer, features), (rows, labels, weights) = count_ngrams(tuple(train.texts)), hard_labels(train)
        regression = LogisticRegression(C=self.inverse_penalty, solver="liblinear", dual=True, random_state=0)
        regression.fit(features[rows], labels, weights)
        ngrams = vectorizer.get_feature_names_out().tolist()
        return Fitted(TfidfModel(ngrams, vectorizer.idf_, regression.coef_[0], float(regression.intercept_[0])))


@lru_cache(maxsize=1)
def count_ngrams(texts: tuple[str, ...]) -> tuple[Any, Any]:
    """The vectorizer and the texts' features. This takes far longer than the regression, so a search does it once."""
    from pipeline.models.tfidf import ngram_vectorizer

    vectorizer = ngram_vectorizer(min_df=2, max_features=MOST_NGRAMS)
    try:
        return vectorizer, vectorizer.fit_transform(texts)
    except ValueError:
        raise InputError("tfidf found no run of characters that two training comments share.") from None
