"""Whether a linear model can tell generated rows from real ones without reading a word."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score

FOLDS = 5
LEAST_TEXTS, MOST_TEXTS = 25, 2000


def form_auc(generated: Sequence[str], real: Sequence[str], random: np.random.Generator) -> float:
    """The probe's cross-validated AUC: 0.5 for texts of one form. NaN if either side has too few."""
    if min(len(generated), len(real)) < LEAST_TEXTS:
        return np.nan
    sides = [[side[index] for index in random.permutation(len(side))[:MOST_TEXTS]] for side in (generated, real)]
    features = CountVectorizer(analyzer=_features, binary=True).fit_transform([*sides[0], *sides[1]])
    is_generated = np.repeat([True, False], list(map(len, sides)))
    probe = LogisticRegression(solver="liblinear", class_weight="balanced", random_state=0)
    return float(cross_val_score(probe, features, is_generated, cv=StratifiedKFold(FOLDS), scoring="roc_auc").mean())


def _features(text: str) -> list[str]:
    """Runs of up to three kinds of character, and the powers of 1.5 that the count of words passes."""
    kinds = ["start", *(kind for kind, _ in groupby(map(_kind, text))), "end"]
    runs = ["|".join(kinds[at : at + size]) for size in (1, 2, 3) for at in range(len(kinds) - size + 1)]
    return [*runs, *(f"length {power}" for power in range(int(np.log1p(len(text.split())) / np.log(1.5))))]


@cache
def _kind(character: str) -> str:
    """A letter shows only its script and case, and a digit only that it is one."""
    if character.isalpha():
        return f"{unicodedata.name(character, 'letter').split()[0]} {unicodedata.category(character)}"
    return "digit" if character.isdigit() else character
