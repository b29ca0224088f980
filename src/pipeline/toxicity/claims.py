"""The correlation paper's findings on toxicity, each tested by a stated rule."""

import numpy as np
import yaml
from scipy.special import stdtrit

from pipeline.paths import RESOURCES
from pipeline.report.section import Section, claim_verdict, within_verdict
from pipeline.toxicity.results import POINTS, Results

NEGLIGIBLE_AUC = 0.01
RULES = {
    "negative": "holds if the interval is below 0; does not hold if above",
    "positive": "holds if the interval is above 0; does not hold if below",
}


def add_claims(section: Section, results: Results) -> None:
    if not results.roles.joint:
        return
    published = yaml.safe_load((RESOURCES / "published" / "toxicity.yaml").read_bytes())
    estimates = {row.name: np.array([row.value, row.low, row.high]) * POINTS for row in results.contrasts.itertuples()}
    for metric in ("auc", "f1"):
        row = results.get(results.final, metric)
        estimates[metric] = np.array([row.diff, row.diff_low, row.diff_high])
    estimates["training"] = _correlation_in_training(results)

    def claim(key: str, statement: str, measure: str, expected: str) -> None:
        value, low, high = estimates.get(key, np.full(3, np.nan))
        if expected == "negligible":
            rule = f"holds if the interval is within ±{NEGLIGIBLE_AUC}; does not hold if beyond"
            verdict = within_verdict(low, high, NEGLIGIBLE_AUC)
        else:
            rule = RULES[expected]
            verdict = claim_verdict(low, high, "positive" if expected == "positive" else "negative")
        section.claim(statement, published[key], measure, (value, low, high), rule, verdict)

    measure = "individual models' mean change in Eq. 1 on the other identities, points"
    claim("spillover", "RQ 1: debiasing one identity also lowers the others' bias", measure, "negative")
    for total, name in (("eq6", "Eq. 6"), ("eq1", "Eq. 1")):
        measure = f"{name} total, joint less best individual model, points"
        claim(f"joint_{total}", f"RQ 2: joint debiasing beats individual debiasing, by {name}", measure, "negative")
    claim("auc", "RQ 3: joint debiasing keeps AUC", "AUC, joint less baseline", "negligible")
    claim("f1", "RQ 3: joint debiasing raises F1", "F1 at equal recall, joint less baseline", "positive")
    measure = "correlation over epochs of the joint model's validation F1 and Eq. 6"
    claim("training", "RQ 3: in training, bias rises with F1", measure, "positive")
    for rate, statement, measure, expected in (
        ("toxic_share", "are labelled toxic more often", "toxic share less the higher", "positive"),
        ("fpr", "are wrongly flagged more often", "joint model's FPR less the higher", "positive"),
        ("fnr", "are missed less often", "joint model's FNR less the lower", "negative"),
    ):
        measure = f"{measure} of the two groups', mean over intersections, points"
        claim(f"intersection_{rate}", f"Intersections {statement} than their groups", measure, expected)


def _correlation_in_training(results: Results) -> np.ndarray:
    """Epochs are not independent, but repeats are: a t interval over repeats, on Fisher's scale."""
    repeats = results.history[results.history["variant"] == results.final].groupby("repeat")
    each = [epochs["f1"].corr(epochs["eq6"]) for _, epochs in repeats if epochs[["f1", "eq6"]].nunique().min() > 2]
    fisher = np.arctanh(np.clip(each, -0.999, 0.999))
    if len(fisher) < 2:
        return np.array([each[0] if each else np.nan, np.nan, np.nan])
    margin = (
        stdtrit(len(fisher) - 1, (1 + results.statistics.confidence) / 2) * fisher.std(ddof=1) / np.sqrt(len(fisher))
    )
    return np.tanh(fisher.mean() + np.array([0, -margin, margin]))
