"""How well `evenhand sample` and the weighted audit do: `python -m benchmarks.traffic FOLDER`.

FOLDER holds the real sets that `python -m benchmarks.imbalanced` writes. Their labels are hidden from the sampler, and
TF-IDF scores each row without having learnt from it. `--only scale` needs no data: its comments are synthetic.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

import evenhand
from benchmarks.processes import in_own_process, peak_megabytes
from pipeline.auditing.choosing import draw, expected_margins, label_chances, toxic_chances
from pipeline.auditing.doubts import doubtful_rows
from pipeline.commands.grouping import read_with_groups
from pipeline.data.chosen_groups import choose_identities, choose_terms
from pipeline.metrics.binomial import rate_interval
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.confusion import EVERY_ROW, Confusion, error_counts
from pipeline.metrics.evaluation import evaluate, measure
from pipeline.metrics.gate import judge_counts
from pipeline.settings.comments import Layout
from pipeline.settings.statistics import Statistics

SETS, ROWS, THRESHOLD = ("mixed", "wikipedia"), 1000, 0.5
POWERS = {"as they are": 1, "too low": 4, "too high": 0.25}
"""The scores are raised to a power, and the threshold with them, so that only their calibration changes."""
KINDS = {"rates": "fpr|fnr", "gaps": ".*_gap", "AUCs": ".*auc", "precision, F1": "precision|f1"}


def load(folder: Path, name: str) -> tuple[Cohort, np.ndarray]:
    if not (saved := folder / f"{name}-scored.parquet").exists():
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.linear_model import LogisticRegression
        from sklearn.model_selection import StratifiedKFold, cross_val_predict

        comments = read_with_groups(folder / f"{name}.csv", Layout())
        features = TfidfVectorizer(min_df=2, sublinear_tf=True).fit_transform(comments.frame["text"])
        model, folds = LogisticRegression(C=4, solver="liblinear"), StratifiedKFold(5, shuffle=True, random_state=0)
        scores = cross_val_predict(model, features, comments.frame["label"], cv=folds, method="predict_proba")[:, 1]
        comments.frame[["label"]].assign(score=scores, **comments.groups).to_parquet(saved)
    table = pd.read_parquet(saved)
    labels, scores = table.pop("label").to_numpy(), table.pop("score").to_numpy()
    return Cohort(labels, {group: table[group].to_numpy() for group in table}), scores


def chooser(cohort: Cohort, scores: np.ndarray, threshold: float) -> Callable[[int], tuple[Cohort, np.ndarray]]:
    """From a seed to the weighted rows that `sample` would choose, and their positions."""
    hidden, free = replace(cohort, labels=np.zeros(len(scores), bool)), np.ones(len(scores), bool)
    chances = label_chances(hidden, toxic_chances(scores, threshold), scores >= threshold, free, ROWS)

    def choose(seed: int) -> tuple[Cohort, np.ndarray]:
        rows = draw(hidden, scores, chances, free, seed)
        return replace(cohort, weights=1 / chances).take(rows), rows

    return choose


def rates(cohort: Cohort, flagged: np.ndarray) -> np.ndarray:
    """Of all rows, then of each group. A group with no rows of a label gets the rate of all."""
    values = Confusion.of(cohort, flagged != cohort.labels, [EVERY_ROW, *cohort.groups.values()]).errors.rate
    return np.where(np.isnan(values), values[0], values)


def errors(cohort: Cohort, scores: np.ndarray, draws: int) -> pd.DataFrame:
    """Each rate's root mean squared error, in points. That of the groups is the mean over their FPRs and FNRs."""
    rng, flagged, choose, table = np.random.default_rng(0), scores >= THRESHOLD, chooser(cohort, scores, THRESHOLD), {}
    samples = {f"{ROWS:,} chosen": list(map(choose, range(draws)))}
    for size in (ROWS, 4 * ROWS):
        picks = (rng.choice(len(scores), size, replace=False) for _ in range(draws))
        samples[f"{size:,} at random"] = [(cohort.take(rows), rows) for rows in picks]
    for name, drawn in samples.items():
        misses = np.array([rates(part, flagged[rows]) for part, rows in drawn]) - rates(cohort, flagged)
        error = 100 * np.sqrt(np.mean(misses**2, axis=0))
        table[name] = {"groups' rates": error[1:].mean(), "overall FPR": error[0, 0], "overall FNR": error[0, 1]}
    return pd.DataFrame(table).T


def margins(cohort: Cohort, scores: np.ndarray, draws: int) -> pd.DataFrame:
    """The mean half width of the rates' intervals in points: as `sample` announces it, and as the audit finds it."""
    flagged, toxic, widths = scores >= THRESHOLD, toxic_chances(scores, THRESHOLD), []
    for part, rows in map(chooser(cohort, scores, THRESHOLD), range(draws)):
        counts = Confusion.of(part, flagged[rows] != part.labels, [EVERY_ROW, *part.groups.values()]).errors
        low, high = rate_interval(counts, 0.025)
        widths.append([expected_margins(part, toxic[rows], flagged[rows]).mean(), (high - low).mean(axis=0) / 2])
    return pd.DataFrame(100 * np.mean(widths, axis=0), ["announced", "found"], ["FPR", "FNR"])


def coverage(cohort: Cohort, scores: np.ndarray, draws: int) -> pd.DataFrame:
    """In percent: the mean over a kind's intervals, and the least. Each day's traffic is drawn anew from the set."""
    rng, table, settings = np.random.default_rng(0), {}, Statistics(resamples=200)
    truth = measure(cohort, scores, scores >= THRESHOLD).rename(columns={"value": "truth"})
    for name, power in POWERS.items():
        results = []
        for seed in range(draws):
            day = rng.integers(len(scores), size=len(scores))
            part, rows = chooser(cohort.take(day), scores[day] ** power, THRESHOLD**power)(seed)
            results.append(evaluate(part, {"": Decisions.at(scores[day][rows][None], THRESHOLD)}, settings))
        both = pd.concat(results).merge(truth).dropna(subset=["value", "truth"])
        covered = both["truth"].between(both["low"], both["high"]).groupby([both["metric"], both["group"]]).mean()
        metrics = covered.index.get_level_values("metric")
        kinds = {kind: 100 * covered[metrics.str.fullmatch(pattern)] for kind, pattern in KINDS.items()}
        table[name] = {kind: f"{shares.mean():.1f} ({shares.min():.0f})" for kind, shares in kinds.items()}
    return pd.DataFrame(table).T


def failures(cohort: Cohort, scores: np.ndarray, draws: int) -> pd.DataFrame:
    """How often, in percent, a model fails whose scores are dealt at random among the rows of each label."""
    rng, failed = np.random.default_rng(0), []
    for seed in range(draws):
        fair = scores.copy()
        for rows in (cohort.labels, ~cohort.labels):
            fair[rows] = rng.permutation(scores[rows])
        part, rows = chooser(cohort, fair, THRESHOLD)(seed)
        counts = error_counts(part, fair[rows] >= THRESHOLD)
        failed.append([judge_counts(*counts, np.array(limits), 0.95).fails.any() for limits in ((0.03, 0.02), (0, 0))])
    return pd.DataFrame({"fails": 100 * np.mean(failed, axis=0)}, ["default tolerances", "tolerances of 0"])


def doubts(cohort: Cohort, scores: np.ndarray, draws: int) -> pd.DataFrame:
    """With 3% of the labels flipped at random, in percent: the rows that are listed, and the flipped ones among all."""
    rng, shares = np.random.default_rng(0), []
    for _ in range(min(draws, 20)):
        flipped = rng.random(len(scores)) < 0.03
        listed, _ = doubtful_rows(cohort.labels ^ flipped, scores)
        shares.append([len(listed) / len(scores), flipped[listed].sum() / flipped.sum(), flipped[listed].mean()])
    return pd.DataFrame({"%": 100 * np.mean(shares, axis=0)}, ["rows listed", "flips listed", "listed that are flips"])


def write_traffic(path: Path, rows: int) -> None:
    """Comments of 20 words by Zipf's law. One in five ends with a term of a built-in group."""
    rng, words, part = np.random.default_rng(0), pa.array([f"word{number}" for number in range(50_000)]), 100_000
    lexicons = choose_terms(choose_identities("all"), None, None, None, "en").terms
    terms = pa.array([f" {listed[0]}" for listed in lexicons.values()] + [""] * 4 * len(lexicons))
    cumulative = np.cumsum(1 / np.arange(1, len(words) + 1))
    with path.open("wb") as stream:
        for start in range(0, rows, part):
            picks = np.searchsorted(cumulative, rng.random((20, part)) * cumulative[-1])
            text = pc.binary_join_element_wise(*map(words.take, picks), " ")
            text = pc.binary_join_element_wise(text, terms.take(rng.integers(len(terms), size=part)), "")
            table = pa.table({"id": start + np.arange(part), "text": text, "score": rng.beta(0.3, 2, part).round(5)})
            pyarrow.csv.write_csv(table, stream, pyarrow.csv.WriteOptions(include_header=not start))


def timed(command: str, folder: Path) -> str:
    start, options = time.perf_counter(), {"identities": "all", "id": "id"}
    if command == "sample":
        (folder / "to_label.csv").unlink(missing_ok=True)
        groups = len(evenhand.sample(folder / "traffic.csv", folder / "to_label.csv", rows=ROWS, **options).margins)
    else:
        groups = len(evenhand.audit(folder / "traffic.csv", folder / "flags", unlabelled=True, **options).flags)
    return f"{command}, {groups - 1} groups: {time.perf_counter() - start:.0f} s, {peak_megabytes():,.0f} MB"


def main() -> None:
    parts = {part.__name__: part for part in (errors, margins, coverage, failures, doubts)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=[*parts, "scale"], default=[*parts, "scale"])
    parser.add_argument("--draws", type=int, default=200)
    parser.add_argument("--rows", type=int, default=5_000_000, help="for scale; the file takes 180 bytes a row")
    arguments = parser.parse_args()
    for part in filter(parts.__contains__, arguments.only):
        tables = {name: parts[part](*load(arguments.folder, name), arguments.draws) for name in SETS}
        print(parts[part].__doc__, pd.concat(tables).to_string(float_format="{:.2f}".format), "", sep="\n", flush=True)
    if "scale" in arguments.only:
        in_own_process(write_traffic, arguments.folder / "traffic.csv", arguments.rows)
        for command in ("sample", "audit --unlabelled"):
            print(in_own_process(timed, command, arguments.folder), flush=True)


if __name__ == "__main__":
    main()
