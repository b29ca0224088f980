"""One offset a group on a trained model's logits: the correction of `evenhand repair`, after Hardt et al. (2016)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Self

from pydantic import Field

from pipeline.methods.base import Method, Search, trying
from pipeline.methods.recipe import Fitted, Fitter, Run

if TYPE_CHECKING:
    from pipeline.models.base import Model, Rows


class Offsets(Method, Fitter):
    overlaps = "A row in several groups gets the sum of their offsets, and a row in none gets no offset."
    search: Search = trying("strength", 0.75, 1, 1.25)
    base: Literal["baseline", "tfidf"] | None = None
    """The unmitigated model whose scores are corrected, if that is not the reference."""
    identities: tuple[str, ...] = ()
    """By default all those of the config."""
    strength: float = Field(default=1.0, ge=0, le=2)
    """The factor on the fitted offsets."""

    def correct(self, model: Model, train: Rows, validation: Rows, run: Run) -> Fitted:
        from pipeline.methods.constrained.offsets import add_offsets

        known = train.cohort.identities
        groups = [group for identity in self.identities or known for group in known[identity]]
        shifted, scores = add_offsets(
            model, train, validation, groups=groups, point=run.point, language=run.language, strength=self.strength
        )
        return Fitted(shifted, scores)


class UniformOffsets(Offsets):
    """The offsets under the name of `uniform`, whose gaps they close."""

    search: Search = ()

    def variants(self, identities: Sequence[str]) -> Mapping[str, Self]:
        identities = self.identities or identities
        return {"-".join(["", *identities]): self.replace(identities=identities)}
