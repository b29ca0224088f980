"""Eq. 2 of "Toward Understanding Bias Correlations for Mitigation in NLP", after Gencoglu (2020)."""

from collections.abc import Mapping, Sequence
from typing import Self

from pipeline.methods.constrained.method import Constrained


class Individual(Constrained):
    """One model an identity, whose groups' error rates are held close to those of all rows."""

    def variants(self, identities: Sequence[str]) -> Mapping[str, Self]:
        return {f"-{identity}": self.replace(identities=[identity]) for identity in self.identities or identities}
