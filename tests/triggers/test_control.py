import numpy as np
from planted_triggers import comments
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from pipeline.triggers import control


def test_the_stored_control_scores_as_a_plain_pipeline_does(monkeypatch):
    monkeypatch.setattr(control, "INVERSE_PENALTIES", (4,))
    (texts, labels), (others, other_labels) = comments(200, 0), comments(50, 1)
    peer = make_pipeline(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, min_df=2),
        LogisticRegression(C=4, solver="liblinear", tol=1e-8),
    ).fit(texts, labels)
    scores = control.score_control(control.fit_control(texts, labels, others, other_labels), [*others, ""])
    np.testing.assert_allclose(scores, peer.predict_proba([*others, ""])[:, 1], atol=1e-3)
