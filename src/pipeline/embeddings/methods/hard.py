"""Hard debiasing (Bolukbasi et al. 2016, Manzini et al. 2019): project the identities' subspaces out."""

from pipeline.embeddings.subspaces import Evidence, Remover, projecting_out
from pipeline.settings.vectors import Debiasing

NEEDS_SAMPLE = False
EQUALISES = True


def fit(evidence: Evidence, method: Debiasing) -> Remover:
    return projecting_out(evidence.subspaces, method.basis == "literal")
