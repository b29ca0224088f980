"""Real comments with out-of-fold scores of TF-IDF and logistic regression, to stand for a model in production."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict

SETS = ("hatexplain", "wikipedia", "mixed")


def scored_comments(name: str, data: Path, cache: Path) -> pd.DataFrame:
    """`data` holds hatexplain.csv and wikipedia.csv.gz. The scored table is kept in `cache`."""
    path = cache / f"{name}.csv"
    if not path.exists():
        table = _comments(name, data)
        features = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True).fit_transform(table["comment_text"])
        folds, model = StratifiedKFold(5, shuffle=True, random_state=0), LogisticRegression(C=4, solver="liblinear")
        scores = cross_val_predict(model, features, table["target"] >= 0.5, cv=folds, method="predict_proba")[:, 1]
        cache.mkdir(parents=True, exist_ok=True)
        table.assign(score=scores).to_csv(path, index=False)
    return pd.read_csv(path, keep_default_na=False)


def _comments(name: str, data: Path) -> pd.DataFrame:
    """The two imbalanced sets are made as in docs/results/toxicity.md, and have no group columns."""
    hatexplain = pd.read_csv(data / "hatexplain.csv", keep_default_na=False)
    if name == "hatexplain":
        return hatexplain
    wikipedia, rng = pd.read_csv(data / "wikipedia.csv.gz", keep_default_na=False), np.random.default_rng(0)

    def thinned(table: pd.DataFrame, harmless: float, toxic: float | np.ndarray) -> pd.DataFrame:
        kept = rng.random(len(table)) < np.where(table["target"] >= 0.5, toxic, harmless)
        return table.loc[kept, ["comment_text", "target"]]

    if name == "wikipedia":
        return thinned(wikipedia, 1, 7295 / (wikipedia["target"] >= 0.5).sum())
    cued = hatexplain[["black", "jewish", "muslim"]].any(axis=1)
    return pd.concat([thinned(hatexplain, 1, np.where(cued, 0.5, 0.12)), thinned(wikipedia, 0.25, 0.01)])
