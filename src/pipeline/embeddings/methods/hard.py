"""Hard debiasing (Bolukbasi et al. 2016, Manzini et al. 2019): project the identities' subspaces out."""

from collections.abc import Mapping, Sequence

import numpy as np

from pipeline.embeddings.methods.base import Affine, Evidence, Remover
from pipeline.embeddings.subspaces import joint_basis
from pipeline.settings.vectors import Debiasing


def fit(evidence: Evidence, method: Debiasing) -> Remover:
    return projecting_out(evidence.subspaces, method.basis == "literal")


def projecting_out(subspaces: Mapping[str, np.ndarray], literal: bool = False) -> Remover:
    nothing = next(iter(subspaces.values()))[:0]

    def remover(identities: Sequence[str]) -> Affine:
        chosen = [subspaces[identity] for identity in identities]
        return Affine.removing(joint_basis(chosen, literal) if chosen else nothing)

    return remover
