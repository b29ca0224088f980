"""The constraints of Eq. 2 and Eq. 5, as linear functions of the decisions."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.metrics.cohort import Cohort
from pipeline.settings.toxicity import Constraints

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Gaps:
    """One column a constraint. `flagged @ weights / sizes` is each group's flag rate less its reference's."""

    names: tuple[str, ...]
    weights: np.ndarray
    """1 on the group's rows, less its share of the reference on all the reference's rows."""
    sizes: np.ndarray
    """The group's rows in the whole training set: a batch holds too few to count them by."""
    tolerances: np.ndarray

    @property
    def on_toxic(self) -> list[bool]:
        return [name.endswith("fnr") for name in self.names]


def build_gaps(
    cohort: Cohort, identities: Sequence[str], within_identity: bool, settings: Constraints, margin: float
) -> Gaps:
    names, weights, sizes, tolerances = [], [], [], []
    rates = (("fpr", ~cohort.labels, settings.fpr_tolerance), ("fnr", cohort.labels, settings.fnr_tolerance))
    for identity in identities:
        for rate, with_label, tolerance in rates:
            reference = with_label & cohort.pooled(identity) if within_identity else with_label
            for group in cohort.identities[identity]:
                members = cohort.groups[group] & with_label
                if not (size := members.sum()):
                    kind = "toxic" if rate == "fnr" else "harmless"
                    log.warning("%r has no %s training rows, so its %s is not constrained.", group, kind, rate.upper())
                    continue
                names.append(f"{group} {rate}")
                weights.append((members - reference * size / reference.sum()).astype(np.float32))
                sizes.append(size)
                # 0.5 / √n is the largest standard error that a rate of n rows can have.
                tolerances.append(max(0.0, tolerance - margin * 0.5 / np.sqrt(size)))
    columns = np.array(weights, dtype=np.float32).reshape(len(names), len(cohort.labels)).T.copy()
    return Gaps(tuple(names), columns, np.array(sizes, dtype=np.float32), np.array(tolerances, dtype=np.float32))
