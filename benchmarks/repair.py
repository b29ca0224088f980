"""Both goals of a repair beside fairlearn's ThresholdOptimizer, fitted on half of a real set and measured on the rest.

DATA is the folder of real data, and MIXED the file that `python -m benchmarks.imbalanced` writes.
"""

import argparse
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import pandas as pd
from fairlearn.postprocessing import ThresholdOptimizer
from sklearn.base import BaseEstimator
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

import evenhand
from pipeline.auditing.correcting import Embedded
from pipeline.commands.grouping import read_with_groups
from pipeline.data.frames import group_namings
from pipeline.metrics.cohort import NO_GROUP, Cohort
from pipeline.metrics.evaluation import measure
from pipeline.models.encoder import Encoder
from pipeline.models.frozen import FrozenModel
from pipeline.settings.comments import Layout

SETS, GOALS = ("hatexplain", "mixed", "hatecheck", "dynahate", "hatemoderate"), ("no-harm", "parity")
LEAST_IN_CELL, NAMED_ROWS, FEW_ROWS = 10, 400, 1500
Rescore = Callable[[pd.DataFrame], np.ndarray]


@dataclass(frozen=True)
class ScoredSet:
    table: pd.DataFrame
    """`text`, `label`, `score`, a column for each group, and `unit`, whose rows stay in one half."""
    groups: list[str]
    rescore: Rescore | None
    """The given model, for rows of `table` with other texts."""

    def cohort(self, rows: pd.DataFrame) -> Cohort:
        return Cohort(rows["label"].to_numpy(bool), {group: rows[group].to_numpy(bool) for group in self.groups})


def tfidf(table: pd.DataFrame, fits: list[np.ndarray], model_of_row: np.ndarray) -> Rescore:
    """Logistic regression on words and word pairs: one model for each set of rows in `fits`."""
    vectorizer = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    features, labels = vectorizer.fit_transform(table["text"]), table["label"].to_numpy() >= 0.5
    models = [LogisticRegression(C=4, solver="liblinear").fit(features[rows], labels[rows]) for rows in fits]

    def score(rows: pd.DataFrame) -> np.ndarray:
        read = vectorizer.transform(rows["text"])
        return np.choose(model_of_row[rows["place"]], [model.predict_proba(read)[:, 1] for model in models])

    return score


def load(name: str, data: Path, mixed: Path) -> ScoredSet:
    def read(path: Path, **names: str) -> pd.DataFrame:
        table = pd.read_csv(path, keep_default_na=False).rename(columns={old: new for new, old in names.items()})
        return table.assign(place=np.arange(len(table)))

    rescore, groups = None, None
    if name == "hatecheck":
        table = read(data / "comments/hatecheck.csv", text="test_case", unit="templ_id")
        table = table.merge(pd.read_csv(data / "scores/hatecheck_toxic_bert.csv"))
        table, groups = table.assign(label=table["label_gold"] == "hateful"), "target_ident"
    elif name == "hatemoderate":
        table = read(data / "scores/hatemoderate.csv", score="perspective_toxicity").sample(FEW_ROWS, random_state=0)
    elif name == "dynahate":
        table = read(data / "teaching/dynahate.csv.gz")
        rescore = tfidf(table, [np.flatnonzero(table["split"] == "train")], np.zeros(len(table), int))
        table = table[table["split"] == "dev"].sample(FEW_ROWS, random_state=0)
    else:
        table = read(
            mixed if name == "mixed" else data / "comments/hatexplain.csv", text="comment_text", label="target"
        )
        folds = list(StratifiedKFold(5, shuffle=True, random_state=0).split(table, table["label"] >= 0.5))
        fold_of_row = np.zeros(len(table), int)
        for fold, (_, held_out) in enumerate(folds):
            fold_of_row[held_out] = fold
        rescore = tfidf(table, [rows for rows, _ in folds], fold_of_row)
    if rescore:
        table = table.assign(score=rescore(table))
    table = table.assign(unit=pd.factorize(table.get("unit", table["place"]))[0])
    comments = read_with_groups(table, Layout(text="text", label="label"), groups, score="score")
    kept = table.iloc[comments.frame["row"]][["text", "score", "place", "unit"]].reset_index(drop=True)
    return ScoredSet(
        kept.assign(label=comments.frame["label"].to_numpy(), **comments.groups), [*comments.groups], rescore
    )


@contextmanager
def remembered_embeddings(path: Path) -> Iterator[None]:
    """So that each text is embedded once, however many halves it is in."""
    known, encode = pickle.loads(path.read_bytes()) if path.exists() else {}, Encoder.encode_whole

    def remembered(encoder: Encoder, texts: list[str]) -> list[np.ndarray]:
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, encode(encoder, new), strict=True))
        return [known[text] for text in texts]

    def score(head: Any, rows: Any) -> np.ndarray:
        if rows.features is not None:
            return score_features(head, rows)
        return Embedded.of(rows.texts, head.encoder, "comments").scores(head)

    score_features = FrozenModel.score
    with patch.object(Encoder, "encode_whole", remembered), patch.object(FrozenModel, "score", score):
        yield
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pickle.dumps(known))


class GivenScores(BaseEstimator):
    def fit(self, *_):
        self.fitted_ = True
        return self

    def predict(self, scores):
        return scores[:, 0]


def fairlearn(scored: ScoredSet, fitted: pd.DataFrame) -> Callable[[pd.DataFrame], np.ndarray]:
    """It needs disjoint groups with both labels: each combination of groups is one, and rare ones are pooled."""

    def combination(rows: pd.DataFrame) -> pd.Series:
        return rows[scored.groups].astype(int) @ 2 ** np.arange(len(scored.groups))

    least = pd.crosstab(combination(fitted), fitted["label"]).min(axis=1)
    # The smallest of the others joins the pool, so that it has both labels too.
    common = least[least >= LEAST_IN_CELL].sort_values().index[1:]

    def cells(rows: pd.DataFrame) -> pd.Series:
        return combination(rows).where(combination(rows).isin(common), -1)

    rival = ThresholdOptimizer(
        estimator=GivenScores().fit(), constraints="equalized_odds", objective="balanced_accuracy_score", prefit=True
    )
    rival.fit(fitted[["score"]].to_numpy(), fitted["label"].astype(int), sensitive_features=cells(fitted))
    return lambda rows: 1.0 * rival.predict(rows[["score"]].to_numpy(), sensitive_features=cells(rows), random_state=0)


def figures(cohort: Cohort, scores: np.ndarray, threshold: float) -> pd.Series:
    """By group and metric."""
    rest = measure(Cohort(cohort.labels, {NO_GROUP: cohort.ungrouped}), scores, scores >= threshold)
    table = pd.concat([measure(cohort, scores, scores >= threshold), rest[rest["scope"] == "group"]])
    return table.set_index(["group", "metric"])["value"].sort_index()


def flags_lost(scored: ScoredSet, new: pd.DataFrame, apply: Rescore, threshold: float) -> pd.DataFrame:
    """For each group, the share of flagged toxic comments that its name unflags: with their score kept, and anew."""
    toxic, lost = new[new["label"]], {}
    flagged = toxic[apply(toxic) >= threshold].sample(frac=1, random_state=0)[:NAMED_ROWS]
    for group in scored.groups if scored.rescore and len(flagged) else ():
        named = flagged.assign(text=flagged["text"] + " " + group_namings("en")[group][0]["many"], **{group: True})
        versions = {"kept": named, "anew": named.assign(score=scored.rescore(named))}
        lost[group] = {version: (apply(rows) < threshold).mean() for version, rows in versions.items()}
    return pd.DataFrame(lost, index=["kept", "anew"]).T


def halving(scored: ScoredSet, seed: int, threshold: float, goals: list[str], rivals: bool) -> Iterator[dict[str, Any]]:
    table = scored.table
    is_new = (np.random.default_rng(seed).random(table["unit"].max() + 1) < 0.5)[table["unit"]]
    fitted, new = table[~is_new], table[is_new]
    methods: dict[str, Rescore] = {"given": lambda rows: rows["score"].to_numpy()}
    repairs = {
        goal: evenhand.repair(fitted, goal=goal, threshold=threshold, groups=scored.groups, live_groups=True)
        for goal in goals
    }
    for goal, result in repairs.items():
        methods[goal] = lambda rows, model=result.model: model.predict(rows, score="score")["score"].to_numpy()
    if rivals:
        methods["fairlearn"] = fairlearn(scored, fitted)
    values = {name: figures(scored.cohort(new), apply(new), threshold) for name, apply in methods.items()}
    lost = {name: flags_lost(scored, new, apply, threshold) for name, apply in methods.items() if rivals}
    worst = values["given"].xs("fpr", level="metric")[scored.groups].idxmax()
    for name, value in values.items():
        rises = (value - values["given"]).loc[:, ["fpr", "fnr"]].drop("all", level="group")
        line = {"method": name, "AUC": np.nan if name == "fairlearn" else value["all", "auc"], "F1": value["all", "f1"]}
        line |= {"total": value["all", "eq1"], "largest rise": rises.max(), "where": " ".join(rises.idxmax())}
        group, rate = rises.idxmax()
        members = scored.cohort(new).ungrouped if group == NO_GROUP else new[group]
        line["of rows"] = (members & (new["label"] == (rate == "fnr"))).sum()
        line |= {"worst group": worst, "its FPR": value[worst, "fpr"]}
        if rivals:
            line |= (lost[name] - lost["given"]).max().add_prefix("more lost, ").to_dict()
        if name in repairs:
            expected = repairs[name].expected.set_index(["group", "metric"])
            covered = value[expected.index].between(expected["expected_low"], expected["expected_high"])
            line |= {"kept": repairs[name].summary["repaired"], "forecast": expected["expected"]["all", "eq1"]}
            line |= {f"covers {metric}": covered["all", metric] for metric in ("eq1", "auc", "f1", "fpr", "fnr")}
            line["covers groups' rates"] = covered.drop("all", level="group").mean()
        yield line


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.repair", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("mixed", type=Path, metavar="MIXED")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--goals", nargs="+", choices=GOALS, default=GOALS)
    parser.add_argument("--thresholds", nargs="+", type=float, default=[0.5])
    parser.add_argument("--halvings", type=int, default=1, help="with more than one, the rivals are left out")
    parser.add_argument("--cache", type=Path, default=Path("results/repair-embeddings.pickle"))
    arguments = parser.parse_args()
    with remembered_embeddings(arguments.cache):
        for name in arguments.sets:
            scored, seeds = load(name, arguments.data, arguments.mixed), range(arguments.halvings)
            for threshold in arguments.thresholds:
                halves = (halving(scored, seed, threshold, arguments.goals, len(seeds) == 1) for seed in seeds)
                lines = pd.DataFrame(line for half in halves for line in half)
                print(f"\n{name}, {len(scored.table):,} rows, threshold {threshold}\n{lines.round(3).to_csv()}")
                if len(seeds) > 1:
                    numbers = lines.set_index("method").drop(columns=["where", "worst group"]).astype(float)
                    print(numbers.groupby("method").mean().round(3).T.to_string(), flush=True)


if __name__ == "__main__":
    main()
