"""Close the gaps of a trained model by one offset a group, with the groups guessed from the text.

Like Hardt et al. (2016) it corrects scores after training, but groups may overlap and none need be known in use.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from pipeline.data.splits import text_keys
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.offsets import Offsets, fit_offsets
from pipeline.metrics.thresholds import OperatingPoint, recall_at, threshold_at_recall
from pipeline.models.base import Model, Rows
from pipeline.models.offsets import GroupGuesser, OffsetModel, words_of

FOLDS = 5
INVERSE_PENALTY = 10
NEVER = 30.0
"""A logit that stands for certainty."""


def add_offsets(
    base: Model,
    train: Rows,
    validation: Rows,
    *,
    groups: Sequence[str],
    point: OperatingPoint | None,
    language: str,
    strength: float = 1.0,
) -> tuple[OffsetModel, np.ndarray]:
    """`base` with offsets, and its validation scores, each by offsets that did not see the row.

    The offsets are fitted on rows that `base` scored unseen: the validation rows, and some training rows.
    """
    assert train.base_scores is not None and validation.base_scores is not None
    guesser = fit_guesser(train, list(groups), language)
    unseen, given = ~np.isnan(train.base_scores), validation.base_scores
    scores = np.r_[given, train.base_scores[unseen]]
    members = {name: np.r_[validation.cohort.groups[name], train.cohort.groups[name][unseen]] for name in groups}
    cohort = Cohort(np.r_[validation.cohort.labels, train.cohort.labels[unseen]], members)
    guessed = guesser.members(validation)

    # The offsets move the recall at which a precision or an FPR is reached.
    offsets = Offsets(probabilities=True)
    for _ in range(2):
        recall = recall_at(validation.cohort.labels, offsets(given, guessed), point)
        threshold = threshold_at_recall(cohort.labels, scores, recall)
        offsets = fit_offsets(scores, cohort, threshold)

    folds, cross_fitted = text_keys(validation.texts) % FOLDS, np.empty(len(given))
    for fold in range(FOLDS):
        others = np.r_[folds != fold, np.ones(unseen.sum(), bool)]
        without = fit_offsets(scores[others], cohort.take(others), threshold).scaled(strength)
        cross_fitted[folds == fold] = without(given, guessed)[folds == fold]
    return OffsetModel(base, offsets.scaled(strength), guesser), cross_fitted


def fit_guesser(train: Rows, groups: list[str], language: str) -> GroupGuesser:
    """The L1 penalty leaves few words, so that a reader can see what the model takes for a mention."""
    counter = CountVectorizer(analyzer=partial(words_of, language=language), dtype=np.float64)
    # The last text gives every set a word, and is left out again.
    counts = counter.fit_transform([*train.texts, "word"])[:-1]
    # A word of one text alone would only memorise that text.
    common = (counts.sum(0).A1 > 1) | (counts.shape[1] == 1)
    words, weights, intercepts = counter.get_feature_names_out()[common], np.zeros((common.sum(), len(groups))), []
    for column, members in enumerate(train.cohort.groups[group] for group in groups):
        if members.any() and not members.all() and common.any():
            fit = LogisticRegression(C=INVERSE_PENALTY, l1_ratio=1, solver="liblinear", random_state=0)
            weights[:, column] = fit.fit(counts[:, common], members).coef_[0]
            intercepts.append(float(fit.intercept_[0]))
        else:
            intercepts.append(-NEVER)
    used = weights.any(axis=1)
    return GroupGuesser(
        language, groups, intercepts, dict(zip(words[used], weights[used].round(4).tolist(), strict=True))
    )
