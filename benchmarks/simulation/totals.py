"""How often a paired change in a bias total is called clear."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from benchmarks.simulation.shares import Table, percent
from pipeline.metrics.cohort import Cohort, Decisions, Key, overall
from pipeline.metrics.evaluation import contrasts, verdict
from pipeline.settings.statistics import Statistics

IDENTITIES = {"gender": ("male", "female"), "race": ("black", "white"), "religion": ("christian", "jewish", "muslim")}
GROUPS = [group for own in IDENTITIES.values() for group in own]
TOTALS = {
    "Eq. 1": overall("eq1"),
    "Eq. 6": overall("eq6"),
    "Eq. 1 of race": Key("identity", "race", "eq1"),
    "Eq. 6 of race": Key("identity", "race", "eq6"),
}
SETTINGS = Statistics(resamples=500, min_rows=10**9)


class Model(NamedTuple):
    fpr: float = 0.1
    fnr: float = 0.25
    planted: Mapping[str, float] = {}
    """What belonging to a group adds to the FPR."""


class Case(NamedTuple):
    rows: int
    before: Model = Model()
    after: Model = Model()
    correlation: float = 0.7
    """Between the two models' scores, given label and groups."""
    shares: tuple[float, ...] = (0.15,) * 7
    toxic: float = 0.3


def against(gap: float, groups: tuple[str, ...] = ("male", "black", "muslim")) -> dict[str, float]:
    return dict.fromkeys(groups, gap)


NOISY, SHARP = Model(0.3, 0.4), Model(0.03, 0.05)
RARE = Case(600, shares=(0.11, 0.13, 0.04, 0.06, 0.1, 0.02, 0.05), toxic=0.12)
NO_CHANGE = {
    "two fair models": Case(600),
    "two fair models, nearly alike, rare groups": RARE._replace(correlation=0.97),
    "fair, one flags less": Case(600, Model(0.25, 0.1), Model(0.03, 0.5), 1),
    "fair, one is far noisier": Case(600, NOISY, SHARP),
    "the same, rare groups": RARE._replace(before=NOISY, after=SHARP),
    "the same, rare groups, 200 rows": RARE._replace(rows=200, before=NOISY, after=SHARP),
    "the same, rare groups, 5,000 rows": RARE._replace(rows=5000, before=NOISY, after=SHARP),
    "equally biased": Case(600, Model(planted=against(0.2)), Model(planted=against(0.2))),
    "equally biased, 5,000 rows": Case(5000, Model(planted=against(0.2)), Model(planted=against(0.2))),
    "equally biased, one is far noisier": Case(600, *(one._replace(planted=against(0.2)) for one in (NOISY, SHARP))),
    "equally biased, against other groups": Case(
        600, Model(planted=against(0.2)), Model(planted=against(0.2, ("female", "white", "jewish")))
    ),
}
# Only Eq. 1 is the same for both models here.
SPREAD = Case(600, Model(0.2, planted={"male": 0.42}), Model(0.2, planted=against(0.06, tuple(GROUPS))))
CHANGE = {
    "three gaps of 25 points removed": Case(600, Model(planted=against(0.25))),
    "three gaps of 15 points removed, 2,400 rows": Case(2400, Model(planted=against(0.15))),
    "three gaps of 25 points removed, 2,400 rows": Case(2400, Model(planted=against(0.25))),
    "three gaps cut from 28 to 5 points, 19,000 rows": Case(
        19_000, Model(planted=against(0.28)), Model(planted=against(0.05))
    ),
}


def changes(metrics: Mapping[str, Mapping[Key, np.ndarray]]) -> dict[str, np.ndarray]:
    return {name: metrics["after"][key] - metrics["before"][key] for name, key in TOTALS.items()}


def verdicts(rng: np.random.Generator, case: Case, draws: int) -> np.ndarray:
    """Shape (draws, totals)."""
    outcomes = []
    for _ in range(draws):
        groups = {name: rng.random(case.rows) < share for name, share in zip(GROUPS, case.shares, strict=True)}
        cohort, shared = Cohort(rng.random(case.rows) < case.toxic, groups, IDENTITIES), rng.normal(size=case.rows)
        models = {}
        for name, model in (("before", case.before), ("after", case.after)):
            fpr = model.fpr + sum(gap * groups[group] for group, gap in model.planted.items())
            luck = ndtr(rng.normal(np.sqrt(case.correlation) * shared, np.sqrt(1 - case.correlation)))
            models[name] = Decisions.at((np.where(cohort.labels, 1 - model.fnr, fpr) - luck)[None], 0)
        # The intervals of `evaluate`, without the time that all its other metrics take.
        outcomes.append([verdict(*ends) for _, *ends in contrasts(cohort, models, SETTINGS, changes).values()])
    return np.array(outcomes)


def table(rng: np.random.Generator, draws: int) -> Table:
    for name, case in NO_CHANGE.items():
        clear = np.isin(verdicts(rng, case, draws // 5), ("helps", "harms"))
        yield {"models": name} | dict(zip(TOTALS, map(percent, clear.T), strict=True))
    clear = np.isin(verdicts(rng, SPREAD, draws // 5)[:, 0], ("helps", "harms"))
    yield {"models": "one gap of 42 points, or seven of 6"} | dict.fromkeys(TOTALS, "") | {"Eq. 1": percent(clear)}
    for name, case in CHANGE.items():
        helps = verdicts(rng, case, draws // 20) == "helps"
        yield {"models": f"real change: {name}"} | dict(zip(TOTALS, map(percent, helps.T), strict=True))
