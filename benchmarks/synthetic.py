"""Rows of any number, with synthetic features in place of an encoder's."""

import numpy as np
import pandas as pd

from pipeline.data.demo_comments import generate_comments
from pipeline.metrics.cohort import Cohort
from pipeline.settings.identities import PAPER_IDENTITIES

IDENTITIES = {identity.name: identity.groups for identity in PAPER_IDENTITIES}
GROUPS = [group for own in IDENTITIES.values() for group in own]


def cohort_of(comments: pd.DataFrame) -> Cohort:
    groups = {group: comments[group].to_numpy(bool) for group in GROUPS}
    return Cohort(comments["target"].to_numpy(bool), groups, IDENTITIES)


def synthetic_features(cohort: Cohort, seed: int = 0) -> np.ndarray:
    """512 features that show the groups, and the label through noise."""
    rng = np.random.default_rng(seed)
    signals = np.column_stack([rng.normal(1.5 * cohort.labels), *cohort.groups.values()]).astype(np.float32)
    directions = np.random.default_rng(0).standard_normal((signals.shape[1], 512), dtype=np.float32)
    return 0.02 * (signals @ directions + rng.standard_normal((len(signals), 512), dtype=np.float32))


def synthetic_rows(rows: int) -> tuple[np.ndarray, Cohort]:
    cohort = cohort_of(generate_comments(rows, seed=0))
    return synthetic_features(cohort), cohort
