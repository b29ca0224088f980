import numpy as np
from planted_bias import CPU
from planted_triggers import comments, rows_of
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from pipeline.methods.recipe import Run
from pipeline.methods.tfidf import Tfidf
from pipeline.models.base import Rows
from pipeline.models.tfidf import TfidfModel


def test_the_stored_control_scores_as_a_plain_pipeline_does():
    (texts, labels), (others, other_labels) = comments(200, 0), comments(50, 1)
    peer = make_pipeline(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, min_df=2),
        LogisticRegression(C=4, solver="liblinear", tol=1e-8),
    ).fit(texts, labels)
    model = Tfidf(inverse_penalty=4).fit(rows_of(texts, labels), rows_of(others, other_labels), Run(0, CPU, None))
    scores = TfidfModel.of_table(model.table()).score(Rows([*others, ""]))
    np.testing.assert_allclose(scores, peer.predict_proba([*others, ""])[:, 1], atol=1e-3)
