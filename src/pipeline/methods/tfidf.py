"""The linear control: TF-IDF of character n-grams with logistic regression, as in Wulczyn et al. (2017)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pydantic import PositiveFloat

from pipeline.errors import InputError
from pipeline.methods.base import Method, Run, Search, trying
from pipeline.settings.toxicity import Toxicity

if TYPE_CHECKING:
    from pipeline.models.base import Model, Rows

MOST_NGRAMS = 300_000


class Tfidf(Method):
    """No encoder and no mitigation."""

    mitigates = False
    cannot_be_finetuned = "tfidf has no encoder"
    overlaps = "Its training does not look at groups."
    search: Search = trying("inverse_penalty", 0.5, 2, 8)
    inverse_penalty: PositiveFloat = 2.0
    """scikit-learn's C."""

    @property
    def reads_features(self) -> bool:
        return False

    @classmethod
    def defaults(cls, study: Toxicity) -> dict[str, Any]:
        return {}

    def fit(self, train: Rows, validation: Rows, run: Run) -> Model:
        from sklearn.linear_model import LogisticRegression

        from pipeline.models.tfidf import TfidfModel, ngram_vectorizer

        # Counting the n-grams takes far longer than the regression, so a search does it once.
        shared = {} if run.shared is None else run.shared
        if "ngrams" not in shared:
            vectorizer = ngram_vectorizer(min_df=2, max_features=MOST_NGRAMS)
            try:
                shared["ngrams"] = vectorizer, vectorizer.fit_transform(train.texts)
            except ValueError:
                raise InputError("tfidf found no run of characters that two training comments share.") from None
        vectorizer, features = shared["ngrams"]
        fit = LogisticRegression(C=self.inverse_penalty, solver="liblinear", dual=True, random_state=0)
        fit.fit(features, train.cohort.labels)
        ngrams = vectorizer.get_feature_names_out().tolist()
        return TfidfModel(ngrams, vectorizer.idf_, fit.coef_[0], float(fit.intercept_[0]))
